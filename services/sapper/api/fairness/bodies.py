"""Reads requests' bodies, as many at a time as there is room for. The rest wait unread."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from sapper.api.fairness.bounds import Bound, BoundsReached
from sapper.api.fairness.clients import client_of
from sapper.api.fairness.jobs import OutOfTimeError
from sapper.api.fairness.shares import Shares
from sapper.api.fairness.turns import Turns

MEBIBYTE = 2**20
MAX_SECONDS = 30.0
CLIENT_BYTES = 4 * MEBIBYTE  # and so the most that a route can take
TOTAL_BYTES = 24 * MEBIBYTE
SMALL_BYTES = 32 * 1024  # such a body never waits, and counts among its connection's bytes
# Of a large body's time in use, which counts against its client's share of the event loop. An
# import may take seconds, and its player should not wait three times that for the next board.
MOST_CHARGED_SECONDS = 0.1


class Bodies:
    def __init__(self, bounds: BoundsReached, turns: Turns) -> None:
        self._bounds, self._turns = bounds, turns
        self._room = Shares(CLIENT_BYTES, TOTAL_BYTES)
        # Parsed, a body is ten times its size, in objects that each garbage collection visits.
        self._in_use = Shares(1)

    @asynccontextmanager
    async def read(self, request: Request, limit: int) -> AsyncIterator[bytes]:
        """The body, whose room is taken until the block ends."""
        is_chunked = "transfer-encoding" in request.headers
        size = limit if is_chunked else float(request.headers.get("content-length", 0))
        _require_within(size, limit)
        if size <= SMALL_BYTES:
            yield await _received(request, limit)
            return
        client, room = client_of(request.scope), int(size)
        if not self._room.has_room(client, room):
            is_own = not self._room.is_within_share(client, room)
            self._bounds.note(
                Bound.CLIENT_BUFFERED_BYTES if is_own else Bound.BUFFERED_BYTES, client
            )
        try:
            async with asyncio.timeout(MAX_SECONDS):
                await self._room.take(client, room)
        except TimeoutError:
            raise OutOfTimeError from None
        try:
            body = await _received(request, limit)
            async with self._in_use.holding(client):
                await self._turns.wait(client)
                if await request.is_disconnected():
                    raise ClientDisconnect
                began = time.monotonic()
                try:
                    yield body
                finally:
                    self._turns.charge(client, min(time.monotonic() - began, MOST_CHARGED_SECONDS))
        finally:
            self._room.give_back(client, room)


async def _received(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(MAX_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _require_within(len(body), limit)
    except TimeoutError:
        raise HTTPException(408, f"The body took over {MAX_SECONDS:g} s to arrive.") from None
    return bytes(body)


def _require_within(size: float, limit: int) -> None:
    if size > limit:
        raise HTTPException(413, f"The body is too large: the limit is {limit:,} bytes.")
