"""Stored Dailies. Only `swap` rewrites one, and the table itself forbids a repeat."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, func, select, update

from sapper.engine.board import Board, Grade
from sapper.engine.code import decode
from sapper.engine.generation.daily import Daily
from sapper.store.database import insert
from sapper.store.tables import dailies, replaced_dailies


def add(connection: Connection, candidates: Sequence[Daily]) -> set[date]:
    """Store those whose date is free and whose board no date has had, and return their dates."""
    # In one order, so that overlapping writers cannot deadlock.
    rows = [_to_row(daily) for daily in sorted(candidates, key=lambda daily: daily.day)]
    if not rows:
        return set()
    statement = insert(connection, dailies).on_conflict_do_nothing().returning(dailies.c.day)
    added = set(connection.scalars(statement, rows))
    # Afterwards, because the insert may have waited for the very replacement that bars its board.
    barred = dailies.c.fingerprint.in_(select(replaced_dailies.c.fingerprint))
    if returning := added.intersection(connection.scalars(select(dailies.c.day).where(barred))):
        connection.execute(delete(dailies).where(dailies.c.day.in_(returning)))
    return added - returning


def lock(connection: Connection, day: date) -> Row[Any] | None:
    """The date's row, which nobody else can change until this transaction ends."""
    return connection.execute(select(dailies).where(dailies.c.day == day).with_for_update()).first()


def swap(connection: Connection, daily: Daily) -> bool:
    """Put this Daily in the place of its date's, unless some date has its board."""
    other = dailies.alias()
    is_free = ~exists().where(other.c.fingerprint == daily.fingerprint)
    statement = update(dailies).where(dailies.c.day == daily.day, is_free).values(_to_row(daily))
    return connection.execute(statement).rowcount > 0


def rows_between(connection: Connection, first: date, last: date) -> Sequence[Row[Any]]:
    """Rows in date order, both ends included. `from_row` reads one."""
    statement = select(dailies).where(dailies.c.day.between(first, last)).order_by(dailies.c.day)
    return connection.execute(statement).all()


def days_between(connection: Connection, first: date, last: date) -> set[date]:
    return set(connection.scalars(select(dailies.c.day).where(dailies.c.day.between(first, last))))


def fingerprints_between(connection: Connection, first: date, last: date) -> dict[date, str]:
    statement = select(dailies.c.day, dailies.c.fingerprint)
    rows = connection.execute(statement.where(dailies.c.day.between(first, last)))
    return {row.day: row.fingerprint for row in rows}


def ends(connection: Connection) -> tuple[date | None, date | None]:
    """The first and the last date that are stored."""
    first, last = connection.execute(select(func.min(dailies.c.day), func.max(dailies.c.day))).one()
    return first, last


def count_between(connection: Connection, first: date, last: date) -> int:
    statement = select(func.count()).where(dailies.c.day.between(first, last))
    return connection.execute(statement).scalar_one()


def from_row(row: Row[Any]) -> Daily:
    """Raises ValueError if the row has been damaged."""
    layout = decode(row.code)
    board = Board(layout.rows, layout.start, row.bbbv, row.opening, Grade(row.grade), row.code)
    return Daily(row.day, board, row.fingerprint, row.tries, row.rejections)


def _to_row(daily: Daily) -> dict[str, object]:
    return {
        "day": daily.day,
        "fingerprint": daily.fingerprint,
        "code": daily.board.code,
        "bbbv": daily.board.bbbv,
        "opening": daily.board.opening,
        "grade": str(daily.board.grade),
        "tries": daily.tries,
        "rejections": daily.rejections,
    }
