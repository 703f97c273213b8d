"""The rolling re-check and the pruning."""

import time
from datetime import date

import pytest
from sqlalchemy import delete, select, update

from sapper.api.ops.monitor import Monitor
from sapper.engine.mode import Mode
from sapper.store import counters, heartbeats, statistics, tables
from sapper.store.heartbeats import Heartbeat
from sapper.supply import jobs, upkeep
from sapper.supply.calendar import Span
from sapper.supply.dailies import fill_dailies
from sapper.supply.pools import stock_pool
from sapper.supply.presence import Presence
from tests.support.counts import counted

BEGINNER, HARD = Mode.parse("beginner-ng"), Mode.parse("beginner-hard")
MONTH = Span.of(date(2026, 11, 1), 30)


def recheck(supply, *turns):
    for turn in turns:
        jobs.run(supply, jobs.Job("recheck", str(turn)))


def problems(supply):
    return " ".join(Monitor(supply).read().health().problems)


def test_successive_turns_check_every_board_once_and_keep_the_sound_ones(supply):
    stock_pool(supply, HARD)
    fill_dailies(supply, MONTH)
    recheck(supply, 1001, 1002)
    assert counted(supply, "rechecked") == {"pool": 40, "daily": 30}
    assert counted(supply, "fault") == {}


@pytest.mark.parametrize(
    "damage",
    [
        {"code": "cut"},
        {"document": "{"},
        {"document": "{}"},
        {"mode": "expert-ng"},
        {"mode": "beginner-hard"},
    ],
)
def test_a_damaged_pooled_board_is_dropped(open_supply, damage):
    supply = open_supply()
    stock_pool(supply, BEGINNER)
    with supply.database.write() as connection:
        connection.execute(update(tables.pool).where(tables.pool.c.id == 33).values(damage))
    recheck(supply, 0, 1)
    with supply.database.read() as connection:
        assert set(connection.scalars(select(tables.pool.c.id))) == set(range(1, 41)) - {33}
    assert "dropped 1 damaged board " in problems(supply)


def test_a_damaged_daily_sounds_an_alarm_until_it_is_made_again(supply):
    fill_dailies(supply, MONTH)
    last = tables.dailies.c.day == MONTH.last
    with supply.database.write() as connection:
        connection.execute(update(tables.dailies).where(last).values(bbbv=1))
    recheck(supply, 1, 2)
    assert "failed its re-check for 2026-11-30" in problems(supply)
    assert counted(supply, "fault") == {"daily": 1}

    with supply.database.write() as connection:
        connection.execute(delete(tables.dailies).where(last))
    fill_dailies(supply, MONTH)
    recheck(supply, 0)
    assert "re-check" not in problems(supply)


def test_pruning_bounds_the_rows_and_keeps_the_totals(supply):
    now = time.time()
    minute = int(now // 60)
    for _ in range(2):
        with supply.database.write() as connection:
            for age in (0, 2000, 3000):
                amounts = {("made", "daily"): 5, ("worker_jobs", "gone"): 1}
                counters.add(connection, minute - age, amounts)
            heartbeats.put(connection, Heartbeat("gone", "worker", 0, now - 4000, None))
            heartbeats.put(connection, Heartbeat("silent", "worker", 0, now - 100, None))
        jobs.run(supply, jobs.Job("prune", ""))
    with supply.database.read() as connection:
        assert len(connection.execute(select(tables.counters)).all()) == 3
        assert statistics.totals(connection) == {("made", "daily"): 30, ("worker_jobs", "gone"): 2}
        assert [worker.name for worker in heartbeats.of_role(connection, "worker")] == ["silent"]


def test_upkeep_comes_round_by_the_clock_with_a_turn_for_each_worker(open_supply, monkeypatch):
    supply, clock = open_supply(), upkeep.Upkeep()
    for name in "ab":
        Presence(name).arrive(supply.database)
    monkeypatch.setattr(upkeep, "RECHECK_SECONDS", 600)
    first = clock.due(supply)
    assert [job.name for job in first] == ["recheck", "recheck", "prune"]
    assert clock.due(supply) == []

    monkeypatch.setattr(upkeep, "RECHECK_SECONDS", 0)
    turns = [int(job.subject) for job in first[:2] + clock.due(supply)]
    assert turns == list(range(turns[0], turns[0] + 4))
