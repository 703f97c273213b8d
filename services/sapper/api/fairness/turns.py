"""Shares the event loop: in one pass of it, a client can start only a few requests."""

import asyncio
import time

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.fairness.clients import client_of, current_client
from sapper.api.fairness.shares import Shares

PLACES = 8  # for each client
HEAD_BYTES_A_PLACE = 2048  # a long address or cookie takes longer to decode
# A request that takes longer than this waits for something else, which has its own shares.
PLACE_SECONDS = 0.02


class Turns:
    """Also notes `request.state.arrived` and `current_client`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places = Shares(PLACES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        scope.setdefault("state", {})["arrived"] = time.monotonic()
        client = client_of(scope)
        current_client.set(client)
        places = min(1 + _head_bytes(scope) // HEAD_BYTES_A_PLACE, PLACES)
        await self._places.take(client, places)

        def leave() -> None:
            nonlocal places
            self._places.give_back(client, places)
            places = 0

        loop = asyncio.get_running_loop()
        overstay = loop.call_later(PLACE_SECONDS, leave)
        try:
            return await self._app(scope, receive, send)
        finally:
            overstay.cancel()
            loop.call_soon(leave)  # in the next pass: a request may end without ever waiting


def _head_bytes(scope: Scope) -> int:
    address = len(scope["path"]) + len(scope["query_string"])
    return address + sum(len(value) for _, value in scope["headers"])
