"""Builds a decision diagram: each path through it is one way to meet every number.

Tiles are decided in order. All that the past means for the future is how many mines each half-done
number still needs, so paths that agree on that meet in one state. For a 1 that touches a, b and c:

    layer   a                 b                 c
            (1) ── safe ───► (1) ── safe ───► (1) ── mine ──┐
              │                └─── mine ──┐                ├──► end
              └─── mine ───► (0) ── safe ──┴► (0) ── safe ──┘

The needs share one word, three bits to a slot: `settle` leaves no number that needs eight. The
outcome is SOLVED, IMPOSSIBLE if no path reaches the end, or GAVE_UP at the deadline, past
MAX_STATES, or with more than 21 numbers half done. States that lead nowhere are left for `prune`.
"""

from sapper.engine.kernels.analyser.clock import is_past
from sapper.engine.kernels.analyser.settle import missing
from sapper.engine.kernels.analyser.windows import first_cell, holds, lowest, size, toggle, window
from sapper.engine.kernels.analyser.workspace import (
    CELLS,
    GAVE_UP,
    IMPOSSIBLE,
    MAX_BUCKETS,
    MAX_STATES,
    SOLVED,
    Workspace,
)
from sapper.engine.kernels.jit import inline, inner

DEAD_END = -1
CLOCK_MASK = 4095  # the clock is read at one state in every 4,096

_ALL_SLOTS = sum(1 << 3 * slot for slot in range(21))
_GOLDEN_RATIO = 0x1E3779B97F4A7C15  # spreads the needs over the buckets


@inner
def build_diagram(work: Workspace) -> int:
    work.needs[0] = work.fewest[0] = work.most[0] = 0
    work.layer_start[0], work.layer_start[1] = 0, 1
    free_slots = _ALL_SLOTS
    for layer in range(work.ordered):
        tile = work.order[layer]
        # In the slots of this tile's numbers: a 1, the tiles left, and a new number's whole need.
        ones = lefts = new_needs = finished = 0
        numbers = window(work.unmet, tile)
        while numbers:
            number = first_cell(numbers, tile)
            numbers &= numbers - 1
            if not holds(work.unreached, number):
                if not free_slots:
                    return GAVE_UP
                toggle(work.unreached, number)
                work.slot[number] = lowest(free_slots)
                free_slots &= free_slots - 1
                work.left[number] = size(window(work.undecided, number))
                new_needs |= missing(work, number) << work.slot[number]
            ones |= 1 << work.slot[number]
            lefts |= (work.left[number] & 7) << work.slot[number]
            work.left[number] -= 1
            if work.left[number] == 0:
                finished |= 1 << work.slot[number]
        free_slots |= finished
        outcome = _add_layer(work, layer, ones, lefts, new_needs)
        if outcome != SOLVED:
            return outcome
    return SOLVED


@inline
def _add_layer(work: Workspace, layer: int, ones: int, lefts: int, new_needs: int) -> int:
    begin, end = work.layer_start[layer], work.layer_start[layer + 1]
    buckets = 4
    while buckets < 4 * (end - begin):
        buckets *= 2
    if buckets > MAX_BUCKETS or end + 2 * (end - begin) > MAX_STATES:
        return GAVE_UP
    for bucket in range(buckets):
        work.buckets[bucket] = DEAD_END

    work.layer_start[layer + 2] = end
    for state in range(begin, end):
        if state & CLOCK_MASK == 0 and is_past(work):
            return GAVE_UP
        needs = work.needs[state] | new_needs
        for mine in range(2):
            # A mine fits if no number is full; a safe tile if none needs all that it has left.
            fits = _none_is_zero(needs if mine else needs ^ lefts, ones)
            child = DEAD_END
            if fits:
                child = _state_of(work, needs - mine * ones, layer + 2, buckets - 1)
                work.fewest[child] = min(work.fewest[child], work.fewest[state] + mine)
                work.most[child] = max(work.most[child], work.most[state] + mine)
            work.child[state, mine] = child
    return SOLVED if work.layer_start[layer + 2] > end else IMPOSSIBLE


@inline
def _none_is_zero(word: int, ones: int) -> bool:
    return (word | word >> 1 | word >> 2) & ones == ones


@inline
def _state_of(work: Workspace, needs: int, next_layer: int, mask: int) -> int:
    """Find the state with these needs in the layer being built, or add it there."""
    bucket = (needs ^ needs >> 30) * _GOLDEN_RATIO >> 40 & mask
    while work.buckets[bucket] != DEAD_END:
        if work.needs[work.buckets[bucket]] == needs:
            return int(work.buckets[bucket])
        bucket = (bucket + 1) & mask
    work.buckets[bucket] = state = work.layer_start[next_layer]
    work.layer_start[next_layer] += 1
    work.needs[state], work.fewest[state], work.most[state] = needs, CELLS, 0
    return int(state)
