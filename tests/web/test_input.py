"""Presses and keys that must neither be lost nor do more than the player meant."""

import pytest
from playwright.sync_api import expect

from tests.support.waiting import wait_for
from tests.web.fields import START, WALL, start_on_wall
from tests.web.finger import Finger


def side_of(player):
    return player.tile(0, 0).bounding_box()["width"]


def type_key(player, key, code):
    browser = player.page.context.new_cdp_session(player.page)
    for kind in ("keyDown", "keyUp"):
        browser.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


@pytest.mark.parametrize("letters", ["\u0432\u0430\u0442", "δφν"], ids=["Russian", "Greek"])
def test_letter_keys_go_by_their_place_where_the_layout_has_no_latin_letters(player, letters):
    dig, flag, new = letters
    player.deal(WALL, START).open("beginner-ng")
    type_key(player, dig, "KeyD")
    player.page.mouse.move(*player.centre(5, 0))
    type_key(player, flag, "KeyF")
    assert player.actions() == ["dig", "flag"]
    player.expect_tile(5, 0, "flagged")
    type_key(player, new, "KeyN")
    player.expect_tile(5, 0, "covered")


def test_a_latin_layout_goes_by_its_letters(player):
    start_on_wall(player).tile(5, 0).focus()
    type_key(player, "é", "KeyD")
    type_key(player, "f", "KeyY")
    assert player.actions() == ["dig", "flag"]


def test_two_quick_right_clicks_both_count_after_a_click_on_a_control(player):
    start_on_wall(player).button("Dig").click()
    player.page.mouse.click(*player.centre(5, 0), button="right", click_count=2)
    assert player.actions() == ["dig", "flag", "flag"]


def thumbs(phone, *events):
    """Each event is a wait in ms, and then which of two thumbs lands or lifts."""
    finger = Finger(start_on_wall(phone.freeze_time()))
    points = [
        dict(zip("xy", phone.centre(7, col), strict=True), id=n) for n, col in enumerate((2, 6))
    ]
    down = []
    for ms, thumb in events:
        phone.wait(ms)
        if points[thumb] in down:
            down.remove(points[thumb])
            finger.send("touchEnd", touchPoints=[points[thumb]])
        else:
            down.append(points[thumb])
            finger.send("touchStart", touchPoints=down)
    phone.wait(500)
    return [(move["action"], move["col"]) for move in phone.game()["moves"][1:]]


def test_two_thumbs_that_tap_in_turn_both_dig(phone):
    assert thumbs(phone, (0, 0), (60, 1), (30, 0), (50, 1)) == [("dig", 2), ("dig", 6)]


@pytest.mark.parametrize(
    "waits",
    [(0, 0, 60, 60), (0, 60, 60, 0), (0, 60, 200, 60)],
    ids=["land together", "lift together", "rest together"],
)
def test_two_fingers_that_make_one_gesture_dig_nothing(phone, waits):
    assert thumbs(phone, *zip(waits, (0, 1, 0, 1), strict=True)) == []


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_key_after_a_tap_on_new_goes_to_the_board(phone, key):
    phone.open("intermediate").button("New").tap()
    phone.tile(4, 4).tap()
    game = phone.game()["layout"]
    phone.press_keys(key)
    assert phone.game()["layout"] == game
    assert phone.actions() == ["dig", "chord"]


def test_new_still_takes_space_when_the_keyboard_reached_it(player):
    start_on_wall(player).label.focus()
    player.press_keys("Tab Space")
    wait_for(lambda: player.actions() == [], "a new game")


def test_the_clock_stops_under_settings_and_the_board_cannot_be_read(player):
    start_on_wall(player.freeze_time()).wait(2000)
    player.label.click()
    expect(player.page.locator("#frame .faces")).not_to_have_css("filter", "none")
    player.wait(60_000)
    player.answer("Close")
    player.wait(1000)
    expect(player.clock).to_have_text("0:03")
    expect(player.page.locator("#frame .faces")).to_have_css("filter", "none")


@pytest.mark.parametrize("undo", ["Fit", "New", "-"])
def test_fit_and_new_undo_a_pinch(phone, undo):
    finger = Finger(phone)
    with phone.page.expect_response("**/pinch.css"):
        phone.open("expert")
    fit, (x, y) = side_of(phone), phone.centre(9, 9)

    def has_zoomed():
        for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
            finger.send(kind, (x - reach, y), (x + reach, y))
        finger.up()
        return side_of(phone) > fit

    wait_for(has_zoomed, "larger tiles")
    if undo == "Fit":
        phone.choose("Fit")
    elif undo == "New":
        phone.button("New").tap()
    else:
        phone.press_keys("-")
    wait_for(lambda: side_of(phone) == fit, "tiles that fit")


def test_plus_never_shrinks_the_tiles(player):
    player.open("expert").label.click()
    player.page.get_by_label("Fixed", exact=True).click()
    for fixed, is_kept in (("48", True), ("20", False)):
        player.page.get_by_label("Fixed tile size").fill(fixed)
        player.answer("Close")
        player.press_keys("+")
        assert side_of(player) == 48 if is_kept else side_of(player) >= 36
        player.label.click()
