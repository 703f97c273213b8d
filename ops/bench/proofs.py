"""The hints where comparisons stall on Hard boards: their time, their length, and every line.

The tests' plain checker confirms each line from the facts that it names. A wrong one stops the run.
"""

import gc
import math
import time
from collections.abc import Iterator

from ops.bench.result import Result
from sapper.engine.analysis.hints.evidence import Evidence, Facts
from sapper.engine.analysis.hints.hint import hint
from sapper.engine.analysis.masks import mask_of, rectangle
from sapper.engine.analysis.puzzles.field import Field
from sapper.engine.board import Board
from sapper.engine.generation.filters import HARD_TO_PLAY
from sapper.engine.generation.search import find_boards
from sapper.engine.position import Position
from sapper.engine.size import EXPERT, STANDARD_SIZES, Size, Tile
from sapper.engine.warm import warm_up
from tests.support.proofs import assert_reasons_hold, claims

BOARDS = 1000


def run() -> list[Result]:
    warm_up()
    gc.freeze()  # as the API does
    return [result for size in STANDARD_SIZES.values() for result in _measure(size)]


def _measure(size: Size) -> Iterator[Result]:
    hint_ms, lengths, supposing = [], [], 0
    for board in find_boards(size, BOARDS, seed=1, filters=HARD_TO_PLAY).boards():
        for position in _stalls(board):
            started = time.process_time()
            steps = hint(position).steps
            hint_ms.append((time.process_time() - started) * 1000)
            assert any(step.reasons for step in steps), position
            known: dict[Tile, bool] = {}
            for step in steps:
                if step.rule in ("deep", "count"):
                    assert_reasons_hold(position, step, known)
                    lengths.append(len(step.reasons))
                    supposing += any(reason.given for reason in step.reasons)
                known |= claims(step)

    name = f"Hard {str(size).capitalize()}"
    note = f"{sum(lengths):,} lines checked, in {len(lengths):,} steps; {supposing} suppose a tile"
    yield Result(f"{name}, lines in a step", lengths, "lines", at_most=6, note=note)
    if size == EXPERT:
        yield Result(f"{name}, a hint at a stall", hint_ms, "ms", at_most=5, note="CPU time")
        yield Result(f"{name}, the slowest", [max(hint_ms)], "ms", at_most=40)


def _stalls(board: Board) -> Iterator[Position]:
    """Each position of a game in which single numbers and comparisons give no safe tile."""
    assert board.start
    field = Field.of(board).revealing(mask_of([board.start]))
    while True:
        field = field.after_single_numbers(kept=0)
        if field.shown | field.mines == rectangle(field.width, field.height):
            return
        evidence = Evidence(field.position(), math.inf)
        proved = Facts()
        for step in evidence.pairs(evidence.numbers_touching(evidence.covered), Facts()):
            proved = proved.plus(step.facts)
        if not proved.tiles:
            position = field._replace(shown=field.shown & ~field.mines).position()
            yield position
            proved = Facts(safe=mask_of(hint(position).steps[-1].safe))
        field = field.revealing(proved.tiles)
