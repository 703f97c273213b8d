"""One greedy client on loopback. As a program, it takes a pickled `Greed` on standard input."""

import asyncio
import json
import pickle
import resource
import sys
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle


class Manner(Enum):
    WAITS = auto()  # for each answer, and then asks again
    HANGS_UP = auto()  # soon after asking
    STALLS = auto()  # sends once, reads nothing, and comes back if it is closed
    PIPELINES = auto()  # reads the answers, but never waits for one


@dataclass(frozen=True)
class Load:
    requests: list[bytes]  # in turn
    connections: int = 64
    manner: Manner = Manner.WAITS
    pause: float = 0  # seconds from one request of a connection to its next


@dataclass
class Greed:
    load: Load
    address: str
    port: int
    seconds: float

    async def apply(self) -> Counter[str]:
        """How often each status was the answer."""
        self._heard, self._requests = Counter[str](), cycle(self.load.requests)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.seconds), asyncio.TaskGroup() as group:
                for _ in range(self.load.connections):
                    group.create_task(self._keep_connected())
        return self._heard

    async def _keep_connected(self) -> None:
        while True:
            try:
                reader, writer = await asyncio.open_connection(
                    "127.0.0.1", self.port, local_addr=(self.address, 0)
                )
                self._heard["connections"] += 1
                with closing(writer):
                    await self._use(reader, writer)
            except (ConnectionError, asyncio.IncompleteReadError):
                await asyncio.sleep(0.5)

    async def _use(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while True:
            pause = asyncio.create_task(asyncio.sleep(self.load.pause))
            writer.write(next(self._requests))
            match self.load.manner:
                case Manner.WAITS:
                    await self._hear(reader)
                case Manner.HANGS_UP:
                    await pause
                    return
                case Manner.STALLS:
                    await writer.drain()
                    while not (reader.at_eof() or writer.is_closing()):  # noqa: ASYNC110
                        await asyncio.sleep(1)
                    return
                case Manner.PIPELINES:
                    while await reader.read(2**16):
                        self._heard["reads"] += 1
                    return
            await pause

    async def _hear(self, reader: asyncio.StreamReader) -> None:
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        self._heard[head[9:12].decode()] += 1
        if b"transfer-encoding: chunked" in head:
            await reader.readuntil(b"\r\n0\r\n\r\n")
        else:
            await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))


if __name__ == "__main__":
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    greed = pickle.load(sys.stdin.buffer)
    print(flush=True)  # it has begun
    print(json.dumps(asyncio.run(greed.apply())))
