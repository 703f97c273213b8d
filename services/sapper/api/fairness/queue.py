"""The threads on which all costly work runs, and how a running job gives way or is given up."""

import asyncio
import math
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from starlette.requests import ClientDisconnect

from sapper.api.fairness.bounds import Bound, BoundsReached
from sapper.api.fairness.clients import Company
from sapper.api.fairness.jobs import Deadline, Job, Lane, OutOfTimeError, Priority, Schedule
from sapper.engine.analysis.chances import Stopper

T = TypeVar("T")
HangUp = Callable[[], Awaitable[None]]  # returns when the client has gone

# Each may come to hold a 64 MB workspace. More would only wait for the GIL.
THREADS = 2
GRACE_SECONDS = 0.005  # a job waits this long before it stops another, since most end sooner
UNWATCHED_SECONDS = 0.05  # watching for a hang-up costs more than a usual job does
# Of the processor. A longer job may have filled its workspace, which is freed only with its thread.
RETIRING_SECONDS = 0.02
MAX_WAIT_SECONDS = 25.0


@dataclass
class _Run:
    deadline: Deadline
    stopper: Stopper
    is_stopped: bool = False

    def stop(self) -> None:
        self.is_stopped = True
        self.deadline.at = -math.inf
        self.stopper.stop()


class WorkQueue:
    """A job that is stopped for another runs again from its start, so it must be safe to repeat.

    A search is not run again: what it had found is its answer.
    """

    def __init__(self, bounds: BoundsReached, company: Company) -> None:
        self.is_warm = False  # whether the kernels are compiled
        self._bounds = bounds
        self._changed = threading.Condition()  # guards all that follows
        self._schedule = Schedule(company)
        self._runs: dict[Job, _Run] = {}
        self._is_open = True
        self._watchers: dict[Job, asyncio.Task[None]] = {}
        self._next_look: asyncio.TimerHandle | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        for _ in range(THREADS):
            self._start_thread()
        try:
            yield
        finally:
            with self._changed:
                self._is_open = False
                for run in self._runs.values():
                    run.stop()
                self._changed.notify_all()

    async def run(
        self,
        work: Callable[[Deadline], T],
        *,
        client: str,
        priority: Priority,
        arrived: float,
        due: float,
        hang_up: HangUp,
    ) -> T:
        """Call `work` on a thread, in its turn, even if it is overdue by then."""
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        lane = Lane.of(client, priority)
        if not self.is_warm and lane.first is Priority.BOARD:
            # These wait for the compiler, so all of them do it on one thread.
            lane, priority = Lane("", lane.first), lane.first
        job = Job(client, lane, priority, arrived, due, work, result)
        with self._changed:
            self._schedule.add(job)
            is_crowded = len(self._runs) == THREADS
            if self._schedule.next(self._runs):  # a thread woken in vain would still take the GIL
                self._changed.notify()
        if is_crowded:
            self._make_room()
        unwatched = loop.call_later(UNWATCHED_SECONDS, self._start_watching, job, hang_up)
        try:
            return await result
        finally:
            unwatched.cancel()
            self._abandon(job)
            del job, result  # or an error's traceback would keep the body alive, in a cycle

    def _start_watching(self, job: Job, hang_up: HangUp) -> None:
        self._watchers[job] = asyncio.create_task(self._watch(job, hang_up))

    async def _watch(self, job: Job, hang_up: HangUp) -> None:
        self._make_room()
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await hang_up()
            _settle(job.result, None, ClientDisconnect())
        except TimeoutError:
            self._bounds.note(Bound.WAITING_REQUESTS, job.client)
            _settle(job.result, None, OutOfTimeError())

    def _abandon(self, job: Job) -> None:
        if watcher := self._watchers.pop(job, None):
            watcher.cancel()
        with self._changed:
            job.is_abandoned = True
            self._schedule.remove(job)
            if run := self._runs.get(job):
                run.stop()

    def _make_room(self) -> None:
        """If the next job stands before one that is running, stop that one."""
        with self._changed:
            waiting = self._schedule.next(self._runs)
            if waiting and len(self._runs) == THREADS:
                last = max(self._runs, key=self._schedule.standing)
                has_waited = time.perf_counter() - waiting.queued_at >= GRACE_SECONDS
                is_ahead = self._schedule.standing(waiting) < self._schedule.standing(last)
                if is_ahead and (has_waited or last.is_search):
                    self._runs[last].stop()
        if waiting and not self._next_look:
            self._next_look = asyncio.get_running_loop().call_later(GRACE_SECONDS, self._look_again)

    def _look_again(self) -> None:
        self._next_look = None
        self._make_room()

    def _start_thread(self) -> None:
        threading.Thread(target=self._serve, name="work", daemon=True).start()

    def _serve(self) -> None:
        stopper = Stopper()
        while self._is_open:
            started = time.thread_time()
            self._run_next(stopper)
            if time.thread_time() - started > RETIRING_SECONDS:
                self._start_thread()
                return

    def _run_next(self, stopper: Stopper) -> None:
        with self._changed:
            while self._is_open and not (job := self._schedule.next(self._runs)):
                self._changed.wait()
            if not (self._is_open and job):
                return
            self._schedule.start(job)
            stopper.reset()
            run = self._runs[job] = _Run(Deadline(job.due), stopper)
        value = error = None
        try:
            value = job.work(run.deadline)
        except Exception as raised:  # noqa: BLE001  # raised again where the result is awaited
            error = raised
        with self._changed:
            del self._runs[job]
            self._schedule.charge(job)
            starts_again = run.is_stopped and not (job.is_search or job.is_abandoned)
            if starts_again:
                self._schedule.add(job)
                self._changed.notify()
        if not starts_again:  # outside the lock, which the woken loop would have to wait for
            with suppress(RuntimeError):  # the loop has closed
                job.result.get_loop().call_soon_threadsafe(_settle, job.result, value, error)
        del job, error  # as in `run`


def _settle(result: asyncio.Future[T], value: T, error: Exception | None) -> None:
    if result.done():
        return
    if error is None:
        result.set_result(value)
    else:
        result.set_exception(error)
