"""The order in which work runs. Each job waits for the test, so no timing decides anything."""

import asyncio
import math
import threading
import time
import weakref
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect

from sapper.api.fairness import jobs, queue
from sapper.api.fairness.jobs import OutOfTimeError, Priority
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.kernels.analyser.workspace import thread_workspace
from sapper.engine.position import Position
from tests.support.busy import queued

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Bench:
    """A queue whose jobs run until they are finished or stopped, and cost what the test says."""

    def __init__(self):
        self.bounds, self.started, self.now = [], [], 0.0
        self.company = SimpleNamespace(is_present=False)
        bounds = SimpleNamespace(note=lambda *noted: self.bounds.append(noted))
        self.queue = queue.WorkQueue(bounds, self.company)
        self.queue.is_warm = True
        self._ends, self._tasks = {}, {}

    async def add(self, name, client, priority, **options):
        end = self._ends[name] = threading.Event()

        def work(deadline):
            self.started.append(name)
            while not end.wait(0.001):
                if deadline.at == -math.inf:
                    return "stopped"
            return "finished"

        job = queued(self.queue, work, client, priority, arrived=len(self._tasks), **options)
        task = self._tasks[name] = asyncio.create_task(job)
        await asyncio.sleep(0)
        return task

    async def start(self, name, *terms, **options):
        task = await self.add(name, *terms, **options)
        await self.until(lambda: name in self.started)
        return task

    async def finish(self, *names):
        for name in names:
            self._ends[name].set()
        return await asyncio.gather(*(self._tasks[name] for name in names))

    async def until(self, is_so):
        async with asyncio.timeout(30):
            while not is_so():  # noqa: ASYNC110  # a thread makes it so
                await asyncio.sleep(0.001)


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(jobs, "time", SimpleNamespace(perf_counter=lambda: bench.now))
    return bench


@pytest.fixture
def two_threads(bench):
    with bench.queue.running():
        yield bench


@pytest.fixture
def one_thread(bench, monkeypatch):
    monkeypatch.setattr(queue, "THREADS", 1)
    with bench.queue.running():
        yield bench


async def test_verdicts_go_before_hints_reviews_boards_files_and_searches(one_thread):
    await one_thread.start("first", "someone", Priority.VERDICT)
    for priority in reversed(Priority):
        await one_thread.add(priority.name, f"client {priority % 2}", priority)
    await one_thread.finish(*Priority.__members__, "first")
    assert one_thread.started == ["first", *Priority.__members__]


@pytest.mark.parametrize(("rest", "order"), [(0, ["file", "verdict"]), (60, ["verdict", "file"])])
async def test_a_heavy_client_goes_last_until_it_has_rested(one_thread, rest, order):
    await one_thread.start("costly", "heavy", Priority.VERDICT)
    one_thread.now += 1
    await one_thread.finish("costly")
    one_thread.now += rest
    await one_thread.start("first", "someone", Priority.VERDICT)
    await one_thread.add("verdict", "heavy", Priority.VERDICT)
    await one_thread.add("file", "light", Priority.FILE)
    await one_thread.finish("verdict", "file", "first")
    assert one_thread.started[2:] == order


async def test_a_flood_takes_one_thread_and_leaves_the_other(two_threads):
    for number in range(20):
        await two_threads.add(number, "greedy", Priority.VERDICT)
    await two_threads.start("review", "player", Priority.REVIEW)
    await two_threads.until(lambda: 0 in two_threads.started)
    assert set(two_threads.started) == {0, "review"}
    await two_threads.finish("review", *range(20))


async def test_a_clients_own_file_does_not_hold_up_its_verdict(two_threads):
    await two_threads.start("file", "player", Priority.FILE)
    await two_threads.start("verdict", "player", Priority.VERDICT)
    assert await two_threads.finish("verdict", "file") == ["finished"] * 2
    assert two_threads.started == ["file", "verdict"]


async def test_a_heavy_client_in_company_gets_only_one_thread(two_threads):
    two_threads.company.is_present = True
    await two_threads.start("file", "greedy", Priority.FILE)
    two_threads.now += 1
    await two_threads.add("lattice", "greedy", Priority.VERDICT)
    await two_threads.start("link", "player", Priority.BOARD)
    await two_threads.finish("link")
    await two_threads.start("hint", "player", Priority.HINT)
    await two_threads.finish("file", "lattice", "hint")
    assert two_threads.started == ["file", "link", "hint", "lattice"]


async def test_heavy_work_gives_way_and_is_then_done_in_full(two_threads):
    await two_threads.start("lattice", "greedy", Priority.VERDICT)
    await two_threads.start("file", "greedy", Priority.FILE)
    two_threads.now += 1
    await two_threads.start("link", "player", Priority.BOARD)
    await asyncio.sleep(10 * queue.GRACE_SECONDS)  # in which the file must not stop the verdict
    await two_threads.finish("link")
    await two_threads.until(lambda: two_threads.started.count("file") == 2)
    assert await two_threads.finish("file", "lattice") == ["finished"] * 2
    assert two_threads.started == ["lattice", "file", "link", "file"]


async def test_a_search_gives_way_even_to_a_heavy_client_and_answers_with_what_it_has(one_thread):
    await one_thread.start("costly", "heavy", Priority.FILE)
    one_thread.now += 5
    await one_thread.finish("costly")
    search = await one_thread.start("search", "light", Priority.SEARCH)
    await one_thread.start("hint", "heavy", Priority.HINT)
    assert await search == "stopped"
    await one_thread.finish("hint")
    assert one_thread.started == ["costly", "search", "hint"]


async def test_searching_does_not_make_a_client_heavy(one_thread):
    await one_thread.start("search", "player", Priority.SEARCH)
    one_thread.now += 5
    await one_thread.finish("search")
    await one_thread.start("first", "someone", Priority.VERDICT)
    await one_thread.add("file", "other", Priority.FILE)
    await one_thread.add("hint", "player", Priority.HINT)
    await one_thread.finish("file", "hint", "first")
    assert one_thread.started[2:] == ["hint", "file"]


async def test_a_hang_up_stops_what_runs_and_drops_what_waits(one_thread):
    gone = {"running": asyncio.Event(), "waiting": asyncio.Event()}
    tasks = {
        "running": await one_thread.start("running", "a", Priority.FILE, hang_up=gone["running"]),
        "waiting": await one_thread.add("waiting", "a", Priority.FILE, hang_up=gone["waiting"]),
    }
    for name in ("waiting", "running"):
        gone[name].set()
        with pytest.raises(ClientDisconnect):
            await tasks[name]
    await one_thread.start("next", "a", Priority.FILE)
    await one_thread.finish("next")
    assert one_thread.started == ["running", "next"]


async def test_a_stop_reaches_the_kernel_and_does_not_outlast_its_job(one_thread):
    gone, stopped, outcomes = asyncio.Event(), threading.Event(), []

    def analyse(_deadline):
        position = Position(("??????", "121???"), 3)
        outcomes.append(analyze_position(position, deadline=time.monotonic() + 600).complete)

    def linger(deadline):
        one_thread.started.append("linger")
        stopped.wait()
        analyse(deadline)

    job = asyncio.create_task(queued(one_thread.queue, linger, "a", Priority.HINT, hang_up=gone))
    await one_thread.until(lambda: one_thread.started)
    gone.set()
    with pytest.raises(ClientDisconnect):
        await job
    stopped.set()
    await queued(one_thread.queue, analyse, "a", Priority.HINT)
    assert outcomes == [False, True]


async def test_work_that_waits_too_long_is_given_up_and_counted(one_thread, monkeypatch):
    monkeypatch.setattr(queue, "MAX_WAIT_SECONDS", 0)
    with pytest.raises(OutOfTimeError):
        await (await one_thread.add("endless", "a", Priority.FILE))
    assert one_thread.bounds == [("waiting_requests", "a")]


async def test_work_that_waits_for_the_compiler_leaves_a_thread_free(two_threads):
    two_threads.queue.is_warm = False
    await two_threads.start("file", "a", Priority.FILE)
    await two_threads.add("link", "b", Priority.BOARD)
    await two_threads.start("verdict", "c", Priority.VERDICT)
    assert two_threads.started == ["file", "verdict"]
    await two_threads.finish("file", "link", "verdict")


@pytest.mark.parametrize(("long_after", "freed"), [(math.inf, False), (-1, True)])
async def test_a_long_job_gives_its_workspace_back(one_thread, monkeypatch, long_after, freed):
    monkeypatch.setattr(queue, "RETIRING_SECONDS", long_after)

    def workspace(_deadline):
        return weakref.ref(thread_workspace().base)

    first = await queued(one_thread.queue, workspace, "a", Priority.HINT)
    await queued(one_thread.queue, workspace, "a", Priority.HINT)
    await one_thread.until(lambda: (first() is None) == freed)
