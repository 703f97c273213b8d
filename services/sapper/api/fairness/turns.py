"""Shares the event loop by the time that each client's work on it takes.

Taking a connection, parsing what it sends and answering its requests are all charged. In one pass
of the loop a client gets one slice. In company it also gets only its share of the time.

A slice is timed by the clock. Beside a busy thread each read waits for the GIL, and a slice of
processor time would keep the loop from others ten times as long.
"""

import asyncio
import time
import types
from collections import OrderedDict, deque
from collections.abc import Callable, Coroutine, Generator
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from sapper.api.fairness.clients import Company, client_of, current_client

SLICE_SECONDS = 0.003
SHARE = 0.25
CREDIT_SECONDS = 0.03  # that a client may use beyond its share, so a page load is not held up
STEPS_A_PASS = 16  # waking a request costs little at once, so the slice alone would wake them all
MAX_ACCOUNTS = 10_000

Step = Callable[[], object]


class Turns:
    def __init__(self) -> None:
        self._repaid_at: OrderedDict[str, float] = OrderedDict()
        self._used_in_pass: dict[str, float] = {}
        self._waiting: dict[str, deque[Step]] = {}
        self.company = Company()

    def run(self, client: str, step: Step) -> None:
        """Call `step` now, or else in the client's turn."""
        if client in self._waiting or self._is_spent(client):
            self._line_of(client).append(step)
        else:
            self._run_charged(client, step)

    async def wait(self, client: str) -> None:
        if client in self._waiting or self._is_spent(client):
            await _woken(self._line_of(client).append)
            while self._is_spent(client):  # by those that were woken with it
                await _woken(self._line_of(client).appendleft)

    @types.coroutine
    def charged(self, client: str, work: Coroutine[Any, Any, None]) -> Generator[Any, Any, None]:
        """Await `work`, and charge for the time that it runs but not for the time that it waits."""
        resume: Callable[[Any], Any] = work.send
        given = None
        while True:
            started = _clocks()
            try:
                awaited = resume(given)
            except StopIteration:
                return
            finally:
                self._charge_since(client, started)
            try:
                resume, given = work.send, (yield awaited)
            except BaseException as error:  # noqa: BLE001  # a cancellation, which is passed on
                resume, given = work.throw, error

    def charge(self, client: str, seconds: float, elapsed: float = 0) -> None:
        """`seconds` are the processor's, and `elapsed` the clock's."""
        if not self._used_in_pass:
            asyncio.get_running_loop().call_soon(self._used_in_pass.clear)
        self._used_in_pass[client] = self._used_in_pass.get(client, 0) + max(seconds, elapsed)
        if self.company.is_present:
            owing_from = max(self._repaid_at.pop(client, 0), time.monotonic())
            self._repaid_at[client] = owing_from + seconds / SHARE
            if len(self._repaid_at) > MAX_ACCOUNTS:
                self._repaid_at.popitem(last=False)

    def _is_spent(self, client: str) -> bool:
        return self._used_in_pass.get(client, 0) > SLICE_SECONDS or self._rest_left(client) > 0

    def _rest_left(self, client: str) -> float:
        return self._repaid_at.get(client, 0) - time.monotonic() - CREDIT_SECONDS / SHARE

    def _run_charged(self, client: str, step: Step) -> None:
        started = _clocks()
        step()
        self._charge_since(client, started)

    def _charge_since(self, client: str, started: tuple[float, float]) -> None:
        worked, now = _clocks()
        self.charge(client, worked - started[0], now - started[1])

    def _line_of(self, client: str) -> deque[Step]:
        if client not in self._waiting:
            self._waiting[client] = deque()
            self._plan_turn(client)
        return self._waiting[client]

    def _plan_turn(self, client: str) -> None:
        loop = asyncio.get_running_loop()
        if (rest := self._rest_left(client)) > 0:
            loop.call_later(rest + SLICE_SECONDS, self._give_turn, client)
        else:
            loop.call_soon(self._give_turn, client)

    def _give_turn(self, client: str) -> None:
        line = self._waiting[client]
        try:
            for _ in range(STEPS_A_PASS):
                if not line or self._is_spent(client):
                    break
                self._run_charged(client, line.popleft())
        finally:
            if line:
                self._plan_turn(client)
            else:
                del self._waiting[client]


class TakingTurns:
    """Also notes `request.state.arrived` and `current_client`."""

    def __init__(self, app: ASGIApp, turns: Turns) -> None:
        self._app, self._turns = app, turns

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        scope.setdefault("state", {})["arrived"] = time.monotonic()
        client = client_of(scope)
        current_client.set(client)
        self._turns.company.note(client)
        await self._turns.wait(client)
        return await self._turns.charged(client, self._app(scope, receive, send))  # type: ignore[arg-type]


def _clocks() -> tuple[float, float]:
    return time.thread_time(), time.monotonic()


async def _woken(join_line: Callable[[Step], None]) -> None:
    woken = asyncio.Event()
    join_line(woken.set)
    await woken.wait()
