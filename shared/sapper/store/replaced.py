"""The boards that were once a date's Daily, and so can never be one again."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, func, select

from sapper.store.database import insert
from sapper.store.tables import replaced_dailies as replaced


def add(connection: Connection, day: date, fingerprints: Iterable[str], tries: int) -> None:
    """`tries` is that of the Daily that has taken their place."""
    rows = [{"fingerprint": each, "day": day, "successor_tries": tries} for each in fingerprints]
    if rows:
        connection.execute(insert(connection, replaced).on_conflict_do_nothing(), rows)


def fingerprints(connection: Connection) -> set[str]:
    return set(connection.scalars(select(replaced.c.fingerprint)))


def by_day(connection: Connection, first: date, last: date) -> dict[date, list[str]]:
    found = defaultdict(list)
    statement = select(replaced.c.day, replaced.c.fingerprint).order_by(replaced.c.fingerprint)
    for day, fingerprint in connection.execute(
        statement.where(replaced.c.day.between(first, last))
    ):
        found[day].append(fingerprint)
    return dict(found)


def chosen_tries(connection: Connection) -> dict[date, int]:
    """For each date that was replaced, the try at which its search found the latest choice."""
    statement = select(replaced.c.day, func.max(replaced.c.successor_tries))
    return {day: tries for day, tries in connection.execute(statement.group_by(replaced.c.day))}  # noqa: C416


def count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(replaced)).scalar_one()
