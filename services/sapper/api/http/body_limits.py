"""Limits on the size, the slowness and the nesting of a request's body."""

import asyncio
import re
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sapper.api.http.problems import problem

MAX_BYTES = 1024 * 1024
MAX_SECONDS = 30.0
MAX_NESTING = 16

_JSON_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class BodyLimits:
    """Reads the body of a POST ahead of its route, and notes `request.state.arrived`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":  # no other method has a route that reads its body
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        request.state.arrived = time.monotonic()
        try:
            unread = [await _read(request)]
        except HTTPException as refusal:
            return await problem(refusal.status_code, refusal.detail)(scope, receive, send)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        return await self._app(scope, replay, send)


async def _read(request: Request) -> bytes:
    _require_small(float(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        async with asyncio.timeout(MAX_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _require_small(len(body))
    except TimeoutError:
        raise HTTPException(408, f"The body took over {MAX_SECONDS:g} s to arrive.") from None
    if _is_json(request.headers) and nests_too_deep(body):
        raise HTTPException(422, f"The JSON is nested more than {MAX_NESTING} levels deep.")
    return bytes(body)


def _require_small(size: float) -> None:
    if size > MAX_BYTES:
        raise HTTPException(413, f"The body is too large: the limit is {MAX_BYTES:,} bytes.")


def _is_json(headers: Headers) -> bool:
    return "json" in headers.get("content-type", "").lower()


def nests_too_deep(text: bytes | bytearray) -> bool:
    """Judged without parsing, since the parser recurses."""
    brackets = _JSON_STRING.sub(b"", text).translate(_ONE_KIND_OF_BRACKET, _ALL_BUT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # peels the innermost level
    return b"[]" in brackets or brackets.count(b"[") > MAX_NESTING
