import asyncio
import socket
from contextlib import ExitStack
from types import SimpleNamespace

from sapper.api.fairness import connections, turns
from sapper.api.http import accepting
from sapper.api.server import listen

GREEDY, PLAYER = "127.0.0.2", "127.0.0.3"


def accept(hosts, expected):
    """The hosts in the order in which they were set up, and what each socket was then told."""
    joined, everyone = [], asyncio.Event()

    class Noting(asyncio.Protocol):
        def __init__(self, app_state):
            pass

        def connection_made(self, transport):
            joined.append(transport.get_extra_info("peername")[0])
            transport.close()
            if len(joined) == expected:
                everyone.set()

    async def take(listener):
        bounded = connections.Connections(SimpleNamespace(note=lambda *_: 0), turns.Turns(), ())
        accepting.BatchAcceptor(listener, Noting)(app_state={"connections": bounded})
        async with asyncio.timeout(30):
            await everyone.wait()

    with listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        address = listener.getsockname()
        clients = [
            stack.enter_context(socket.create_connection(address, 30, (host, 0))) for host in hosts
        ]
        asyncio.run(take(listener))
        return joined, [client.recv(12) for client in clients]


def test_a_player_is_not_set_up_behind_anothers_flood():
    joined, _ = accept([GREEDY] * 100 + [PLAYER], 101)
    assert joined.index(PLAYER) <= turns.SLICE_SECONDS / accepting.SETTING_UP_SECONDS + 1


def test_sockets_that_wait_to_be_set_up_count_against_the_bound(monkeypatch):
    monkeypatch.setattr(connections, "CLIENT_CONNECTIONS", 5)
    monkeypatch.setattr(turns, "SLICE_SECONDS", 0)
    _, told = accept([GREEDY] * 12, 6)
    assert told == [b""] + [b"HTTP/1.1 429"] * 6 + [b""] * 5
