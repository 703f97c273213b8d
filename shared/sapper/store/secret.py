"""The secret that Dailies and tickets derive from, and which processes use which."""

import hmac
import time
from collections import defaultdict
from secrets import token_urlsafe

from sqlalchemy import Connection, select

from sapper.settings import Settings
from sapper.store import heartbeats
from sapper.store.database import Database, insert
from sapper.store.heartbeats import SECRET, Heartbeat
from sapper.store.tables import secrets

_NAME = "secret"
_HOLDER = "secret of "  # keeps a worker's two heartbeats apart


def resolve_secret(settings: Settings, database: Database) -> str:
    """The secret that was set, which is never stored, or else the one the first caller makes."""
    if settings.secret:
        return settings.secret.get_secret_value()
    stored = select(secrets.c.value).where(secrets.c.name == _NAME)
    # Reading first lets a server start on a full disk.
    with database.read() as connection:
        secret: str | None = connection.scalar(stored)
    if secret:
        return secret
    with database.write() as connection:
        draft = insert(connection, secrets).values(name=_NAME, value=token_urlsafe(32))
        connection.execute(draft.on_conflict_do_nothing())
        return str(connection.scalar(stored))


def declare(connection: Connection, process: str, secret: str) -> None:
    """Record which secret a process uses, by a fingerprint that does not give it away."""
    fingerprint = hmac.digest(secret.encode(), b"fingerprint", "sha256")[:4].hex()
    now = time.time()
    heartbeats.put(connection, Heartbeat(_HOLDER + process, SECRET, now, now, fingerprint))


def withdraw(connection: Connection, process: str) -> None:
    heartbeats.remove(connection, _HOLDER + process)


def processes_by_secret(connection: Connection, since: float) -> list[list[str]]:
    """Those that have declared one since then, with the largest group first."""
    groups = defaultdict(list)
    for heartbeat in heartbeats.of_role(connection, SECRET):
        if heartbeat.seen_at >= since:
            groups[heartbeat.job].append(heartbeat.name.removeprefix(_HOLDER))
    return sorted(map(sorted, groups.values()), key=lambda group: (-len(group), group))
