"""Checks a stored Daily again, taking nothing in its row on trust."""

from typing import Any

from sqlalchemy import Row

from sapper.engine.generation.daily import daily_faults
from sapper.engine.generation.fingerprint import fingerprint
from sapper.store import dailies


def row_faults(row: Row[Any]) -> list[str]:
    """What is wrong with a row of the `dailies` table, each as a clause."""
    try:
        daily = dailies.from_row(row)
    except ValueError:
        return ["its code or its grade cannot be read"]
    faults = daily_faults(daily.board)
    # With every fingerprint true, the table's unique index proves that none repeats.
    if daily.fingerprint != fingerprint(daily.board):
        faults.append("its fingerprint is that of another board")
    return faults
