"""Checks a stored Daily again, taking nothing in its row on trust."""

from collections.abc import Container
from typing import Any

from sqlalchemy import Row

from sapper.engine.generation.daily import daily_faults
from sapper.engine.generation.fingerprint import fingerprint
from sapper.engine.generation.search import MAX_TRIES
from sapper.store import dailies


def row_faults(row: Row[Any], replaced: Container[str]) -> list[str]:
    """What is wrong with a row of the `dailies` table, each as a clause.

    `replaced` holds the fingerprints of the boards that may never return.
    """
    try:
        daily = dailies.from_row(row)
    except ValueError:
        return ["its code or its grade cannot be read"]
    faults = daily_faults(daily.board)
    # With every fingerprint true, the table's unique index proves that none repeats.
    if daily.fingerprint != (actual := fingerprint(daily.board)):
        faults.append("its fingerprint is that of another board")
    if actual in replaced:
        faults.append("its board was replaced, and may not return")
    if not (isinstance(daily.tries, int) and 1 <= daily.tries <= MAX_TRIES):
        faults.append(f"its tries are not 1 to {MAX_TRIES}")
    return faults
