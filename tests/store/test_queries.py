from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest
from sqlalchemy import select

from sapper.engine.generation.daily import daily_candidates
from sapper.engine.mode import Mode
from sapper.store import alarms, dailies, pool, tables
from sapper.store.counters import Tally
from sapper.store.database import Database, StoreError
from sapper.store.pool import ReadyBoard
from sapper.store.secret import resolve_secret
from tests.support.counts import counted
from tests.support.processes import free_port

EXPERT, HARD = Mode.parse("expert-ng"), Mode.parse("expert-hard")
MONDAY, TUESDAY = date(2026, 11, 2), date(2026, 11, 3)


def at_once(work, times=6):
    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(lambda _: work(), range(times)))


def stock(database, mode, count):
    boards = [ReadyBoard(f"{mode} {number}", "{}") for number in range(count)]
    with database.write() as connection:
        pool.add(connection, mode, boards)
    return boards


def test_a_claim_takes_the_oldest_boards_of_its_own_mode(context):
    stock(context.database, HARD, 4)
    boards = stock(context.database, EXPERT, 5)
    with context.database.write() as connection:
        assert sorted(pool.claim(connection, EXPERT, 3)) == boards[:3]
        assert (pool.depth(connection, EXPERT), pool.depth(connection, HARD)) == (2, 4)
        assert sorted(pool.claim(connection, EXPERT, 3)) == boards[3:]
        assert pool.claim(connection, EXPERT, 3) == []


def test_racing_claims_share_no_board_and_drop_none(context):
    boards = stock(context.database, EXPERT, 300)

    def drain():
        mine = []
        while True:
            with context.database.write() as connection:
                if not (claimed := pool.claim(connection, EXPERT, 7)):
                    return mine
            mine += claimed

    assert sorted(board for share in at_once(drain) for board in share) == sorted(boards)


def test_the_database_forbids_a_second_daily_on_a_date_and_a_repeat_on_another(context):
    candidates = daily_candidates("secret", MONDAY)
    first, second = next(candidates), next(candidates)
    with context.database.write() as connection:
        assert dailies.add(connection, [first]) == {MONDAY}
        assert dailies.add(connection, [second, replace(first, day=TUESDAY)]) == set()
        [row] = dailies.rows_between(connection, date.min, date.max)
    assert dailies.from_row(row) == first
    for change in ({"day": TUESDAY}, {"fingerprint": second.fingerprint}):
        with pytest.raises(StoreError, match=r"(?i)unique"), context.database.write() as connection:
            connection.execute(tables.dailies.insert().values(row._asdict() | change))


def test_racing_first_starts_agree_on_one_secret(context):
    unset = context.settings.model_copy(update={"secret": None})
    [secret] = set(at_once(lambda: resolve_secret(unset, context.database)))
    assert len(secret) >= 40
    assert resolve_secret(context.settings, context.database) != secret


def test_a_secret_that_was_set_stays_out_of_the_database(context):
    with context.database.read() as connection:
        assert connection.execute(select(tables.secrets)).all() == []


def test_counts_from_many_writers_add_up(context):
    def count():
        tally = Tally()
        for _ in range(5):
            tally.add("made", "expert-ng", 2)
            tally.add("cap", "daily")
            tally.flush(context.database)

    at_once(count)
    assert counted(context, "made") == {"expert-ng": 60}
    assert counted(context, "cap") == {"daily": 30}


def test_counts_wait_out_an_outage(open_context):
    context = open_context()
    context.tally.add("made", "daily", 3)
    with pytest.raises(StoreError):
        context.tally.flush(Database(f"postgresql://127.0.0.1:{free_port()}/away"))
    context.tally.add("made", "daily")
    assert counted(context, "made") == {"daily": 4}


def test_an_alarm_is_news_once_until_it_is_cleared(context):
    with context.database.write() as connection:
        assert alarms.sound(connection, alarms.CAP, "expert-ng")
        assert not alarms.sound(connection, alarms.CAP, "expert-ng")
        alarms.clear(connection, alarms.CAP, ["expert-hard"])
        assert not alarms.sound(connection, alarms.CAP, "expert-ng")
        alarms.clear(connection, alarms.CAP, ["expert-ng"])
        assert alarms.sound(connection, alarms.CAP, "expert-ng")
