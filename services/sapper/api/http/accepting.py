"""Takes new connections in batches, and sets each up in its client's turn.

uvloop accepts one in each pass of the event loop, and setting one up costs ten times as much as
accepting it. Either way, a player would wait behind the hundreds that another had just opened.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from sapper.api.fairness.connections import Connections
from sapper.api.http.protocol import shedding_answer

MAX_BATCH = 128
SETTING_UP_SECONDS = 0.0003  # with closing. The loop does both, so they cannot be timed here.


class BatchAcceptor:
    """Stands in for a protocol's class, so it is called for each connection that the loop takes."""

    def __init__(self, listener: socket.socket, protocol: Callable[..., asyncio.Protocol]) -> None:
        self._listener, self._protocol = listener, protocol

    def __call__(self, **arguments: Any) -> asyncio.Protocol:  # noqa: ANN401
        make = partial(self._protocol, **arguments)
        with suppress(OSError):  # no more are waiting
            self._listener.setblocking(False)
            for _ in range(MAX_BATCH):
                accepted, (host, *_) = self._listener.accept()
                _Accepted(accepted, host, make, arguments["app_state"]["connections"])
        return make()


class _Accepted:
    """A socket that waits to be set up. It counts against the bounds already."""

    is_idle = True
    _setting_up: ClassVar[set[asyncio.Task[None]]] = set()  # the loop holds a task only weakly

    def __init__(
        self,
        accepted: socket.socket,
        host: str,
        make: Callable[[], asyncio.Protocol],
        connections: Connections,
    ) -> None:
        self._socket, self._make, self._all = accepted, make, connections
        self._peer = connections.add(self, host)
        connections.in_turn(self._peer, self._start)

    def shed(self, status: int, detail: str) -> None:
        with self._socket, suppress(OSError):
            self._socket.send(shedding_answer(status, detail))

    def _start(self) -> None:
        if self in self._peer.connections:
            self._all.charge(self._peer, SETTING_UP_SECONDS)
            self._all.remove(self, self._peer)
            task = asyncio.create_task(self._set_up())
            self._setting_up.add(task)
            task.add_done_callback(self._setting_up.discard)

    async def _set_up(self) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._make, self._socket)
        except OSError:  # the client has already gone
            self._socket.close()
