"""Puzzles made ahead, since the search for one can take longer than a player should wait."""

import asyncio
import json
import logging
import random
from collections import deque
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json

from sapper.api.core.pool import Pool
from sapper.api.core.work import SPARE_TIME
from sapper.api.puzzles.turning import turned
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle

FRESH = 16  # of each pattern: what a lesson asks for at once, and some more
SPARE = 64  # of each pattern
RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class _Stocked(NamedTuple):
    rows: list[str]
    document: bytes


class PuzzleStock:
    """Puzzles as JSON, about 10 MB of them.

    When requests outrun the search, as a class's do, they get earlier puzzles turned or mirrored.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._fresh = {pattern: deque[_Stocked]() for pattern in Pattern}  # that nobody has had
        self._spare = {pattern: deque[_Stocked](maxlen=SPARE) for pattern in Pattern}
        self._last_rows: dict[Pattern, list[str]] = {}
        self._wanted = 1  # of each pattern, until the trainer is first used
        self._is_short = asyncio.Event()

    async def take(self, pattern: Pattern, client: str) -> bytes:
        self.expect_requests()
        while True:
            puzzle = await self._next(pattern, client)
            # A symmetric puzzle is its own mirror image, and two searches can find the same one.
            if not self._is_repeat(pattern, puzzle):
                self._last_rows[pattern] = puzzle.rows
                return puzzle.document

    def expect_requests(self) -> None:
        self._wanted = FRESH
        self._is_short.set()

    async def keep_filled(self) -> None:
        while True:
            pattern = min(Pattern, key=lambda pattern: len(self._fresh[pattern]))
            if len(self._fresh[pattern]) >= self._wanted:
                self._is_short.clear()
                await self._is_short.wait()
                continue
            try:
                self._fresh[pattern].append(await self._make(pattern, SPARE_TIME))
            except Exception as error:  # noqa: BLE001  # the stock must outlive any one failure
                log.debug("Making a puzzle ahead failed: %r", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _next(self, pattern: Pattern, client: str) -> _Stocked:
        fresh, spare = self._fresh[pattern], self._spare[pattern]
        if fresh:
            return fresh.popleft()
        if all(self._is_repeat(pattern, puzzle) for puzzle in spare):
            return await self._make(pattern, client)
        spare.rotate(-1)
        return spare[-1]

    def _is_repeat(self, pattern: Pattern, puzzle: _Stocked) -> bool:
        return puzzle.rows == self._last_rows.get(pattern)

    async def _make(self, pattern: Pattern, client: str) -> _Stocked:
        puzzle, *others = await self._pool.run(partial(_in_each_orientation, pattern), client)
        self._spare[pattern].extend(others)
        random.shuffle(self._spare[pattern])  # or one puzzle would come seven times in a row
        return puzzle


def _in_each_orientation(pattern: Pattern) -> list[_Stocked]:
    puzzle = to_json(new_puzzle(pattern).to_dict())
    documents = [puzzle, *(turned(puzzle, orientation) for orientation in range(1, 8))]
    return [_Stocked(json.loads(document)["rows"], document) for document in documents]
