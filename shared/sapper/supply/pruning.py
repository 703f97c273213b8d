"""Keeping the statistics from growing without bound."""

import time

from sapper.context import Context
from sapper.store import alarms, heartbeats, statistics
from sapper.store.counters import Counted

MINUTES_KEPT = 24 * 60
FORGET_WORKER_SECONDS = 3600
# Workers come and go, so these would pile up if their totals were kept.
_BY_WORKER = (Counted.WORKER_JOBS, Counted.WORKER_BOARDS)


def prune(context: Context) -> None:
    now = time.time()
    with context.database.write() as connection:
        oldest = int(now // 60) - MINUTES_KEPT
        statistics.fold_before(connection, oldest, dropping=_BY_WORKER)
        heartbeats.remove_older(connection, now - FORGET_WORKER_SECONDS)
        alarms.remove_older(connection, alarms.RECONNECTING, now - FORGET_WORKER_SECONDS)
