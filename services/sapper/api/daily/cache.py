"""Dailies in memory, ready to send. A stored Daily never changes, so none goes stale."""

import hashlib
import json
from datetime import date, timedelta
from typing import NamedTuple

from sapper.context import Context
from sapper.engine.generation.daily import Daily, difficulty
from sapper.supply.calendar import Span, newest_public_day
from sapper.supply.dailies import fill_dailies, provide_daily, stored_dailies

# Clocks run from UTC−12 to UTC+14, so up to three dates are someone's today.
LIVE_DAYS = 3
DAYS_CACHED = 31  # either side of today: an outage of the database shorter than this is not felt


class CachedDaily(NamedTuple):
    body: bytes
    etag: str


class DailyCache:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._dailies: dict[date, CachedDaily] = {}

    def get(self, day: date) -> CachedDaily | None:
        return self._dailies.get(day)

    def fetch(self, day: date) -> CachedDaily:
        return self._keep(provide_daily(self._context, day))

    def fetch_ahead(self) -> None:
        """Load what is stored around today, and store what is live if no job has."""
        today = newest_public_day()
        reach = timedelta(DAYS_CACHED)
        if near := self._not_cached(today - reach, today + reach):
            self._keep_stored(near)
        if live := self._not_cached(today - timedelta(LIVE_DAYS - 1), today):
            fill_dailies(self._context, live)
            self._keep_stored(live)

    def _not_cached(self, first: date, last: date) -> Span | None:
        days = Span(max(first, self._context.settings.first_daily), last).days()
        missing = [day for day in days if day not in self._dailies]
        return Span(missing[0], missing[-1]) if missing else None

    def _keep_stored(self, span: Span) -> None:
        for daily in stored_dailies(self._context, span):
            self._keep(daily)

    def _keep(self, daily: Daily) -> CachedDaily:
        document = daily.board.to_dict() | {
            "date": daily.day.isoformat(),
            "difficulty": difficulty(daily.board),
            "first_date": self._context.settings.first_daily.isoformat(),
        }
        body = json.dumps(document, separators=(",", ":")).encode()
        cached = self._dailies[daily.day] = CachedDaily(
            body, f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        )
        return cached
