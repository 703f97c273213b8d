"""Making checked boards, and keeping a pool of them for each standard mode."""

import logging

from sapper.context import Context
from sapper.engine.errors import SearchCapError
from sapper.engine.generation.filters import HARD_TO_PLAY, NO_FILTERS
from sapper.engine.generation.search import find_boards
from sapper.engine.mode import Kind, Mode
from sapper.engine.size import STANDARD_SIZES
from sapper.store import alarms, pool
from sapper.store.counters import Counted, Tally
from sapper.store.pool import ReadyBoard

POOLED_MODES = tuple(
    Mode(size, kind) for kind in (Kind.NO_GUESS, Kind.HARD) for size in STANDARD_SIZES.values()
)
SMALLEST_BATCH = 250
LARGEST_BATCH = 2500  # a few seconds' work at most, of Hard boards

log = logging.getLogger(__name__)


def counter_label(mode: Mode) -> str:
    return str(mode) if mode.size.is_standard else "custom"


def make_boards(tally: Tally, mode: Mode, count: int) -> list[ReadyBoard]:
    """New checked boards. A cap hit or a disagreement is counted for the operator."""
    filters = HARD_TO_PLAY if mode.kind is Kind.HARD else NO_FILTERS
    try:
        batch = find_boards(mode.size, count, filters=filters)
    except SearchCapError:
        tally.add(Counted.CAP, counter_label(mode))
        log.error("The search for a board reached its cap", extra={"mode": str(mode)})
        raise
    tally.add(Counted.DISAGREEMENT, counter_label(mode), batch.disagreements)
    lines = batch.json_lines().decode().splitlines()
    return list(map(ReadyBoard, batch.codes(), lines))


def batch_size(context: Context) -> int:
    """It grows with the pool: each job counts the pool, so small ones would take quadratic time."""
    return min(max(context.settings.pool_size // 8, SMALLEST_BATCH), LARGEST_BATCH)


def shortfall(context: Context, mode: Mode) -> int:
    with context.database.read() as connection:
        return max(context.settings.pool_size - pool.depth(connection, mode), 0)


def stock_pool(context: Context, mode: Mode) -> int:
    """Add at most one batch to a pool that is short, and return how many boards that was."""
    count = min(shortfall(context, mode), batch_size(context))
    if not count:
        return 0
    try:
        boards = make_boards(context.tally, mode, count)
    except SearchCapError:
        with context.database.write() as connection:
            alarms.sound(connection, alarms.CAP, str(mode))
        return 0
    with context.database.write() as connection:
        pool.add(connection, mode, boards)
        alarms.clear(connection, alarms.CAP, [str(mode)])
    context.tally.add(Counted.MADE, str(mode), len(boards))
    return len(boards)
