"""The generator's solver. It knows the layout, so it never has to count.

A tile is undecided until it is known to be safe, and so open, or known to be a mine. There are two
rules, which settle exactly what a player's single numbers and comparisons would:

1. A number settles its undecided neighbours when they are all mines, or all safe.
2. Of two numbers, each one's own tiles are the undecided neighbours that the other does not touch.
   Both sets are settled when one is all mines and the other all safe. Either may be empty.

    a s s b      A touches a, s and s, and B touches s, s and b. If a is a mine and b is safe, A
    . A B .      needs one more mine than B wherever the others lie, so a player can tell both.

Settling a tile never spoils either condition, so the order of the moves does not matter, and each
sweep applies a rule to the whole board at once. The results are those of `records`:

    SINGLE    rule 1 alone opens every safe tile
    PAIR      rules 1 and 2 do
    STALLED   they do not; deeper logic might
    GUESS     no logic can, since mines could swap with the tiles beside them unseen
"""

from sapper.engine.kernels.jit import inline, inner, spliced
from sapper.engine.kernels.records import GUESS, PAIR, SINGLE, STALLED
from sapper.engine.kernels.simd.plane import Plane, grow, heighten, moved, no_tiles, widen


@spliced
def classify(board: Plane, mines: Plane, start: Plane, middle: Plane) -> int:
    """SINGLE, PAIR, STALLED or GUESS. Most layouts fail, so the quick ways to tell come first."""
    if has_coin_toss(board, mines):
        return GUESS
    # Most stalls lie along an edge. Given a head start, the solver gets there in a few sweeps,
    # and what stalls it then would stall it in any case.
    openings = grow(board & ~grow(mines))
    if solve(board, mines, openings | middle)[0] == STALLED:
        return STALLED
    return solve(board, mines, start)[0]


@inner
def solve(board: Plane, mines: Plane, given: Plane) -> tuple[int, Plane]:
    """SINGLE, PAIR or STALLED, and the tiles left undecided, once the given ones are known."""
    safe = board & ~mines
    undecided = board & ~given
    claim = SINGLE
    while True:
        opened, hidden_mines, hidden_safe = safe & ~undecided, mines & undecided, safe & undecided
        settled = undecided & grow(opened & (grow(hidden_mines) ^ grow(hidden_safe)))
        if not settled:
            if not hidden_safe:
                return claim, undecided
            claim = PAIR
            settled = _compare_any(opened, hidden_mines, hidden_safe)
            if not settled:
                return STALLED, undecided
        undecided &= ~settled


@inline
def has_coin_toss(board: Plane, mines: Plane) -> bool:
    """Whether mines could swap with the tiles beside them unseen, so that no logic clears it.

    One can when neither of the two has a safe neighbour that the other does not touch. Two can
    when they lie crosswise in a square of four, and no safe tile touches only a corner of it.
    """
    safe = board & ~mines
    beside, below, across = moved(mines, 0, -1), moved(mines, -1, 0), moved(mines, -1, -1)
    tosses = board & moved(board, -1, -1) & (mines ^ beside) & (mines ^ below) & (below ^ across)
    corners = moved(safe, 1, 0) | moved(safe, -2, 0)
    tosses &= ~(moved(corners, 0, 1) | moved(corners, 0, -2))
    for rows, cols in ((0, 1), (1, 0)):
        blind_here, blind_there = ~_owning(safe, rows, cols), ~_owning(safe, -rows, -cols)
        tosses |= moved(mines & blind_here, rows, cols) & safe & blind_there
        tosses |= moved(safe & blind_here, rows, cols) & mines & blind_there
    return bool(tosses)


@inner
def _compare_any(opened: Plane, mines: Plane, safe: Plane) -> Plane:
    """Side by side first: those are most of the comparisons that a game needs, and the cheapest."""
    settled = (mines | safe) & _compare_turned(opened, mines, safe, 0, 1)
    if not settled:
        settled = (mines | safe) & _compare_the_rest(opened, mines, safe)
    return settled


@spliced
def _compare_the_rest(opened: Plane, mines: Plane, safe: Plane) -> Plane:
    """Numbers that share just one tile are left out: if rule 2 applies to them, so does rule 1."""
    return (
        _compare_turned(opened, mines, safe, 0, 2)
        | _compare_turned(opened, mines, safe, 1, 1)
        | _compare_turned(opened, mines, safe, 1, 2)
        | _compare_turned(opened, mines, safe, 2, 1)
    )


@inline
def _compare_turned(opened: Plane, mines: Plane, safe: Plane, rows: int, cols: int) -> Plane:
    """Compare at an offset and at its quarter turn."""
    return _compare(opened, mines, safe, rows, cols) | _compare(opened, mines, safe, cols, -rows)


@inline
def _compare(opened: Plane, mines: Plane, safe: Plane, rows: int, cols: int) -> Plane:
    """What is settled by each number A and the number B that lies at this offset from it."""
    a_all_mines = opened & ~_owning(safe, rows, cols)
    a_all_safe = opened & ~_owning(mines, rows, cols)
    b_all_mines = opened & ~_owning(safe, -rows, -cols)
    b_all_safe = opened & ~_owning(mines, -rows, -cols)
    b = moved(a_all_mines, rows, cols) & b_all_safe | moved(a_all_safe, rows, cols) & b_all_mines
    a = moved(b, -rows, -cols)
    # Touching is mutual, so with the offset reversed `_owning` leads from numbers to their tiles.
    return _owning(a, -rows, -cols) | _owning(b, rows, cols)


@inline
def _owning(tiles: Plane, rows: int, cols: int) -> Plane:
    """Each place A that has one of the tiles among its own, when B lies at this offset from A."""
    places = no_tiles(tiles)
    if rows:
        places |= moved(widen(tiles), 1 if rows > 0 else -1, 0)
    if cols:
        places |= moved(heighten(tiles), 0, 1 if cols > 0 else -1)
    if abs(rows) == 2:
        places |= widen(tiles)
    if abs(cols) == 2:
        places |= heighten(tiles)
    return places
