"""How workers and the scheduler show that they work. A stalled worker would still answer a ping."""

import os
import socket
import time
from dataclasses import dataclass, field

from sapper.store import counters, heartbeats
from sapper.store.counters import Amounts, Counted
from sapper.store.database import Database
from sapper.store.heartbeats import SCHEDULER, WORKER, Heartbeat


@dataclass(frozen=True)
class Presence:
    """A worker's entry on the dashboard, which the processes that it forks share."""

    name: str = field(default_factory=lambda: f"{socket.gethostname()}:{os.getpid()}")
    started_at: float = field(default_factory=time.time)

    def arrive(self, database: Database) -> None:
        with database.write() as connection:
            heartbeats.put(connection, self._heartbeat(None))

    def finish(self, database: Database, job: str, boards: int) -> None:
        heartbeat = self._heartbeat(job)
        amounts: Amounts = {
            (Counted.WORKER_JOBS, self.name): 1,
            (Counted.WORKER_BOARDS, self.name): boards,
        }
        with database.write() as connection:
            heartbeats.put(connection, heartbeat)
            counters.add(connection, int(heartbeat.seen_at // 60), amounts)

    def leave(self, database: Database) -> None:
        with database.write() as connection:
            heartbeats.remove(connection, self.name)

    def _heartbeat(self, job: str | None) -> Heartbeat:
        return Heartbeat(self.name, WORKER, self.started_at, time.time(), job)


def record_tick(database: Database) -> None:
    now = time.time()
    with database.write() as connection:
        heartbeats.put(connection, Heartbeat(SCHEDULER, SCHEDULER, now, now, None))
