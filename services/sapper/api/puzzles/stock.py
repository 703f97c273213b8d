"""Puzzles made ahead, since the search for one can take longer than a player should wait."""

import asyncio
import math
import random
import time
from collections import deque
from contextlib import suppress

import anyio
from pydantic_core import to_json

from sapper.api.fairness.jobs import Priority
from sapper.api.fairness.queue import WorkQueue
from sapper.api.puzzles.turning import turned
from sapper.engine.analysis.chances import GaveUpError
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle

READY = 8  # of each pattern
REMEMBERED = 32  # of each pattern's latest, to be turned
SEARCH_SECONDS = 0.005  # before one that is remembered will do
QUIET_SECONDS = 0.1  # after a request, in which its client may well ask again
RESTOCK_SECONDS = 1.0  # for one puzzle, waiting included


class PuzzleStock:
    """Puzzles as JSON. It fills once the trainer is used, and then holds about 3 MB."""

    def __init__(self, work_queue: WorkQueue) -> None:
        self._work_queue = work_queue
        self._ready = {pattern: deque[bytes]() for pattern in Pattern}
        self._latest = {pattern: deque[bytes](maxlen=REMEMBERED) for pattern in Pattern}
        self._restocking: asyncio.Task[None] | None = None
        self._is_in_demand = self.is_prepared = False

    def prepare(self) -> None:
        """One of each pattern, so that not even the first request waits for a search."""
        for pattern in Pattern:
            self._ready[pattern].append(self._new(pattern, math.inf))
        self.is_prepared = True

    def take(self, pattern: Pattern) -> bytes | None:
        """One that nobody has had, if any is ready."""
        ready = self._ready[pattern]
        return ready.popleft() if ready else None

    def make(self, pattern: Pattern, deadline: float) -> bytes:
        """For a client that outruns the stock: a new one, or else an earlier one turned."""
        if not (latest := list(self._latest[pattern])):
            return self._new(pattern, deadline)
        with suppress(GaveUpError):
            return self._new(pattern, min(deadline, time.monotonic() + SEARCH_SECONDS))
        return turned(random.choice(latest), random.randrange(1, 8))

    def restock(self) -> None:
        """Fills the stock in the time that no request needs. Call it on the event loop."""
        self._is_in_demand = True
        if self._work_queue.is_warm and (self._restocking is None or self._restocking.done()):
            self._restocking = asyncio.create_task(self._fill())

    async def _fill(self) -> None:
        with suppress(GaveUpError):  # the server is busy, and the next request will try again
            while len(self._ready[pattern := self._scarcest()]) < READY:
                if self._is_in_demand:
                    self._is_in_demand = False
                    await anyio.sleep(QUIET_SECONDS)
                    continue
                self._ready[pattern].append(await self._in_spare_time(pattern))

    def _scarcest(self) -> Pattern:
        return min(Pattern, key=lambda pattern: len(self._ready[pattern]))

    async def _in_spare_time(self, pattern: Pattern) -> bytes:
        now = time.monotonic()
        return await self._work_queue.run(
            lambda deadline: self._new(pattern, deadline.at),
            client="",
            priority=Priority.SEARCH,
            arrived=now,
            due=now + RESTOCK_SECONDS,
            hang_up=anyio.sleep_forever,
        )

    def _new(self, pattern: Pattern, deadline: float) -> bytes:
        puzzle = to_json(new_puzzle(pattern, deadline=deadline).to_dict())
        self._latest[pattern].append(puzzle)
        return puzzle
