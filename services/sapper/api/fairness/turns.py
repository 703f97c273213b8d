"""Shares the event loop: in one pass of it, a client can start only a few requests."""

import asyncio
import math
import time

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.fairness.clients import client_of, current_client
from sapper.api.fairness.shares import Shares

PLACES = 8  # for each client
HEAD_BYTES_A_PLACE = 2048  # a long address or cookie takes longer to decode
# A request that takes longer than this waits for something else, which has its own shares.
PLACE_SECONDS = 0.02
COMPANY_SECONDS = 1.0  # a client is alone when no other has asked for this long


class Turns:
    """Also notes `request.state.arrived` and `current_client`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places = Shares(PLACES)
        self._latest_client: str | None = None
        self._company_until = -math.inf

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        arrived = scope.setdefault("state", {})["arrived"] = time.monotonic()
        client = client_of(scope)
        current_client.set(client)
        if self._latest_client not in (None, client):
            self._company_until = arrived + COMPANY_SECONDS
        self._latest_client = client
        places = min(1 + _head_bytes(scope) // HEAD_BYTES_A_PLACE, PLACES)
        await self._places.take(client, places)

        def leave() -> None:
            nonlocal places
            self._places.give_back(client, places)
            places = 0

        loop = asyncio.get_running_loop()
        overstay = loop.call_later(PLACE_SECONDS, leave)
        started = time.perf_counter()
        try:
            return await self._app(scope, receive, send)
        finally:
            overstay.cancel()
            if arrived < self._company_until and self._places.is_waiting(client):
                # Rest as long as all its places' work takes, which leaves others half of the loop.
                rest = (time.perf_counter() - started) * PLACES / max(places, 1)
                loop.call_later(min(rest, PLACE_SECONDS), leave)
            else:
                loop.call_soon(leave)  # in the next pass: a request may end without ever waiting


def _head_bytes(scope: Scope) -> int:
    address = len(scope["path"]) + len(scope["query_string"])
    return address + sum(len(value) for _, value in scope["headers"])
