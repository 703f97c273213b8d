import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from sapper.engine.code import decode
from sapper.engine.errors import SearchCapError
from sapper.engine.generation import search
from sapper.engine.generation.daily import daily_candidates
from sapper.engine.generation.grading import measure
from sapper.engine.kernels.records import GUESS
from sapper.engine.mode import Kind, Mode
from sapper.store import dailies, pool, tables
from sapper.supply import jobs
from sapper.supply.calendar import Span, newest_public_day, span_to_keep
from sapper.supply.dailies import fill_dailies, missing_days, provide_daily, stored_dailies
from sapper.supply.pools import POOLED_MODES, stock_pool
from tests.support.counts import counted

EXPERT = Mode.parse("expert-ng")
DAY = date(2026, 11, 1)
MONTH = Span.of(DAY, 30)


def take_all(context, mode):
    with context.database.write() as connection:
        return pool.claim(connection, mode, 10_000)


def standing_alarms(context):
    with context.database.read() as connection:
        return set(connection.scalars(select(tables.alarms.c.subject)))


def test_the_plan_fills_every_pool_and_every_date_and_then_is_empty(context):
    planned = jobs.plan(context)
    for job in json.loads(json.dumps(planned)):
        assert jobs.run(context, jobs.Job(*job)) > 0
    assert jobs.plan(context) == []
    assert [jobs.run(context, job) for job in planned] == [0] * len(planned)

    kept = Span(context.settings.first_daily, newest_public_day() + timedelta(39))
    assert missing_days(context, kept) == []
    for mode in POOLED_MODES:
        boards = take_all(context, mode)
        assert len(set(boards)) == counted(context, "made")[str(mode)] == 40
        for code, document in boards:
            board = measure(decode(code))
            assert board.to_dict() == json.loads(document)
            assert (board.width, board.mines) == (mode.size.width, mode.size.mines)
            assert board.grade in (["deep"] if mode.kind is Kind.HARD else ["single", "pair"])


def test_by_default_dailies_are_kept_ten_years_ahead(open_context):
    span = span_to_keep(open_context(days_ahead=None, first_daily=None).settings)
    assert span.first == DAY
    assert (span.last - newest_public_day()).days >= 3652


def test_a_pool_that_is_short_is_topped_up_and_no_more(context):
    assert stock_pool(context, EXPERT) == 40
    with context.database.write() as connection:
        pool.claim(connection, EXPERT, 7)
    assert [stock_pool(context, EXPERT) for _ in range(2)] == [7, 0]


def test_jobs_cover_scattered_gaps_in_short_spans():
    days = [DAY + timedelta(offset) for offset in (0, 1, 199, 200, 1000)]
    assert [job.subject for job in jobs.daily_jobs(days)] == [
        f"{days[0]}/{days[2]}",
        f"{days[3]}/{days[3]}",
        f"{days[4]}/{days[4]}",
    ]


def test_overlapping_fills_store_each_date_once_and_as_one_fill_would(context):
    spans = [Span.of(DAY + timedelta(offset), 20) for offset in (0, 0, 5, 10)]
    with ThreadPoolExecutor(len(spans)) as threads:
        assert sum(threads.map(lambda span: fill_dailies(context, span), spans)) == 30
    alone = [next(daily_candidates(context.secret, day)) for day in MONTH.days()]
    assert list(stored_dailies(context, MONTH)) == alone


def test_a_stored_daily_outlives_a_change_of_secret(context):
    stored = provide_daily(context, DAY)
    assert provide_daily(replace(context, secret="another"), DAY) == stored


def test_a_board_that_another_date_has_gives_way_to_the_next_try(context):
    candidates = daily_candidates(context.secret, DAY)
    first, second = next(candidates), next(candidates)
    with context.database.write() as connection:
        dailies.add(connection, [replace(first, day=date(2040, 1, 1))])
    assert fill_dailies(context, MONTH) == 30
    assert provide_daily(context, DAY) == second
    assert second.rejections["repeat"] == 1


def test_a_date_that_reaches_the_cap_raises_an_alarm_and_the_others_go_on(context, monkeypatch):
    lucky = {day for day in MONTH.days() if next(daily_candidates(context.secret, day)).tries <= 3}
    capped = sorted(set(MONTH.days()) - lucky)
    with monkeypatch.context() as patch:
        patch.setattr(search, "MAX_TRIES", 3)
        assert fill_dailies(context, MONTH) == len(lucky) > 0
        with pytest.raises(SearchCapError, match=str(capped[0])):
            provide_daily(context, capped[0])
    assert missing_days(context, MONTH) == capped
    assert standing_alarms(context) == set(map(str, capped))
    assert counted(context, "cap") == {"daily": len(capped)}

    assert fill_dailies(context, MONTH) == len(capped)
    assert standing_alarms(context) == set()


def test_a_pool_that_reaches_the_cap_raises_an_alarm_and_stores_nothing(context, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(search, "MAX_TRIES", 1)
        assert stock_pool(context, EXPERT) == 0
    assert take_all(context, EXPERT) == []
    assert (standing_alarms(context), counted(context, "cap")) == ({"expert-ng"}, {"expert-ng": 1})

    assert stock_pool(context, EXPERT) == 40
    assert standing_alarms(context) == set()


@pytest.fixture
def one_refusal(monkeypatch):
    """The checker contradicts the solver on the first board that it is shown."""
    check = search.check

    def refuse(width, height, found, pending, **options):
        check(width, height, found, pending, **options)
        found["grade"][pending[0]] = GUESS
        monkeypatch.setattr(search, "check", check)

    monkeypatch.setattr(search, "check", refuse)


@pytest.mark.usefixtures("one_refusal")
def test_a_disagreement_in_a_pool_is_dropped_counted_and_logged(open_context, caplog):
    context = open_context()
    assert stock_pool(context, EXPERT) == 40
    assert all(
        json.loads(board.document)["grade"] != "guess" for board in take_all(context, EXPERT)
    )
    assert counted(context, "disagreement") == {"expert-ng": 1}
    assert "contradicted" in caplog.text


@pytest.mark.usefixtures("one_refusal")
def test_a_disagreement_on_a_daily_is_kept_with_its_search(open_context):
    context = open_context()
    assert provide_daily(context, DAY).rejections["disagreement"] == 1
    assert counted(context, "disagreement") == {"daily": 1}


@pytest.mark.parametrize(("target", "batch"), [(600, 250), (8000, 1000), (100_000, 2500)])
def test_a_larger_pool_is_stocked_in_larger_batches(open_context, target, batch):
    context = open_context(pool_size=target)
    job = jobs.Job("stock_pool", "beginner-ng")
    assert jobs.run(context, job) == batch
    assert jobs.plan(context).count(job) == (target - 1) // batch
