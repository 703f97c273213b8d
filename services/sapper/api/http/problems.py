"""Every failure as a problem document. Routes just raise: InputError is a 422, StoreError a 503."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from sapper.api.fairness.jobs import OutOfTimeError
from sapper.api.http.headers import NO_STORE, PROTECTIVE_HEADERS
from sapper.engine.errors import InputError, SearchCapError
from sapper.store.database import StoreError

MEDIA_TYPE = "application/problem+json"
TRY_AGAIN = {"Retry-After": "5"}
FAULTS_NAMED = 3

_PLAINER = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "This address does not take that method.",
}


class Problem(BaseModel):
    """Why a request failed, as RFC 9457 lays out."""

    type: str
    title: str
    status: int
    detail: Annotated[str, Field(description="The cause, in a sentence fit to show.")]


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    title = HTTPStatus(status).phrase
    document = Problem(type="about:blank", title=title, status=status, detail=detail)
    # Escaped to ASCII, since a detail may quote half of a surrogate pair.
    body = json.dumps(dict(document))
    return Response(body, status, {**NO_STORE, **(headers or {})}, MEDIA_TYPE)


def answer_failures_with_problems(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, _PLAINER.get(error.detail, error.detail), error.headers)

    @app.exception_handler(RequestValidationError)
    async def misshapen(_: Request, error: RequestValidationError) -> Response:
        return problem(422, " ".join(map(_describe, error.errors()[:FAULTS_NAMED])))

    @app.exception_handler(InputError)
    async def unusable(_: Request, error: InputError) -> Response:
        return problem(422, str(error))

    @app.exception_handler(SearchCapError)
    async def not_found_in_time(_: Request, error: SearchCapError) -> Response:
        return problem(503, str(error), TRY_AGAIN)

    @app.exception_handler(OutOfTimeError)
    async def too_busy(_request: Request, _error: OutOfTimeError) -> Response:
        return problem(503, "The server is too busy to finish this in time.", TRY_AGAIN)

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_request: Request, _error: ClientDisconnect) -> Response:
        return problem(400, "The client hung up.")  # which nobody receives

    @app.exception_handler(StoreError)
    async def database_away(_request: Request, _error: StoreError) -> Response:
        # The error names the database's host, which is for the log alone.
        return problem(503, "The server cannot use its database just now.", TRY_AGAIN)

    @app.exception_handler(Exception)
    async def crashed(_request: Request, _error: Exception) -> Response:
        # This one answers from outside all middleware.
        return problem(500, "The server failed, and its log says why.", PROTECTIVE_HEADERS)


def _describe(fault: Mapping[str, Any]) -> str:
    source, *path = fault["loc"]
    if not path and (fault["type"] == "missing" or isinstance(fault["input"], bytes)):
        return "Send a JSON body, with Content-Type: application/json."
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
    reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] in ("model_type", "model_attributes_type"):
        reason = "Input should be a JSON object"
    return f"{place.lstrip('.') or source}: {reason}."
