"""Who is asking."""

from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

current_client = ContextVar("current_client", default="")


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
