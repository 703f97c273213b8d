"""Exact analysis of a position, and the verdict on a dig: was it a guess?"""

import math
import time

import numpy as np

from sapper.engine.analysis import Analysis, Verdict
from sapper.engine.analysis.chances import (
    GaveUpError,
    grid_of,
    known_mines,
    mine_chances,
    tiles_where,
)
from sapper.engine.position import Position
from sapper.engine.size import Tile


def verdict_on(chance: float, any_safe: bool) -> Verdict:
    """Judge a dig by its mine chance, and by whether some tile was certainly safe."""
    if chance == 0:
        return Verdict.SAFE
    if chance == 1:
        return Verdict.CERTAIN_MINE
    return Verdict.SAFE_ELSEWHERE if any_safe else Verdict.FORCED_GUESS


def analyze_position(
    position: Position, dig: Tile | None = None, *, deadline: float = math.inf
) -> Analysis:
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
    chances[known_mines(grid)] = 1
    table = chances.astype(object)
    table[np.isnan(chances)] = None
    return Analysis(
        complete=True,
        verdict=None if dig is None else verdict_on(chances[dig], any_safe=bool(safe)),
        safe=safe,
        mined=mined,
        probabilities=table.tolist(),
        elapsed_ms=(time.perf_counter() - started) * 1000,
        _position=position,
    )
