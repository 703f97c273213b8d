"""Hints and reviews. Hints alone play every board, and brute force checks each of their steps."""

import gc
import time
from collections.abc import Iterator

from ops.bench.result import Result
from sapper.engine.analysis import BUDGET_MS
from sapper.engine.analysis.hints.hint import Hint, hint
from sapper.engine.analysis.review import Judgement, review
from sapper.engine.generation.filters import HARD_TO_PLAY, NO_FILTERS
from sapper.engine.generation.search import find_boards
from sapper.engine.position import Position
from sapper.engine.size import EXPERT, STANDARD_SIZES, Size
from sapper.engine.warm import warm_up
from tests.support.proofs import play_by_hints

NO_GUESS_BOARDS = 100
HARD_BOARDS = 20


def run(times: int = 1) -> list[Result]:
    warm_up()
    gc.freeze()  # as the API does
    return [
        result
        for size in STANDARD_SIZES.values()
        for count, hard in ((NO_GUESS_BOARDS, False), (HARD_BOARDS, True))
        for result in _play(size, times * count, hard=hard)
    ]


def _play(size: Size, count: int, *, hard: bool) -> Iterator[Result]:
    """A hint that is wrong, or missing, stops the run."""
    hint_ms, review_ms, certain_wins = [], [], 0

    def timed_hint(position: Position) -> Hint:
        started = time.perf_counter()
        given = hint(position)
        hint_ms.append((time.perf_counter() - started) * 1000)
        return given

    filters = HARD_TO_PLAY if hard else NO_FILTERS
    for board in find_boards(size, count, seed=1, filters=filters).boards():
        moves = play_by_hints(board, timed_hint)
        started = time.perf_counter()
        reviewed = review(board, moves)
        review_ms.append((time.perf_counter() - started) * 1000)
        certain_wins += all(move.judgement is Judgement.CERTAIN for move in reviewed.moves[1:])

    name = f"{str(size).capitalize()} {'Hard' if hard else 'No-guess'}"
    yield Result(f"{name}, won and judged certain", [certain_wins], f"of {count:,}", at_least=count)
    if size == EXPERT:
        late = f"{sum(ms > BUDGET_MS for ms in hint_ms)} of {len(hint_ms):,} over {BUDGET_MS} ms"
        yield Result(f"{name}, a hint", hint_ms, "ms", at_most=5, note=late)
        yield Result(f"{name}, a whole review", review_ms, "ms", at_most=BUDGET_MS)
