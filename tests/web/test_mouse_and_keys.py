import itertools

from playwright.sync_api import expect

from tests.web.fields import START, WALL, start_on_wall


def test_left_digs_right_flags_and_a_number_chords(player):
    player.deal(WALL, START).open("beginner-ng")
    player.dig(5, 0)
    player.flag(5, 0)
    player.expect_tile(5, 0, "covered")
    player.expect_tile(*START, "covered, start here")
    player.dig(*START)
    player.expect_tile(0, 0, "empty")
    for col in (0, 1, 3, 4, 8, 8):
        player.flag(5, col)
    expect(player.counter).to_have_text("6")
    player.dig(4, 1)
    player.expect_tile(5, 2, "2")
    player.flag(5, 6)
    player.page.mouse.click(*player.centre(4, 5), button="middle")
    player.expect_tile(5, 5, "2")


def test_both_buttons_make_one_chord_in_any_order(player):
    start_on_wall(player).choose("Left-click chords")
    player.flag(5, 0)
    player.flag(5, 1)
    player.dig(4, 1)
    player.expect_tile(5, 2, "covered")
    orders = list(itertools.permutations(["left", "right"]))
    for presses, releases in itertools.product(orders, orders):
        before = len(player.actions())
        for button in presses:
            player.page.mouse.down(button=button)
        for button in releases:
            player.page.mouse.up(button=button)
        assert player.actions()[before:] == ["chord"], (presses, releases)
    player.expect_tile(5, 2, "2")


def test_tiles_look_pressed_and_a_release_off_the_board_does_nothing(player):
    start_on_wall(player)
    player.page.mouse.move(*player.centre(4, 1))
    player.page.mouse.down()
    expect(player.grid.locator(".pressed")).to_have_count(3)
    player.page.mouse.move(*player.centre(8, 0))
    expect(player.grid.locator(".pressed")).to_have_count(1)
    player.page.mouse.move(3, 400)
    player.page.mouse.up()
    expect(player.grid.locator(".pressed")).to_have_count(0)
    assert player.actions() == ["dig"]


def test_no_button_on_any_tile_breaks_the_game(player):
    player.deal(WALL, START, "daily/*").open("daily").start()
    player.dig(5, 0)
    player.flag(5, 3)
    empty, number, defused, flagged, covered = (0, 0), (4, 8), (5, 0), (5, 3), (6, 0)
    for tile in (empty, number, defused, flagged, covered):
        for button in ("middle", "right", "right", "left"):
            player.page.mouse.click(*player.centre(*tile), button=button)
    assert len(player.actions()) == 3 + 20
    player.expect_tile(*defused, "defused mine")
    player.expect_tile(*flagged, "flagged")
    player.win()


def test_the_flag_button_turns_a_left_click_into_a_flag(player):
    start_on_wall(player).button("Flag").click()
    player.dig(5, 0)
    player.expect_tile(5, 0, "flagged")


def test_keys_move_dig_flag_and_chord(player):
    player.deal(WALL, START).open("beginner-ng")
    player.press_keys("Enter Shift+ArrowDown")
    expect(player.tile(7, 2)).to_be_focused()
    player.press_keys("d Shift+ArrowLeft ArrowUp ArrowUp f ArrowRight Space")
    player.expect_tile(7, 2, "1")
    player.expect_tile(5, 0, "flagged")
    player.expect_tile(5, 1, "flagged")
    player.press_keys("ArrowUp Space Enter D Control+f Control+d")
    player.expect_tile(5, 2, "2")
    assert player.actions() == ["dig", "dig", "flag", "flag", "chord", "chord", "chord"]


def test_keys_start_a_new_game_and_pick_the_tile_size(player):
    player.open("30x24x200")
    for key in ("n", "F2"):
        player.start()
        player.press_keys("Control+n")
        assert player.game()["status"] == "playing"
        player.press_keys(key)
        assert set(player.states().values()) == {"covered"}

    def side_after(names):
        player.press_keys(names)
        return player.tile(0, 0).bounding_box()["width"]

    fit = side_after("Control++")
    assert side_after("+") > fit
    assert side_after("Control+0") > fit
    assert side_after("-") == side_after("+ 0") == fit
