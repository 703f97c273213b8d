"""Mends a layout that is too dense for logic to clear by luck."""

from sapper.engine.kernels.chance import place, word
from sapper.engine.kernels.jit import inline, inner
from sapper.engine.kernels.plane import Plane, grow, one_tile, size
from sapper.engine.kernels.records import STALLED
from sapper.engine.kernels.solver import solve

REPAIRS_PER_MINE = 16


@inner
def repair(board: Plane, mines: Plane, start: Plane, width: int, height: int, key: int) -> Plane:
    """Move a mine from where logic stalls, and keep the move unless fewer tiles open.

    It may land anywhere. Pushing mines into the unopened part would heap them up there.
    """
    free = board & ~grow(start)
    claim, undecided = solve(board, mines, start)
    for step in range(REPAIRS_PER_MINE * size(mines)):
        if claim != STALLED:
            break
        blocking = mines & undecided & grow(board & ~mines & ~undecided)
        if not blocking:  # known mines wall the rest off
            blocking = mines & ~undecided & grow(undecided)
        source = _pick(blocking, width, height, word(key, 2 * step))
        target = _pick(free & ~mines, width, height, word(key, 2 * step + 1))
        changed = mines ^ source ^ target
        new_claim, new_undecided = solve(board, changed, start)
        if size(new_undecided & ~changed) <= size(undecided & ~mines):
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
