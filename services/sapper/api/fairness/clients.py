"""Who is asking."""

import math
import time
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

COMPANY_SECONDS = 1.0

current_client = ContextVar("current_client", default="")


class Company:
    """Whether more than one client has lately wanted something. One that is alone gets it all."""

    def __init__(self) -> None:
        self._latest: str | None = None
        self._until = -math.inf

    @property
    def is_present(self) -> bool:
        return time.monotonic() < self._until

    def note(self, client: str) -> None:
        if self._latest not in (None, client):
            self._until = time.monotonic() + COMPANY_SECONDS
        self._latest = client


def client_of(scope: Scope) -> str:
    return subscriber(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=1024)
def subscriber(host: str) -> str:
    """One IPv6 subscriber holds a whole /64, and could use a new address for each request."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host[:64]
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
