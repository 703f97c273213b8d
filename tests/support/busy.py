"""Keeping an API's threads busy."""

import asyncio
import math
import threading
from contextlib import contextmanager
from functools import partial

from sapper.api.fairness.jobs import Priority
from sapper.api.fairness.queue import THREADS


def queued(queue, work, client, priority, *, arrived=0, hang_up=None):
    """`work` as a job with no deadline, whose client stays unless `hang_up` is set."""
    wait = (hang_up or asyncio.Event()).wait
    terms = {"client": client, "priority": priority, "arrived": arrived, "due": math.inf}
    return queue.run(work, hang_up=wait, **terms)


@contextmanager
def occupied(api, threads=THREADS):
    """Threads are taken until the block ends, by work that does not stop when told to."""
    queue, release, started = (
        api.app.state.services.work_queue,
        threading.Event(),
        threading.Semaphore(0),
    )

    def hold(_deadline):
        started.release()
        release.wait()

    async def occupy(client):
        await queued(queue, hold, client, Priority.VERDICT)

    try:
        for number in range(threads):
            api.portal.start_task_soon(partial(occupy, f"occupier {number}"))
            started.acquire()
        yield
    finally:
        release.set()
