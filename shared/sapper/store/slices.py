"""Walking through a table a few rows at a time, round and round, with no cursor to keep."""

import math
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

ROWS = 25


def nth_slice(connection: Connection, table: Table, turn: int) -> Sequence[Row[Any]]:
    """Successive turns cover the table. Rows that move meanwhile wait for the next round."""
    total = connection.execute(select(func.count()).select_from(table)).scalar_one()
    offset = turn % max(1, math.ceil(total / ROWS)) * ROWS
    statement = select(table).order_by(*table.primary_key).offset(offset).limit(ROWS)
    return connection.execute(statement).all()
