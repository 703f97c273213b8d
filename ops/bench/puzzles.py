"""Puzzles over HTTP, and brute force on many of each pattern. A wrong puzzle stops the run."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

import httpx2

from ops.bench._deployment import stocked_embedded
from ops.bench.result import Result
from sapper.engine import Game, analyze, generate
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle
from tests.support.puzzles import assert_is_honest, assert_needs_its_pattern

CHECKED = 100  # of each pattern
FETCHED = 5  # of each pattern, as a trainer fetches ahead
GREEDILY = 50  # of each pattern, without a pause
GAMES = 50  # No-guess, and as many Hard
FROM_MISTAKE = "/api/v1/puzzles/from-mistake"


def run() -> list[Result]:
    with stocked_embedded(pool_size=1, days_ahead=1) as server:
        server.http.get("/api/v1/patterns")
        time.sleep(3)  # the list of lessons is read, and the stock fills
        stocked, greedy = (_fetch(server.http, count) for count in (FETCHED, GREEDILY))
        mistakes = [_ms(server.http.post(FROM_MISTAKE, json=it)) for it in _mistakes()]
    for pattern in Pattern:
        for seed in range(CHECKED):
            assert_is_honest(puzzle := new_puzzle(pattern, seed))
            assert_needs_its_pattern(puzzle)
    return [
        Result("A puzzle from the stock", stocked, "ms", at_most=20),
        Result("The slowest of those", [max(stocked)], "ms", at_most=20),
        Result("A puzzle for a client that outruns the stock", greedy, "ms", at_most=20),
        Result("The slowest of those", [max(greedy)], "ms", at_most=20),
        Result("A puzzle from a mistake in an Expert game", mistakes, "ms", at_most=20),
        Result("The slowest of those", [max(mistakes)], "ms", at_most=20),
        Result("Confirmed by brute force", [CHECKED * len(Pattern)], "puzzles"),
    ]


def _fetch(http: httpx2.Client, count: int) -> list[float]:
    answers = (
        http.get("/api/v1/puzzles/next", params={"pattern": pattern})
        for pattern in Pattern
        for _ in range(count)
    )
    return list(map(_ms, answers))


def _mistakes() -> Iterator[dict[str, Any]]:
    """A certain mine that is dug, or a safe tile that is missed, somewhere in each game."""
    random = Random(1)
    for board in (
        *generate("expert", GAMES, seed=1),
        *generate("expert", GAMES, seed=1, needs="deep"),
    ):
        assert board.start
        game, safe, moments = Game(board), [board.start], []
        while True:
            for tile in safe:
                game.dig(tile)
            if game.outcome != "unfinished":
                break
            analysis = analyze(position := game.position())
            safe = list(analysis.safe)
            tile = random.choice(analysis.mined + analysis.safe)
            moments.append(position.to_dict() | {"tile": tile.to_dict()})
        yield random.choice(moments)


def _ms(answer: httpx2.Response) -> float:
    return answer.raise_for_status().elapsed.total_seconds() * 1000
