"""Sums over the counters and the Dailies, and the folding that keeps the counters small."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, delete, func, select

from sapper.store.counters import add
from sapper.store.tables import counters, dailies

# Old minutes are added into this one, so that a total never falls.
_LONG_AGO = 0

Series = defaultdict[tuple[str, str], list[int]]


def totals(connection: Connection) -> Counter[tuple[str, str]]:
    """Each count since the database was made, by name and label."""
    key = (counters.c.name, counters.c.label)
    rows = connection.execute(select(*key, func.sum(counters.c.amount)).group_by(*key))
    return Counter({(name, label): int(amount) for name, label, amount in rows})


def by_minute(connection: Connection, minutes: range) -> Series:
    """Each count's amount in each of the minutes, by name and label."""
    series: Series = defaultdict(lambda: [0] * len(minutes))
    statement = select(counters).where(counters.c.minute.between(minutes[0], minutes[-1]))
    for row in connection.execute(statement):
        series[row.name, row.label][row.minute - minutes[0]] = row.amount
    return series


def fold_before(connection: Connection, minute: int, dropping: Collection[str]) -> None:
    """Replace the earlier minutes by their sums. The names in `dropping` keep no sum."""
    old = delete(counters).where(counters.c.minute > _LONG_AGO, counters.c.minute < minute)
    sums = Counter[tuple[str, str]]()
    for row in connection.execute(old.returning(counters)):
        if row.name not in dropping:
            sums[row.name, row.label] += row.amount
    if sums:
        add(connection, _LONG_AGO, sums)


def daily_spread(connection: Connection, measure: str) -> dict[int, int]:
    """How many Dailies have each value of `tries`, `bbbv` or `opening`."""
    column = dailies.c[measure]
    return dict(connection.execute(select(column, func.count()).group_by(column)).all())


def daily_rejections(connection: Connection, reasons: Iterable[str]) -> dict[str, int]:
    sums = (func.sum(dailies.c.rejections[name].as_integer()).label(name) for name in reasons)
    row = connection.execute(select(*sums)).mappings().one()
    return {reason: int(count or 0) for reason, count in row.items()}
