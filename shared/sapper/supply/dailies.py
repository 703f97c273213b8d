"""Finding and storing the Dailies."""

import logging
from collections.abc import Iterator
from datetime import date

from sapper.engine.daily import Daily, daily_candidates
from sapper.engine.errors import SearchCapError
from sapper.store import alarms, dailies
from sapper.supply.calendar import Span
from sapper.supply.context import Supply

LABEL = "daily"

log = logging.getLogger(__name__)


def missing_days(supply: Supply, span: Span) -> list[date]:
    with supply.database.read() as connection:
        if dailies.count_between(connection, span.first, span.last) == len(span):
            return []
        stored = dailies.days_between(connection, span.first, span.last)
    return [day for day in span.days() if day not in stored]


def stored_dailies(supply: Supply, span: Span) -> Iterator[Daily]:
    with supply.database.read() as connection:
        rows = dailies.rows_between(connection, span.first, span.last)
    for row in rows:
        try:
            yield dailies.from_row(row)
        except ValueError as error:
            raise supply.database.error(f"its Daily of {row.day} is damaged") from error


def fill_dailies(supply: Supply, span: Span) -> int:
    """Store the span's missing Dailies, and return how many this call stored.

    A date whose search reaches the cap raises an alarm and stays missing; the others go on.
    """
    searches = {day: daily_candidates(supply.secret, day) for day in missing_days(supply, span)}
    total = 0
    while found := [daily for day in searches if (daily := _next(supply, day, searches[day]))]:
        with supply.database.write() as connection:
            added = dailies.add(connection, found)
            settled = dailies.days_between(connection, span.first, span.last)
            alarms.clear(connection, alarms.CAP, [str(day) for day in added])
        total += len(added)
        supply.tally.add("made", LABEL, len(added))
        dropped = (daily.rejections["disagreement"] for daily in found if daily.day in added)
        supply.tally.add("disagreement", LABEL, sum(dropped))
        # What is still missing repeated another date's board, and takes its next candidate.
        searches = {daily.day: searches[daily.day] for daily in found if daily.day not in settled}
    return total


def provide_daily(supply: Supply, day: date) -> Daily:
    """The stored Daily, found and stored now if no job has yet."""
    span = Span(day, day)
    fill_dailies(supply, span)
    for daily in stored_dailies(supply, span):
        return daily
    raise SearchCapError(f"The search for the Daily of {day} reached its cap.")


def _next(supply: Supply, day: date, search: Iterator[Daily]) -> Daily | None:
    try:
        return next(search)
    except SearchCapError:
        with supply.database.write() as connection:
            is_news = alarms.sound(connection, alarms.CAP, str(day))
        # The same date fails the same way at every attempt, so it counts once.
        if is_news:
            supply.tally.add("cap", LABEL)
            log.error("The search for a Daily reached its cap", extra={"date": str(day)})
        return None
