import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import delete

from sapper.engine.generation.daily import Difficulty, daily_faults, difficulty
from sapper.engine.generation.search import MAX_TRIES
from sapper.store import changes, dailies, replaced, tables
from sapper.supply.dailies import provide_daily
from sapper.supply.replace import NoBoardLeftError, TooLateError, find_successors, replace_daily
from tests.api.test_daily import set_clock
from tests.support.live import SECRET

DAY = date(2099, 3, 1)
SPAN = ("--from", DAY, "--days", 2)


def replace_day(context, wanted=None):
    return replace_daily(context, find_successors(SECRET, DAY, wanted), "a test")[0]


def forget_dailies(context):
    with context.database.write() as connection:
        connection.execute(delete(tables.dailies))


def test_a_date_goes_through_its_recipe_up_to_the_cap_and_then_stays(context):
    successors = find_successors(SECRET, DAY, None)
    assert all(it.tries <= MAX_TRIES and not daily_faults(it.board) for it in successors.boards)
    first, taken, *rest = successors.boards
    rest = rest[:2] + rest[-1:]
    fewer = successors._replace(boards=[first, taken, *rest])
    with context.database.write() as connection:
        dailies.add(connection, [replace(taken, day=DAY + timedelta(1))])
    assert provide_daily(context, DAY) == first
    assert [replace_daily(context, fewer, "a test")[0] for _ in rest] == rest
    with pytest.raises(NoBoardLeftError, match="nothing was changed"):
        replace_day(context)
    assert provide_daily(context, DAY) == rest[-1]
    with context.database.write() as connection:
        assert len(changes.latest(connection, 1000)) == len(rest)
        assert dailies.add(connection, [replace(first, day=DAY + timedelta(2))]) == set()


def test_a_chosen_difficulty_is_what_a_refill_gives_again(open_context):
    context = open_context()
    following = find_successors(SECRET, DAY, None).boards[1]
    wanted = next(word for word in Difficulty if word != difficulty(following.board))
    chosen = replace_day(context, wanted)
    assert difficulty(chosen.board) == wanted
    forget_dailies(context)
    assert provide_daily(context, DAY) == chosen


def test_editors_at_once_each_get_a_board_of_their_own(context):
    first = provide_daily(context, DAY)
    with ThreadPoolExecutor(3) as editors:
        boards = list(editors.map(lambda _: replace_day(context), range(3)))
    now = provide_daily(context, DAY)
    with context.database.read() as connection:
        barred = replaced.fingerprints(connection)
    assert len(barred) == 3
    assert barred == {daily.fingerprint for daily in (first, *boards)} - {now.fingerprint}


def test_a_date_is_fixed_an_hour_before_it_is_public(open_context, monkeypatch):
    context = open_context()
    set_clock(monkeypatch, "2099-02-28T08:59:59Z")
    last = replace_day(context)
    for moment, words in {"09:00": "within the hour", "10:00": "is public"}.items():
        set_clock(monkeypatch, f"2099-02-28T{moment}Z")
        with pytest.raises(TooLateError, match=f"{words}.*2099-03-02"):
            replace_day(context)
    assert provide_daily(context, DAY) == last


def test_export_and_import_carry_a_replacement_and_its_history(
    sapper, open_context, tmp_path, monkeypatch
):
    old, new = tmp_path / "old.jsonl", tmp_path / "new.jsonl"
    sapper("dailies", "fill", *SPAN)
    old.write_text(sapper("dailies", "export", *SPAN).out)
    assert "new tough board" in sapper("dailies", "replace", DAY, "--difficulty", "tough").err
    new.write_text(sapper("dailies", "export", *SPAN).out)
    assert ["replaced" in json.loads(line) for line in new.read_text().splitlines()] == [1, 0]

    empty, standby, late = ({"data_dir": tmp_path / name} for name in ("empty", "standby", "late"))
    for place in (standby, late):
        sapper("dailies", "fill", *SPAN, **place)
    for place in (empty, standby):
        assert sapper("dailies", "import", new, **place).status == 0
        assert sapper("dailies", "verify", **place).status == 0
        forget_dailies(open_context(**place))
        assert f"Left out {DAY}," in sapper("dailies", "import", old, **place).err
        sapper("dailies", "fill", *SPAN, **place)
        assert sapper("dailies", "export", *SPAN, **place).out == new.read_text()

    set_clock(monkeypatch, "2099-03-01T00:00Z")
    assert f"Left out {DAY}," in sapper("dailies", "import", new, **late).err
    assert sapper("dailies", "export", *SPAN, **late).out == old.read_text()


def test_verify_finds_a_replaced_board_that_was_put_back(sapper, open_context):
    context = open_context()
    first = provide_daily(context, DAY)
    replace_day(context)
    with context.database.write() as connection:
        dailies.swap(connection, first)
    status, out, _ = sapper("dailies", "verify")
    assert (status, out) == (1, f"{DAY}: its board was replaced, and may not return.\n")
