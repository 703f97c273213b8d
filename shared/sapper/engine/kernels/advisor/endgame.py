"""Searches the rest of the game in full, where few enough layouts fit.

Every layout is as likely as any other, so the chance of winning is the share of them that the best
play wins. A dig loses the layouts that have a mine there, and its number groups the rest:

    12 layouts ── dig ─┬─ 3 with a mine       lost
                       ├─ 1 shows 1           won: the layout is known
                       └─ 8 show 2            as many as the best dig among those 8 wins

A safe tile that tells layouts apart is always dug first, and a dead tile never is: neither rule can
cost a layout. Guesses are tried from the safest, and dropped once they cannot beat the best so far.
With a `breadth`, only that many are tried in each group, and the answer is then not `exact`.
"""

from sapper.engine.kernels.advisor.groups import (
    count_mines,
    recall,
    remember,
    safest_left,
    sort_by_number,
    survey,
    telling_tile,
)
from sapper.engine.kernels.advisor.layouts import list_layouts
from sapper.engine.kernels.advisor.line import begin
from sapper.engine.kernels.advisor.workspace import (
    MAX_MEMORIES,
    NUMBERS,
    Search,
    is_spent,
    watch_clock,
)
from sapper.engine.kernels.analyser.workspace import Grid, Workspace
from sapper.engine.kernels.jit import inline, inner, kernel

_BETWEEN_CLOCK_READINGS = 100_000


@kernel
def rank_by_endgame(
    grid: Grid, mines: int, work: Workspace, search: Search, most_layouts: int, places: int
) -> None:
    """Fill the first `places` of the ranking. It stays empty if the search cannot be finished."""
    if not begin(work, search, grid, mines) or search.layouts[0] > most_layouts + 0.5:
        return
    if not list_layouts(work, search):
        return
    search.memories, search.clock_at, search.exact = 256, 0, True
    while search.memories < min(16 * search.listed, MAX_MEMORIES):
        search.memories *= 2
    for slot in range(search.memories):
        search.memory[slot, 0] = 0
    untried = (1 << search.tiles) - 1
    count_mines(search, 0, 0, search.listed, untried)
    for _ in range(min(search.tiles, 4 * search.breadth)):
        tile = safest_left(search, 0, untried)
        untried ^= 1 << tile
        floor = int(search.ranked_win[places - 1]) if search.ranked == places else 0
        if search.listed - search.mined_in[0, tile] <= floor:
            break
        wins = _wins(work, search, 0, 0, search.listed, tile, floor, 0)
        if is_spent(search):
            search.ranked = 0
            return
        if wins > floor:
            _place(search, search.cell[tile], wins, places)
    else:
        search.exact &= not untried
    for place in range(search.ranked):
        search.ranked_win[place] /= search.listed


@inline
def _place(search: Search, cell: int, wins: int, places: int) -> None:
    search.ranked = min(search.ranked + 1, places)
    place = search.ranked - 1
    while place and search.ranked_win[place - 1] < wins:
        search.ranked_cell[place] = search.ranked_cell[place - 1]
        search.ranked_win[place] = search.ranked_win[place - 1]
        place -= 1
    search.ranked_cell[place], search.ranked_win[place] = cell, wins


@inner
def _wins(  # noqa: C901  # numba cannot cache two functions that call each other
    work: Workspace,
    search: Search,
    depth: int,
    start: int,
    end: int,
    tile: int,
    floor: int,
    told: int,
) -> int:
    """How many of these layouts a dig wins, if more than `floor`. Else at most `floor`.

    `told` is the safe tiles that have nothing more to tell. A dead tile gives -1, but at depth 0.
    """
    if search.spent > search.clock_at:
        search.clock_at = search.spent + _BETWEEN_CLOCK_READINGS
        watch_clock(work, search)
    if sort_by_number(search, depth, start, end, tile) < 2 and depth:
        return -1
    most = int(search.group_end[depth, NUMBERS - 1] - start)
    last = start
    for number in range(NUMBERS):
        first, last = last, int(search.group_end[depth, number])
        if most <= floor or is_spent(search):
            return min(most, floor)
        if last - first < 2:
            continue
        needed = floor - (most - (last - first))  # this group must win more than that
        key, anywhere, everywhere = survey(search, first, last)
        best, is_known = recall(search, key, needed)
        if not is_known:
            safe, now_told = telling_tile(search, first, last, anywhere, everywhere, told)
            best = 1
            if safe >= 0:
                best = _wins(work, search, depth + 1, first, last, safe, needed, now_told)
            elif last - first > 2:
                untried, tried = anywhere & ~everywhere, 0
                count_mines(search, depth + 1, first, last, untried)
                while untried:
                    guess = safest_left(search, depth + 1, untried)
                    untried ^= 1 << guess
                    bar = max(best, needed)
                    if last - first - search.mined_in[depth + 1, guess] <= bar:
                        break
                    if tried == search.breadth:
                        search.exact = False
                        break
                    wins = _wins(work, search, depth + 1, first, last, guess, bar, now_told)
                    best, tried = max(best, wins), tried + (wins >= 0)
            best = max(best, needed)
            remember(search, key, best, best > needed)
        most -= last - first - best
    return most
