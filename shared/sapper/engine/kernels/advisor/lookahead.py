"""Ranks digs by looking ahead, further and at fewer of them in each round.

    dig ─┬─ shows 1 (40%) ── its best dig ─┬─ shows 1 ── ...
         ├─ shows 2 (35%) ── its best dig  └─ shows 2 ── ...
         └─ shows 3 ( 5%) ── the estimate of that position

A dig is worth the sum, over the numbers that it could show, of their exact chances times what the
position is then worth. A position is worth its own best dig if it is likely enough to arise, and
else its estimate. Each round lowers that bar, and a round that is cut short changes nothing.
"""

from sapper.engine.kernels.advisor.line import begin, suppose
from sapper.engine.kernels.advisor.outlook import LIVING_SAFE, estimate
from sapper.engine.kernels.advisor.prospects import insert_candidate, list_candidates
from sapper.engine.kernels.advisor.workspace import MAX_DEPTH, Search, is_spent
from sapper.engine.kernels.analyser.windows import size, window
from sapper.engine.kernels.analyser.workspace import Grid, Workspace
from sapper.engine.kernels.jit import inline, inner, kernel

# How many digs are tried, and how far their promise may be below the best: now, and further on.
_FIRST_DIGS, _FIRST_MARGIN = 48, 0.17
_LATER_DIGS, _LATER_MARGIN = 3, 0.05
# The digs that go on to the second round are this many, and within this share of the best.
_CONTENDERS, _CONTENDING = 7, 0.045
_LEAST_CONTENDING = 0.005
_EARLY = 0.08  # of the budget: until that is spent, no round narrows the share
_FIRST_REACH, _REACH_GROWTH = 10.0, 3.5
_ENOUGH_SAFE = 8  # with so many safe tiles, looking further would tell little
_NEGLIGIBLE = 0.004  # of a dig's layouts: the rarest numbers are taken to be like the last one


@kernel
def rank_by_lookahead(grid: Grid, mines: int, work: Workspace, search: Search, rounds: int) -> None:
    """Fill the search's ranking. It stays empty if no tile is alive, or nothing could be tried."""
    if not begin(work, search, grid, mines):
        return
    contenders = list_candidates(work, search, 0, _FIRST_DIGS, _FIRST_MARGIN)
    reach, contending = 0.0, _CONTENDING
    for turn in range(rounds if contenders else 0):
        spent_before = search.spent
        for index in range(contenders):
            cell, safety = search.candidate[0, index], search.safety[0, index]
            search.promise[0, index] = _worth(work, search, 0, cell, safety, reach)
            if is_spent(search):
                _rank(search, 0 if turn else index)
                return
        _rank(search, contenders)
        tried, contenders = contenders, min(contenders, max(_CONTENDERS - turn, 3))
        while search.promise[0, contenders - 1] < search.promise[0, 0] * (1 - contending):
            contenders -= 1
        next_cost = (search.spent - spent_before) * 2 * contenders // tried
        if contenders < 2 or search.spent + next_cost > search.budget:
            return
        reach = reach * _REACH_GROWTH if turn else _FIRST_REACH
        if search.spent > search.budget * _EARLY:
            contending = max(contending / 2, _LEAST_CONTENDING)


@kernel
def estimate_position(grid: Grid, mines: int, work: Workspace, search: Search) -> float:
    """Give a position's estimate, and leave its features in the search."""
    return estimate(work, search, 0) if begin(work, search, grid, mines) else 0.0


@inner
def _worth(
    work: Workspace, search: Search, depth: int, cell: int, safety: float, reach: float
) -> float:
    """What a dig is worth. A position is looked into if its chance times `reach` is 1 or more."""
    least, below = size(window(search.mined[depth], cell)), depth + 1
    total = value = 0.0
    unseen = safety
    for number in range(least, least + size(window(search.undecided[depth], cell)) + 1):
        if unseen < _NEGLIGIBLE * safety or is_spent(search):
            break
        if not suppose(work, search, depth, cell, number):
            continue
        chance = search.layouts[below] / search.layouts[depth]
        value = estimate(work, search, below)
        is_open = search.features[LIVING_SAFE] >= _ENOUGH_SAFE
        if chance * reach >= 1 and below < MAX_DEPTH and not is_open:
            listed = list_candidates(work, search, below, _LATER_DIGS, _LATER_MARGIN)
            goes_on, best = chance * reach >= 2, 0
            # Each dig gets one look, and only the best a longer one.
            for index in range(0 if goes_on and listed == 1 else listed):
                tile, safe = search.candidate[below, index], search.safety[below, index]
                worth = _worth(work, search, below, tile, safe, 0.0)
                if index == 0 or worth > value:
                    best, value = index, worth
            if listed and goes_on:
                tile, safe = search.candidate[below, best], search.safety[below, best]
                value = _worth(work, search, below, tile, safe, chance * reach)
        total += chance * value
        unseen -= chance
    return total + unseen * value


@inline
def _rank(search: Search, count: int) -> None:
    """Sort the first candidates by worth, and put them at the head of the ranking."""
    for index in range(count):
        cell, safety = search.candidate[0, index], search.safety[0, index]
        worth = round(search.promise[0, index] * 1e9) / 1e9  # so that rounding decides no tie
        insert_candidate(search, 0, index, cell, safety, worth)
    for index in range(count):
        search.ranked_cell[index] = search.candidate[0, index]
        search.ranked_win[index] = search.promise[0, index]
    search.ranked = max(search.ranked, count)
