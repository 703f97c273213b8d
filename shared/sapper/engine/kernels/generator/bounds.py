"""Bounds a layout's 3BV, in a small part of the time that it takes to solve it.

3BV is the safe tiles that touch no zero, and the openings. Read the zeros row by row: a zero is a
*top* if it touches no earlier one, and a *join* if it links two earlier ones that do not touch.

    t . t      Each opening has a top, so there are at most as many openings as tops. A join makes
    0 j 0      one opening of two, or else closes a ring, so there are at least tops less joins.

The checker counts exactly, and has the last word on what passes here.
"""

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.plane import Plane, down, grow, size, widen


@inline
def may_have_bbbv(board: Plane, mines: Plane, least: int, most: int) -> bool:
    """False only if the 3BV is certainly outside the range."""
    zeros = board & ~grow(mines)
    clicks = size(board & ~mines & ~grow(zeros))
    if clicks > most:
        return False
    above = down(zeros)
    clicks += size(zeros & ~widen(above) & ~(zeros << 1))
    if clicks < least:
        return False
    joins = zeros & ~above & above >> 1 & (zeros | above) << 1
    return clicks - size(joins) <= most
