"""How workers and the scheduler show that they work. A stalled worker would still answer a ping."""

import os
import socket
import time
from dataclasses import dataclass, field

from sapper.context import Context
from sapper.store import alarms, counters, heartbeats, secret, write_checks
from sapper.store.counters import Amounts, Counted
from sapper.store.database import Database, StoreError
from sapper.store.heartbeats import SCHEDULER, WORKER, Heartbeat
from sapper.supply import jobs


def process_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


@dataclass(frozen=True)
class Presence:
    """A worker's entry on the dashboard, which its child processes share."""

    name: str = field(default_factory=process_name)
    started_at: float = field(default_factory=time.time)

    def arrive(self, database: Database) -> None:
        with database.write() as connection:
            heartbeats.put(connection, self._heartbeat(None))

    def work(self, context: Context, job: jobs.Job) -> None:
        """Do a job, and record that it was done or why the database refused it."""
        try:
            boards = jobs.run(context, job)
        except StoreError as error:
            write_checks.note_failure(context.database, job.name, error)
            raise
        heartbeat = self._heartbeat(job.name)
        amounts: Amounts = {
            (Counted.WORKER_JOBS, self.name): 1,
            (Counted.WORKER_BOARDS, self.name): boards,
        }
        with context.database.write() as connection:
            heartbeats.put(connection, heartbeat)
            secret.declare(connection, self.name, context.secret)
            write_checks.note_success(connection, job.name)
            counters.add(connection, int(heartbeat.seen_at // 60), amounts)

    def reconnect(self, database: Database) -> None:
        """Record that the worker is alive and trying to reach Redis."""
        with database.write() as connection:
            alarms.renew(connection, alarms.RECONNECTING, self.name)

    def leave(self, database: Database) -> None:
        with database.write() as connection:
            heartbeats.remove(connection, self.name)
            secret.withdraw(connection, self.name)

    def _heartbeat(self, job: str | None) -> Heartbeat:
        return Heartbeat(self.name, WORKER, self.started_at, time.time(), job)


def record_tick(database: Database) -> None:
    now = time.time()
    with database.write() as connection:
        heartbeats.put(connection, Heartbeat(SCHEDULER, SCHEDULER, now, now, None))
