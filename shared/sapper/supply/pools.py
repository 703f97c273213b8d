"""Making checked boards, and keeping a pool of them for each standard mode."""

import json
import logging

from sapper.engine.errors import SearchCapError
from sapper.engine.mode import Kind, Mode
from sapper.engine.search import find_boards
from sapper.engine.size import STANDARD_SIZES
from sapper.store import alarms, pool
from sapper.store.counters import Tally
from sapper.store.pool import ReadyBoard
from sapper.supply.context import Supply

POOLED_MODES = tuple(
    Mode(size, kind) for kind in (Kind.NO_GUESS, Kind.HARD) for size in STANDARD_SIZES.values()
)
SMALLEST_BATCH = 250
LARGEST_BATCH = 2500  # under a second's work, even of Hard boards

log = logging.getLogger(__name__)


def counter_label(mode: Mode) -> str:
    return str(mode) if mode.size.is_standard else "custom"


def make_boards(tally: Tally, mode: Mode, count: int) -> list[ReadyBoard]:
    """New checked boards. A cap hit or a disagreement is counted for the operator."""
    try:
        batch = find_boards(mode.size, count, hard=mode.kind is Kind.HARD)
    except SearchCapError:
        tally.add("cap", counter_label(mode))
        log.error("The search for a board reached its cap", extra={"mode": str(mode)})
        raise
    tally.add("disagreement", counter_label(mode), batch.disagreements)
    lines = batch.json_lines().decode().splitlines()
    return [ReadyBoard(json.loads(line)["code"], line) for line in lines]


def batch_size(supply: Supply) -> int:
    """It grows with the pool: each job counts the pool, so small ones would take quadratic time."""
    return min(max(supply.settings.pool_size // 8, SMALLEST_BATCH), LARGEST_BATCH)


def shortfall(supply: Supply, mode: Mode) -> int:
    with supply.database.read() as connection:
        return max(supply.settings.pool_size - pool.depth(connection, mode), 0)


def stock_pool(supply: Supply, mode: Mode) -> int:
    """Add at most one batch to a pool that is short, and return how many boards that was."""
    count = min(shortfall(supply, mode), batch_size(supply))
    if not count:
        return 0
    try:
        boards = make_boards(supply.tally, mode, count)
    except SearchCapError:
        with supply.database.write() as connection:
            alarms.sound(connection, alarms.CAP, str(mode))
        return 0
    with supply.database.write() as connection:
        pool.add(connection, mode, boards)
        alarms.clear(connection, alarms.CAP, [str(mode)])
    supply.tally.add("made", str(mode), len(boards))
    return len(boards)
