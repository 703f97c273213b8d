"""The connection to SQLite or Postgres. No call waits for ever, and every failure is one line."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from sapper.store.cancellation import is_given_up
from sapper.store.errors import ErrorCode, Trouble, code_of, explain
from sapper.store.errors import StoreError as StoreError

PATIENCE_SECONDS = 10.0  # for a lock on SQLite, or for any one answer from Postgres
CONNECT_SECONDS = 3
POOL_SIZE = 8
OLDEST_SQLITE = (3, 35)  # the first with RETURNING


class Database:
    """A pool of connections, safe to share between threads but not across a fork."""

    def __init__(self, url: str, patience: float = PATIENCE_SECONDS) -> None:
        self._url = _parse(url)
        self.is_embedded = self._url.get_backend_name() == "sqlite"
        make_engine = _sqlite_engine if self.is_embedded else _postgres_engine
        self._engine = make_engine(self._url, patience)
        self._patience = patience
        self._opened_inode: int | None = None

    def __str__(self) -> str:
        """Where the database is, without its credentials."""
        url = self._url
        if self.is_embedded:
            return str(url.database)
        return f"{url.host or 'localhost'}:{url.port or 5432}/{url.database or ''}"

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that only reads, and so waits for no writer."""
        if self.is_embedded:
            return self._transaction(_sqlite_limit(self._patience), "BEGIN")
        return self._transaction(_postgres_limits(self._patience))

    def write(self, lock_seconds: float | None = None) -> AbstractContextManager[Connection]:
        """A transaction that commits on leaving, unless an error leaves with it."""
        if self.is_embedded:
            # A reader that turns writer fails at once if SQLite is busy; a declared writer waits.
            limit = _sqlite_limit(lock_seconds or self._patience)
            return self._transaction(limit, "BEGIN IMMEDIATE")
        return self._transaction(_postgres_limits(self._patience, lock_seconds))

    def outside_transaction(self) -> AbstractContextManager[Connection]:
        """For the SQLite pragmas that a transaction forbids."""
        return self._transaction()

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        self._require_same_file()
        try:
            with self._engine.begin() as connection:
                if self.is_embedded and self._opened_inode is None:
                    self._opened_inode = self._inode()
                for statement in opening:
                    connection.exec_driver_sql(statement)
                if is_given_up():
                    raise self.error("its answer is no longer awaited")
                yield connection
        except exc.TimeoutError as error:
            raise self.error("all of its connections are busy") from error
        except exc.DBAPIError as error:
            raise self.error(str(error.orig), code_of(error.orig)) from error

    def _require_same_file(self) -> None:
        """SQLite would go on writing to a deleted file, and all of that would be lost."""
        if self._opened_inode is not None and self._inode() != self._opened_inode:
            raise StoreError(
                f"Cannot use the database {self}: its file has been deleted, moved or replaced. "
                "Move it back. If it is lost, stop Sapper and restore a backup, or restart Sapper "
                "to start anew.",
                Trouble.FILE_GONE,
            )

    def _inode(self) -> int | None:
        try:
            return Path(str(self)).stat().st_ino
        except OSError:
            return None

    def error(self, reason: str, code: ErrorCode = 0) -> StoreError:
        first_line = " ".join(reason.partition("\n")[0].split()).rstrip(".")
        trouble, advice = explain(code)
        message = f"Cannot use the database {self}: {first_line}. {advice}"
        return StoreError(message.rstrip(), trouble)

    def close(self) -> None:
        self._engine.dispose()
        self._opened_inode = None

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


def _sqlite_limit(seconds: float) -> str:
    return f"PRAGMA busy_timeout = {seconds * 1000:.0f}"


def _postgres_limits(patience: float, lock_seconds: float | None = None) -> str:
    """The server gives up before the client does, or abandoned sessions would pile up.

    They are set for the transaction alone, since a pooler may share the session.
    """
    limits = {
        "lock_timeout": lock_seconds or patience / 2,
        "statement_timeout": patience * 0.8,
        # A stalled process must not keep its locks.
        "idle_in_transaction_session_timeout": patience * 2,
    }
    return "; ".join(f"SET LOCAL {name} = {limit * 1000:.0f}" for name, limit in limits.items())


def _pooled_engine(url: URL, **options: Any) -> Engine:  # noqa: ANN401
    engine = create_engine(
        url,
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=CONNECT_SECONDS,
        hide_parameters=True,  # the secret and players' names stay out of tracebacks
        **options,
    )

    @event.listens_for(engine, "handle_error")
    def reconnect_if_read_only(failure: ExceptionContext) -> None:
        """A connection stays read-only after a failover, or after the cause has been mended."""
        if explain(code_of(failure.original_exception)).trouble is Trouble.READ_ONLY:
            failure.is_disconnect = True

    return engine


def _sqlite_engine(url: URL, patience: float) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"Sapper needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python "
            f"has {sqlite3.sqlite_version}: use another Python, or set SAPPER_DATABASE_URL to a "
            "Postgres database."
        )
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
        # A prepared statement belongs to a session, which a pooler changes between transactions.
        options["prepare_threshold"] = None
        connection = ImpatientConnection.connect(*arguments, **options)
        connection.patience = patience
        return connection

    return engine
