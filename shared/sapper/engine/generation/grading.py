"""Measures, grades and profiles a board by letting the checker play it."""

import math
import time

import numpy as np

from sapper.engine.board import MINE, Board, Layout, Profile
from sapper.engine.code import TO_DIGITS, encode
from sapper.engine.errors import SapperError
from sapper.engine.generation.batch import GRADES
from sapper.engine.kernels.checker import check
from sapper.engine.kernels.generator import START_MARGIN
from sapper.engine.kernels.records import (
    BY_PAIR,
    NO_START,
    RECORD,
    TAKE_ALL,
    TAKE_ENOUGH,
    TAKE_ONE,
    UNKNOWN,
    UNSOUND,
    Records,
)


def measure(layout: Layout, seconds: float | None = None, *, deep: bool = True) -> Board:
    """The layout with its measures.

    The grade is `unknown` if the analyser runs out of seconds or memory, or is needed but not
    allowed by `deep`.
    """
    record = _checked(layout, seconds, deep=deep, take=TAKE_ENOUGH)
    return Board(
        layout.rows,
        layout.start,
        bbbv=int(record["bbbv"]),
        opening=int(record["opening"]) if layout.start else None,
        grade=GRADES[int(record["grade"])] if layout.start else None,
        code=encode(layout),
    )


def profile_of(layout: Layout, seconds: float | None = None) -> Profile | None:
    """None if the layout has no start, or the analyser runs out of seconds or memory."""
    record = _checked(layout, seconds, deep=True, take=TAKE_ALL)
    if layout.start is None or record["grade"] == UNKNOWN:
        return None
    return Profile(*record["stalls"].tolist())


def comparisons_made(layout: Layout) -> int:
    """By a player who settles one tile at each stall, the first safe one if there is any."""
    return int(_checked(layout, None, deep=False, take=TAKE_ONE)["stalls"][BY_PAIR])


def _checked(layout: Layout, seconds: float | None, *, deep: bool, take: int) -> Records:
    found = np.zeros(1, RECORD)
    record: Records = found[0]
    record["mines"][: layout.height] = [
        int(row[::-1].translate(TO_DIGITS), 2) for row in layout.rows
    ]
    record["row"], record["col"] = layout.start or (NO_START, NO_START)
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    only = np.zeros(1, np.int64)
    check(layout.width, layout.height, found, only, deep=deep, take=take, deadline=deadline)
    if record["grade"] == UNSOUND:
        raise SapperError(f"The checker made a wrong deduction on board {encode(layout)}.")
    return record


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
