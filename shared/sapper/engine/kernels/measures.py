"""3BV and the first opening."""

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.plane import Plane, first_tile, grow, size


@inline
def bbbv(board: Plane, mines: Plane) -> int:
    """The openings, and the safe tiles that belong to none."""
    zeros = board & ~grow(mines)
    clicks = size(board & ~mines & ~grow(zeros))
    while zeros:
        zeros &= ~_connected(first_tile(zeros), zeros)
        clicks += 1
    return clicks


@inline
def first_opening(board: Plane, mines: Plane, start: Plane) -> Plane:
    zeros = board & ~grow(mines)
    return start | board & grow(_connected(start & zeros, zeros))


@inline
def _connected(area: Plane, zeros: Plane) -> Plane:
    while True:
        wider = grow(area) & zeros
        if not wider ^ area:
            return area
        area = wider
