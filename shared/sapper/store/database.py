"""The connection to SQLite or Postgres. No call waits for ever, and every failure is one line."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from sapper.engine.errors import SapperError

PATIENCE_SECONDS = 10.0  # for a lock on SQLite, or for any one answer from Postgres
CONNECT_SECONDS = 3
POOL_SIZE = 8

_SQLITE_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another program holds its lock: close that program.",
    sqlite3.SQLITE_FULL: "Free some disk space.",
    sqlite3.SQLITE_IOERR: "See whether its disk is full or failing.",
    sqlite3.SQLITE_READONLY: "See that this user may write to it and to its folder.",
    sqlite3.SQLITE_CANTOPEN: "See that its folder exists and that this user may write there.",
    sqlite3.SQLITE_CORRUPT: "It is damaged: restore a backup, or move it away to start anew.",
    sqlite3.SQLITE_NOTADB: "It is damaged: restore a backup, or move it away to start anew.",
}


class StoreError(SapperError):
    """The database is out of reach, or cannot do what was asked."""


class Database:
    """A pool of connections, safe to share between threads but not across a fork."""

    def __init__(self, url: str, patience: float = PATIENCE_SECONDS) -> None:
        self._url = _parse(url)
        self.is_embedded = self._url.get_backend_name() == "sqlite"
        make_engine = _sqlite_engine if self.is_embedded else _postgres_engine
        self._engine = make_engine(self._url, patience)
        self._patience_ms = int(patience * 1000)

    def __str__(self) -> str:
        """Where the database is, without its credentials."""
        url = self._url
        if self.is_embedded:
            return str(url.database)
        return f"{url.host or 'localhost'}:{url.port or 5432}/{url.database or ''}"

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that only reads, and so waits for no writer."""
        return self._transaction("BEGIN" if self.is_embedded else None)

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction that commits on leaving, unless an error leaves with it."""
        if self.is_embedded:
            # A reader that turns writer fails at once if SQLite is busy; a declared writer waits.
            return self._transaction("BEGIN IMMEDIATE")
        # A stalled process must not keep its locks, nor abandoned sessions pile up behind them.
        # Set for the transaction alone, since a pooler may share the session.
        return self._transaction(
            f"SET LOCAL lock_timeout = {self._patience_ms // 2}; "
            f"SET LOCAL idle_in_transaction_session_timeout = {self._patience_ms * 2}"
        )

    def outside_transaction(self) -> AbstractContextManager[Connection]:
        """For the SQLite pragmas that a transaction forbids."""
        return self._transaction(None)

    @contextmanager
    def _transaction(self, opening: str | None) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if opening:
                    connection.exec_driver_sql(opening)
                yield connection
        except exc.TimeoutError as error:
            raise self.error("all of its connections are busy") from error
        except exc.DBAPIError as error:
            # SQLite's extended codes keep the primary one in their low byte.
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            raise self.error(str(error.orig), code) from error

    def error(self, reason: str, sqlite_code: int = 0) -> StoreError:
        first_line = " ".join(reason.partition("\n")[0].split()).rstrip(".")
        advice = _SQLITE_ADVICE.get(sqlite_code, "")
        return StoreError(f"Cannot use the database {self}: {first_line}. {advice}".rstrip())

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def _parse(text: str) -> URL:
    # These messages leave the URL out, since it may hold a password.
    unreadable = StoreError(
        "The database URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any @ in the password as %40, or as sqlite:///PATH."
    )
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise unreadable from None
    if "@" in f"{url.host}":
        raise unreadable
    if url.get_backend_name() != "sqlite":
        return url.set(drivername="postgresql+psycopg")
    if url.host:
        raise unreadable
    if url.database in (None, "", ":memory:"):
        raise StoreError("The database URL names no file: SQLite in memory would keep nothing.")
    return url


def _pooled_engine(url: URL, **options: Any) -> Engine:  # noqa: ANN401
    return create_engine(
        url,
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=CONNECT_SECONDS,
        hide_parameters=True,  # the secret and players' names stay out of tracebacks
        **options,
    )


def _sqlite_engine(url: URL, patience: float) -> Engine:
    # Left to itself, the driver would begin late, and never before a change of schema.
    return _pooled_engine(url, connect_args={"timeout": patience, "isolation_level": None})


def _postgres_engine(url: URL, patience: float) -> Engine:
    from sapper.store.postgres import ImpatientConnection  # psycopg is slow to import

    engine = _pooled_engine(url, pool_pre_ping=True)

    @event.listens_for(engine, "do_connect")
    def connect(
        _dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]
    ) -> ImpatientConnection:
        options.setdefault("connect_timeout", CONNECT_SECONDS)
        options.setdefault("application_name", "sapper")
        connection = ImpatientConnection.connect(*arguments, **options)
        connection.patience = patience
        return connection

    return engine
