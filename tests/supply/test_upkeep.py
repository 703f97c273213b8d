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


def recheck(context, *turns):
    for turn in turns:
        jobs.run(context, jobs.Job("recheck", str(turn)))


def problems(context):
    return " ".join(Monitor(context).read().health().problems)


def test_successive_turns_check_every_board_once_and_keep_the_sound_ones(context):
    stock_pool(context, HARD)
    fill_dailies(context, MONTH)
    recheck(context, 1001, 1002)
    assert counted(context, "rechecked") == {"pool": 40, "daily": 30}
    assert counted(context, "fault") == {}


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
def test_a_damaged_pooled_board_is_dropped(open_context, damage):
    context = open_context()
    stock_pool(context, BEGINNER)
    with context.database.write() as connection:
        connection.execute(update(tables.pool).where(tables.pool.c.id == 33).values(damage))
    recheck(context, 0, 1)
    with context.database.read() as connection:
        assert set(connection.scalars(select(tables.pool.c.id))) == set(range(1, 41)) - {33}
    assert "dropped 1 damaged board " in problems(context)


def test_a_damaged_daily_sounds_an_alarm_until_it_is_made_again(context):
    fill_dailies(context, MONTH)
    last = tables.dailies.c.day == MONTH.last
    with context.database.write() as connection:
        connection.execute(update(tables.dailies).where(last).values(bbbv=1))
    recheck(context, 1, 2)
    assert "failed its re-check for 2026-11-30" in problems(context)
    assert counted(context, "fault") == {"daily": 1}

    with context.database.write() as connection:
        connection.execute(delete(tables.dailies).where(last))
    fill_dailies(context, MONTH)
    recheck(context, 0)
    assert "re-check" not in problems(context)


def test_pruning_bounds_the_rows_and_keeps_the_totals(context):
    now = time.time()
    minute = int(now // 60)
    for _ in range(2):
        with context.database.write() as connection:
            for age in (0, 2000, 3000):
                amounts = {("made", "daily"): 5, ("worker_jobs", "gone"): 1}
                counters.add(connection, minute - age, amounts)
            heartbeats.put(connection, Heartbeat("gone", "worker", 0, now - 4000, None))
            heartbeats.put(connection, Heartbeat("silent", "worker", 0, now - 100, None))
        jobs.run(context, jobs.Job("prune", ""))
    with context.database.read() as connection:
        assert len(connection.execute(select(tables.counters)).all()) == 3
        assert statistics.totals(connection) == {("made", "daily"): 30, ("worker_jobs", "gone"): 2}
        assert [worker.name for worker in heartbeats.of_role(connection, "worker")] == ["silent"]


def test_upkeep_comes_round_by_the_clock_with_a_turn_for_each_worker(open_context, monkeypatch):
    context, clock = open_context(), upkeep.Upkeep()
    for name in "ab":
        Presence(name).arrive(context.database)
    monkeypatch.setattr(upkeep, "RECHECK_SECONDS", 600)
    first = clock.due(context)
    assert [job.name for job in first] == ["recheck", "recheck", "prune"]
    assert clock.due(context) == []

    monkeypatch.setattr(upkeep, "RECHECK_SECONDS", 0)
    turns = [int(job.subject) for job in first[:2] + clock.due(context)]
    assert turns == list(range(turns[0], turns[0] + 4))
