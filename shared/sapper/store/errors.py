"""Why a database fails, and what an operator can do about it."""

import sqlite3
from enum import StrEnum, auto
from typing import NamedTuple

from sapper.engine.errors import SapperError


class Trouble(StrEnum):
    """The values are stored as kinds of alarm, so none may change."""

    UNUSABLE = auto()  # out of reach or damaged, and whatever has no name below
    FILE_GONE = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    LOCKED = auto()


class StoreError(SapperError):
    """The database is out of reach, or cannot do what was asked."""

    def __init__(self, message: str, trouble: Trouble = Trouble.UNUSABLE) -> None:
        super().__init__(message)
        self.trouble = trouble


class Explanation(NamedTuple):
    trouble: Trouble
    advice: str


ErrorCode = int | str  # SQLite's primary result code, or Postgres's SQLSTATE

_DAMAGED = Explanation(
    Trouble.UNUSABLE, "It is damaged: restore a backup, or move it away to start anew."
)
_FULL = Explanation(Trouble.DISK_FULL, "Free some disk space.")
_EXPLANATIONS: dict[ErrorCode, Explanation] = {
    sqlite3.SQLITE_BUSY: Explanation(
        Trouble.LOCKED, "Another program holds its lock: close that program."
    ),
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: Explanation(
        Trouble.DISK_FULL, "See whether its disk is full or failing."
    ),
    sqlite3.SQLITE_READONLY: Explanation(
        Trouble.READ_ONLY, "See that this user may write to it and to its folder."
    ),
    sqlite3.SQLITE_CANTOPEN: Explanation(
        Trouble.UNUSABLE, "See that its folder exists and that this user may write there."
    ),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    "25006": Explanation(
        Trouble.READ_ONLY,
        "It is read-only: point `SAPPER_DATABASE_URL` at the primary, or turn "
        "`default_transaction_read_only` off. A hosting service may turn it on when a disk fills.",
    ),
    "42501": Explanation(
        Trouble.READ_ONLY, "Grant Sapper's user the right to read and write its tables."
    ),
    "53100": _FULL,
    "55P03": Explanation(
        Trouble.LOCKED, "Another session holds a lock: find it in `pg_stat_activity` and end it."
    ),
}


def code_of(driver_error: BaseException | None) -> ErrorCode:
    # SQLite's extended codes keep the primary one in their low byte.
    primary = getattr(driver_error, "sqlite_errorcode", 0) & 0xFF
    return primary or getattr(driver_error, "sqlstate", None) or 0


def explain(code: ErrorCode) -> Explanation:
    return _EXPLANATIONS.get(code, Explanation(Trouble.UNUSABLE, ""))
