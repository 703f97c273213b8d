"""Limits on how many fields a request's head has: each costs time on the event loop."""

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.http.problems import problem

MAX_QUERY_FIELDS = 100
MAX_HEADERS = 100
MAX_COOKIES = 500
MAX_ESCAPES = 2000  # each is decoded in Python


class FieldLimits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        excess = scope["type"] == "http" and _excess(scope)
        answer = problem(431, f"The request has more than {excess}.") if excess else self._app
        await answer(scope, receive, send)


def _excess(scope: Scope) -> str | None:
    if scope["query_string"].count(b"&") >= MAX_QUERY_FIELDS:
        return f"{MAX_QUERY_FIELDS} fields in its query"
    if len(scope["headers"]) > MAX_HEADERS:
        return f"{MAX_HEADERS} headers"
    cookies = b";".join([value for name, value in scope["headers"] if name == b"cookie"])
    if cookies.count(b";") >= MAX_COOKIES:
        return f"{MAX_COOKIES} cookies"
    if scope["query_string"].count(b"%") + cookies.count(b"\\") > MAX_ESCAPES:
        return f"{MAX_ESCAPES:,} escapes in its query and cookies"
    return None
