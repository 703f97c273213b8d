"""Sapper as separate processes, on a Postgres database and a Redis server."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx2
import psycopg

from sapper.schema.migrate import migrate
from sapper.store.database import Database
from tests.support.live import OPS_TOKEN, TEST_SETTINGS, LiveServer, environment, serving
from tests.support.processes import SAPPER, Process
from tests.support.waiting import wait_for

BEARER = {"Authorization": f"Bearer {OPS_TOKEN}"}

Report = dict[str, Any]


def health(http: httpx2.Client) -> Report:
    report: Report = http.get("/api/v1/ops/health", headers=BEARER).raise_for_status().json()
    return report


def wait_for_health(http: httpx2.Client, holds: Callable[[Report], object]) -> Report:
    """The first report of which `holds` is true. A time-out shows the last problems seen."""

    def attempt() -> Report:
        report = health(http)
        if not holds(report):
            raise LookupError(report["problems"])
        return report

    return wait_for(attempt, "the health report", ignoring=(LookupError,))


def is_ok(report: Report) -> bool:
    return bool(report["status"] == "ok")


def is_stocked(report: Report) -> bool:
    """Healthy, with nothing left to make."""
    return (
        is_ok(report)
        and report["dailies"]["days_ahead"] == report["dailies"]["target"]
        and all(pool["depth"] >= pool["target"] for pool in report["pools"])
    )


def names(words: str) -> Callable[[Report], bool]:
    return lambda report: any(words in problem for problem in report["problems"])


class Cluster:
    def __init__(self, stack: ExitStack, folder: Path, settings: dict[str, object]) -> None:
        self.settings = TEST_SETTINGS | settings
        self._stack, self._folder = stack, folder

    def start(self, *arguments: object, prelude: str | None = None) -> Process:
        """Run a `sapper` command, after the Python in `prelude` if there is any."""
        python = SAPPER.with_name("python")
        script = f"{prelude}\nfrom sapper.cli.main import main\nmain()"
        command = [python, "-c", script] if prelude else [SAPPER]
        env = environment(self._folder, **self.settings)
        process = self._stack.enter_context(Process(*command, *arguments, env=env))
        self._stack.callback(lambda: print(f"--- {arguments}\n{process.output}", end=""))
        return process

    def serve(self, *arguments: object) -> LiveServer:
        return self._stack.enter_context(serving(self._folder, *arguments, **self.settings))

    def sql(self, statement: str) -> list[tuple[Any, ...]]:
        with psycopg.connect(str(self.settings["database_url"])) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def wait_for_workers(self, count: int) -> None:
        registered = "SELECT 1 FROM heartbeats WHERE role = 'worker'"
        wait_for(lambda: len(self.sql(registered)) >= count, f"{count} workers")

    def pass_a_minute(self) -> None:
        """Age every heartbeat, in place of waiting. Whoever still works soon writes a new one."""
        self.sql("UPDATE heartbeats SET seen_at = seen_at - 60, started_at = started_at - 60")


@contextmanager
def cluster_on(
    folder: Path, database_url: str, redis_url: str, **settings: object
) -> Iterator[Cluster]:
    """A migrated database, with nothing running yet. What is started is killed on leaving."""
    with Database(database_url) as database:
        migrate(database)
    with ExitStack() as stack:
        urls = {"database_url": database_url, "redis_url": redis_url}
        yield Cluster(stack, folder, settings | urls)
