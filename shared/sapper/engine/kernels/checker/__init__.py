"""The checker: plays a board from the numbers alone, and has the last word on its grade.

`rules` reasons, `referee` holds the mines and tests each deduction, and `measures` counts 3BV. None
of it is shared with the generator's solver, so one mistake cannot pass both.
"""

import math
from collections.abc import Sequence

import numpy as np

from sapper.engine.kernels.analyser.workspace import thread_workspace
from sapper.engine.kernels.checker.audit_probe import PLANE_SYMBOLS, apply_each_rule
from sapper.engine.kernels.checker.referee import examine
from sapper.engine.kernels.records import TAKE_ENOUGH, Indices, Records
from sapper.engine.kernels.simd.plane import Rows, outline

__all__ = ["check", "probe_checker"]


def check(
    width: int,
    height: int,
    records: Records,
    pending: Indices,
    *,
    deep: bool,
    take: int = TAKE_ENOUGH,
    deadline: float = math.inf,
) -> None:
    """Fill in the pending records' measures, and the checker's grade and stalls."""
    grid = np.empty((height, width), np.int8)
    shape, work = outline(width, height), thread_workspace()
    examine(shape, records, pending, deep, take, grid, work, deadline)


def probe_checker(rows: Sequence[str], total: int) -> Rows:
    """What each rule proves in a position's rows, as `[rule, safe or mined, row]` of bits."""
    width, height = len(rows[0]), len(rows)
    board = outline(width, height)
    seen = np.zeros((len(PLANE_SYMBOLS), len(board)), np.uint32)
    for plane, symbols in zip(seen, PLANE_SYMBOLS, strict=True):
        plane[:height] = [
            sum(1 << col for col, symbol in enumerate(row) if symbol in symbols) for row in rows
        ]
    proved = np.zeros((3, 2, len(board)), np.uint32)
    grid = np.empty((height, width), np.int8)
    apply_each_rule(board, seen, total, grid, thread_workspace(), proved)
    return proved
