"""Bounds the sockets that are open and the bytes that wait in them.

Here a client is the peer itself, since no header has been read. A trusted proxy speaks for many,
so only the bounds on all clients together hold for it.
"""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import Protocol

from sapper.api.fairness.bodies import MEBIBYTE
from sapper.api.fairness.bounds import Bound, BoundsReached
from sapper.api.fairness.clients import subscriber
from sapper.api.fairness.turns import Step, Turns

MAX_CONNECTIONS = 4096
CLIENT_CONNECTIONS = 512
MAX_BYTES = 32 * MEBIBYTE
CLIENT_BYTES = 16 * MEBIBYTE


class Connection(Protocol):
    @property
    def is_idle(self) -> bool: ...

    def shed(self, status: int, detail: str) -> None:
        """Close, and let go of all that it holds."""


@dataclass(eq=False)
class Peer:
    name: str
    is_proxy: bool
    # Each with the bytes that it holds. The first is the one that has gone longest unused.
    connections: dict[Connection, int] = field(default_factory=dict)
    held: int = 0

    def touch(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections[connection] = self.connections.pop(connection)


class Connections:
    """Past a bound, whoever holds the most gives something up, so a newcomer always gets in."""

    def __init__(
        self, bounds: BoundsReached, turns: Turns, proxies: Sequence[IPv4Network | IPv6Network]
    ) -> None:
        self._bounds, self._turns, self._proxies = bounds, turns, proxies
        self._peers: dict[str, Peer] = {}
        self._count = self._held = 0
        # The other files are the database's, and those being sent.
        self._most = min(MAX_CONNECTIONS, _open_files_allowed() * 3 // 4)
        self._most_each = min(CLIENT_CONNECTIONS, self._most * 2 // 3)

    def add(self, connection: Connection, host: str) -> Peer:
        is_proxy = self._is_proxy(host)
        name = host if is_proxy else subscriber(host)
        peer = self._peers.get(name) or self._peers.setdefault(name, Peer(name, is_proxy))
        peer.connections[connection] = 0
        self._count += 1
        if len(peer.connections) > self._most_each and not is_proxy:
            detail = f"Too many connections: the limit is {self._most_each:,} for each client."
            self._shed(peer, _least_needed(peer), Bound.CLIENT_CONNECTIONS, 429, detail)
        elif self._count > self._most:
            most = max(self._peers.values(), key=lambda each: len(each.connections))
            detail = "The server has too many connections just now."
            self._shed(most, _least_needed(most), Bound.CONNECTIONS, 503, detail)
        return peer

    def in_turn(self, peer: Peer, step: Step) -> None:
        if peer.is_proxy:
            step()
        else:
            self._turns.company.note(peer.name)
            self._turns.run(peer.name, step)

    def charge(self, peer: Peer, seconds: float) -> None:
        self._turns.charge(peer.name, seconds)

    def remove(self, connection: Connection, peer: Peer) -> None:
        if connection in peer.connections:
            self._set_held(connection, peer, 0)
            del peer.connections[connection]
            self._count -= 1
            if not peer.connections:
                del self._peers[peer.name]

    def weigh(self, connection: Connection, peer: Peer, held: int) -> None:
        """Note how many bytes a connection now holds."""
        if connection not in peer.connections:
            return
        self._set_held(connection, peer, held)
        while peer.held > CLIENT_BYTES and not peer.is_proxy:
            detail = f"Too much at once: the limit is {CLIENT_BYTES:,} bytes for each client."
            self._shed(peer, _fullest(peer), Bound.CLIENT_BUFFERED_BYTES, 429, detail)
        while self._held > MAX_BYTES:
            most = max(self._peers.values(), key=lambda each: each.held)
            detail = "The server has too much to read just now."
            self._shed(most, _fullest(most), Bound.BUFFERED_BYTES, 503, detail)

    def _set_held(self, connection: Connection, peer: Peer, held: int) -> None:
        growth = held - peer.connections[connection]
        peer.connections[connection] = held
        peer.held += growth
        self._held += growth

    def _shed(self, peer: Peer, victim: Connection, bound: Bound, status: int, detail: str) -> None:
        self._bounds.note(bound, peer.name)
        self.remove(victim, peer)
        victim.shed(status, detail)

    def _is_proxy(self, host: str) -> bool:
        with suppress(ValueError):
            return any(ip_address(host) in network for network in self._proxies)
        return False


def _least_needed(peer: Peer) -> Connection:
    """The one that has been idle longest, or else the newest."""
    idle = (connection for connection in peer.connections if connection.is_idle)
    return next(idle, None) or next(reversed(peer.connections))


def _fullest(peer: Peer) -> Connection:
    return max(peer.connections, key=peer.connections.__getitem__)


def _open_files_allowed() -> int:
    """The process's limit, raised first if it may be: the usual 1,024 is too few."""
    wanted = 2 * MAX_CONNECTIONS
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard)
            )
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return wanted if soft == resource.RLIM_INFINITY else soft
