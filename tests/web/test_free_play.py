import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from sapper.engine.board import Layout
from sapper.engine.generation.grading import measure
from sapper.engine.generation.search import find_boards
from sapper.engine.size import EXPERT, Size
from tests.web.fields import START, WALL, start_on_wall


def test_a_first_visit_is_ready_to_play_and_sets_no_cookie(player):
    player.deal(WALL, START).open()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.page.get_by_text("Start at the ring")).to_be_visible()
    place = player.grid.bounding_box()
    player.start()
    player.dig(*player.covered("*")[-1])
    assert player.grid.bounding_box() == place
    assert player.result.bounding_box()["y"] >= place["y"] + place["height"]
    assert player.page.context.cookies() == []


def test_a_result_gives_the_figures_and_enters_the_records(player):
    start_on_wall(player.freeze_time())
    player.wait(10_000)
    player.dig(0, 0)
    player.dig_quickly([(7, 8)])
    player.win()
    clicks, bbbv = len(player.actions()), measure(Layout(tuple(WALL), None)).bbbv
    figures = [str(bbbv), f"{bbbv / 10:.2f}", f"{100 * bbbv / clicks:.0f}%"]
    figures += [f"{clicks - 1} + 0 + 1", "14"]
    expect(player.result.locator(".time")).to_have_text("10.00 s")
    player.button("Details").click()
    expect(player.result.get_by_role("definition")).to_have_text(figures)
    expect(player.result.locator(".badge")).to_have_text(["New best", "No flags"])

    player.button("Next board").click()
    player.wait_for_board().start().flag(5, 0)
    player.wait(12_000)
    player.win()
    expect(player.result).not_to_contain_text(re.compile("No flags|New best"))
    player.button("New").click()
    player.wait_for_board().start().hit_mine()
    player.button("Retry").click()
    player.start().win()

    player.visit("records")
    row = player.page.get_by_role("row", name="Beginner").get_by_role("cell")
    expect(row).to_have_text(["3", "67%", "10.00 s"])
    expect(player.page.get_by_text("2 wins: 10.00 s, 12.00 s.")).to_be_visible()
    player.page.get_by_role("radio", name="Classic").check()
    expect(row).to_have_text(["0", "–", "–"])


def test_a_loss_shows_the_mines_and_the_card_folds_away(phone):
    phone.open("expert").start()
    wrong, hit = phone.covered(".")[0], phone.covered("*")[-1]
    phone.flag(*wrong)
    phone.dig(*hit)
    states = phone.states()
    assert (list(states.values()).count("mine"), states[wrong]) == (99, "wrong flag")
    expect(phone.grid.locator("[aria-description=hit], .mark-mine")).to_have_count(1)
    assert phone.result.bounding_box()["y"] > phone.centre(*hit)[1]
    phone.button("Whole result").click()
    assert phone.result.bounding_box()["y"] > phone.centre(29, 0)[1]


def test_the_clock_runs_from_first_dig_to_the_end_and_only_in_sight(player):
    player.freeze_time().deal(WALL, START).open("beginner-ng")
    player.wait(5000)
    player.start().wait(3000)
    expect(player.clock).to_have_text("0:03")
    player.set_hidden(True)
    player.page.clock.fast_forward("01:00:00")
    player.set_hidden(False)
    player.page.clock.set_system_time(datetime(2031, 1, 1, tzinfo=UTC))
    player.wait(2500)
    expect(player.clock).to_have_text("0:05")

    player.flag(5, 0)
    player.wait(200)
    player.page.goto("about:blank")
    player.page.clock.fast_forward("01:00:00")
    player.open().expect_tile(5, 0, "flagged")
    player.wait(1000)
    player.win()
    player.wait(9000)
    expect(player.result).to_contain_text("6.70 s")
    expect(player.clock).to_have_text("0:06")


def test_abandoning_records_nothing_and_asks_after_twenty_seconds(player):
    player.freeze_time().open("expert").start().wait(20_000)
    player.button("New").click()
    assert player.game()["status"] == "ready"

    player.start().wait(20_001)
    beginner = player.page.get_by_role("link", name="Beginner")
    for way_out in (player.button("New"), beginner):
        way_out.click()
        player.button("Keep playing").click()
        expect(player.page).to_have_url(re.compile("#expert$"))
        assert player.game()["status"] == "playing"
    beginner.click()
    player.button("Abandon").click()
    expect(player.label).to_contain_text("Beginner")
    assert player.results() == player.unfinished() == {}


def test_settings_start_at_their_defaults_and_last(player):
    player.deal(WALL, START).open("beginner-ng").label.click()
    checked = player.page.locator("dialog label:has(:checked)")
    defaults = ["Normal", "Fit", "System", "Sapper", "Left-click chords", "Vibrate"]
    expect(checked).to_have_text(defaults)
    player.page.keyboard.press("Escape")
    background = "getComputedStyle(document.documentElement).backgroundColor"
    light = player.page.evaluate(background)
    player.page.emulate_media(color_scheme="dark")
    assert player.page.evaluate(background) != light

    player.choose("Light", "Open the start tile for me")
    player.reload()
    assert player.page.evaluate(background) == light
    assert player.actions() == ["dig"]
    expect(player.clock).not_to_have_text("0:00")


def test_a_phone_picks_a_kind_and_a_size_in_one_visit_to_settings(phone):
    phone.open().label.tap()
    sheet = phone.page.get_by_role("dialog", name="Settings")
    sheet.get_by_role("link", name="Hard").tap()
    expect(sheet.get_by_role("link", name="Hard")).to_have_attribute("aria-current", "true")
    sheet.get_by_role("link", name="Expert").tap()
    expect(sheet).to_have_count(0)
    expect(phone.page).to_have_url(re.compile("#expert-hard$"))


def test_custom_is_classic_by_default_keeps_its_limits_and_has_no_best(player):
    player.open("beginner-ng").button("Custom").click()
    for name, value in {"Width": "7", "Height": "6", "Mines": "15"}.items():
        player.page.get_by_label(name, exact=True).fill(value)
    player.button("Play").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("1 to 14 mines")
    player.page.get_by_label("Mines", exact=True).fill("14")
    player.button("Play").click()
    expect(player.page).to_have_url(re.compile("#7x6x14$"))
    expect(player.counter).to_have_text("14")
    player.dig(0, 6)
    player.expect_tile(0, 6, "empty")
    player.win()
    player.visit("records")
    custom = player.page.get_by_role("row", name="Custom").get_by_role("cell")
    expect(custom).to_have_text(["1", "100%", ""])


@pytest.mark.parametrize(
    ("mode", "grades"),
    [
        ("expert-ng", {"single", "pair"}),
        ("beginner-hard", {"deep"}),
        ("12x7x25-ng", {"single", "pair"}),
    ],
)
def test_a_served_board_has_its_grade_and_a_ringed_zero_inside(player, mode, grades):
    with player.page.expect_response("**/boards/next*") as answer:
        player.open(mode)
    board = answer.value.json()
    assert (player.game()["layout"]["rows"], board["grade"] in grades) == (board["rows"], True)
    row, col = board["start"]["row"], board["start"]["col"]
    assert 2 <= row < board["height"] - 2
    assert 2 <= col < board["width"] - 2
    player.expect_tile(row, col, "covered, start here")
    player.start().expect_tile(row, col, "empty")
    player.win()
    assert [result["mode"] for result in player.results().values()] == [mode]


def test_3bv_and_board_codes_agree_with_the_engine(player):
    sizes = [EXPERT, Size(5, 5, 3), Size(30, 24, 251), Size(7, 23, 20), Size(29, 5, 1)]
    boards = [board for size in sizes for board in find_boards(size, 40, seed=1).boards()]
    boards.append(measure(Layout(tuple(WALL), None)))
    measured = player.open("beginner").page.evaluate(
        """async (text) => {
            const { bbbvUnits, countMines } = await import("./rules/layout.js");
            const { encode } = await import("./rules/code.js");
            return JSON.parse(text).map((it) => [bbbvUnits(it, countMines(it)).length, encode(it)]);
        }""",
        json.dumps([board.to_dict() for board in boards]),
    )
    assert measured == [[board.bbbv, board.code] for board in boards]


def test_a_bad_address_says_why_and_leaves_a_game_to_play(player):
    player.open("40x9x10")
    expect(player.notices).to_contain_text("5 to 30 tiles wide")
    player.start().visit("daily/2025-02-30")
    expect(player.notices).to_contain_text("names no date")
    expect(player.page).to_have_url(re.compile("#beginner-ng$"))
