"""Digs every tile that is certainly safe, as any sensible player would, so that games run fast.

before       after
? ? ? ?      0 1 ? ?       The game stops where a guess is needed, or is won. The numbers are
0 ? ? ?      0 1 ? ?       read only for tiles that were proved safe from the open ones.
"""

from sapper.engine.kernels.analyser.settle import load, settle
from sapper.engine.kernels.analyser.solve import solve_position
from sapper.engine.kernels.analyser.windows import cell_at, lowest
from sapper.engine.kernels.analyser.workspace import SOLVED, Grid, Workspace
from sapper.engine.kernels.jit import inner, kernel


@kernel
def dig_until_stuck(grid: Grid, numbers: Grid, mines: int, work: Workspace, deadline: float) -> int:
    """Give the analyser's outcome for the last position, whose chances it leaves behind."""
    while True:
        _dig_by_simple_logic(grid, numbers, work)
        outcome = solve_position(grid, mines, work, deadline)
        dug = False
        for row in range(grid.shape[0] if outcome == SOLVED else 0):
            for col in range(grid.shape[1]):
                if work.chance[row, col] == 0:
                    grid[row, col], dug = numbers[row, col], True
        if not dug:
            return outcome


@inner
def _dig_by_simple_logic(grid: Grid, numbers: Grid, work: Workspace) -> None:
    load(work, grid)
    dug = True
    while dug:
        for row in range(1, len(grid) + 1):
            work.unplaced[row] = work.undecided[row]
        settle(work)
        dug = False
        for row in range(1, len(grid) + 1):
            safe = work.unplaced[row] & ~work.undecided[row] & ~work.mined[row]
            work.unmet[row] |= safe
            while safe:
                col = lowest(safe) - 1
                safe &= safe - 1
                grid[row - 1, col] = work.shown[cell_at(row - 1, col)] = numbers[row - 1, col]
                dug = True
