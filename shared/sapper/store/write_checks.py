"""Whether the database takes writes, which no read can tell."""

import time
from collections.abc import Iterator
from contextlib import suppress
from secrets import token_hex

from sqlalchemy import Connection, delete, select, text

from sapper.store import alarms, tables
from sapper.store.database import Database
from sapper.store.errors import StoreError, Trouble

LOCK_SECONDS = 3  # none of Sapper's own writes holds a lock for this long
REMEMBERED_SECONDS = 30  # a job that still fails is planned again well within this

_PROBE = "probe"
# Those that can stop one job, or one user's, while the probe's small write passes.
_JOB_TROUBLES = {
    Trouble.DISK_FULL: "its disk is full. Free some disk space.",
    Trouble.READ_ONLY: "it may not write there. See that workers have the API's URL and rights.",
    Trouble.LOCKED: "another session or program holds a lock. End that one.",
}
# Autovacuum has no user, and gives way by itself. Another user's start time may be hidden.
_TABLE_LOCKS = text("""
    SELECT pid, string_agg(DISTINCT relname, ', ')
    FROM pg_locks JOIN pg_class ON oid = relation JOIN pg_stat_activity USING (pid)
    WHERE database = datid AND datname = current_database()
      AND relname = ANY(:tables) AND pg_table_is_visible(oid) AND usename IS NOT NULL
      AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
      AND coalesce(xact_start < now() - make_interval(secs => :seconds), true)
    GROUP BY pid ORDER BY bool_or(granted) DESC, pid LIMIT 1
""")


def require_writable(database: Database) -> None:
    """Raise the StoreError that a write meets now, or that a job has just met."""
    with database.write(LOCK_SECONDS) as connection:
        if not database.is_embedded:
            _require_unlocked_tables(database, connection)
        subject = token_hex(8)  # its own row, so that probes never wait for each other
        alarms.sound(connection, _PROBE, subject)
        connection.execute(delete(tables.alarms).filter_by(kind=_PROBE, subject=subject))
        failure = next(_job_failures(database, connection), None)
    if failure:
        raise failure


def note_failure(database: Database, job: str, error: StoreError) -> None:
    """Leave word for the health report. If even that cannot be written, nor can its probe."""
    if error.trouble in _JOB_TROUBLES:
        with suppress(StoreError), database.write(LOCK_SECONDS) as connection:
            alarms.renew(connection, error.trouble, job)


def note_success(connection: Connection, job: str) -> None:
    columns = tables.alarms.c
    connection.execute(
        delete(tables.alarms).where(columns.kind.in_(_JOB_TROUBLES), columns.subject == job)
    )


def _job_failures(database: Database, connection: Connection) -> Iterator[StoreError]:
    columns = tables.alarms.c
    recent = select(columns.kind, columns.subject).where(
        columns.kind.in_(_JOB_TROUBLES), columns.raised_at > time.time() - REMEMBERED_SECONDS
    )
    for kind, job in connection.execute(recent.order_by(columns.raised_at.desc())).all():
        reason = _JOB_TROUBLES[Trouble(kind)]
        yield StoreError(f"The job {job} fails on the database {database}: {reason}", Trouble(kind))


def _require_unlocked_tables(database: Database, connection: Connection) -> None:
    parameters = {"tables": list(tables.metadata.tables), "seconds": LOCK_SECONDS}
    if lock := connection.execute(_TABLE_LOCKS, parameters).first():
        pid, names = lock
        raise StoreError(
            f"Session {pid} keeps {names} locked in the database {database}. Let it finish, or "
            f"end it with `SELECT pg_terminate_backend({pid})`.",
            Trouble.LOCKED,
        )
