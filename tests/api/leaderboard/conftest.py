from datetime import datetime
from types import SimpleNamespace

import pytest

from sapper.api.leaderboard import entries, tables, tickets
from tests.support.wins import deal, spread_over, winning_digs


class Clock:
    """The leaderboard's time, which moves only when told to."""

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    clock.set("2026-12-23T12:00Z")
    for module in (entries, tables, tickets):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def win(clock):
    """`win(http, mode, ms)` plays a game in that time, and returns the body that would post it."""

    def play(http, mode="beginner", ms=20_000, **fields):
        ticket, layout = deal(http, mode)
        clock.now += ms / 1000
        moves = spread_over(ms, winning_digs(layout))
        return {"ticket": ticket, "name": "Ada", "moves": moves} | fields

    return play
