"""A Celery worker."""

import logging
from contextlib import suppress

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

from sapper.context import Context
from sapper.engine.warm import warm_up
from sapper.generator.broker import make_app
from sapper.generator.task import add_task
from sapper.settings import Settings
from sapper.store.database import Database, StoreError
from sapper.supply.presence import Presence

RECONNECT_SECONDS = 2

log = logging.getLogger(__name__)


class ReconnectingConsumer(Consumer):
    """Celery's own waits up to 30 s between tries, and meanwhile looks like a stalled worker."""

    def ensure_connected(self, conn: Connection) -> Connection:
        failures = 0

        def report(error: Exception, _pause: float) -> None:
            nonlocal failures
            if not failures:
                log.warning("Cannot use Redis, and will keep trying: %s", error)
            failures += 1
            url = self.app.conf["sapper_settings"].resolve_database_url()
            # Closed at once, since this process may fork a child.
            with suppress(StoreError), Database(url) as database:
                self.app.conf["sapper_presence"].reconnect(database)

        conn.ensure_connection(
            report,
            interval_start=RECONNECT_SECONDS,
            interval_step=0,
            callback=maybe_shutdown,
        )
        if failures:
            log.info("Redis answers again")
        self.first_connection_attempt = False
        return conn


def run_worker(settings: Settings, concurrency: int) -> int:
    """Work until told to stop, and return the exit status."""
    app = make_app(settings)
    # Once for all the children, which inherit the kernels or find them in the cache.
    warm_up()
    presence = Presence()
    with Context.open(settings) as context:
        presence.arrive(context.database)
    add_task(app, settings, presence)
    worker = app.Worker(
        hostname=presence.name,
        concurrency=concurrency,
        consumer_cls=ReconnectingConsumer,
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
