"""uvicorn's fast parser, with the limits that it lacks: on a head, and on what a client holds."""

import asyncio
import time
from functools import cache

from uvicorn._types import ASGI3Application
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from sapper.api.fairness.bodies import SMALL_BYTES
from sapper.api.fairness.connections import Connections
from sapper.api.http.field_limits import MAX_HEADERS
from sapper.api.http.headers import PROTECTIVE_HEADERS
from sapper.api.http.problems import TRY_AGAIN, problem
from sapper.api.http.transports import Flow, JoinedWrites

MAX_HEAD_BYTES = 64 * 1024
MAX_HEAD_SECONDS = 90.0  # from a connection's start, or from its last request's head
PIECE_BYTES = 256  # parsed at a time, outside a body. At worst they hold a dozen requests.
READING_SECONDS = 0.0005  # for one connection, before the next has its turn
# Roughly what Python needs to keep one, beyond its text.
HEADER_BYTES = 128
REQUEST_BYTES = 4096


class GuardedProtocol(HttpToolsProtocol):
    """Needs `connections` in the state that the application's lifespan yields."""

    flow: Flow
    _unread = b""
    _read_to = 0
    # Counted between one piece of progress and the next, so this bounds trailers too.
    _unparsed_bytes = 0
    _head_bytes = _body_bytes = 0  # of the latest request
    _answering: RequestResponseCycle | None = None
    _refused = _is_in_line = _is_in_body = False

    @property
    def is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = Flow(transport)
        self._last_head_at = time.monotonic()
        self._watch()
        self._all: Connections = self.app_state["connections"]
        self._peer = self._all.add(self, self.client[0] if self.client else "")

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        self._all.remove(self, self._peer)
        self._let_go()
        super().connection_lost(exc)
        # Or a timer, or a request that never ran, would keep all this alive.
        self._unset_keepalive_if_required()
        if self.cycle:
            self.cycle.on_response = lambda: None

    def data_received(self, data: bytes) -> None:
        self._unread, self._read_to = self._unread[self._read_to :] + data, 0
        self._read_in_turn()
        if self._unread:
            self.flow.set_behind(True)
            self._weigh()

    def _read_in_turn(self) -> None:
        if not self._is_in_line:
            self._is_in_line = True
            self._all.in_turn(self._peer, self._read)

    def _read(self) -> None:
        """A pipeline goes on when its requests have been answered."""
        self._is_in_line = False
        until = time.perf_counter() + READING_SECONDS
        while self._unread and not (self.pipeline or self.transport.is_closing()):
            if time.perf_counter() > until:
                self.loop.call_soon(self._read_in_turn)
                break
            self._parse_piece()
        self._weigh()

    def _parse_piece(self) -> None:
        size = max(self._body_left(), PIECE_BYTES) if self._is_in_body else PIECE_BYTES
        if self._refused:
            self._read_to = len(self._unread)
        elif len(self.headers or ()) > MAX_HEADERS:
            self._refuse(431, f"The request has more than {MAX_HEADERS} headers.")
        elif room := min(MAX_HEAD_BYTES - self._unparsed_bytes, size):
            piece = self._unread[self._read_to : self._read_to + room]
            self._read_to += len(piece)
            self._unparsed_bytes += len(piece)
            super().data_received(piece)
        else:
            self._refuse(431, f"The address and headers pass {MAX_HEAD_BYTES:,} bytes.")
        if self._read_to >= len(self._unread):
            self._unread, self._read_to = b"", 0
            self.flow.set_behind(False)

    def shed(self, status: int, detail: str) -> None:
        # A connection between requests just closes, which every client expects at any time.
        if not (self._refused or (self.cycle and self.cycle.response_started)):
            self.transport.write(shedding_answer(status, detail))
        self._let_go()
        self.transport.abort()

    def on_headers_complete(self) -> None:
        self._head_bytes, self._body_bytes, self._unparsed_bytes = self._unparsed_bytes, 0, 0
        self._last_head_at = time.monotonic()
        self._peer.touch(self)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed_bytes = 0
        self._body_bytes += len(body)
        self._is_in_body = True
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._is_in_body = False
        super().on_message_complete()
        if not self.pipeline:
            self.flow.resume_reading()  # which a large body has paused, and so hidden a hang-up

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.is_idle:
            self.cycle.body, self._body_bytes = bytearray(), 0
        self._weigh()
        if self._unread and not self.pipeline:
            self._read_in_turn()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.loop.call_soon(self._weigh)

    def send_400_response(self, msg: str) -> None:
        self._refuse(400, "This is not a valid HTTP request.")

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: ASGI3Application) -> None:
        self._answering = cycle
        if cycle.scope["method"] != "HEAD":
            cycle.transport = JoinedWrites(self.transport)  # type: ignore[assignment]
        super()._start_asgi_task(cycle, app)

    def _body_left(self) -> int:
        """The parser has checked the header, which a body in chunks does not have."""
        stated = (float(value) for name, value in self.headers if name == b"content-length")
        return int(next(stated, 0)) - self._body_bytes

    def _weigh(self) -> None:
        if self.transport.is_closing():
            return
        head = self._head_bytes + self._unparsed_bytes + HEADER_BYTES * len(self.headers or ())
        body = 0 if self.is_idle else len(self.cycle.body) + min(self._body_bytes, SMALL_BYTES)
        waiting = len(self._unread) + REQUEST_BYTES * len(self.pipeline)
        unsent = self.transport.get_write_buffer_size()
        self._all.weigh(self, self._peer, head + body + waiting + unsent)

    def _let_go(self) -> None:
        """uvicorn tells only the newest request of a pipeline that its client has gone."""
        self._unread, self._read_to = b"", 0
        self.pipeline.clear()
        for cycle in (self._answering, self.cycle):
            if cycle and not cycle.response_complete:
                cycle.disconnected, cycle.body = True, bytearray()
                cycle.message_event.set()

    def _watch(self) -> None:
        """One timer for the connection, which costs less than one for each request."""
        left = self._last_head_at + MAX_HEAD_SECONDS - time.monotonic()
        if left > 0:
            self._watchdog = self.loop.call_later(left, self._watch)
        else:
            self.transport.abort()

    def _refuse(self, status: int, detail: str) -> None:
        self.transport.write(_last_answer(status, detail, {}))
        # Closing with input unread would reset the connection, and could lose the answer.
        self._refused = True
        self.transport.write_eof()
        self._let_go()
        self.flow.resume_reading()
        self.loop.call_later(1, self.transport.close)


@cache
def shedding_answer(status: int, detail: str) -> bytes:
    return _last_answer(status, detail, TRY_AGAIN)


def _last_answer(status: int, detail: str, headers: dict[str, str]) -> bytes:
    answer = problem(status, detail, PROTECTIVE_HEADERS | headers | {"Connection": "close"})
    head = b"".join(b"%b: %b\r\n" % header for header in answer.raw_headers)
    return STATUS_LINE[status] + head + b"\r\n" + answer.body
