"""Mends a layout that is too dense for logic to clear by luck.

    stalled      one move
    1 1 ? ?      1 1 ? ?        A mine beside the open part (m) goes to any safe tile outside the
    . 1 m ?  ──► . 1 ? ?        start's 3 × 3 block (n). The solver then plays from the start
    . 1 ? ?      . 1 ? n        again, and the move is undone if it opens fewer tiles than before.

The mine total and the start's zero are kept. The result may still stall, so the caller classifies
it like any other layout. Repaired layouts are not uniform among those that logic clears.
"""

from sapper.engine.kernels.generator.rng import place, word
from sapper.engine.kernels.generator.solver import solve
from sapper.engine.kernels.jit import inline, spliced
from sapper.engine.kernels.records import STALLED
from sapper.engine.kernels.simd.plane import Plane, grow, one_tile, size

# Moves in a row that open nothing more. Past that, a fresh layout is the quicker way.
PATIENCE = 100


@spliced
def repair(board: Plane, mines: Plane, start: Plane, width: int, height: int, key: int) -> Plane:
    """Move a mine from where logic stalls, and keep the move unless fewer tiles open.

    It may land anywhere. Pushing mines into the unopened part would heap them up there.
    """
    free = board & ~grow(start)
    claim, undecided = solve(board, mines, start)
    step = last_gain = 0
    while claim == STALLED and step - last_gain < PATIENCE:
        step += 1
        blocking = mines & undecided & grow(board & ~mines & ~undecided)
        if not blocking:  # known mines wall the rest off
            blocking = mines & ~undecided & grow(undecided)
        source = _pick(blocking, width, height, word(key, 2 * step))
        target = _pick(free & ~mines, width, height, word(key, 2 * step + 1))
        changed = mines ^ source ^ target
        new_claim, new_undecided = solve(board, changed, start)
        gain = size(undecided & ~mines) - size(new_undecided & ~changed)
        if gain > 0:
            last_gain = step
        if gain >= 0:
            mines, claim, undecided = changed, new_claim, new_undecided
    return mines


@inline
def _pick(tiles: Plane, width: int, height: int, key: int) -> Plane:
    """One of the tiles, of which there must be at least one."""
    drawn = 0
    while True:
        row, col = place(word(key, drawn), height, width)
        picked = one_tile(tiles, row, col) & tiles
        if picked:
            return picked
        drawn += 1
