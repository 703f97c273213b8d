import asyncio
import json
import socket
from contextlib import closing
from http.client import HTTPResponse
from urllib.parse import urlsplit

import psutil
import pytest
import uvicorn
from hypothesis import given
from hypothesis import strategies as st

from sapper.api.app import create_app
from sapper.api.fairness import bodies
from sapper.api.http import protocol, rate_limits
from sapper.api.http.json_bodies import MAX_NESTING, nests_too_deep
from sapper.api.http.rate_limits import Allowance
from sapper.api.server import listen
from tests.support.problems import detail_of

MAX_BYTES = 1024 * 1024
POST = "/api/v1/leaderboard"
JSON = {"Content-Type": "application/json"}
BOARD = "/api/v1/boards/next?size=beginner"


def exchange(server, pieces):
    """Send raw bytes, and return the status and the detail of the answer."""
    with closing(socket.create_connection(("127.0.0.1", urlsplit(server.url).port))) as connection:
        for piece in pieces:
            connection.sendall(piece)
        answer = HTTPResponse(connection)
        answer.begin()
        return answer.status, json.load(answer)["detail"]


def test_a_body_may_reach_the_limit_and_not_pass_it(api):
    padded = b"{}".ljust(MAX_BYTES)
    assert "ticket" in detail_of(api.post(POST, content=padded, headers=JSON), 422)
    assert "1,048,576 bytes" in detail_of(api.post(POST, content=padded + b" ", headers=JSON), 413)


def test_a_declared_size_is_refused_before_any_of_the_body_comes(live_server):
    head = f"POST {POST} HTTP/1.1\r\nHost: x\r\nContent-Length: {10**15}\r\n\r\n"
    assert exchange(live_server, [head.encode()])[0] == 413


def test_a_huge_chunked_body_is_refused_and_not_held(live_server):
    server = psutil.Process(live_server.process.pid)
    before = server.memory_info().rss
    head = f"POST {POST} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n".encode()
    megabyte = b"100000\r\n" + b" " * 2**20 + b"\r\n"
    sizes = []

    def pieces():
        for piece in (head, *[megabyte] * 300):
            yield piece
            sizes.append(server.memory_info().rss)

    assert exchange(live_server, pieces())[0] == 413
    assert max(sizes) - before < 150 * 2**20
    assert live_server.http.get("/healthz").is_success


@pytest.mark.parametrize(
    ("request_bytes", "status"),
    [
        pytest.param(b"GET /?" + b"a" * 70_000, 431, id="address"),
        pytest.param(b"GET / HTTP/1.1\r\nCookie: " + b"a" * 70_000 + b"\r\n\r\n", 431, id="header"),
        pytest.param(b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 20_000, 431, id="many headers"),
        pytest.param(
            b"POST /api/v1/hint HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nA: "
            + b"a" * 140_000,
            431,
            id="trailer",
        ),
        pytest.param(
            b"GET /api/x HTTP/1.1\r\nCookie: " + b"a" * 60_000 + b"\r\n\r\n", 404, id="ok"
        ),
        pytest.param(b"GET /healthz?" + b"a&" * 100 + b" HTTP/1.1\r\n\r\n", 431, id="query"),
        pytest.param(b"GET /healthz?" + b"%41" * 2001 + b" HTTP/1.1\r\n\r\n", 431, id="escapes"),
        pytest.param(b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 101 + b"\r\n", 431, id="headers"),
        pytest.param(b"GET / HTTP/1.1\r\nCookie: " + b"a;" * 500 + b"\r\n\r\n", 431, id="cookies"),
        pytest.param(b"hello\r\n\r\n", 400, id="not HTTP"),
    ],
)
def test_a_requests_head_has_limits_too(live_server, request_bytes, status):
    assert exchange(live_server, [request_bytes])[0] == status


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        pytest.param(b"", b"", id="silence"),
        pytest.param(b"GET / HTTP/1.1\r\nHost", b"", id="half a head"),
        pytest.param(
            b"POST /api/v1/hint HTTP/1.1\r\nContent-Length: 9\r\n\r\n{", b"HTTP/1.1 408", id="body"
        ),
    ],
)
def test_a_request_that_never_finishes_is_let_go(open_context, monkeypatch, sent, answer):
    monkeypatch.setattr(bodies, "MAX_SECONDS", 0.05)
    monkeypatch.setattr(protocol, "MAX_HEAD_SECONDS", 600 if answer else 0.5)
    app = create_app(open_context())
    config = uvicorn.Config(app, http=protocol.GuardedProtocol, lifespan="on", log_config=None)
    server = uvicorn.Server(config)

    async def stall(listener):
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(sent)
        heard = await reader.read(12)
        writer.close()
        server.should_exit = True
        await serving
        return heard

    with listen("127.0.0.1", 0) as listener:
        assert asyncio.run(stall(listener)) == answer


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"[" * 500_000, 422, "nested more than 16"),
        (b'{"a":' * 17 + b"1" + b"}" * 17, 422, "nested more than 16"),
        (b'"' + b'\\"' * 400_000, 422, "not JSON: unterminated string"),
        (b'{"ticket": ', 422, "not JSON: expecting value (character 12)"),
        (b'{"name": "\xff"}', 422, "UTF-8"),
        (b'{"name": 1' + b"0" * 5000 + b"}", 422, "number that is far too long"),
        (('["\u2200",' + "[" * 9000).encode("utf-16"), 422, "nested more than 16"),
        pytest.param(b"[" + b"1," * 120_001 + b"1]", 422, "more than 120,000 values", id="values"),
        (b"[" + b"[]," * 50_000 + b"1]", 422, "more than 50,000 arrays and objects"),
        (b"[]", 422, "body: Input should be a JSON object"),
        (b"", 422, "Send a JSON body"),
        (b'{"ticket": "", "name": "", "moves": [{"ms": NaN}]}', 422, "moves[0].ms: "),
    ],
    ids=lambda value: str(value)[:24],
)
def test_json_that_cannot_be_used_is_refused_by_name(api, body, status, cause):
    assert cause in detail_of(api.post(POST, content=body, headers=JSON), status)


def test_json_sent_as_a_form_is_told_how_to_come(api):
    assert "Content-Type: application/json" in detail_of(api.post(POST, data={"a": "b"}), 422)


@given(
    st.lists(st.sampled_from([list, dict]), max_size=MAX_NESTING + 3),
    st.text(alphabet='[]{}"\\ a', max_size=40),
)
def test_nesting_is_counted_exactly_and_never_inside_strings(levels, text):
    value = text
    for kind in levels:
        value = [text, value] if kind is list else {text: value}
    assert nests_too_deep(json.dumps([value, value]).encode()) == (len(levels) >= MAX_NESTING)


def test_an_allowance_gives_a_minutes_worth_at_once_and_then_an_even_pace():
    allowance = Allowance(per_minute=6)
    assert [allowance.spend("a", 0) for _ in range(8)] == [0] * 6 + [10, 10]
    assert allowance.spend("b", 0) == 0
    assert [allowance.spend("a", now) for now in (9.5, 10, 10)] == [1, 0, 10]
    assert [allowance.spend("a", 9999) for _ in range(7)] == [0] * 6 + [10]


def test_an_allowance_forgets_the_quietest_client_rather_than_grow(monkeypatch):
    monkeypatch.setattr(rate_limits, "MAX_CLIENTS", 2)
    allowance = Allowance(per_minute=2)
    assert [allowance.spend(client, 0) for client in "abacabb"] == [0, 0, 0, 0, 30, 0, 0]


def test_a_forged_forwarding_header_does_not_dodge_the_rate_limit(serve):
    http = serve(rate_limit=1).http
    assert http.get(BOARD).status_code == 200
    for name in ("X-Forwarded-For", "X-Real-IP", "Forwarded"):
        refused = http.get(BOARD, headers={name: "192.0.2.7"})
        assert "the limit is 1 a minute" in detail_of(refused, 429)
        assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert all(http.get(path).is_success for path in ("/healthz", "/readyz", "/"))


def test_clients_behind_a_trusted_proxy_each_have_their_own_limit(serve):
    http = serve(rate_limit=1, trusted_proxies="127.0.0.1, 10.0.0.0/8").http
    expected = {
        "192.0.2.1": 200,
        "192.0.2.2": 200,
        "198.51.100.9, 192.0.2.1": 429,  # the client itself wrote the first
        "192.0.2.2, 10.1.1.1": 429,
        "::ffff:192.0.2.1": 429,
        "2001:db8:0:1::1": 200,
        "2001:db8:0:1::2": 429,
        "2001:db8:0:2::1": 200,
    }
    answers = {hops: http.get(BOARD, headers={"X-Forwarded-For": hops}) for hops in expected}
    assert {hops: answer.status_code for hops, answer in answers.items()} == expected
