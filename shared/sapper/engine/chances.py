"""The analyser kernel, as Python calls it."""

import time
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.engine.kernels.analyser import workspace
from sapper.engine.kernels.analyser.solve import solve
from sapper.engine.kernels.analyser.workspace import Grid
from sapper.engine.neighbours import neighbours
from sapper.engine.position import ImpossiblePositionError, Position
from sapper.engine.size import MAX_HEIGHT, Tile

Chances: TypeAlias = NDArray[np.float64]

_CODES = bytes.maketrans(
    b"?*012345678", np.array([workspace.COVERED, workspace.KNOWN_MINE, *range(9)], np.int8).data
)


class GaveUpError(Exception):
    """The analyser ran out of time or memory, so nothing can be claimed."""


def grid_of(position: Position) -> Grid:
    codes = bytearray("".join(position.rows), "ascii").translate(_CODES)
    return np.frombuffer(codes, np.int8).reshape(position.height, position.width)


def mine_chances(grid: Grid, mines: int, deadline: float) -> Chances:
    """Each covered tile's chance, and NaN elsewhere. Only a certainty is exactly 0 or 1."""
    if time.monotonic() > deadline:
        raise GaveUpError
    upright = len(grid) > MAX_HEIGHT
    level = np.ascontiguousarray(grid.T) if upright else grid
    work = workspace.thread_workspace()
    outcome = solve(level, mines, work, float(deadline))
    if outcome == workspace.GAVE_UP:
        raise GaveUpError
    if outcome == workspace.IMPOSSIBLE:
        cause = _why_impossible(grid, mines, deadline)
        raise ImpossiblePositionError(f"No layout fits this position: {cause}.")
    chances: Chances = work["chance"][: level.shape[0], : level.shape[1]].copy()
    return chances.T if upright else chances


def tiles_where(mask: NDArray[np.bool_]) -> tuple[Tile, ...]:
    rows, cols = mask.nonzero()
    return tuple(map(Tile, rows.tolist(), cols.tolist()))


def _why_impossible(grid: Grid, mines: int, deadline: float) -> str:
    for tile, around in neighbours(grid.shape[1], grid.shape[0]).items():
        if grid[tile] >= 0:
            seen = [grid[other] for other in around]
            known = seen.count(workspace.KNOWN_MINE)
            if grid[tile] < known:
                return f"the {grid[tile]} at {tile} touches too many known mines"
            if grid[tile] > known + seen.count(workspace.COVERED):
                return f"the {grid[tile]} at {tile} has too few covered tiles around it"
    if mines == workspace.ANY_TOTAL:
        return "its numbers contradict each other"
    try:
        mine_chances(grid, workspace.ANY_TOTAL, deadline)
    except GaveUpError:
        return "its numbers and its mine total cannot all be met"
    return f"its numbers cannot be met with a total of {mines} {'mine' if mines == 1 else 'mines'}"
