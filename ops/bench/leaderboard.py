"""Reading one table over HTTP, with a million entries stored."""

import tempfile
import time
from pathlib import Path

from sqlalchemy import text

from ops.bench.result import Result
from sapper.api.leaderboard.tables import Week
from sapper.schema.migrate import migrate
from sapper.store.database import Database
from sapper.store.leaderboard import TABLE_LENGTH
from tests.support.live import serving
from tests.support.servers import postgres_server

ENTRIES = 1_000_000
READS = 200

# All in the one table that is read, which is the worst case, and with their times scattered.
_FILL = text("""
    WITH RECURSIVE numbers(n) AS (
        SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < :entries
    )
    INSERT INTO entries (mode, week, name, ms, bbbv, key_hash)
    SELECT 'expert', :week, 'Player ' || n, 30000 + n * 7919 % 600011, 100 + n % 150, :hash
    FROM numbers
""")


def read_times(folder: Path, url: str) -> list[float]:
    week = str(Week.current())
    with Database(url, patience=600) as database:
        migrate(database)
        with database.write() as connection:
            connection.execute(_FILL, {"entries": ENTRIES, "week": week, "hash": "0" * 64})
    times = []
    with serving(folder, database_url=url) as server:
        for _ in range(READS):
            started = time.perf_counter()
            answer = server.http.get("/api/v1/leaderboard/expert", params={"week": week})
            times.append((time.perf_counter() - started) * 1000)
            if len(answer.json()["entries"]) != TABLE_LENGTH:
                raise RuntimeError(f"The table came back short: {answer.text}")
    return times


def run() -> list[Result]:
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres_server() as postgres,
        postgres.database() as postgres_url,
    ):
        urls = {"SQLite": f"sqlite:///{folder}/sapper.db", "Postgres": postgres_url}
        return [
            Result(
                f"Top {TABLE_LENGTH} of {ENTRIES:,} entries, {name}",
                read_times(Path(folder), url),
                "ms",
                at_most=10,
                note="over HTTP",
            )
            for name, url in urls.items()
        ]
