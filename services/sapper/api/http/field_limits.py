"""Limits on how many fields a request's head has: FastAPI's time grows with their square."""

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.http.problems import problem

MAX_QUERY_FIELDS = 100
MAX_HEADERS = 100
MAX_COOKIES = 500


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
    cookies = sum(value.count(b";") + 1 for name, value in scope["headers"] if name == b"cookie")
    return f"{MAX_COOKIES} cookies" if cookies > MAX_COOKIES else None
