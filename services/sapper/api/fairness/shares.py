"""A semaphore of which each client can hold only a part."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Shares:
    """Lends up to `each` to a client, and `total` to all. For use on the event loop only.

    A client's claims are met in order. When room comes free, those who hold least go first.
    """

    def __init__(self, each: int, total: float = math.inf) -> None:
        self._each, self._free = each, total
        self._held: dict[str, int] = {}
        self._waiting: dict[str, deque[tuple[int, asyncio.Future[None]]]] = {}

    def is_within_share(self, client: str, amount: int) -> bool:
        return self._held.get(client, 0) + amount <= self._each

    def has_room(self, client: str, amount: int) -> bool:
        """Whether `take` would return at once."""
        return client not in self._waiting and self._fits(client, amount)

    async def take(self, client: str, amount: int = 1) -> None:
        if self.has_room(client, amount):
            self._lend(client, amount)
            return
        lent = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(client, deque()).append((amount, lent))
        try:
            await lent
        except asyncio.CancelledError:
            self.give_back(client, 0 if lent.cancelled() else amount)
            raise

    def give_back(self, client: str, amount: int = 1) -> None:
        self._lend(client, -amount)
        if self._free < math.inf:
            for waiter in sorted(self._waiting, key=lambda each: self._held.get(each, 0)):
                self._serve(waiter)
        elif client in self._waiting:
            self._serve(client)

    @asynccontextmanager
    async def holding(self, client: str, amount: int = 1) -> AsyncIterator[None]:
        await self.take(client, amount)
        try:
            yield
        finally:
            self.give_back(client, amount)

    def _fits(self, client: str, amount: int) -> bool:
        return amount <= self._free and self.is_within_share(client, amount)

    def _lend(self, client: str, amount: int) -> None:
        self._free -= amount
        if held := self._held.pop(client, 0) + amount:
            self._held[client] = held

    def _serve(self, client: str) -> None:
        claims = self._waiting[client]
        while claims:
            amount, lent = claims[0]
            if not lent.cancelled():
                if not self._fits(client, amount):
                    return
                self._lend(client, amount)
                lent.set_result(None)
            claims.popleft()
        del self._waiting[client]
