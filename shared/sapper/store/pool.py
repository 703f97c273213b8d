"""Checked boards that wait to be handed out."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select

from sapper.engine.mode import Kind, Mode
from sapper.engine.size import STANDARD_SIZES
from sapper.store.tables import pool

# Release 1.0.0 stores under these names Hard boards that a count of the mines left may clear.
OUTDATED_NAMES = frozenset(str(Mode(size, Kind.HARD)) for size in STANDARD_SIZES.values())


class ReadyBoard(NamedTuple):
    """A board's code, and the Board as JSON."""

    code: str
    document: str


def add(connection: Connection, mode: Mode, boards: Sequence[ReadyBoard]) -> None:
    name = _stored_name(mode)
    rows = [{"mode": name, "code": code, "document": document} for code, document in boards]
    if rows:
        connection.execute(pool.insert(), rows)


def claim(connection: Connection, mode: Mode, count: int) -> list[ReadyBoard]:
    """Take up to `count` of the oldest boards. They are the caller's alone once this commits."""
    oldest = (
        select(pool.c.id)
        .where(pool.c.mode == _stored_name(mode))
        .order_by(pool.c.id)
        .limit(count)
        .with_for_update(skip_locked=True)
        # As a plain subquery Postgres may run this more than once, and so pass the limit.
        .cte()
    )
    taken = delete(pool).where(pool.c.id.in_(select(oldest.c.id)))
    rows = connection.execute(taken.returning(pool.c.code, pool.c.document))
    return [ReadyBoard(code, document) for code, document in rows.all()]


def remove(connection: Connection, ids: Sequence[int]) -> None:
    connection.execute(delete(pool).where(pool.c.id.in_(ids)))


def depth(connection: Connection, mode: Mode) -> int:
    return connection.execute(
        select(func.count()).where(pool.c.mode == _stored_name(mode))
    ).scalar_one()


def _stored_name(mode: Mode) -> str:
    """A Hard pool's size is spelled out, as in `9x9x10-hard`, to set it apart from the outdated.

    A process of 1.0.0 neither adds to such a pool nor, since it can read the name, finds it faulty.
    """
    if mode.kind is not Kind.HARD:
        return str(mode)
    return f"{mode.size.width}x{mode.size.height}x{mode.size.mines}-{mode.kind}"
