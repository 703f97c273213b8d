"""Exact analysis of a position, and the verdict on a dig: was it a guess?"""

import math
import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np

from sapper.engine.chances import GaveUpError, grid_of, mine_chances, tiles_where
from sapper.engine.kernels.analyser.workspace import KNOWN_MINE
from sapper.engine.position import Position
from sapper.engine.size import Tile

BUDGET_MS = 150  # what the API allows a request, from its arrival


class Verdict(StrEnum):
    SAFE = "safe"
    CERTAIN_MINE = "certain_mine"
    SAFE_ELSEWHERE = "safe_elsewhere"
    FORCED_GUESS = "forced_guess"


def verdict_on(chance: float, any_safe: bool) -> Verdict:
    """Judge a dig by its mine chance, and by whether some tile was certainly safe."""
    if chance == 0:
        return Verdict.SAFE
    if chance == 1:
        return Verdict.CERTAIN_MINE
    return Verdict.SAFE_ELSEWHERE if any_safe else Verdict.FORCED_GUESS


@dataclass(frozen=True, slots=True)
class Analysis:
    """What holds in every layout that fits. An analysis that is not `complete` claims nothing.

    `probabilities` has None on open tiles. It is exactly 0 on the `safe` tiles, and exactly 1 on
    the `mined` ones and on known mines.
    """

    complete: bool
    elapsed_ms: float
    verdict: Verdict | None = None
    safe: tuple[Tile, ...] = ()
    mined: tuple[Tile, ...] = ()
    probabilities: list[list[float | None]] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The analysis as the API and `sapper analyze --json` write it."""
        return {
            "complete": self.complete,
            "verdict": self.verdict and self.verdict.value,
            "safe": [tile.to_dict() for tile in self.safe],
            "mined": [tile.to_dict() for tile in self.mined],
            "probabilities": self.probabilities,
            "elapsed_ms": round(self.elapsed_ms, 3),
        }


def analyse(position: Position, dig: Tile | None = None, *, deadline: float = math.inf) -> Analysis:
    """Work out every covered tile's exact mine chance, and judge `dig` if there is one.

    `deadline` is a reading of `time.monotonic`. Raises `InputError` if no layout fits.
    """
    started = time.perf_counter()
    if dig is not None:
        position.require_unopened(dig, "The dig")
    grid = grid_of(position)
    try:
        chances = mine_chances(grid, position.mines, deadline)
    except GaveUpError:
        return Analysis(complete=False, elapsed_ms=(time.perf_counter() - started) * 1000)
    safe, mined = tiles_where(chances == 0), tiles_where(chances == 1)
    chances[grid == KNOWN_MINE] = 1
    table = chances.astype(object)
    table[np.isnan(chances)] = None
    return Analysis(
        complete=True,
        verdict=None if dig is None else verdict_on(chances[dig], any_safe=bool(safe)),
        safe=safe,
        mined=mined,
        probabilities=table.tolist(),
        elapsed_ms=(time.perf_counter() - started) * 1000,
    )
