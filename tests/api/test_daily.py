from dataclasses import replace
from datetime import date, datetime

import pytest

from sapper.engine.generation.daily import daily_candidates, difficulty
from sapper.store import tables
from sapper.supply import calendar
from sapper.supply.dailies import provide_daily
from tests.support.live import SECRET
from tests.support.problems import detail_of

DAY = date(2025, 3, 1)
PATH = f"/api/v1/daily/{DAY}"


def set_clock(monkeypatch, moment):
    class Stopped(datetime):
        @classmethod
        def now(cls, tz):
            return datetime.fromisoformat(moment).astimezone(tz)

    monkeypatch.setattr(calendar, "datetime", Stopped)


def test_a_daily_is_the_recipes_board_with_its_date_and_nothing_of_its_search(api, context):
    response = api.get(PATH)
    board = next(daily_candidates(SECRET, DAY)).board
    assert response.json() == board.to_dict() | {
        "date": "2025-03-01",
        "difficulty": difficulty(board),
        "first_date": str(context.settings.first_daily),
    }
    assert response.headers["cache-control"] == "public, max-age=86400"


def test_what_is_stored_wins_over_the_secret(context, start_api):
    imported = provide_daily(replace(context, secret="another"), DAY)
    assert start_api(context).get(PATH).json()["code"] == imported.board.code


def test_a_damaged_daily_is_the_servers_fault_and_is_logged(open_context, start_api, caplog):
    context = open_context()
    provide_daily(context, DAY)
    with context.database.write() as connection:
        connection.execute(tables.dailies.update().values(code="cut"))
    detail_of(start_api(context).get(PATH), 503)
    assert "its Daily of 2025-03-01 is damaged" in caplog.text


@pytest.mark.parametrize("header", ["{}", "W/{}", '"other", {}', "*"])
def test_a_known_etag_gets_no_body(api, header):
    full = api.get(PATH)
    again = api.get(PATH, headers={"If-None-Match": header.format(full.headers["etag"])})
    assert (again.status_code, again.content) == (304, b"")
    assert all(again.headers[name] == full.headers[name] for name in ("etag", "cache-control"))


def test_another_days_etag_gets_the_board(api):
    other = api.get("/api/v1/daily/2025-03-02").headers["etag"]
    assert api.get(PATH, headers={"If-None-Match": other}).status_code == 200


def test_a_daily_is_secret_until_its_date_begins_at_utc_plus_14(api, monkeypatch):
    assert api.get(PATH).status_code == 200  # so it is in memory, too
    set_clock(monkeypatch, "2025-02-28T09:59:59+00:00")
    assert "stays secret" in detail_of(api.get(PATH, headers={"If-None-Match": "*"}), 404)
    set_clock(monkeypatch, "2025-02-28T10:00:00+00:00")
    assert api.get(PATH).status_code == 200


def test_there_is_no_daily_before_the_first(api):
    assert api.get("/api/v1/daily/2025-01-01").status_code == 200
    assert "2025-01-01" in detail_of(api.get("/api/v1/daily/2024-12-31"), 404)


@pytest.mark.parametrize("text", ["today", "2025-02-30", "2025-3-1", "20250301", "0000-01-01"])
def test_a_bad_date_is_named(api, text):
    assert f"'{text}' is not a date" in detail_of(api.get(f"/api/v1/daily/{text}"), 422)
