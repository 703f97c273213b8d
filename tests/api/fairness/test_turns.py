"""The order of requests on the event loop. Each costs what the test says, on the test's clock."""

import asyncio
from types import SimpleNamespace

import pytest

from sapper.api.fairness import clients, turns


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, worked=0.0)
    clock.monotonic, clock.thread_time = lambda: clock.now, lambda: clock.worked
    for module in (turns, clients):
        monkeypatch.setattr(module, "time", clock)

    def skipping(loop, delay, callback, *arguments):
        def late():
            clock.now += delay
            callback(*arguments)

        return loop.call_soon(late)

    monkeypatch.setattr(asyncio.BaseEventLoop, "call_later", skipping)
    return clock


def serve(app, hosts):
    async def scenario():
        gate = turns.TakingTurns(app, turns.Turns())
        asks = (gate({"type": "http", "client": (host, 1)}, None, None) for host in hosts)
        await asyncio.gather(*asks)

    asyncio.run(scenario())


def order_served(clock, hosts, seconds, waiting=0):
    served = []

    async def app(scope, _receive, _send):
        served.append(scope["client"][0])
        clock.now += seconds + waiting
        clock.worked += seconds

    serve(app, hosts)
    assert len(served) == len(hosts)
    return served


@pytest.mark.parametrize(("seconds", "before"), [(0.0004, 8), (0.01, 1)])
def test_a_flood_gets_one_slice_before_anothers_request(clock, seconds, before):
    assert order_served(clock, ["greedy"] * 100 + ["player"], seconds).index("player") == before


def test_a_slice_includes_the_wait_for_the_gil(clock):
    served = order_served(clock, ["greedy"] * 100 + ["player"], 0.0001, waiting=0.001)
    assert served.index("player") == 3


@pytest.mark.parametrize(("other", "share"), [("greedy", 1), ("player", turns.SHARE)])
def test_a_flood_is_held_to_its_share_only_in_company(clock, monkeypatch, other, share):
    monkeypatch.setattr(clients, "COMPANY_SECONDS", 60)
    order_served(clock, [other] + ["greedy"] * 1000, 0.001)
    assert clock.worked / (clock.now - 1000) == pytest.approx(share, rel=0.05)


def test_a_page_load_in_company_does_not_rest(clock):
    order_served(clock, ["other"] + ["player"] * 80, 0.0004)
    assert clock.now - 1000 == pytest.approx(clock.worked)


def test_the_time_that_a_request_waits_is_not_charged(clock):
    rested = []

    async def app(_scope, _receive, _send):
        rested.append(clock.now > 1000)
        await asyncio.sleep(0)

    async def others_work():
        clock.worked += 5

    async def scenario():
        shared = turns.Turns()
        for client in ("other", "player"):
            shared.company.note(client)
        for _ in range(2):
            await shared.wait("player")
            await asyncio.gather(shared.charged("player", app(0, 0, 0)), others_work())

    asyncio.run(scenario())
    assert rested == [False, False]


def test_a_cancellation_reaches_the_request(clock):
    async def scenario():
        async def request():
            await turns.Turns().charged("player", waiting())

        async def waiting():
            try:
                await asyncio.Event().wait()
            except asyncio.CancelledError:
                seen.append("cancelled")
                raise

        seen, task = [], asyncio.create_task(request())
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        return seen, task.cancelled()

    assert asyncio.run(scenario()) == (["cancelled"], True)
