from playwright.sync_api import expect

from tests.support.waiting import wait_for
from tests.web.fields import START, WALL, start_on_wall
from tests.web.finger import Finger

FACE_COLOUR = """([across, down]) => {
    const canvas = document.querySelector("#frame .faces");
    const side = canvas.width / 9;
    return [...canvas.getContext("2d").getImageData(across * side, down * side, 1, 1).data];
}"""
COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) }"""


def side_of(player):
    return player.tile(0, 0).bounding_box()["width"]


def test_fixed_classic_tiles_and_sound_are_chosen_kept_and_undone(player):
    page = player.page
    page.add_init_script(COUNT_TONES)
    fit = side_of(start_on_wall(player))

    def is_grey():
        return page.evaluate(FACE_COLOUR, [8.5, 8.5]) == [192, 192, 192, 255]

    assert (page.evaluate("tones"), is_grey()) == (0, False)
    player.choose("Fixed", "Classic", "Sound")
    assert side_of(player) == 48
    player.label.click()
    page.get_by_label("Fixed tile size").press("Home")
    assert side_of(player) == 16
    page.get_by_label("Fixed tile size").fill("24")
    assert player.accessibility_faults() == []
    # 1.0.0 would delete a `tileSize` that it does not know.
    assert player.stored("settings") == {"fixedTile": 24, "tiles": "classic", "sound": True}

    wait_for(player.reload() and is_grey, "Classic tiles")
    assert side_of(player) == 24
    player.flag(5, 0)
    player.dig(7, 2)
    assert page.evaluate("tones") == 2
    player.choose("Sapper", "Sound")
    player.flag(5, 1)
    player.press_keys("-")
    assert (page.evaluate("tones"), is_grey(), side_of(player)) == (2, False, fit)


def test_keys_act_under_the_mouse_until_the_cursor_is_used(player):
    mouse = player.page.mouse
    player.deal(WALL, START).open("beginner-ng").button("New").click()
    # Space must not press New, which has the focus.
    player.wait_for_board()
    for place, key in [(START, "d"), ((5, 0), "Space"), ((5, 1), "f"), ((4, 1), "Space")]:
        mouse.move(*player.centre(*place))
        player.press_keys(key)
    player.expect_tile(5, 2, "2")

    player.press_keys("ArrowDown ArrowDown")
    x, y = player.centre(4, 1)
    mouse.move(x + 3, y)
    player.press_keys("f")
    mouse.move(*player.centre(7, 2))
    player.press_keys("d")
    mouse.move(3, 400)
    player.press_keys("f")
    mouse.move(*player.centre(8, 0))
    player.tile(8, 8).focus()  # as a screen reader does
    player.press_keys("f")
    player.label.click()
    player.button("Close").wait_for()
    mouse.move(*player.centre(8, 0))
    player.press_keys("d")
    moves = [(move["action"], move["row"], move["col"]) for move in player.game()["moves"]]
    assert moves[4:] == [("flag", 6, 1), ("dig", 7, 2), ("flag", 7, 2), ("flag", 8, 8)]


def test_a_one_and_a_half_click_is_one_right_and_one_chord(player):
    mouse = player.page.mouse
    player.deal(WALL, START, "daily/*").open("daily").start().dig(5, 0)

    def slide(pressed, released, *buttons):
        before = len(player.actions())
        mouse.move(*player.centre(*pressed))
        mouse.down(button="right")
        mouse.move(*player.centre(*released))
        for button in buttons:
            mouse.down(button=button)
            mouse.up(button=button)
        mouse.up(button="right")
        return player.actions()[before:]

    assert slide((5, 1), (4, 1), "left") == ["flag", "chord"]
    player.expect_tile(5, 2, "2")
    assert slide((5, 3), (4, 2), "left", "left") == ["flag", "chord", "chord"]
    # A right press that changes nothing is counted, unless it becomes a chord.
    assert slide((5, 0), (4, 0), "left") == ["chord"]
    assert slide((4, 0), (8, 8)) == ["flag"]
    player.expect_tile(8, 8, "covered")


def test_a_pinch_zooms_the_board_alone_and_never_digs(phone):
    finger = Finger(phone)
    with phone.page.expect_response("**/pinch.css"):
        phone.open("expert")
    fixed = [phone.label, phone.counter, phone.clock, phone.button("New"), phone.button("Flag")]
    places, fit = [part.bounding_box() for part in fixed], side_of(phone)
    x, y = phone.centre(9, 9)

    def pinch(*reaches):
        for n, reach in enumerate(reaches):
            finger.send("touchMove" if n else "touchStart", (x - reach, y), (x + reach, y))
        finger.up()

    pinch(40, 60, 80)
    wait_for(lambda: abs(side_of(phone) - 2 * fit) <= 1, "tiles of twice the size")
    assert max(abs(a - b) for a, b in zip(phone.centre(9, 9), (x, y), strict=True)) < 3
    assert [part.bounding_box() for part in fixed] == places
    assert phone.page.evaluate("visualViewport.scale") == 1
    pinch(80, 40, 10)
    wait_for(lambda: side_of(phone) == fit, "tiles that fit, and no smaller")
    pinch(30, 60, 120)
    wait_for(lambda: side_of(phone) == 64, "the largest tiles")
    assert (phone.actions(), phone.stored("settings")) == ([], {})

    finger.tap_at(phone.centre(9, 9))
    expect(phone.tile(9, 9)).to_have_attribute("aria-label", "Row 10, column 10, empty")
