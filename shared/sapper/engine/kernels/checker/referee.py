"""Lets the checker play: holds the mines, shows the numbers it opens, and tests each deduction.

    dig the start ──► single numbers ──► comparisons ──► exact analysis
                            ▲                 │                │
                            └───── whatever a rule proves ─────┘

A harder rule is asked only when the simpler ones have nothing, and the grade is the hardest that
was asked: SINGLE, PAIR or DEEP. Otherwise it says why the game stopped:

    GUESS     no tile is safe in every layout that fits
    STALLED   comparisons had nothing, and `deep` was not allowed
    UNKNOWN   the analyser ran out of time or memory
    UNSOUND   a rule called a mine safe, or a safe tile a mine

`stalls` counts what got it past each stall, which depends on how much it takes there: see
`records`. For a profile the analyser is asked without the mine total before it is asked with it.
"""

import numpy as np
from numpy.typing import NDArray

from sapper.engine.kernels.analyser.workspace import ANY_TOTAL, GAVE_UP, SOLVED, Workspace
from sapper.engine.kernels.checker.measures import bbbv, first_opening
from sapper.engine.kernels.checker.rules import Grid, comparisons, exact_analysis, single_numbers
from sapper.engine.kernels.jit import kernel, spliced
from sapper.engine.kernels.records import (
    BY_COUNT,
    BY_DEEP,
    BY_PAIR,
    DEEP,
    GUESS,
    NO_START,
    PAIR,
    SINGLE,
    STALLED,
    TAKE_ALL,
    TAKE_ENOUGH,
    TAKE_ONE,
    UNKNOWN,
    UNSOUND,
    Indices,
    Records,
)
from sapper.engine.kernels.simd.counts import Counts, count_around, only_at
from sapper.engine.kernels.simd.plane import (
    Outline,
    Plane,
    all_tiles,
    first_tile,
    load,
    no_tiles,
    one_tile,
    size,
)


@kernel
def examine(
    outline: Outline,
    records: Records,
    pending: Indices,
    deep: bool,
    take: int,
    grid: Grid,
    work: Workspace,
    deadline: float,
) -> None:
    """Measure and grade the pending records. Unless `deep`, stop where comparisons do."""
    board = all_tiles(outline)
    for index in pending:
        record = records[index]
        mines = load(board, record.mines)
        record.bbbv = bbbv(board, mines)
        if record.row != NO_START:
            start = one_tile(board, record.row, record.col)
            opening = first_opening(board, mines, start)
            record.opening = size(opening)
            record.grade = _play(
                board, mines, opening, record.stalls, deep, take, grid, work, deadline
            )


@spliced
def _play(
    board: Plane,
    mines: Plane,
    opening: Plane,
    stalls: NDArray[np.int16],
    deep: bool,
    take: int,
    grid: Grid,
    work: Workspace,
    deadline: float,
) -> int:
    numbers = count_around(mines)
    opened = flagged = mined = no_tiles(board)
    safe = opening
    stalls[BY_PAIR] = stalls[BY_DEEP] = stalls[BY_COUNT] = 0
    grade = SINGLE
    while True:
        if safe & mines | mined & ~mines:
            return UNSOUND
        opened |= safe
        flagged |= mined
        undecided = board & ~opened & ~flagged
        shown = only_at(numbers, opened)
        safe, mined = single_numbers(shown, opened, flagged, undecided)
        if safe | mined:
            continue
        if not undecided & ~mines:
            return grade
        grade = max(grade, PAIR)
        safe, mined = comparisons(shown, opened, flagged, undecided, take != TAKE_ENOUGH)
        if safe | mined:
            stalls[BY_PAIR] += 1
            taken = first_tile(safe or mined) if take == TAKE_ONE else board
            safe, mined = safe & taken, mined & taken
            continue
        if not deep:
            return STALLED
        grade, logic, safe, mined = _analyse(
            shown, opened, flagged, size(mines), take == TAKE_ALL, grid, work, deadline
        )
        if grade != DEEP:
            return grade
        stalls[logic] += 1


@spliced
def _analyse(
    shown: Counts,
    opened: Plane,
    flagged: Plane,
    total: int,
    numbers_first: bool,
    grid: Grid,
    work: Workspace,
    deadline: float,
) -> tuple[int, int, Plane, Plane]:
    """DEEP or why the game stops, the logic that was used, and the safe and the mined tiles."""
    logic = BY_DEEP if numbers_first else BY_COUNT
    while True:
        outcome, safe, mined = exact_analysis(
            shown, opened, flagged, ANY_TOTAL if logic == BY_DEEP else total, grid, work, deadline
        )
        if outcome != SOLVED:
            return UNKNOWN if outcome == GAVE_UP else UNSOUND, logic, safe, mined
        if logic == BY_COUNT:
            return DEEP if safe else GUESS, logic, safe, mined
        if safe | mined:
            return DEEP, logic, safe, mined
        logic = BY_COUNT
