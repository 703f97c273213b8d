"""Limits on a request's line and headers, of which uvicorn's fast parser has none."""

import asyncio
import time

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from sapper.api.http.headers import PROTECTIVE_HEADERS
from sapper.api.http.problems import problem

MAX_HEAD_BYTES = 64 * 1024
MAX_HEAD_SECONDS = 90.0  # from a connection's start, or from its last request's head


class GuardedProtocol(HttpToolsProtocol):
    # Counted between one piece of progress and the next, so this bounds trailers too.
    _unparsed_bytes = 0
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._last_head_at = time.monotonic()
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not (self._refused or self.transport.is_closing()):
            room = MAX_HEAD_BYTES - self._unparsed_bytes
            if not room:
                self._refuse(431, f"The address and headers pass {MAX_HEAD_BYTES:,} bytes.")
                return
            piece, data = data[:room], data[room:]
            self._unparsed_bytes += len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._unparsed_bytes = 0
        self._last_head_at = time.monotonic()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed_bytes = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        self._refuse(400, "This is not a valid HTTP request.")

    def _watch(self) -> None:
        """One timer for the connection, which costs less than one for each request."""
        left = self._last_head_at + MAX_HEAD_SECONDS - time.monotonic()
        if left > 0:
            self._watchdog = self.loop.call_later(left, self._watch)
        else:
            self.transport.abort()

    def _refuse(self, status: int, detail: str) -> None:
        answer = problem(status, detail, PROTECTIVE_HEADERS | {"Connection": "close"})
        headers = b"".join(b"%b: %b\r\n" % header for header in answer.raw_headers)
        self.transport.write(STATUS_LINE[status] + headers + b"\r\n" + answer.body)
        # Closing with input unread would reset the connection, and could lose the answer.
        self._refused = True
        self.transport.write_eof()
        if self.cycle:
            self.cycle.disconnected = True
            self.cycle.message_event.set()
        self.loop.call_later(1, self.transport.close)
