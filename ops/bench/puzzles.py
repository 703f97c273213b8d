"""Puzzles over HTTP, and brute force on many of each pattern. A wrong puzzle stops the run."""

import time

import httpx2

from ops.bench._deployment import stocked_embedded
from ops.bench.result import Result
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle
from tests.support.puzzles import assert_is_honest, assert_needs_its_pattern

CHECKED = 100  # of each pattern
FETCHED = 5  # of each pattern, as a trainer fetches ahead
GREEDILY = 50  # of each pattern, without a pause


def run() -> list[Result]:
    with stocked_embedded(pool_size=1, days_ahead=1) as server:
        server.http.get("/api/v1/patterns")
        time.sleep(3)  # the list of lessons is read, and the stock fills
        stocked, greedy = (_fetch(server.http, count) for count in (FETCHED, GREEDILY))
    for pattern in Pattern:
        for seed in range(CHECKED):
            assert_is_honest(puzzle := new_puzzle(pattern, seed))
            assert_needs_its_pattern(puzzle)
    return [
        Result("A puzzle from the stock", stocked, "ms", at_most=20),
        Result("The slowest of those", [max(stocked)], "ms", at_most=20),
        Result("A puzzle for a client that outruns the stock", greedy, "ms", at_most=20),
        Result("The slowest of those", [max(greedy)], "ms", at_most=20),
        Result("Confirmed by brute force", [CHECKED * len(Pattern)], "puzzles"),
    ]


def _fetch(http: httpx2.Client, count: int) -> list[float]:
    answers = (
        http.get("/api/v1/puzzles/next", params={"pattern": pattern}).raise_for_status()
        for pattern in Pattern
        for _ in range(count)
    )
    return [answer.elapsed.total_seconds() * 1000 for answer in answers]
