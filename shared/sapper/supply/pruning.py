"""Keeping the statistics from growing without bound."""

import time

from sapper.store import heartbeats, statistics
from sapper.supply.context import Supply
from sapper.supply.presence import BOARDS_STORED, JOBS_DONE

MINUTES_KEPT = 24 * 60
FORGET_WORKER_SECONDS = 3600


def prune(supply: Supply) -> None:
    now = time.time()
    with supply.database.write() as connection:
        oldest = int(now // 60) - MINUTES_KEPT
        statistics.fold_before(connection, oldest, dropping=(JOBS_DONE, BOARDS_STORED))
        heartbeats.remove_older(connection, now - FORGET_WORKER_SECONDS)
