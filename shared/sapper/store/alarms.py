"""Faults that stand until the work that met them succeeds."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from sapper.store.database import insert
from sapper.store.tables import alarms

CAP = "cap"  # its subject is a mode, or the date of a Daily
FAULT = "fault"  # its subject is the date of a Daily that failed its re-check
RECONNECTING = "reconnecting"  # its subject is a worker that cannot reach Redis


def sound(connection: Connection, kind: str, subject: str) -> bool:
    """Raise an alarm, and say whether it is a new one."""
    statement = insert(connection, alarms).values(kind=kind, subject=subject, raised_at=time.time())
    return bool(connection.scalar(statement.on_conflict_do_nothing().returning(alarms.c.kind)))


def renew(connection: Connection, kind: str, subject: str) -> None:
    """Raise an alarm of a kind that counts only while it is recent."""
    now = {"raised_at": time.time()}
    statement = insert(connection, alarms).values(kind=kind, subject=subject, **now)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["kind", "subject"], set_=now)
    )


def remove_older(connection: Connection, kind: str, moment: float) -> None:
    connection.execute(delete(alarms).where(alarms.c.kind == kind, alarms.c.raised_at < moment))


def clear(connection: Connection, kind: str, subjects: Collection[str]) -> None:
    """End those of the subjects' alarms that stand. There may be more subjects than SQL takes."""
    standing = connection.scalars(select(alarms.c.subject).where(alarms.c.kind == kind))
    if over := set(standing).intersection(subjects):
        connection.execute(delete(alarms).where(alarms.c.kind == kind, alarms.c.subject.in_(over)))


def standing(connection: Connection, kind: str, since: float = 0) -> list[str]:
    subjects = select(alarms.c.subject).where(alarms.c.kind == kind, alarms.c.raised_at >= since)
    return list(connection.scalars(subjects.order_by(alarms.c.subject)))
