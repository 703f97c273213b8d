"""Brings a database to the current schema, or says why it cannot be used."""

import sqlite3
from contextlib import suppress
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import Connection, func, select

from sapper.settings import Settings
from sapper.store.database import Database, StoreError

_SCRIPTS = Path(__file__).parent
_ADVISORY_LOCK = int.from_bytes(b"sapper")


def open_database(settings: Settings) -> Database:
    """The database, ready to use. Only SQLite is migrated unasked: others may share Postgres."""
    database = Database(settings.resolve_database_url())
    try:
        if database.is_embedded:
            migrate(database)
        elif not _is_current(database):
            raise StoreError(f"The database {database} is not up to date: run `sapper migrate`.")
    except BaseException:
        database.close()
        raise
    return database


def migrate(database: Database, revision: str = "head") -> bool:
    """Upgrade in one transaction, one process at a time. Say whether there was anything to do."""
    if database.is_embedded:
        _prepare_file(database)
    if _is_current(database):
        return False
    with database.write() as connection:
        if not database.is_embedded:
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        command.upgrade(_config(connection), revision)
    return True


def _is_current(database: Database) -> bool:
    with database.read() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in _revisions():
        raise StoreError(
            f"The database {database} has schema {revision}, from a newer release: upgrade Sapper."
        )
    return revision == _revisions()[0]


def _prepare_file(database: Database) -> None:
    """Refuse a damaged SQLite file, and turn on the write-ahead log, which the file remembers."""
    # It will hold the secret. Where it cannot be made, SQLite says why.
    with suppress(OSError):
        Path(str(database)).touch(mode=0o600, exist_ok=False)
    with database.outside_transaction() as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise database.error("it fails SQLite's own check", sqlite3.SQLITE_CORRUPT)
        if connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal":
            # Of two processes that change the mode at once, SQLite fails one without waiting.
            with FileLock(f"{database}.lock"):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(_SCRIPTS).walk_revisions()]


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    return config
