"""How often one client may ask. Each API process keeps its own count, in memory only."""

import math
import time
from collections import OrderedDict

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.fairness.clients import client_of
from sapper.api.http.problems import problem

MAX_CLIENTS = 50_000


class Allowance:
    """Lets each client make a minute's requests at once, and then refills at an even pace."""

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._repaid_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, client: str, now: float) -> int:
        """Take one request and return 0, or else return the seconds to wait."""
        repaid_at = max(self._repaid_at.get(client, now), now)
        wait = repaid_at - now - (60 - 60 / self.per_minute)
        if wait > 1e-6:
            return math.ceil(wait)
        self._repaid_at[client] = repaid_at + 60 / self.per_minute
        self._repaid_at.move_to_end(client)
        if len(self._repaid_at) > MAX_CLIENTS:
            self._repaid_at.popitem(last=False)
        return 0


class RateLimit:
    """Limits the requests whose path starts with `prefix`, of one method or of all."""

    def __init__(
        self, app: ASGIApp, per_minute: int, prefix: str, method: str | None = None
    ) -> None:
        self._app, self._prefix, self._method = app, prefix, method
        self._allowance = Allowance(per_minute)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if self._covers(scope) and (
            wait := self._allowance.spend(client_of(scope), time.monotonic())
        ):
            detail = (
                f"Too many requests: the limit is {self._allowance.per_minute:,} a minute. "
                f"Try again in {wait} s."
            )
            answer = problem(429, detail, {"Retry-After": str(wait)})
        await answer(scope, receive, send)

    def _covers(self, scope: Scope) -> bool:
        in_path = scope["type"] == "http" and scope["path"].startswith(self._prefix)
        return in_path and self._method in (None, scope["method"])
