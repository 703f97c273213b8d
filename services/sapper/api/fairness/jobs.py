"""A piece of costly work, its deadline, and the order in which such pieces run."""

import asyncio
import heapq
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from sapper.api.fairness.clients import Company

HALF_LIFE_SECONDS = 2.0  # of what a client's work has cost
LIGHT_SECONDS = 0.25  # those who have cost less are equals, and the priority decides
MAX_ACCOUNTS = 10_000
PAUSE_EVERY_SECONDS = 0.001
PAUSE_SECONDS = 0.0001

# A client's searches have an account of their own: they use only spare time, and all of it.
Account = tuple[str, bool]


class Priority(IntEnum):
    """The most urgent first."""

    VERDICT = 0
    HINT = 1
    REVIEW = 2
    BOARD = 3
    FILE = 4
    SEARCH = 5  # takes what time is left over, and has an answer whenever it is stopped


class OutOfTimeError(Exception):
    """Work was given up, because it waited or ran too long."""


class Deadline:
    """When work must end. The queue moves it into the past to stop the work early."""

    def __init__(self, at: float) -> None:
        self.at = at  # a reading of `time.monotonic`, as the engine takes
        self._paused_at = time.perf_counter()

    @property
    def seconds_left(self) -> float:
        return max(self.at - time.monotonic(), 0)

    def check(self) -> None:
        """For work that has no answer until it is done."""
        if time.monotonic() > self.at:
            raise OutOfTimeError
        # A thread that drops the GIL for many short kernels takes it back before others wake.
        if time.perf_counter() - self._paused_at > PAUSE_EVERY_SECONDS:
            time.sleep(PAUSE_SECONDS)
            self._paused_at = time.perf_counter()


class Lane(NamedTuple):
    """A client's jobs of one sort, which wait for each other and for no other sort."""

    client: str
    first: Priority  # of the priorities in it

    @classmethod
    def of(cls, client: str, priority: Priority) -> "Lane":
        firsts = (Priority.SEARCH, Priority.BOARD, Priority.VERDICT)
        return cls(client, next(first for first in firsts if first <= priority))


@dataclass(eq=False)
class Job:
    client: str
    lane: Lane
    priority: Priority
    arrived: float
    due: float
    work: Callable[[Deadline], Any]
    result: asyncio.Future[Any]
    queued_at: float = field(default_factory=time.perf_counter)
    is_abandoned: bool = False

    def __lt__(self, other: "Job") -> bool:
        return (self.priority, self.arrived) < (other.priority, other.arrived)

    @property
    def is_search(self) -> bool:
        return self.priority is Priority.SEARCH

    @property
    def account(self) -> Account:
        return self.client, self.is_search


class Standing(NamedTuple):
    """The lower goes first, and may stop a higher one that is running."""

    is_search: bool
    weight: int  # 0 for a light client, and one more each time its cost doubles
    priority: Priority


class Schedule:
    """The jobs that wait, and what each client's work has lately cost. The caller locks."""

    def __init__(self, company: Company) -> None:
        self._company = company
        self._lanes: dict[Lane, list[Job]] = {}
        self._costs: OrderedDict[Account, tuple[float, float]] = OrderedDict()
        self._started_at: dict[Job, float] = {}  # of those that run

    def add(self, job: Job) -> None:
        heapq.heappush(self._lanes.setdefault(job.lane, []), job)

    def remove(self, job: Job) -> None:
        jobs = self._lanes.get(job.lane, [])
        if job in jobs:
            jobs.remove(job)
            heapq.heapify(jobs)
            if not jobs:
                del self._lanes[job.lane]

    def next(self, running: Collection[Job]) -> Job | None:
        """A lane gets a second thread only for more urgent work, so one is left for others."""
        ready = [
            first
            for first in (jobs[0] for jobs in self._lanes.values())
            if not any(self._holds_back(job, first) for job in running)
        ]
        if len(ready) <= 1:
            return next(iter(ready), None)
        return min(ready, key=lambda job: (self.standing(job), self._cost(job), job.arrived))

    def standing(self, job: Job) -> Standing:
        weight = math.frexp(self._cost(job) / LIGHT_SECONDS)[1]
        return Standing(job.is_search, max(weight, 0), job.priority)

    def start(self, job: Job) -> None:
        self.remove(job)
        self._started_at[job] = time.perf_counter()

    def charge(self, job: Job) -> None:
        """Add the time that a job has run to its client's account."""
        now = time.perf_counter()
        ran = now - self._started_at.pop(job)
        self._costs[job.account] = self._charged(job.account, now) + ran, now
        self._costs.move_to_end(job.account)
        if len(self._costs) > MAX_ACCOUNTS:
            self._costs.popitem(last=False)

    def _holds_back(self, running: Job, waiting: Job) -> bool:
        if running.lane == waiting.lane and running.priority <= waiting.priority:
            return True
        # Two busy threads would pass the GIL to each other, while the event loop waited for it.
        is_same = running.client == waiting.client and not running.is_search
        return is_same and self._company.is_present and self.standing(running).weight > 0

    def _cost(self, job: Job) -> float:
        """The same for all of an account's jobs, so that among them only the priority decides."""
        now = time.perf_counter()
        starts = (at for each, at in self._started_at.items() if each.account == job.account)
        return self._charged(job.account, now) + sum(now - at for at in starts)

    def _charged(self, account: Account, now: float) -> float:
        seconds, then = self._costs.get(account, (0.0, now))
        return seconds * math.exp2((then - now) / HALF_LIFE_SECONDS)
