"""A Celery worker, whose one task runs any of the supply's jobs."""

import logging
from contextlib import suppress
from functools import cache

from celery import signals

from sapper.context import Context
from sapper.engine.warm import warm_up
from sapper.generator.broker import TASK, make_app
from sapper.generator.liveness import show_life
from sapper.settings import Settings
from sapper.store.database import StoreError
from sapper.supply import jobs
from sapper.supply.presence import Presence

log = logging.getLogger(__name__)


def run_worker(settings: Settings, concurrency: int) -> int:
    """Work until told to stop, and return the exit status."""
    app = make_app(settings)
    # Before the fork: Celery kills a child that takes more than four seconds to start.
    warm_up()
    presence = Presence()
    with Context.open(settings) as context:
        presence.arrive(context.database)

    @cache
    def own_context() -> Context:
        """Each child connects for itself, at its first job."""
        return Context.open(settings)

    @app.task(name=TASK, shared=False)
    def run_job(name: str, subject: str) -> None:
        try:
            boards = jobs.run(own_context(), jobs.Job(name, subject))
            presence.finish(own_context().database, name, boards)
        except StoreError as error:
            log.warning("A job was dropped: %s", error, extra={"job": name})
        else:
            show_life(settings)

    # With a receiver here, Celery leaves logging as it finds it.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    worker = app.Worker(
        hostname=presence.name,
        concurrency=concurrency,
        quiet=True,
        # Chatter between workers: unused here, and known to hang after Redis restarts.
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    log.info("The worker has started", extra={"worker": presence.name, "processes": concurrency})
    worker.start()
    with suppress(StoreError):
        presence.leave(context.database)
    return int(worker.exitcode or 0)
