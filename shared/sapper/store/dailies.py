"""Stored Dailies. None is ever rewritten, and the table itself forbids a repeat."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, func, select

from sapper.engine.board import Board, Grade
from sapper.engine.code import decode
from sapper.engine.generation.daily import Daily
from sapper.store.database import insert
from sapper.store.tables import dailies


def add(connection: Connection, candidates: Sequence[Daily]) -> set[date]:
    """Store those whose date and fingerprint are both free, and return their dates."""
    # In one order, so that overlapping writers cannot deadlock.
    rows = [_to_row(daily) for daily in sorted(candidates, key=lambda daily: daily.day)]
    if not rows:
        return set()
    statement = insert(connection, dailies).on_conflict_do_nothing().returning(dailies.c.day)
    return set(connection.scalars(statement, rows))


def rows_between(connection: Connection, first: date, last: date) -> Sequence[Row[Any]]:
    """Rows in date order, both ends included. `from_row` reads one."""
    statement = select(dailies).where(dailies.c.day.between(first, last)).order_by(dailies.c.day)
    return connection.execute(statement).all()


def days_between(connection: Connection, first: date, last: date) -> set[date]:
    return set(connection.scalars(select(dailies.c.day).where(dailies.c.day.between(first, last))))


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
