"""Mends a layout that is too dense for logic to clear by luck."""

from sapper.engine.kernels.chance import place, word
from sapper.engine.kernels.jit import inline, spliced
from sapper.engine.kernels.plane import Plane, grow, one_tile, size
from sapper.engine.kernels.records import STALLED
from sapper.engine.kernels.solver import solve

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
