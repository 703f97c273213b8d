"""The jobs that come round by the clock, where the others answer a shortage."""

import math
import time

from sapper.context import Context
from sapper.store import heartbeats
from sapper.supply.jobs import Job

RECHECK_SECONDS = 5
PRUNE_SECONDS = 600


class Upkeep:
    def __init__(self) -> None:
        # From the clock, so that frequent restarts do not check the same boards again and again.
        self._turn = int(time.time() / RECHECK_SECONDS)
        self._rechecked_at = self._pruned_at = -math.inf

    def due(self, context: Context) -> list[Job]:
        """A re-check for each worker, so that a healthy one is never idle for long."""
        now = time.monotonic()
        jobs = []
        if now - self._rechecked_at >= RECHECK_SECONDS:
            with context.database.read() as connection:
                workers = max(1, len(heartbeats.of_role(connection, heartbeats.WORKER)))
            jobs += [Job("recheck", str(self._turn + step)) for step in range(workers)]
            self._turn += workers
            self._rechecked_at = now
        if now - self._pruned_at >= PRUNE_SECONDS:
            jobs.append(Job("prune", ""))
            self._pruned_at = now
        return jobs
