"""Reading back what Sapper has counted."""

from sqlalchemy import func, select

from sapper.store.tables import counters
from sapper.supply.context import Supply


def counted(supply: Supply, name: str) -> dict[str, int]:
    """A counter's totals by label, with what this Supply had yet to write."""
    supply.tally.flush(supply.database)
    totals = select(counters.c.label, func.sum(counters.c.amount)).group_by(counters.c.label)
    with supply.database.read() as connection:
        rows = connection.execute(totals.where(counters.c.name == name))
        return {label: int(total) for label, total in rows}
