"""The bounds on sockets and bytes, on the real protocol. Each client has its own address."""

import json
import socket
import sys
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse

import pytest
import uvicorn

from sapper.api.app import create_app
from sapper.api.fairness import bodies, connections
from sapper.api.files import routes as files
from sapper.api.http.protocol import GuardedProtocol
from sapper.api.server import listen
from sapper.store.counters import Counted
from tests.support.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")

GREEDY, PLAYER = "127.0.0.2", "127.0.0.3"
HEALTH = b"GET /healthz HTTP/1.1\r\n\r\n"


def post(path, body, length=None):
    head = f"POST /api/v1/{path} HTTP/1.1\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {length or len(body)}\r\n\r\n".encode() + body


def hint(padded_to):
    return post("hint", json.dumps({"rows": ["?1?"], "mines": 1}).ljust(padded_to).encode())


def status_from(connection):
    answer = HTTPResponse(connection)
    answer.begin()
    answer.read()
    return answer.status


class Server:
    def __init__(self, stack, address, services):
        self._stack, self._address, self.services = stack, address, services
        self.reached = Counter()

    def send(self, client, data=b""):
        connection = socket.create_connection(self._address, 30, (client, 0))
        self._stack.enter_context(connection)
        with suppress(ConnectionError):
            connection.sendall(data)
        return connection

    def ask(self, client, request=HEALTH):
        return status_from(self.send(client, request))

    def wait_for(self, bound, times=1):
        wait_for(lambda: self.reached[bound] >= times, f"{bound} to be reached")


@contextmanager
def running(app, listener):
    server = uvicorn.Server(uvicorn.Config(app, http=GuardedProtocol, log_config=None))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        wait_for(lambda: server.started, "the server to start")
        yield
    finally:
        server.should_exit = True
        thread.join()


@pytest.fixture
def start(open_context, monkeypatch):
    def start(module=connections, trusted_proxies=None, **bounds):
        for name, value in bounds.items():
            monkeypatch.setattr(module, name, value)
        context = open_context(trusted_proxies=trusted_proxies)
        app, listener = create_app(context), stack.enter_context(listen("127.0.0.1", 0))
        server = Server(stack, listener.getsockname(), app.state.services)

        def count(name, label, _amount=1):
            server.reached[label] += name is Counted.BOUND

        monkeypatch.setattr(context.tally, "add", count)
        stack.enter_context(running(app, listener))
        return server

    with ExitStack() as stack:
        yield start


def test_idle_sockets_make_way_and_that_is_counted_and_logged_once(start, caplog):
    server = start(CLIENT_CONNECTIONS=5)
    idle = [server.send(GREEDY) for _ in range(12)]
    server.wait_for("client_connections", 7)
    assert [status_from(connection) for connection in idle[:7]] == [429] * 7
    assert (server.ask(PLAYER), server.ask(GREEDY)) == (200, 200)
    logged = [(record.bound, record.client) for record in caplog.records if "bound" in record.msg]
    assert logged == [("client_connections", GREEDY)]


def test_the_bound_lies_below_the_limit_on_open_files_and_falls_on_whoever_holds_most(start):
    server = start(_open_files_allowed=lambda: 16)
    waiting = server.send(PLAYER)
    for client in (GREEDY, "127.0.0.4", "127.0.0.5"):
        for _ in range(8):
            server.send(client)
    server.wait_for("connections", 25 - 12)
    waiting.sendall(HEALTH)
    assert (status_from(waiting), server.ask("127.0.0.6")) == (200, 200)


def test_a_trusted_proxy_is_not_held_to_one_clients_bound(start):
    server = start(trusted_proxies=GREEDY, CLIENT_CONNECTIONS=5)
    many = [server.send(GREEDY, HEALTH) for _ in range(12)]
    assert [status_from(connection) for connection in many] == [200] * 12
    assert not +server.reached


@pytest.mark.parametrize(
    ("bound", "name"), [("CLIENT_BYTES", "client_buffered_bytes"), ("MAX_BYTES", "buffered_bytes")]
)
@pytest.mark.parametrize(
    "sent",
    [
        b"GET /?" + b"a" * 60_000,
        b"GET / HTTP/1.1\r\n" + (b"a:" + b"b" * 500 + b"\r\n") * 90,
        post("hint", b" " * 30_000, 30_001),
    ],
    ids=["an address", "headers", "a small body"],
)
def test_what_unfinished_requests_hold_is_bounded(start, bound, name, sent):
    server = start(**{bound: 100_000})
    for _ in range(10):
        server.send(GREEDY, sent)
    server.wait_for(name, 7)
    assert server.ask(PLAYER, hint(2000)) == 200


def test_unfinished_uploads_take_only_their_clients_room(start):
    server = start()
    for _ in range(30):
        server.send(GREEDY, post("boards/import", b" " * 1000, 2**20))
    server.wait_for("client_buffered_bytes", 30 - bodies.CLIENT_BYTES // 2**20)
    assert server.ask(PLAYER, hint(2**20)) == 200


def test_a_program_that_sends_more_at_once_than_its_room_waits_and_is_answered(start):
    server = start(bodies, CLIENT_BYTES=50_000)
    request = hint(40_000)
    many = [server.send(GREEDY, request[:-1]) for _ in range(6)]
    server.wait_for("client_buffered_bytes", 5)
    for connection in many:
        connection.sendall(request[-1:])
    assert [status_from(connection) for connection in many] == [200] * 6


def test_a_long_pipeline_is_answered_in_full_and_never_held_parsed(start):
    server = start(CLIENT_BYTES=2**20)
    last = b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n"
    connection = server.send(GREEDY, HEALTH * 999 + last)
    with connection.makefile("rb") as answers:
        assert answers.read().count(b"200 OK") == 1000
    assert not +server.reached


def test_work_stops_when_its_socket_closes(start, monkeypatch):
    server, deadlines = start(), []

    def endless(_everything, deadline, _graded_by):
        deadlines.append(deadline)
        wait_for(lambda: deadline.at < 0, "the stop")
        deadline.check()

    monkeypatch.setattr(files, "_gather", endless)
    connection = server.send(GREEDY, post("boards/import", b"*...."))
    wait_for(lambda: deadlines, "the work to start")
    connection.close()
    wait_for(lambda: deadlines[0].at < 0, "the work to be stopped")
    assert not +server.reached
