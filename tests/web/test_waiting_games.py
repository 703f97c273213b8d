"""A started game ends only when the player ends it."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.player import code_of
from tests.web.fields import COIN_TOSS, START, WALL, fill_with_unfinished_games, start_on_wall


@pytest.fixture
def player(new_player):
    return new_player(timezone_id="UTC").freeze_time()


def unfinished(player):
    player.visit("records")
    return player.page.get_by_role("region", name="Unfinished games")


def test_a_board_link_leaves_the_game_waiting_under_records(player):
    start_on_wall(player).flag(5, 0)
    player.wait(7000)
    player.open_rows(COIN_TOSS, (0, 0))
    expect(player.counter).to_have_text("3")
    player.start()
    games = unfinished(player).get_by_role("link")
    expect(games).to_have_count(2)
    games.filter(has_text=re.compile(r"Beginner No-guess0:07.*\d+% open")).click()
    player.expect_tile(5, 0, "flagged")
    expect(player.page).to_have_url(re.compile("#beginner-ng$"))
    player.win()
    assert [result["ms"] for result in player.results().values()] == [7000]
    player.open_rows(COIN_TOSS, (0, 0)).expect_tile(0, 0, "1")


def test_two_tabs_keep_their_own_games_of_one_board(player):
    other = player.second_tab().open("expert")
    player.open("expert").start().wait(30_000)
    other.dig(0, 0)
    before = player.states(), other.states()
    assert before[0] != before[1]
    assert (player.reload().states(), other.reload().states()) == before
    expect(unfinished(player).get_by_role("link")).to_have_count(2)


@pytest.mark.parametrize("leave", ["New", "Intermediate"])
def test_a_second_tab_that_starts_afresh_leaves_the_first_tabs_game(player, leave):
    tiles = player.open("expert").start().states()
    other = player.second_tab().open()
    assert other.states() == tiles
    (other.button(leave) if leave == "New" else other.page.get_by_role("link", name=leave)).click()
    other.wait_for_board()
    assert other.game()["status"] == "ready"
    other.start()
    assert player.reload().states() == tiles
    assert len(player.unfinished()) == 2


def test_a_date_that_fails_to_load_leaves_the_game_and_a_way_back(player):
    start_on_wall(player).flag(5, 0)
    player.page.route("**/daily/2025-06-03", lambda route: route.abort())
    player.visit("records").page.get_by_role("link", name="3 June 2025, not played").click()
    expect(player.page.get_by_role("alert")).to_contain_text("out of reach")
    player.button("Back to my game").click()
    player.expect_tile(5, 0, "flagged")
    player.reload().expect_tile(5, 0, "flagged")


def test_dates_before_the_first_daily_are_not_links(new_player, serve):
    player = new_player(serve(first_daily="2025-06-08").url, timezone_id="UTC")
    player.freeze_time().visit("records")
    expect(player.page.locator(".calendar").get_by_role("link")).to_have_text(["8", "9", "10"])
    expect(player.button("Earlier month")).to_be_disabled()


def test_the_calendar_names_an_unfinished_run_and_resumes_it(player):
    mine = player.open("daily").start().hit_mine()
    player.page.clock.set_system_time(datetime(2025, 6, 12, 12, tzinfo=UTC))
    player.visit("records").page.get_by_role("link", name="10 June 2025, unfinished").click()
    player.expect_tile(*mine, "defused mine")


def test_flag_mode_outlasts_a_reload(player):
    start_on_wall(player).button("Flag").click()
    player.reload().dig(5, 0)
    player.expect_tile(5, 0, "flagged")
    expect(player.button("Flag")).to_have_attribute("aria-pressed", "true")


def test_free_play_never_reopens_a_daily_practice(player):
    player.open("daily").start().win()
    player.button("Replay as practice").click()
    player.start()
    player.page.get_by_role("link", name="Daily").click()
    player.button("Free play").click()
    expect(player.label).to_contain_text("Beginner")
    expect(unfinished(player).get_by_role("link")).to_have_text([re.compile("Daily.*Practice")])


def test_a_daily_finished_after_midnight_keeps_its_result_on_reload(player):
    player.page.clock.set_system_time(datetime(2025, 6, 10, 23, 59, 59, tzinfo=UTC))
    player.open("daily").start().wait(3000)
    player.win()
    expect(player.reload().result).to_contain_text("3.00 s")
    expect(player.label).to_contain_text("10 Jun")
    expect(player.label).not_to_contain_text("Practice")


def test_the_link_of_a_finished_board_opens_it_afresh(player):
    player.open_rows(WALL, START).start().hit_mine()
    player.visit("records").button("Back to the game").click()
    expect(player.result).to_contain_text("You lost")
    link = f"board/{code_of(WALL, START)}"
    for by_way_of in (link, "records"):
        player.visit(by_way_of).visit(link)
        player.expect_tile(*START, "covered, start here")
        player.start().hit_mine()
        expect(player.result).to_contain_text("You lost")


def test_back_after_picking_a_board_leaves_its_game_waiting(player):
    player.open("beginner").page.get_by_role("link", name="Expert").click()
    expect(player.counter).to_have_text("99")
    tiles = player.start().states()
    player.page.go_back()
    expect(player.label).to_contain_text("Beginner")
    player.page.go_forward()
    expect(player.label).to_contain_text("Expert")
    assert player.states() == tiles


def test_a_game_is_discarded_from_records_only_when_the_player_agrees(player):
    player.deal(WALL, START).open("daily").start()
    player.visit("beginner-ng").expect_tile(*START, "covered, start here")
    player.start()
    card = unfinished(player)
    for answer, left in (("Keep it", 2), ("Discard", 1)):
        card.get_by_role("button", name="Discard").click()  # today's run has no such button
        player.answer(answer)
        expect(card.get_by_role("link")).to_have_count(left)
    player.button("Back to the game").click()
    player.expect_tile(*START, "covered, start here")


def test_at_the_limit_the_player_is_asked_before_the_oldest_game_goes(player):
    player.open("expert").start()
    fill_with_unfinished_games(player)
    for address, answer, left in (("beginner", "Not now", 100), ("intermediate", "Discard", 99)):
        sheet = player.visit(address).page.get_by_role("dialog")
        expect(sheet).to_contain_text("up to 100 unfinished games. Discard the oldest, Expert")
        player.answer(answer)
        assert len(player.unfinished()) == left
    assert "old1" not in player.unfinished()


def test_a_question_goes_unanswered_when_its_game_is_left(player):
    start_on_wall(player).button("Hint").click()
    player.button("Show a hint").wait_for()
    expect(player.visit("records").page.locator("dialog")).to_have_count(0)
    assert [game["practice"] for game in player.unfinished().values()] == [False]
