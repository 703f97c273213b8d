"""What a large body costs its client, in company and alone."""

import asyncio

import pytest
from starlette.requests import ClientDisconnect, Request

from sapper.api.fairness import bodies
from sapper.api.fairness.turns import Turns

LARGE = b" " * (bodies.SMALL_BYTES + 1)


class NotingTurns(Turns):
    def __init__(self):
        super().__init__()
        self.charges = []

    def charge(self, client, seconds, elapsed=0):
        self.charges.append((client, seconds))


def post(body, *later):
    messages = [{"type": "http.request", "body": body}, *later]

    async def receive():
        return messages.pop(0) if messages else await asyncio.Event().wait()

    headers = [(b"content-length", b"%d" % len(body))]
    return Request({"type": "http", "client": ("greedy", 1), "headers": headers}, receive)


def use(request, turns, work):
    async def scenario():
        async with bodies.Bodies(None, turns).read(request, len(LARGE)) as body:
            work(body)

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("body", "ms", "charged"), [(LARGE, 30, [0.03]), (LARGE, 9000, [0.1]), (b"{}", 30, [])]
)
def test_the_work_on_a_large_body_is_charged_up_to_a_limit(stopped_clock, body, ms, charged):
    turns = NotingTurns()
    use(post(body), turns, lambda _: stopped_clock.advance(ms))
    assert turns.charges == [("greedy", pytest.approx(seconds)) for seconds in charged]


def test_a_body_whose_client_left_while_it_waited_is_not_worked_on():
    worked = []
    with pytest.raises(ClientDisconnect):
        use(post(LARGE, {"type": "http.disconnect"}), Turns(), worked.append)
    assert not worked
