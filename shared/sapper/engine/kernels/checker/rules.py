"""The checker's reasoning. It sees only the numbers it has opened, and counts as a player does.

Each rule takes the numbers, the open tiles and the known mines (`flagged`), and gives the undecided
tiles that it proves safe (s), and those that it proves mined (m). Both are empty if it has nothing
to add. A rule need not give all that it could, since the referee asks again, but a profile
is defined by all of it: `comparisons` then goes through every offset.

    single_numbers      comparisons       exact_analysis, if the board has one mine
    m 1 s               s ? ? m           ? 1 ? s
    1 1 s               . 1 2 .

`single_numbers` and `comparisons` share no deduction with the generator's solver. `exact_analysis`
asks the analyser, so it finds all that follows from the numbers and the mine total together.
"""

import numpy as np
from numpy.typing import NDArray

from sapper.engine.kernels.analyser.solve import solve_position
from sapper.engine.kernels.analyser.workspace import COVERED, KNOWN_MINE, SOLVED, Workspace
from sapper.engine.kernels.jit import inline, inner, spliced
from sapper.engine.kernels.simd.counts import (
    Counts,
    count_around,
    count_shared,
    counts_in_row,
    equal,
    minus,
    moved_counts,
    plus,
)
from sapper.engine.kernels.simd.plane import Plane, grow, moved, no_tiles, one_tile, row_bits

Grid = NDArray[np.int8]  # room for a position, in the board's shape

# Where a later number that shares neighbours with another can lie, but for side by side. Two that
# share only a corner prove nothing that single numbers do not.
_FAR_OFFSETS = ((1, 1), (1, -1), (0, 2), (2, 0), (1, 2), (1, -2), (2, 1), (2, -1))


@inline
def single_numbers(
    numbers: Counts, opened: Plane, flagged: Plane, undecided: Plane
) -> tuple[Plane, Plane]:
    mined = undecided & grow(opened & equal(numbers, count_around(flagged | undecided)))
    safe = undecided & ~mined & grow(opened & equal(numbers, count_around(flagged | mined)))
    return safe, mined


@inner
def comparisons(
    numbers: Counts, opened: Plane, flagged: Plane, undecided: Plane, every: bool
) -> tuple[Plane, Plane]:
    """Unless `every`, stop at the nearest offsets that prove something."""
    missing_mines = minus(numbers, count_around(flagged))
    missing = missing_mines, minus(count_around(undecided), missing_mines)
    frontier = opened & grow(undecided)
    safe, mined = _compare(missing, frontier, undecided, 0, 1)
    more_safe, more_mined = _compare(missing, frontier, undecided, 1, 0)
    safe, mined = safe | more_safe, mined | more_mined
    for rows, cols in _FAR_OFFSETS:
        if not every and safe | mined:
            break
        more_safe, more_mined = _compare(missing, frontier, undecided, rows, cols)
        safe, mined = safe | more_safe, mined | more_mined
    return safe, mined


@inline
def _compare(
    missing: tuple[Counts, Counts], frontier: Plane, undecided: Plane, rows: int, cols: int
) -> tuple[Plane, Plane]:
    """Compare each number A with the number B at this offset from it, both ways round.

    A's own tiles are mines and B's safe if A misses as many more mines as it has own tiles. Put
    otherwise: the tiles that they share are just enough for A's safe ones and B's mines.
    """
    mines, safe = missing
    shared = count_shared(undecided, rows, cols)
    pairs = frontier & moved(frontier, -rows, -cols)
    a_mined = pairs & equal(shared, plus(safe, moved_counts(mines, -rows, -cols)))
    a_safe = pairs & equal(shared, plus(mines, moved_counts(safe, -rows, -cols)))
    b_safe, b_mined = moved(a_mined, rows, cols), moved(a_safe, rows, cols)
    return (
        undecided & (_own_tiles(a_safe, rows, cols) | _own_tiles(b_safe, -rows, -cols)),
        undecided & (_own_tiles(a_mined, rows, cols) | _own_tiles(b_mined, -rows, -cols)),
    )


@inline
def _own_tiles(numbers: Plane, rows: int, cols: int) -> Plane:
    """The numbers' neighbours that the number at this offset from each does not touch."""
    tiles = no_tiles(numbers)
    for row in range(-1, 2):
        for col in range(-1, 2):
            if abs(row - rows) > 1 or abs(col - cols) > 1:
                tiles |= moved(numbers, row, col)
    return tiles


@spliced
def exact_analysis(
    numbers: Counts,
    opened: Plane,
    flagged: Plane,
    total: int,
    grid: Grid,
    work: Workspace,
    deadline: float,
) -> tuple[int, Plane, Plane]:
    """The analyser's outcome, and the tiles that are safe or mined in every layout that fits.

    With ANY_TOTAL those are what the numbers prove by themselves.
    """
    height, width = grid.shape
    for row in range(height):
        ones, twos, fours, eights = counts_in_row(numbers, row)
        opened_bits, flagged_bits = row_bits(opened, row), row_bits(flagged, row)
        for col in range(width):
            number = _bit(ones, col) + 2 * _bit(twos, col) + 4 * _bit(fours, col)
            unopened = KNOWN_MINE if _bit(flagged_bits, col) else COVERED
            grid[row, col] = number + 8 * _bit(eights, col) if _bit(opened_bits, col) else unopened
    outcome = solve_position(grid, total, work, deadline)
    safe = mined = no_tiles(opened)
    if outcome == SOLVED:
        for row in range(height):
            for col in range(width):
                if work.chance[row, col] == 0:
                    safe |= one_tile(opened, row, col)
                elif work.chance[row, col] == 1:
                    mined |= one_tile(opened, row, col)
    return outcome, safe, mined


@inline
def _bit(bits: int, col: int) -> int:
    return bits >> col & 1
