"""Measures and grades a board by letting the checker play it."""

import math
import time

import numpy as np

from sapper.engine.board import MINE, Board, Layout
from sapper.engine.code import TO_DIGITS, encode
from sapper.engine.errors import SapperError
from sapper.engine.generation.batch import GRADES
from sapper.engine.kernels.checker import check
from sapper.engine.kernels.generator import START_MARGIN
from sapper.engine.kernels.records import NO_START, RECORD, UNSOUND


def measure(layout: Layout, seconds: float | None = None, *, deep: bool = True) -> Board:
    """The layout with its measures.

    The grade is `unknown` if the analyser runs out of seconds or memory, or is needed but not
    allowed by `deep`.
    """
    found = np.zeros(1, RECORD)
    record = found[0]
    record["mines"][: layout.height] = [
        int(row[::-1].translate(TO_DIGITS), 2) for row in layout.rows
    ]
    record["row"], record["col"] = layout.start or (NO_START, NO_START)
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    check(layout.width, layout.height, found, np.zeros(1, np.int64), deep=deep, deadline=deadline)
    if record["grade"] == UNSOUND:
        raise SapperError(f"The checker made a wrong deduction on board {encode(layout)}.")
    return Board(
        layout.rows,
        layout.start,
        bbbv=int(record["bbbv"]),
        opening=int(record["opening"]) if layout.start else None,
        grade=GRADES[record["grade"]] if layout.start else None,
        code=encode(layout),
    )


def has_no_guess_start(layout: Layout) -> bool:
    """Whether the start is a zero, far enough from every edge."""
    if layout.start is None:
        return False
    row, col = layout.start
    return (
        START_MARGIN <= row < layout.height - START_MARGIN
        and START_MARGIN <= col < layout.width - START_MARGIN
        and not any(MINE in near[col - 1 : col + 2] for near in layout.rows[row - 1 : row + 2])
    )
