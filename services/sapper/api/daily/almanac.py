"""Dailies in memory, ready to send. A stored Daily never changes, so none goes stale."""

import hashlib
import json
from datetime import date, timedelta
from typing import NamedTuple

from sapper.engine.daily import Daily
from sapper.supply.calendar import Span, newest_public_day
from sapper.supply.context import Supply
from sapper.supply.dailies import fill_dailies, provide_daily, stored_dailies

# Clocks run from UTC−12 to UTC+14, so up to three dates are someone's today.
LIVE_DAYS = 3
DAYS_IN_HAND = 31  # either side of today: an outage of the database shorter than this is not felt


class Page(NamedTuple):
    body: bytes
    etag: str


class Almanac:
    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._pages: dict[date, Page] = {}

    def get(self, day: date) -> Page | None:
        return self._pages.get(day)

    def fetch(self, day: date) -> Page:
        return self._keep(provide_daily(self._supply, day))

    def fetch_ahead(self) -> None:
        """Take in hand what is stored around today, and store what is live if no job has."""
        today = newest_public_day()
        reach = timedelta(DAYS_IN_HAND)
        if near := self._not_in_hand(today - reach, today + reach):
            self._keep_stored(near)
        if live := self._not_in_hand(today - timedelta(LIVE_DAYS - 1), today):
            fill_dailies(self._supply, live)
            self._keep_stored(live)

    def _not_in_hand(self, first: date, last: date) -> Span | None:
        days = Span(max(first, self._supply.settings.first_daily), last).days()
        missing = [day for day in days if day not in self._pages]
        return Span(missing[0], missing[-1]) if missing else None

    def _keep_stored(self, span: Span) -> None:
        for daily in stored_dailies(self._supply, span):
            self._keep(daily)

    def _keep(self, daily: Daily) -> Page:
        document = daily.board.to_dict() | {"date": daily.day.isoformat()}
        body = json.dumps(document, separators=(",", ":")).encode()
        page = self._pages[daily.day] = Page(body, f'"{hashlib.sha256(body).hexdigest()[:20]}"')
        return page
