"""What the routes of one API process share."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

import anyio
from fastapi import HTTPException, Request

from sapper.api.boards.buffer import BoardBuffer
from sapper.api.daily.cache import DailyCache
from sapper.api.fairness.bodies import Bodies
from sapper.api.fairness.bounds import BoundsReached
from sapper.api.fairness.clients import current_client
from sapper.api.fairness.connections import Connections
from sapper.api.fairness.queue import WorkQueue
from sapper.api.fairness.shares import Shares
from sapper.api.fairness.turns import Turns
from sapper.api.http.problems import TRY_AGAIN
from sapper.api.leaderboard.tickets import TicketSigner
from sapper.api.puzzles.stock import PuzzleStock
from sapper.context import Context
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.position import Position
from sapper.engine.warm import (
    are_extras_compiled,
    warm_up,
    warm_up_extras,
    warm_up_extras_aside,
)
from sapper.store.cancellation import cancel_on_leaving
from sapper.store.database import POOL_SIZE, StoreError
from sapper.supply.loop import Loop

T = TypeVar("T")

QUERY_SECONDS = 5
QUERIES = POOL_SIZE - 3  # at a time. The other connections are for the background loops.
CLIENT_QUERIES = 2
WARMING = "The kernels are still warming up."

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
        bounds = BoundsReached(context.tally)
        self.turns = Turns()
        self.connections = Connections(bounds, self.turns, context.settings.trusted_proxies)
        self.bodies = Bodies(bounds, self.turns)
        self.work_queue = WorkQueue(bounds, self.turns.company)
        self.puzzles = PuzzleStock(self.work_queue)
        self._dailies = Loop("Fetching Dailies", self._warm_and_fetch_dailies, seconds=1)
        self.can_advise = False  # whether the advisor's kernels are compiled
        self._extras = Loop("Compiling the extras", self._warm_extras_once_ready, seconds=1)
        self._counts = Loop(
            "Storing counts", lambda: self.tally.flush(self.database), 1, finish_with_step=True
        )
        self._queries = anyio.CapacityLimiter(QUERIES)
        self._query_shares = Shares(CLIENT_QUERIES)

    @property
    def is_ready(self) -> bool:
        return self.work_queue.is_warm and self._dailies.has_tried

    @contextmanager
    def running(self) -> Iterator[None]:
        with (
            self.work_queue.running(),
            self._counts,
            self.board_buffer.restocking,
            self._dailies,
            self._extras,
        ):
            yield

    async def query(self, work: Callable[[], T]) -> T:
        """Use the database from a thread. Past a few seconds, cancel the work and answer 503.

        A commit that is under way may still land after that answer.
        """
        try:
            with anyio.move_on_after(QUERY_SECONDS), cancel_on_leaving():
                async with self._query_shares.holding(current_client.get()):
                    return await anyio.to_thread.run_sync(
                        work, abandon_on_cancel=True, limiter=self._queries
                    )
            if not self.work_queue.is_warm:  # a Daily that must be made waits for the compiler
                raise HTTPException(503, WARMING, TRY_AGAIN)
            raise self.database.error(f"no answer came in {QUERY_SECONDS} s")
        except StoreError as error:
            _log_once_a_minute(str(error), int(anyio.current_time() // 60))
            raise

    def _warm_and_fetch_dailies(self) -> None:
        if not self.work_queue.is_warm:
            warm_up()
            analyze_position(Position(("????", "1???"), 2))
            if are_extras_compiled():
                warm_up_extras()
                self.can_advise = True
            # A full collection over all that is loaded would take most of an analysis's budget.
            gc.freeze()
            self.work_queue.is_warm = True
        self.daily_cache.fetch_ahead()

    def _warm_extras_once_ready(self) -> None:
        if self.is_ready and not self.puzzles.is_prepared:
            self.puzzles.prepare()
        if self.is_ready and not self.can_advise:
            warm_up_extras_aside(lambda: self._extras.stopping)
            self.can_advise = not self._extras.stopping


def services_of(request: Request) -> Services:
    """A plain call, since FastAPI's dependencies cost a good part of a whole request."""
    services: Services = request.app.state.services
    return services


@lru_cache(maxsize=16)
def _log_once_a_minute(message: str, _minute: int) -> None:
    log.error("A request failed: %s", message)
