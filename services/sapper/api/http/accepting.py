"""Takes new connections in batches.

uvloop accepts one in each pass of the event loop. While the loop is busy, a player would wait for
seconds behind the hundreds that another client had just opened.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

MAX_BATCH = 128  # these are open before any bound sees them, so they come out of the spare files


class BatchAcceptor:
    """Stands in for a protocol's class, so it is called for each connection that the loop takes."""

    def __init__(self, listener: socket.socket, protocol: Callable[..., asyncio.Protocol]) -> None:
        self._listener, self._protocol = listener, protocol
        self._joining: set[asyncio.Task[None]] = set()

    def __call__(self, **arguments: object) -> asyncio.Protocol:
        make = partial(self._protocol, **arguments)
        with suppress(OSError):  # no more are waiting
            self._listener.setblocking(False)
            while len(self._joining) < MAX_BATCH:
                task = asyncio.create_task(_join(self._listener.accept()[0], make))
                self._joining.add(task)
                task.add_done_callback(self._joining.discard)
        return make()


async def _join(connection: socket.socket, make: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(make, connection)
    except OSError:  # the client has already gone
        connection.close()
