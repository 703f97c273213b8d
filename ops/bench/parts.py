"""Parts of boards held against a slow reference, and the analysis of very large boards."""

import gc
import statistics
import time
from collections.abc import Callable
from itertools import islice
from random import Random

from ops.bench.result import Result
from sapper.engine.analysis import BUDGET_MS
from sapper.engine.analysis.hints.hint import hint
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.position import Position
from tests.support.cuts import assert_cut_is_solved, cuts, played

CUTS = 10_000
LARGE_GAMES = 10


def run() -> list[Result]:
    random = Random(30)
    steps = sum(assert_cut_is_solved(*cut, random) for cut in islice(cuts(random), CUTS))
    large = [it for _ in range(LARGE_GAMES) for it, _ in played(random, 50, 50, 515)]
    gc.freeze()  # as the API does
    return [
        Result("Cuts that equal the reference", [CUTS], "", note=f"{steps:,} proof steps checked"),
        *_within_budget("analysis", lambda position: analyze_position(position).complete, large),
        *_within_budget("hint", lambda position: hint(position).complete, large),
    ]


def _within_budget(
    name: str, is_solved: Callable[[Position], bool], positions: list[Position]
) -> list[Result]:
    times, unfinished = [], 0
    for position in positions:
        started = time.perf_counter()
        unfinished += not is_solved(position)
        times.append((time.perf_counter() - started) * 1000)
    median = f"median {statistics.median(times):.2f} ms"
    return [
        Result(f"50 × 50, slowest {name}", [max(times)], "ms", at_most=BUDGET_MS, note=median),
        Result(f"50 × 50, unfinished {name}", [unfinished], f"of {len(positions)}", at_most=0),
    ]
