"""Celery beat, with a schedule that is read off the database at every tick."""

import logging
import signal
from functools import partial

from celery import Celery, beat

from sapper.context import Context
from sapper.generator.broker import make_app, redis_url, send
from sapper.generator.liveness import show_life
from sapper.settings import Settings
from sapper.store.database import StoreError
from sapper.supply import jobs
from sapper.supply.presence import record_tick
from sapper.supply.queues import PLANNED, QueueError, queue_length
from sapper.supply.upkeep import Upkeep

TICK_SECONDS = 1.0
# Nothing is added to a longer queue, so an outage of the workers builds no backlog.
SHORT_QUEUE = 4
JOBS_A_TICK = 100

log = logging.getLogger(__name__)


class Planner(beat.Scheduler):
    def __init__(self, context: Context, app: Celery, **_beat_options: object) -> None:
        super().__init__(app)
        self._context = context
        self._upkeep = Upkeep()
        self._trouble: type[Exception] | None = None

    def tick(self, *_heap_helpers: object, **_: object) -> float:
        try:
            self._plan()
        except (StoreError, QueueError) as error:
            if type(error) is not self._trouble:
                log.warning("No jobs can be planned: %s", error)
            self._trouble = type(error)
        else:
            if self._trouble:
                log.info("Jobs are planned again")
            self._trouble = None
        return TICK_SECONDS

    def _plan(self) -> None:
        context = self._context
        record_tick(context.database)
        if queue_length(redis_url(context.settings), PLANNED) <= SHORT_QUEUE:
            send(self.app, jobs.plan(context)[:JOBS_A_TICK] + self._upkeep.due(context), PLANNED)
        show_life(context.settings)


def run_scheduler(settings: Settings) -> None:
    """Tick until told to stop. A second scheduler does no harm, and no good."""
    app = make_app(settings)
    with Context.open(settings) as context:
        service = beat.Service(app, scheduler_cls=partial(Planner, context))  # type: ignore[arg-type]
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, lambda *_: service.stop())
        log.info("The scheduler has started")
        service.start()
