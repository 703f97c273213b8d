import json
import pickle
import shutil
from dataclasses import replace

import psycopg
import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from sapper.engine import read_boards
from sapper.store import tables
from tests.releases import browsing
from tests.releases.samples import (
    HERE,
    ask,
    each_release,
    library_objects,
    load,
    printed,
    without_additions,
)


def assert_holds(new, old):
    assert without_additions(new, old) == old


def export_of(sapper, dailies, **settings):
    days = ("--from", dailies[0]["date"], "--days", len(dailies))
    return printed(sapper("dailies", "export", *days, **settings).out)


def restore(release, url):
    if url.startswith("sqlite"):
        shutil.copy(release / "sqlite.db", url.removeprefix("sqlite:///"))
        return "sqlite"
    with psycopg.connect(url) as connection:
        connection.execute((release / "postgres.sql").read_text())
    return "postgres"


@each_release
def test_a_database_opens_whole(release, database_url, sapper, open_context, start_api):
    kind = restore(release, database_url)
    held = load(release / f"{kind}.json")
    settings = {"database_url": database_url, "secret": None, "first_daily": None}
    assert sapper("migrate", **settings).status == 0

    dailies = printed((release / f"{kind}-dailies.jsonl").read_text())
    assert_holds(export_of(sapper, dailies, **settings), dailies)
    assert sapper("dailies", "verify", **settings).status == 0
    # The secret came along if a Daily that was not stored is the one that it would have been.
    sapper("dailies", "fill", "--from", held["unstored"]["date"], "--days", 1, **settings)
    assert_holds(export_of(sapper, [held["unstored"]], **settings), [held["unstored"]])

    context = open_context(**settings)
    with context.database.write() as connection:
        pooled = [list(row) for row in connection.execute(select(tables.pool.c["mode", "code"]))]
    assert pooled
    assert sorted(pooled) == sorted(held["pool"])

    api = start_api(context)
    for exchange in held["answers"]:
        assert_holds(ask(api, exchange["request"]), exchange["answer"])
    entry = held["entry"]
    assert api.delete(f"/api/v1/leaderboard/entries/{entry['id']}?key={entry['key']}").is_success


@each_release
def test_a_dailies_export_imports_whole(release, sapper):
    file = release / "postgres-dailies.jsonl"
    assert sapper("dailies", "import", file).status == 0
    dailies = printed(file.read_text())
    assert_holds(export_of(sapper, dailies), dailies)


@each_release
def test_codes_open_as_the_same_boards(release):
    for old in load(release / "codes.json"):
        (board,) = read_boards(old.pop("code"))
        assert_holds(board.to_dict(), old)


@each_release
def test_pickles_load(release):
    old = pickle.loads((HERE / "pickles" / f"{release.name}.pickle").read_bytes())
    new = library_objects()
    assert (old["board"], old["position"]) == (new["board"], new["position"])
    assert replace(old["analysis"], elapsed_ms=0) == replace(new["analysis"], elapsed_ms=0)


@each_release
@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_player_finds_everything_again(release, source, player):
    page = player.freeze_time(browsing.WHEN).page
    if source == "storage":
        stored = json.dumps(load(release / "browser-storage.json"))
        page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {stored})")
    else:
        player.visit("records")
        browsing.import_file(player, release / "records-export.json")
        expect(page.get_by_text("Imported, with 5 new results")).to_be_visible()
    old = load(release / "records-export.json")["sections"]
    new = browsing.exported(player)["sections"]
    # The one game that was not a Daily run has a save of its own now.
    save, clock = old["saves"].pop("free"), old["clocks"].pop("free")
    old["unfinished"] = {save["id"]: save}
    old["clocks"][save["id"]] = clock
    assert_holds(new, old)
    assert browsing.seen(player) == load(release / "browser-seen.json")
    expect(player.notices).to_be_empty()
