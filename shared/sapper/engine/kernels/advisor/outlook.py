"""Estimates the chance of winning from the position that was solved last.

    position ──► 30 features ──► 48 neurons ──► a chance

The features are what a strong player would look at: the safe tiles and what they may teach, the
safest guesses, the 50/50s to come, and how much is left. The weights were fitted to games that the
advisor played, by `ops/train`, so a change to any feature needs a new fit.

The estimate only ranks digs. It is never shown as a chance of winning.
"""

import math

from sapper.engine.kernels.advisor.coin_tosses import expected_coin_tosses
from sapper.engine.kernels.advisor.prospects import DEAD, progress, promise
from sapper.engine.kernels.advisor.workspace import FEATURES, NEURONS, Search
from sapper.engine.kernels.analyser.windows import holds, lowest, size, window
from sapper.engine.kernels.analyser.workspace import STRIDE, Workspace
from sapper.engine.kernels.jit import inline, inner

# Where each group of features starts. The first feature is always 1.
_SAFE, _GUESSES, _FRONTIER, _REST = 1, 8, 14, 20
LIVING_SAFE = _SAFE


@inner
def estimate(work: Workspace, search: Search, depth: int) -> float:
    if search.layouts[depth] < 1.5:
        search.features[LIVING_SAFE] = math.inf
        return 1.0
    search.features[0] = 1.0
    _describe_safe_tiles(work, search)
    _describe_frontier(work, search)
    _describe_the_rest(work, search, search.layouts[depth])
    for neuron in range(NEURONS):
        search.neurons[neuron] = 0.0
    for feature in range(FEATURES):
        value = search.features[feature]
        for neuron in range(NEURONS):
            search.neurons[neuron] += value * search.inward[feature, neuron]
    odds = 0.0
    for neuron in range(NEURONS):
        odds += max(search.neurons[neuron], 0.0) * search.outward[neuron]
    return 1 / (1 + math.exp(-odds))


@inline
def _describe_safe_tiles(work: Workspace, search: Search) -> None:
    living = frontier = inland = 0
    total = best = 0.0
    for row in range(1, search.height + 1):
        tiles = search.safe[row]
        while tiles:
            cell = row * STRIDE + lowest(tiles)
            tiles &= tiles - 1
            chance = progress(work, search, cell)
            if chance != DEAD:
                living += 1
                total, best = total + chance, max(best, chance)
                inland += size(window(search.inland, cell))
                frontier += size(window(work.undecided, cell) & ~window(search.inland, cell))
    search.features[_SAFE] = min(living, 8)
    search.features[_SAFE + 1] = living == 0
    search.features[_SAFE + 2] = living == 1
    search.features[_SAFE + 3] = min(total, 3.0)
    search.features[_SAFE + 4] = best
    search.features[_SAFE + 5] = min(frontier, 12)
    search.features[_SAFE + 6] = min(inland, 16)


@inline
def _describe_frontier(work: Workspace, search: Search) -> None:
    """The tiles that touch a number: the safest that are alive, and those that are in trouble."""
    inland = work.inland if 0 < work.inland < 1 else 0.5
    first = second = third = min(inland, 0.5)
    most_promise, its_progress = 1 - first, 0.0
    tiles = even = 0
    dead = enclosed = 0.0
    for index in range(work.ordered):
        cell = work.order[index]
        if not holds(work.undecided, cell):
            continue
        risk, chance = search.risk[cell], progress(work, search, cell)
        doubt = min(risk, 1 - risk)
        tiles += 1
        even += doubt > 0.499
        enclosed += 0.0 if window(search.inland, cell) else doubt
        if chance == DEAD:
            dead += doubt
            continue
        third = min(third, max(second, risk))
        second = min(second, max(first, risk))
        first = min(first, risk)
        if promise(1 - risk, chance) > most_promise + 1e-9:
            most_promise, its_progress = promise(1 - risk, chance), chance
    for offset, value in enumerate((first, second, third, inland, most_promise, its_progress)):
        search.features[_GUESSES + offset] = value
    tosses, squares = expected_coin_tosses(work, search)
    for offset, value in enumerate((float(tiles), float(even), dead, enclosed, tosses, squares)):
        search.features[_FRONTIER + offset] = value


@inline
def _describe_the_rest(work: Workspace, search: Search, layouts: float) -> None:
    sides = 2 | 1 << search.width
    undecided = inland = edges = corners = exposed = 0
    mines = search.mines
    for row in range(1, search.height + 1):
        tiles, is_edge = work.undecided[row], not 1 < row < search.height
        undecided += size(tiles)
        mines -= size(work.mined[row])
        inland += size(search.inland[row])
        edges += size(tiles if is_edge else tiles & sides)
        corners += size(search.inland[row] & sides) if is_edge else 0
        near = 0
        for other in range(row - 1, row + 2):
            near |= work.undecided[other] & ~search.inland[other]
        exposed += size(search.inland[row] & (near << 1 | near | near >> 1))
    doubt = math.log2(layouts)
    counts = (undecided, mines, edges, corners, exposed)
    for offset, count in enumerate(counts):
        search.features[_REST + offset] = count
    for offset, value in enumerate(
        (doubt, math.log2(doubt), math.sqrt(inland), mines / undecided, doubt / undecided)
    ):
        search.features[_REST + len(counts) + offset] = value
