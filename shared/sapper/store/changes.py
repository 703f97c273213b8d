"""The log of what editors have changed. A line is written with its change, or not at all."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import Connection, select

from sapper.store.tables import changes

COMMAND_LINE = "command line"


class Change(NamedTuple):
    at: float
    source: str  # the editor's address, or COMMAND_LINE
    text: str


def record(connection: Connection, source: str, text: str) -> Change:
    change = Change(round(time.time(), 4), source, text)  # as many digits as SQLite prints
    connection.execute(changes.insert().values(id=secrets.token_hex(8), **change._asdict()))
    return change


def latest(connection: Connection, count: int) -> list[Change]:
    statement = select(*changes.c[Change._fields]).order_by(changes.c.at.desc()).limit(count)
    return [Change(*row) for row in connection.execute(statement).all()]
