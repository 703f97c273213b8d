import asyncio

import pytest

from sapper.api.fairness import turns
from sapper.api.fairness.shares import Shares
from sapper.api.fairness.turns import PLACES, Turns


def test_a_client_waits_at_its_share_and_room_goes_to_whoever_holds_least():
    async def scenario():
        shares, served = Shares(each=3, total=4), []

        async def claim(client, amount):
            await shares.take(client, amount)
            served.append(client)

        claims = [("a", 3), ("a", 1), ("b", 1), ("gone", 1), ("c", 1)]
        tasks = [asyncio.create_task(claim(*each)) for each in claims]
        await asyncio.sleep(0)
        assert served == ["a", "b"]
        tasks.pop(3).cancel()
        shares.give_back("a", 1)
        await tasks[-1]
        assert served == ["a", "b", "c"]
        shares.give_back("b", 1)
        await asyncio.gather(*tasks)
        assert not shares.has_room("d", 1)

    asyncio.run(scenario())


def order_served(requests):
    served = []

    async def app(scope, _receive, _send):
        served.append(scope["client"][0])

    async def scenario():
        gate, basics = Turns(app), {"type": "http", "path": "/", "headers": []}
        scopes = [basics | {"client": (host, 1), "query_string": query} for host, query in requests]
        await asyncio.gather(*(gate(scope, None, None) for scope in scopes))

    asyncio.run(scenario())
    assert len(served) == len(requests)
    return served


def test_a_flood_of_cheap_requests_does_not_go_before_anothers_one():
    assert order_served([("greedy", b"")] * 500 + [("player", b"")]).index("player") == PLACES


def test_long_heads_go_one_at_a_time():
    assert order_served([("greedy", b"a" * 60_000)] * 50 + [("player", b"")]).index("player") == 1


@pytest.mark.parametrize(("other", "rests"), [("greedy", False), ("player", True)])
def test_a_flood_rests_between_its_turns_only_in_company(monkeypatch, stopped_clock, other, rests):
    call_later, delays = asyncio.BaseEventLoop.call_later, []

    def noting(loop, delay, callback):
        delays.append(delay)
        return call_later(loop, delay, callback)

    monkeypatch.setattr(asyncio.BaseEventLoop, "call_later", noting)
    requests = [(other, b"")] + [("greedy", b"")] * 5 * PLACES
    order_served(requests)
    assert (len(delays) > len(requests)) == rests  # each request has one timer for overstaying


def test_requests_that_wait_for_something_else_give_up_their_places(monkeypatch):
    monkeypatch.setattr(turns, "PLACE_SECONDS", 0)

    async def scenario():
        everyone = asyncio.Barrier(3 * PLACES)
        gate = Turns(lambda *_: everyone.wait())
        scope = {"type": "http", "path": "/", "headers": [], "query_string": b""}
        async with asyncio.timeout(30):
            return await asyncio.gather(*(gate(dict(scope), 0, 0) for _ in range(3 * PLACES)))

    assert sorted(asyncio.run(scenario())) == list(range(3 * PLACES))
