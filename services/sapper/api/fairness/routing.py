"""How a route gets its fair share. Make it on a `Router`, and do its work through `in_turn`:

    @router.post("/api/v1/hint")
    @terms(Priority.HINT, seconds=0.135)
    async def give_hint(request: Request, body: HintRequest) -> Response:
        return await in_turn(request, lambda deadline: answer(hint(body, deadline.at)))

The body is then read up to the route's limit, and is parsed off the event loop.
"""

import math
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from sapper.api.fairness.clients import client_of
from sapper.api.fairness.jobs import Deadline, Priority
from sapper.api.http.json_bodies import is_json, parse
from sapper.api.services import services_of

T = TypeVar("T")
Endpoint = TypeVar("Endpoint", bound=Callable[..., object])

# Parsing this much takes less than handing it to a thread would. Any position fits.
PARSED_ON_THE_LOOP_BYTES = 1024


@dataclass(frozen=True)
class Terms:
    priority: Priority = Priority.FILE
    seconds: float = 1.0  # from the request's arrival to its work's deadline
    body_bytes: int = 64 * 1024


def terms(
    priority: Priority, *, seconds: float = Terms.seconds, body_bytes: int = Terms.body_bytes
) -> Callable[[Endpoint], Endpoint]:
    """States a route's terms. One that states none gets those of `Terms`."""

    def mark(endpoint: Endpoint) -> Endpoint:
        vars(endpoint)["terms"] = Terms(priority, seconds, body_bytes)
        return endpoint

    return mark


def called_directly(endpoint: Endpoint) -> Endpoint:
    """For a busy route that takes only `request` and any `body`, and has no dependencies.

    It is spared FastAPI's handler, which takes a tenth of such a request's time.
    """
    vars(endpoint)["direct"] = True
    return endpoint


async def in_turn(
    request: Request, work: Callable[[Deadline], T], *, priority: Priority | None = None
) -> T:
    """Run `work` on the route's terms. It is stopped if the client hangs up.

    Until the kernels are compiled, the deadline of all that cannot wait for them is in the past.
    """
    queue, stated = services_of(request).work_queue, _terms_of(request.scope["endpoint"])
    priority = stated.priority if priority is None else priority
    arrived = request.state.arrived
    can_wait = priority in (Priority.BOARD, Priority.FILE)
    return await queue.run(
        work,
        client=client_of(request.scope),
        priority=priority,
        arrived=arrived,
        due=arrived + stated.seconds if queue.is_warm or can_wait else -math.inf,
        hang_up=partial(_hang_up, request),
    )


class FairRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, is_direct = super().get_route_handler(), "direct" in vars(self.endpoint)
        if not (self.body_field or "requestBody" in (self.openapi_extra or {})):
            return self.endpoint if is_direct else handle
        stated = _terms_of(self.endpoint)
        model = self.body_field.field_info.annotation if self.body_field else None
        shape = TypeAdapter[object](model) if model else None
        # A search may be stopped for good, and its body must be parsed all the same.
        parsing = min(stated.priority, Priority.FILE)

        async def handle_with_body(request: Request) -> Response:
            async with services_of(request).bodies.read(request, stated.body_bytes) as body:
                if not (shape and body and is_json(request.headers)):
                    parsed = None
                elif len(body) <= PARSED_ON_THE_LOOP_BYTES:
                    parsed = parse(body, shape)
                else:
                    parsed = await in_turn(request, lambda _: parse(body, shape), priority=parsing)
                if is_direct and parsed is not None:
                    response: Response = await self.endpoint(request, parsed)
                    return response
                return await handle(_ReadRequest(request, body, parsed))

        return handle_with_body


class Router(APIRouter):
    def __init__(self, tag: str) -> None:
        super().__init__(tags=[tag], route_class=FairRoute)


class _ReadRequest(Request):
    """Hands FastAPI a body that is already its model, which pydantic does not check again."""

    def __init__(self, request: Request, body: bytes, parsed: object) -> None:
        super().__init__(request.scope, request.receive)
        self._read, self._parsed = body, parsed

    async def body(self) -> bytes:
        return self._read

    async def json(self) -> object:
        return self._parsed


def _terms_of(endpoint: object) -> Terms:
    return getattr(endpoint, "terms", None) or Terms()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
