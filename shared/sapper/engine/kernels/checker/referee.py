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
"""

from sapper.engine.kernels.analyser.workspace import GAVE_UP, IMPOSSIBLE, Workspace
from sapper.engine.kernels.checker.measures import bbbv, first_opening
from sapper.engine.kernels.checker.rules import Grid, comparisons, exact_analysis, single_numbers
from sapper.engine.kernels.jit import kernel, spliced
from sapper.engine.kernels.records import (
    DEEP,
    GUESS,
    NO_START,
    PAIR,
    SINGLE,
    STALLED,
    UNKNOWN,
    UNSOUND,
    Indices,
    Records,
)
from sapper.engine.kernels.simd.counts import count_around, only_at
from sapper.engine.kernels.simd.plane import (
    Outline,
    Plane,
    all_tiles,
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
            record.opening = size(first_opening(board, mines, start))
            record.grade = _play(board, mines, start, deep, grid, work, deadline)


@spliced
def _play(
    board: Plane,
    mines: Plane,
    start: Plane,
    deep: bool,
    grid: Grid,
    work: Workspace,
    deadline: float,
) -> int:
    numbers = count_around(mines)
    opened = flagged = mined = no_tiles(board)
    safe = start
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
        safe, mined = comparisons(shown, opened, flagged, undecided)
        if safe | mined:
            continue
        if not deep:
            return STALLED
        grade = DEEP
        outcome, safe, mined = exact_analysis(
            shown, opened, flagged, size(mines), grid, work, deadline
        )
        if outcome == GAVE_UP:
            return UNKNOWN
        if outcome == IMPOSSIBLE:
            return UNSOUND
        if not safe:
            return GUESS
