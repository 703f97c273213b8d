"""The figures on the stored Dailies."""

from datetime import date, timedelta

from sqlalchemy import Connection

from sapper.api.ops.schemas import DailiesHealth, Searches, Spread
from sapper.engine.generation.daily import BBBV_BAND, OPENING_BAND, REJECTIONS
from sapper.engine.generation.search import MAX_TRIES
from sapper.settings import Settings
from sapper.store import dailies, replaced, statistics
from sapper.supply.calendar import span_to_keep


class DailiesSurvey:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._searches: Searches | None = None
        self._replaced = 0

    def read(self, connection: Connection) -> DailiesHealth:
        stored = dailies.count_between(connection, date.min, date.max)
        replacements = replaced.count(connection)
        # The sums hold until a Daily is added or replaced.
        if not self._searches or (self._searches.stored, self._replaced) != (stored, replacements):
            self._searches, self._replaced = _searches(connection, stored), replacements
        days_ahead, gaps = self._coverage(connection)
        target = self._settings.days_ahead
        return DailiesHealth(
            **dict(self._searches), days_ahead=days_ahead, target=target, gaps=gaps
        )

    def _coverage(self, connection: Connection) -> tuple[int, int]:
        span, target = span_to_keep(self._settings), self._settings.days_ahead
        if dailies.count_between(connection, span.first, span.last) == len(span):
            return target, 0
        stored = dailies.days_between(connection, span.first, span.last)
        tomorrow = span.last - timedelta(target - 1)
        ahead = next((n for n in range(target) if tomorrow + timedelta(n) not in stored), target)
        return ahead, (max(stored) - span.first).days + 1 - len(stored) if stored else 0


def _searches(connection: Connection, stored: int) -> Searches:
    def spread(measure: str, low: int, high: int) -> Spread:
        return Spread(counts=statistics.daily_spread(connection, measure), low=low, high=high)

    return Searches(
        stored=stored,
        tries=spread("tries", 1, MAX_TRIES),
        rejections=statistics.daily_rejections(connection, REJECTIONS),
        bbbv=spread("bbbv", *BBBV_BAND),
        opening=spread("opening", *OPENING_BAND),
    )
