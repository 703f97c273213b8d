"""Counts by the minute, which every process adds to."""

import threading
import time
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from sqlalchemy import Connection

from sapper.store.database import Database, insert
from sapper.store.tables import counters

Amounts = Mapping[tuple[str, str], int]  # by name and label


class Counted(StrEnum):
    """What is counted, and by which label. The values are stored, so none may change."""

    MADE = "made"  # by mode
    HANDED_OUT = "handed_out"  # by mode
    ON_THE_SPOT = "on_the_spot"  # by mode
    CAP = "cap"  # by mode
    DISAGREEMENT = "disagreement"  # by mode
    RECHECKED = "rechecked"  # by store
    FAULT = "fault"  # by store
    ANALYSIS = "analysis"  # `microseconds` and `overruns`
    ANALYSIS_MS = "analysis_ms"  # by the upper limit of its time
    VERDICT = "verdict"  # by verdict
    BOUND = "bound"  # by the bound that turned a connection or a request away
    WORKER_JOBS = "worker_jobs"  # by worker
    WORKER_BOARDS = "worker_boards"  # by worker


def add(connection: Connection, minute: int, amounts: Amounts) -> None:
    # In one order, so that overlapping writers cannot deadlock.
    rows = [(str(name), label, minute, amount) for (name, label), amount in sorted(amounts.items())]
    # As one statement: Postgres never times out a client that stalls halfway through a pipeline.
    statement = insert(connection, counters).values(rows)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=list(counters.primary_key),
            set_={"amount": counters.c.amount + statement.excluded.amount},
        )
    )


class Tally:
    """Counts in memory, from any thread, so that no request waits for a write.

    Labels must come from a small fixed set: each one is a row a minute, and a metric.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._amounts: Counter[tuple[str, str]] = Counter()

    def add(self, name: Counted, label: str, amount: int = 1) -> None:
        if amount:
            with self._lock:
                self._amounts[name, label] += amount

    def flush(self, database: Database) -> None:
        """Add the counts to this minute's. If that fails they are kept for the next flush."""
        with self._lock:
            amounts, self._amounts = self._amounts, Counter()
        if not amounts:
            return
        try:
            with database.write() as connection:
                add(connection, int(time.time() // 60), amounts)
        except BaseException:
            with self._lock:
                self._amounts.update(amounts)
            raise
