"""Words that a new nickname may not hold."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from sapper.store.database import insert
from sapper.store.tables import blocked_words


class BlockedWord(NamedTuple):
    folded: str
    word: str  # as the editor wrote it
    whole: bool  # whether it is let through inside a longer word


def read(connection: Connection) -> list[BlockedWord]:
    rows = connection.execute(select(*blocked_words.c[BlockedWord._fields])).all()
    return sorted(BlockedWord(*row) for row in rows)


def put(connection: Connection, word: BlockedWord) -> None:
    statement = insert(connection, blocked_words).values(word._asdict())
    connection.execute(
        statement.on_conflict_do_update(index_elements=["folded"], set_=word._asdict())
    )


def remove(connection: Connection, folded: str) -> str | None:
    """The word as it was written, if it was there."""
    statement = delete(blocked_words).where(blocked_words.c.folded == folded)
    word: str | None = connection.scalar(statement.returning(blocked_words.c.word))
    return word
