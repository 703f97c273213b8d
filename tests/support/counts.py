"""Reading back what Sapper has counted."""

from sqlalchemy import func, select

from sapper.context import Context
from sapper.store.tables import counters


def counted(context: Context, name: str) -> dict[str, int]:
    """A counter's totals by label, with what this Context had yet to write."""
    context.tally.flush(context.database)
    totals = select(counters.c.label, func.sum(counters.c.amount)).group_by(counters.c.label)
    with context.database.read() as connection:
        rows = connection.execute(totals.where(counters.c.name == name))
        return {label: int(total) for label, total in rows}
