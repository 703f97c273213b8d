"""3BV and the first opening.

    0 0 1 * 1      The zeros form one opening, which takes in the three numbers beside them. The
    0 0 2 2 2      four numbers on the right touch no zero, and take a click each. So 3BV is 5,
    0 0 1 * 1      and a start on any zero opens 9 tiles.

A start that is not a zero opens only itself. `board` is the plane of all the board's tiles.
"""

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.plane import Plane, any_tile, down, grow, size, up, widen


@inline
def bbbv(board: Plane, mines: Plane) -> int:
    """The openings, and the safe tiles that belong to none."""
    zeros = board & ~grow(mines)
    clicks = size(board & ~mines & ~grow(zeros))
    # A third of the openings are one zero, and those can be counted together.
    accompanied = zeros & (zeros << 1 | zeros >> 1 | widen(up(zeros) | down(zeros)))
    clicks += size(zeros ^ accompanied)
    zeros = accompanied
    while zeros:
        zeros &= ~_connected(any_tile(zeros), zeros)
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
