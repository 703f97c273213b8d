"""What the routes of one API process share."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

import anyio
from fastapi import Request

from sapper.api.analysis.threads import AnalysisThreads
from sapper.api.boards.buffer import BoardBuffer
from sapper.api.daily.cache import DailyCache
from sapper.api.leaderboard.tickets import TicketSigner
from sapper.context import Context
from sapper.engine.warm import warm_up
from sapper.store.database import POOL_SIZE, StoreError
from sapper.supply.loop import Loop

T = TypeVar("T")

QUERY_SECONDS = 5

log = logging.getLogger(__name__)


class Services:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.settings = context.settings
        self.database = context.database
        self.tally = context.tally
        self.board_buffer = BoardBuffer(context)
        self.daily_cache = DailyCache(context)
        self.tickets = TicketSigner(context.secret)
        self.grading = anyio.CapacityLimiter(1)  # a stranger's board may take much time and memory
        self.analysis_threads = AnalysisThreads()
        self._dailies = Loop("Fetching Dailies", self._warm_and_fetch_dailies, seconds=1)
        self._counts = Loop(
            "Storing counts", lambda: self.tally.flush(self.database), 1, finish_with_step=True
        )
        # The other connections are for the three loops.
        self._queries = anyio.CapacityLimiter(POOL_SIZE - 3)

    @property
    def is_ready(self) -> bool:
        return self.analysis_threads.is_warm and self._dailies.has_tried

    @contextmanager
    def running(self) -> Iterator[None]:
        with self._counts, self.board_buffer.restocking, self._dailies:
            yield

    async def query(self, work: Callable[[], T]) -> T:
        """Use the database from a thread. Past a few seconds, stop waiting and answer 503.

        The work itself goes on, so a write may still commit after that answer.
        """
        try:
            with anyio.move_on_after(QUERY_SECONDS):
                return await anyio.to_thread.run_sync(
                    work, abandon_on_cancel=True, limiter=self._queries
                )
            raise self.database.error(f"no answer came in {QUERY_SECONDS} s")
        except StoreError as error:
            _log_once_a_minute(str(error), int(anyio.current_time() // 60))
            raise

    def _warm_and_fetch_dailies(self) -> None:
        if not self.analysis_threads.is_warm:
            warm_up()
            # A full collection over all that is loaded would take most of an analysis's budget.
            gc.freeze()
            self.analysis_threads.warm_up()
        self.daily_cache.fetch_ahead()


def services_of(request: Request) -> Services:
    """A plain call, since FastAPI's dependencies cost a good part of a whole request."""
    services: Services = request.app.state.services
    return services


@lru_cache(maxsize=16)
def _log_once_a_minute(message: str, _minute: int) -> None:
    log.error("A request failed: %s", message)
