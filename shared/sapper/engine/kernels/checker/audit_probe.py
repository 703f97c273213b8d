"""Asks the checker about a single position, so that the audit can hold it against brute force.

    position     ones     twos     open     known mines
    ? * ?        . . .    . . .    . . .    . # .
    1 2 2        # . .    . # #    # # #    . . .

The position comes in as planes, one for each entry of PLANE_SYMBOLS. Each rule is applied once, to
that same position: none sees what another proved.
"""

import math

from sapper.engine.kernels.analyser.workspace import Workspace
from sapper.engine.kernels.checker.rules import Grid, comparisons, exact_analysis, single_numbers
from sapper.engine.kernels.jit import kernel
from sapper.engine.kernels.simd.plane import Outline, Rows, all_tiles, load, store

# The symbols of a position that make each plane of `seen`.
PLANE_SYMBOLS = ("1357", "2367", "4567", "8", "012345678", "*")


@kernel
def apply_each_rule(
    outline: Outline, seen: Rows, total: int, grid: Grid, work: Workspace, proved: Rows
) -> None:
    """`seen` is the numbers' four digits, the open tiles and the known mines.

    `proved` gets the safe and the mined tiles by each rule in turn, the exact one last.
    """
    board = all_tiles(outline)
    numbers = load(board, seen[0]), load(board, seen[1]), load(board, seen[2]), load(board, seen[3])
    opened, flagged = load(board, seen[4]), load(board, seen[5])
    undecided = board & ~opened & ~flagged
    _, safe, mined = exact_analysis(numbers, opened, flagged, total, grid, work, math.inf)
    by_single = single_numbers(numbers, opened, flagged, undecided)
    by_comparing = comparisons(numbers, opened, flagged, undecided, True)
    for rule, tiles in enumerate((by_single, by_comparing, (safe, mined))):
        store(tiles[0], proved[rule, 0])
        store(tiles[1], proved[rule, 1])
