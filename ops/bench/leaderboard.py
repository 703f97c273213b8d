"""Reading one table over HTTP, with a million entries stored."""

import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from sqlalchemy import text

from ops.bench.result import Result
from sapper.api.leaderboard.tables import Week
from sapper.schema.migrate import migrate
from sapper.store.database import Database
from sapper.store.leaderboard import TABLE_LENGTH
from tests.support.live import LiveServer, serving
from tests.support.servers import postgres_server

ENTRIES = 1_000_000
READS = 200
NOTHING_TO_FILL = {"first_daily": "2999-01-01", "days_ahead": 1, "pool_size": 0}

# All in the one table that is read, which is the worst case, and with their times scattered.
_FILL = text("""
    WITH RECURSIVE numbers(n) AS (
        SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < :entries
    )
    INSERT INTO entries (mode, week, name, ms, bbbv, key_hash)
    SELECT 'expert', :week, 'Player ' || n, 30000 + n * 7919 % 600011, 100 + n % 150, :hash
    FROM numbers
""")


def timed_get(server: LiveServer, path: str) -> tuple[float, Any]:
    started = time.perf_counter()
    answer = server.http.get(path)
    return (time.perf_counter() - started) * 1000, answer.raise_for_status().json()


def measure(name: str, folder: Path, url: str) -> Result:
    week = str(Week.current())
    with Database(url, patience=600) as database:
        migrate(database)
        with database.write() as connection:
            connection.execute(_FILL, {"entries": ENTRIES, "week": week, "hash": "0" * 64})
            if not database.is_embedded:
                connection.exec_driver_sql("ANALYZE")  # as autovacuum does while a table grows
    reads, baseline = [], []
    with serving(folder, database_url=url, **NOTHING_TO_FILL) as server:
        for _ in range(READS):
            baseline.append(timed_get(server, "/healthz")[0])
            ms, table = timed_get(server, f"/api/v1/leaderboard/expert?week={week}")
            if len(table["entries"]) != TABLE_LENGTH:
                raise RuntimeError(f"The table came back short: {table}")
            reads.append(ms)
    note = f"over HTTP; /healthz takes {statistics.median(baseline):.1f} ms"
    return Result(f"Top {TABLE_LENGTH} of {ENTRIES:,}, {name}", reads, "ms", at_most=10, note=note)


def run() -> list[Result]:
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres_server() as postgres,
        postgres.database() as postgres_url,
    ):
        urls = {"SQLite": f"sqlite:///{folder}/sapper.db", "Postgres": postgres_url}
        return [measure(name, Path(folder), url) for name, url in urls.items()]
