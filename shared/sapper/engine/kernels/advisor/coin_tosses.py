"""How many 50/50s a position is likely to end in.

    x . . x      Nothing tells a from b if the six tiles marked x are mines or off the board, since
    x a b x      every other neighbour touches both. If just one of the two is then a mine, the
    x . . x      player must toss a coin for it.

The chance of that is taken as if the tiles were independent, unless a number forbids it outright.
A dig inside a likely 50/50 costs less than its risk says, and this is how the lookahead knows.
"""

from sapper.engine.kernels.advisor.workspace import Search
from sapper.engine.kernels.analyser.settle import missing
from sapper.engine.kernels.analyser.windows import first_cell, holds, lowest, size, toggle, window
from sapper.engine.kernels.analyser.workspace import STRIDE, Workspace
from sapper.engine.kernels.jit import inline, inner

_WORTH_CHECKING = 0.02


@inner
def expected_coin_tosses(work: Workspace, search: Search) -> tuple[float, float]:
    """The sum of their chances, and the sum of those chances squared."""
    total = squares = 0.0
    for row in range(1, search.height + 1):
        tiles = work.undecided[row]
        above = _clear(work, search, row - 1)
        beside = above | _clear(work, search, row) | _clear(work, search, row + 1)
        beyond = above | _clear(work, search, row + 2)
        across = tiles & tiles >> 1 & ~(beside << 1 | beside >> 2)
        down = tiles & work.undecided[row + 1] & ~(beyond << 1 | beyond | beyond >> 1)
        for pairs, along, aside in ((across, 1, STRIDE), (down, STRIDE, 1)):
            left = pairs
            while left:
                chance = _chance(work, search, row * STRIDE + lowest(left), along, aside)
                total += chance
                squares += chance * chance
                left &= left - 1
    return total, squares


@inline
def _clear(work: Workspace, search: Search, row: int) -> int:
    """The row's tiles that are certainly no mine."""
    if not 1 <= row <= search.height:
        return 0
    return int((2 << search.width) - 2 & ~work.undecided[row] & ~work.mined[row])


@inline
def _chance(work: Workspace, search: Search, first: int, along: int, aside: int) -> float:
    before, after = first - along, first + 2 * along
    mines = search.risk[first] + search.risk[first + along]
    chance = float(min(mines, 2 - mines))
    for end in (before, after):
        chance *= search.risk[end - aside] * search.risk[end] * search.risk[end + aside]
    if chance > _WORTH_CHECKING and _is_forbidden(work, search, first, along, aside):
        return 0.0
    return chance


@inner
def _is_forbidden(work: Workspace, search: Search, first: int, along: int, aside: int) -> bool:
    """Whether mines on the first tile and on every x would overfill a number."""
    before, after = first - along, first + 2 * along
    cells = (first, before - aside, before, before + aside, after - aside, after, after + aside)
    forbidden = False
    for cell in cells:
        if holds(work.undecided, cell):
            toggle(search.supposed, cell)
            numbers = window(work.unmet, cell)
            while numbers:
                number = first_cell(numbers, cell)
                numbers &= numbers - 1
                forbidden |= size(window(search.supposed, number)) > missing(work, number)
    for cell in cells:
        if holds(work.undecided, cell):
            toggle(search.supposed, cell)
    return forbidden
