"""The memory that a search for the best dig works in, and what it may spend.

It lies in the last part of the analyser's workspace, so advice needs no memory of its own:

    the analyser's `counts`   [ ROOM, for the positions that are looked at | SEARCH ]

Work is counted in units of about a nanosecond, from what is done and never from the clock, so a
search that ends within its budget gives the same answer on any machine.
"""

from typing import Any, TypeAlias

import numpy as np

from sapper.engine.kernels.analyser.clock import is_past
from sapper.engine.kernels.analyser.workspace import (
    CELLS,
    MAX_COUNTS,
    ROWS,
    Workspace,
    thread_workspace,
)
from sapper.engine.kernels.jit import inline

MAX_DEPTH = 8  # digs ahead, in the lookahead
MAX_CANDIDATES = 64
MAX_TILES = 64  # in an endgame, so that a layout is one word
MAX_LAYOUTS = 1 << 18
MAX_MEMORIES = 1 << 19
FEATURES = 30
NEURONS = 48
NUMBERS = 9  # that a tile can show

SEARCH = np.dtype(
    [
        ("width", np.int64),
        ("height", np.int64),
        ("mines", np.int64),
        ("spent", np.int64),
        ("budget", np.int64),
        # The answer: tiles by their cell, the best first, each with its chance of winning.
        ("ranked", np.int64),
        ("ranked_cell", np.int64, MAX_CANDIDATES),
        ("ranked_win", np.float64, MAX_CANDIDATES),
        ("exact", np.bool_),
        # The position that was solved last. Beyond the board, `risk` is 1, as it is on a mine.
        ("risk", np.float64, CELLS),
        ("inland", np.int64, ROWS),
        ("safe", np.int64, ROWS),  # certainly safe, and still covered
        ("supposed", np.int64, ROWS),  # empty between uses
        ("features", np.float64, FEATURES),
        ("neurons", np.float64, NEURONS),
        ("inward", np.float64, (FEATURES, NEURONS)),
        ("outward", np.float64, NEURONS),
        # The lookahead's line of positions, by depth.
        ("covered", np.int64, (MAX_DEPTH + 1, ROWS)),
        ("undecided", np.int64, (MAX_DEPTH + 1, ROWS)),
        ("mined", np.int64, (MAX_DEPTH + 1, ROWS)),
        ("unmet", np.int64, (MAX_DEPTH + 1, ROWS)),
        ("layouts", np.float64, MAX_DEPTH + 1),
        ("candidate", np.int64, (MAX_DEPTH + 1, MAX_CANDIDATES)),
        ("safety", np.float64, (MAX_DEPTH + 1, MAX_CANDIDATES)),
        ("promise", np.float64, (MAX_DEPTH + 1, MAX_CANDIDATES)),
        # The endgame. Its tiles are numbered from zero, and a set of them is a word.
        ("tiles", np.int64),
        ("cell", np.int64, MAX_TILES),
        ("around", np.int64, MAX_TILES),
        ("listed", np.int64),
        ("layout", np.int64, MAX_LAYOUTS),
        ("sorting", np.int64, MAX_LAYOUTS),
        ("group_end", np.int64, (MAX_TILES + 2, NUMBERS + 1)),
        ("mined_in", np.int64, (MAX_TILES + 2, MAX_TILES)),
        ("breadth", np.int64),
        ("clock_at", np.int64),
        ("memories", np.int64),
        ("memory", np.int64, (MAX_MEMORIES, 2)),
    ],
    align=True,
)
Search: TypeAlias = Any
ROOM = MAX_COUNTS - SEARCH.itemsize // 8


def thread_search() -> tuple[Workspace, Search]:
    work = thread_workspace()
    return work, work["counts"][ROOM:].view(SEARCH)[0]


@inline
def is_spent(search: Search) -> bool:
    return bool(search.spent > search.budget)


@inline
def watch_clock(work: Workspace, search: Search) -> None:
    """Past the deadline nothing is left to spend."""
    if is_past(work):
        search.budget = -1
