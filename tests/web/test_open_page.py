"""Replays and positions opened on the "Stuck?" page."""

import io
import re
import zipfile
from random import Random

from playwright.sync_api import expect

from sapper.engine import read_replay
from sapper.engine.play.game import Action
from sapper.engine.play.replay import Move
from sapper.engine.size import Tile
from tests.support.layouts import drawn, random_layout
from tests.support.replay_files import PLAYER, avf, events_of, random_moves, rmv

LAYOUT = random_layout(Random(1), 8, 8, 10)
WON = avf(LAYOUT.rows, events_of(random_moves(Random(1), LAYOUT)))
LOST = rmv(
    drawn(".*... ..... ..... ..... ....*").rows,
    events_of([Move(0, Action.DIG, Tile(0, 0)), Move(2000, Action.DIG, Tile(0, 1))]),
)


def choose(player, files):
    player.page.get_by_label("Choose a screenshot or file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )


def expect_said(player, row, col, words):
    expect(player.tile(row, col)).to_have_attribute("aria-description", words)


def test_replays_open_in_the_review_and_leave_the_players_own_games_alone(player):
    page = player.page
    player.open("intermediate").dig(4, 4)
    player.hit_mine()
    own = list(player.stored_games())
    player.button("Share").click()
    with page.expect_download() as download:
        player.button("Save replay (EVF)").click()
    saved = download.value.path().read_bytes()
    assert list(read_replay(saved).board.rows) == player.game()["layout"]["rows"]
    page.keyboard.press("Escape")

    # Whatever it is called, a lone replay opens at once, and is still there after a reload.
    choose(player.visit("open"), {f"{PLAYER}.bin": LOST})
    summary = page.get_by_role("region", name="Summary")
    for _ in range(2):
        expect(summary).to_contain_text(re.compile("Lost after 2.00.*Replay.*Forced guess.*1 of 2"))
        page.reload()

    choose(player.visit("open"), {"won.avf": WON, "own.evf": saved, "cut.avf": WON[:200]})
    expect(page.get_by_role("alert")).to_have_text("cut.avf: This AVF file is cut short.")
    row = page.get_by_role("row", name="won.avf")
    expect(row.get_by_role("cell").nth(1)).to_have_text(str(read_replay(WON).figures.bbbv))
    assert player.accessibility_faults() == []
    row.get_by_role("link").click()
    expect(summary).to_contain_text(re.compile("Won in.*ZiNi"))
    assert list(player.stored_games()) == own
    assert PLAYER not in page.evaluate("JSON.stringify(localStorage)")
    expect(
        player.visit("review/replay-0").page.get_by_text("This replay is not on")
    ).to_be_visible()


def read_text(player, text, total=""):
    player.page.get_by_label("Or paste the tiles as text").fill(text)
    player.page.get_by_label("Mine total").fill(total)
    player.button("Read the text").click()


def test_typed_text_is_never_taken_for_a_whole_board_on_a_total_alone(player):
    page, grid = player.visit("solve").page, "1####\n#####\n#####\n#####\n#####"
    question = page.get_by_role("group", name="Is this the whole board?")
    read_text(player, grid)
    expect(page).to_have_url(re.compile("#solve/5x5/trbl/1h{24}$"))
    expect(question).to_be_hidden()
    read_text(player, grid, "1.5")
    assert "whole number" in page.get_by_label("Mine total").evaluate("it => it.validationMessage")
    read_text(player, grid, "1")
    expect(question).to_be_visible()
    player.button("Yes, all of it").click()
    page.get_by_role("radio", name="Show all").click()
    expect_said(player, 0, 1, "33% chance of a mine")
    expect_said(player, 4, 4, "certainly safe")
    assert player.accessibility_faults() == []

    read_text(player, "1" + "\n".join(["#" * 9] * 9)[1:], "10")
    expect(page).to_have_url(re.compile("#solve/9x9x10/1h{80}$"))
    read_text(player, "5x5x3\n1FHHH\nHHHHH\nHHHHH\nHHHHH\nHHHHH")
    expect(page).to_have_url(re.compile("#solve/5x5x3/1fh{23}$"))


def test_a_total_typed_on_the_page_is_not_overruled_by_the_text(player):
    read_text(player.visit("solve"), "Mines: 4\n1F###\n#####\n#####\n#####\n#####", "6")
    expect(player.page.get_by_label("Mines in all")).to_have_value("6")
    expect(player.page.locator(".notes")).to_contain_text(re.compile("4.*6|6.*4"))


def test_each_game_of_an_archive_is_listed(player):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name, data in {"won.avf": WON, "lost.rmv": LOST, "read me.pdf": b"%PDF"}.items():
            files.writestr(name, data)
    choose(player.visit("solve"), {"games.zip": archive.getvalue()})
    expect(player.page.get_by_role("heading", name="2 replays")).to_be_visible()
    expect(player.page.get_by_role("alert")).to_contain_text("read me.pdf")


def test_a_grid_that_can_be_read_in_two_ways_asks_which(player):
    read_text(player.visit("solve"), "--1__\n" * 5)
    choices = player.page.locator(".choices a")
    expect(choices).to_have_count(2)
    choices.filter(has_text="'_' is covered").click()
    player.expect_tile(0, 4, "covered")
