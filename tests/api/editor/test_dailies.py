import re
import sys
from datetime import date

import httpx2
import pytest
from sqlalchemy import select

from sapper.api.daily.cache import DailyCache
from sapper.settings import SettingsError
from sapper.store import tables
from sapper.store.database import StoreError
from sapper.supply.calendar import Span
from sapper.supply.dailies import fill_dailies, provide_daily
from sapper.supply.replace import find_successors, replace_daily
from tests.api.test_daily import set_clock
from tests.support.live import OPS_TOKEN, SECRET, TEST_SETTINGS, environment
from tests.support.problems import detail_of
from tests.support.processes import free_port
from tests.support.waiting import wait_for

DAY = date(2099, 3, 1)
DESK = "/api/v1/editor"
BEFORE, PUBLIC = "2099-02-28T08:00Z", "2099-02-28T10:00Z"

# `sapper`, with a calendar that reads the time from a file.
WITH_MOVED_CLOCK = """
import datetime, os, pathlib
from sapper.supply import calendar
class Moved(datetime.datetime):
    @classmethod
    def now(cls, tz):
        return cls.fromisoformat(pathlib.Path(os.environ["CLOCK"]).read_text()).astimezone(tz)
calendar.datetime = Moved
if __name__ == "__main__":  # the processes that it starts import this file too
    from sapper.cli.main import main
    main()
"""


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_two_processes_both_serve_the_replaced_board(open_context, postgres_url, spawn, tmp_path):
    settings = {"database_url": postgres_url, "first_daily": "2099-02-27", "pool_size": 0}
    context = open_context(**settings)
    fill_dailies(context, Span.of(date(2099, 2, 27), 45))
    old = provide_daily(context, DAY).board.code

    def move_clock(moment):
        (tmp_path / "next").write_text(moment)
        (tmp_path / "next").replace(tmp_path / "clock")

    move_clock(BEFORE)
    env = environment(tmp_path, **TEST_SETTINGS | settings) | {"CLOCK": str(tmp_path / "clock")}
    ports = [free_port(), free_port()]
    (tmp_path / "moved.py").write_text(WITH_MOVED_CLOCK)
    for port in ports:
        spawn(sys.executable, tmp_path / "moved.py", "serve", "--port", port, env=env)
    with httpx2.Client(trust_env=False, timeout=120) as http:

        def from_both(path):
            return [http.get(f"http://127.0.0.1:{port}{path}") for port in ports]

        wait_for(
            lambda: all(answer.is_success for answer in from_both("/readyz")),
            "both to hold the old board",
            ignoring=(httpx2.TransportError,),
        )
        new = http.post(
            f"http://127.0.0.1:{ports[0]}{DESK}/dailies/{DAY}/replace",
            json={},
            headers=bearer(context.settings.resolve_editor_token()),
        ).json()["code"]
        assert [answer.status_code for answer in from_both(f"/api/v1/daily/{DAY}")] == [404, 404]
        move_clock(PUBLIC)
        assert [it.json()["code"] for it in from_both(f"/api/v1/daily/{DAY}")] == [new, new]
        assert new != old


def test_a_board_held_from_before_is_read_again_or_else_not_cached(
    open_context, start_api, monkeypatch
):
    context = open_context(first_daily=DAY)
    provide_daily(context, DAY)
    set_clock(monkeypatch, BEFORE)
    http = start_api(context)
    cache = http.app.state.daily_cache

    def replace():
        return replace_daily(context, find_successors(SECRET, DAY, None), "a test")[0]

    followed = replace()
    wait_for(lambda: cache.get(DAY).fingerprint == followed.fingerprint, "the cache to follow")
    monkeypatch.setattr(cache, "fetch_ahead", lambda: None)
    missed = replace()
    set_clock(monkeypatch, PUBLIC)

    def away(*_):
        raise StoreError("It is away.")

    with monkeypatch.context() as outage:
        outage.setattr(DailyCache, "fetch", away)
        held = http.get(f"/api/v1/daily/{DAY}")
        assert (held.status_code, held.headers["cache-control"]) == (200, "no-store")
    final = http.get(f"/api/v1/daily/{DAY}")
    assert final.json()["code"] == missed.board.code
    assert final.headers["cache-control"] == "public, max-age=86400"


def test_the_calendar_shows_what_is_stored_and_what_can_be_replaced(
    open_context, start_api, monkeypatch, caplog
):
    caplog.set_level("INFO", "sapper")
    context = open_context(first_daily="2099-02-28")
    fill_dailies(context, Span.of(date(2099, 2, 28), 3))
    set_clock(monkeypatch, BEFORE)
    http = start_api(context)
    http.headers.update(bearer(context.settings.resolve_editor_token()))
    new = http.post(f"{DESK}/dailies/{DAY}/replace", json={"difficulty": "easy"}).json()
    shown = http.get(f"{DESK}/dailies/{DAY}")
    assert (shown.json(), shown.headers["cache-control"]) == (new, "no-store")
    calendar = http.get(f"{DESK}/dailies").json()
    assert calendar == http.get(f"{DESK}/dailies?month=2099-03").json()
    assert (calendar["first_open"], calendar["last_stored"]) == (str(DAY), "2099-03-02")
    first, second = calendar["days"]
    assert all(first[name] == new[name] for name in ("date", "difficulty", "bbbv", "opening"))
    assert (first["difficulty"], first["replacements"], second["replacements"]) == ("easy", 1, 0)

    assert "is public" in detail_of(http.post(f"{DESK}/dailies/2099-02-28/replace", json={}), 409)
    detail_of(http.post(f"{DESK}/dailies/{DAY}/replace", json={"difficulty": "Hard"}), 422)
    detail_of(http.get(f"{DESK}/dailies/2099-04-01"), 404)
    (change,) = http.get(f"{DESK}/changes").json()["changes"]
    assert change["text"] == f"Replaced the Daily of {DAY} with a new easy board."
    assert [it.change for it in caplog.records if hasattr(it, "change")] == [change["text"]]


def test_no_route_shows_a_future_board_or_changes_anything_without_the_token(
    open_context, start_api
):
    context = open_context()
    secret = provide_daily(context, DAY).board
    token = context.settings.resolve_editor_token()
    http = start_api(context)
    http.post(f"{DESK}/blocked-words", json={"word": "kept"}, headers=bearer(token))
    entry = {"mode": "expert", "week": "2099-W01", "name": "Ada", "ms": 1, "bbbv": 1}
    with context.database.write() as connection:
        connection.execute(tables.entries.insert().values(key_hash="", **entry))
    guarded = (tables.replaced_dailies, tables.entries, tables.blocked_words, tables.changes)

    def state():
        with context.database.read() as connection:
            return [connection.execute(select(table)).all() for table in guarded]

    paths = http.get("/openapi.json").json()["paths"] | {"/editor": ["get"], "/ops": ["get"]}
    query = {"month": "2099-03", "word": "kept", "name": "Ada", "week": "all", "token": OPS_TOKEN}

    def ask_all(headers):
        for path, methods in paths.items():
            address = re.sub(r"{\w+}", "1", path.replace("{date}", str(DAY)))
            body = {"word": "new"} if "words" in path else {}
            for method in methods:
                answer = http.request(method, address, params=query, json=body, headers=headers)
                yield method, path, answer

    before = state()
    for headers in ({}, bearer(OPS_TOKEN)):  # the second also has the dashboard's cookie
        for _, path, answer in ask_all(headers):
            assert secret.code not in answer.text
            assert secret.rows[0] + '","' + secret.rows[1] not in answer.text
            assert answer.status_code == 401 or "editor" not in path, path
    assert http.get("/api/v1/ops/health", headers=bearer(token)).status_code == 401

    assert "HttpOnly" in http.get("/editor", params={"token": token}).headers["set-cookie"]
    for method, path, answer in ask_all({}):
        if "editor" in path:
            assert (answer.status_code == 401) == (method != "get"), path
    assert state() == before
    # The same requests do their work with the token.
    changing = [
        it for method, path, it in ask_all(bearer(token)) if "editor" in path and method != "get"
    ]
    assert sum(answer.is_success for answer in changing) == 4


def test_the_two_tokens_must_differ(open_context):
    with pytest.raises(SettingsError, match="same as the ops token"):
        open_context(editor_token=OPS_TOKEN).settings.resolve_editor_token()
