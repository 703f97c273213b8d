import re
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.web.fields import START, WALL, start_on_wall

FEATURES = Path(__file__).parents[2] / "services/sapper/web/features"


def views_of_the_client():
    sources = "".join(path.read_text() for path in FEATURES.glob("*/install.js"))
    return set(re.findall(r'addView\(\{\s*name: "(\w+)"', sources))


def heard(player):
    """The board as the browser gives it to a screen reader."""
    tree = player.page.context.new_cdp_session(player.page).send("Accessibility.getFullAXTree")
    cells = [node for node in tree["nodes"] if node.get("role", {}).get("value") == "gridcell"]
    names = (re.findall(r"Row (\d+), column (\d+), (.*)", c["name"]["value"])[0] for c in cells)
    return {(int(row) - 1, int(col) - 1): state for row, col, state in names}


def sure_moves(states):
    """The key to press on each tile that one number settles."""
    for (row, col), state in states.items():
        around = [t for t in states if max(abs(t[0] - row), abs(t[1] - col)) == 1]
        covered = [tile for tile in around if states[tile] == "covered"]
        if state == "covered, start here":
            yield (row, col), "Enter"
        elif state.isdigit():
            missing = int(state) - sum(states[tile] == "flagged" for tile in around)
            if missing in (0, len(covered)):
                yield from ((tile, "f" if missing else "Enter") for tile in covered)


def test_a_game_is_won_from_the_accessibility_tree_and_the_keyboard_alone(player):
    rows = ["*.....*", ".......", ".......", "......*", "*......", ".......", "..*...."]
    cursor = (2, 3)
    player.open_rows(rows, cursor)
    while moves := dict(sure_moves(heard(player))):
        for tile, key in moves.items():
            down, across = tile[0] - cursor[0], tile[1] - cursor[1]
            steps = ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across
            for name in [*(f"Arrow{step}" for step in steps), key]:
                player.page.keyboard.press(name)
            cursor = tile
    expect(player.page.locator("#spoken")).to_contain_text("You won")


def test_the_board_is_one_tab_stop_and_each_move_is_spoken(player):
    player.deal(WALL, START, "daily/*").open("daily").button("New").focus()
    keyboard, spoken = player.page.keyboard, player.page.locator("#spoken[aria-live]")
    expect(spoken).to_contain_text("Start at row 3, column 3.")
    keyboard.press("Tab")
    expect(player.tile(*START)).to_be_focused()
    keyboard.press("Tab")
    expect(player.button("Dig")).to_be_focused()
    for act, tile, words in [
        (player.dig, START, "Opened 45 tiles."),
        (player.dig, (5, 2), "Opened: 2."),
        (player.flag, (5, 0), "Flagged. 9 mines left."),
        (player.dig, (5, 0), "No effect."),
        (player.dig, (5, 1), "Mine defused. Strike 1 of 3, 15 seconds added."),
    ]:
        act(*tile)
        expect(spoken).to_have_text(words)


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_tile_states_differ_in_shape(new_player, forced_colors):
    player = new_player(forced_colors=forced_colors)
    player.deal(WALL, START, "daily/*").open("daily").start().flag(5, 0)
    player.flag(5, 2)
    for col in (1, 3, 4):
        player.dig(5, col)
    tiles = {"empty": (0, 0), "2": (4, 0), "covered": (6, 0), "flagged": (5, 0), "wrong": (5, 2)}
    tiles |= {"mine": (8, 0), "hit": (5, 4), "defused": (5, 1)}
    # The edges in each face, seen in grey: whatever only its colour says is lost.
    edges = player.grid.locator("canvas").evaluate(
        """(canvas, tiles) => tiles.map(([row, col]) => {
            const side = canvas.width / 9;
            const pen = canvas.getContext("2d");
            const { data } = pen.getImageData(col * side, row * side, side, side);
            const grey = (i) => (data[4 * i] + 2 * data[4 * i + 1] + data[4 * i + 2]) / 4;
            const pixels = [...Array(side * (side - 1)).keys()];
            return pixels.filter((i) => Math.abs(grey(i) - grey(i + side)) > 12);
        })""",
        [list(tile) for tile in tiles.values()],
    )
    for (one, its), (other, theirs) in combinations(zip(tiles, edges, strict=True), 2):
        assert len(set(its) ^ set(theirs)) > 30, (one, other)


@pytest.mark.parametrize(("motion", "ripples"), [("no-preference", True), ("reduce", False)])
def test_an_opening_ripples_unless_motion_is_reduced(new_player, motion, ripples):
    player = new_player(reduced_motion=motion).freeze_time()
    player.deal(WALL, START).open("beginner-ng").grid.hover()
    player.page.locator(".effects").wait_for(state="attached")
    player.start().wait(40)
    expect(player.page.locator(".effects")).to_be_visible(visible=ripples)
    player.wait(400)
    expect(player.page.locator(".effects")).to_be_hidden()


@pytest.mark.parametrize(
    ("theme", "device"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"]
)
def test_axe_finds_nothing_on_any_view(new_player, theme, device):
    player = new_player(color_scheme=theme, **device)
    page, faults, addresses = player.page, {}, set()

    def check(name):
        faults[name] = player.accessibility_faults()
        addresses.add(page.url.partition("#")[2].partition("/")[0])

    def check_dialog(opener, name):
        opener.click()
        page.get_by_role("dialog", name=name).wait_for()
        check(name)

    start_on_wall(player).flag(5, 2)
    check("playing")
    check_dialog(player.label, "Settings")
    check_dialog(page.get_by_role("dialog").get_by_role("button", name="Custom"), "Custom board")
    player.reload().dig(8, 0)
    expect(player.result).to_contain_text("You lost")
    check("lost")
    check_dialog(player.button("Share"), "Share this board")
    player.button("Close").click()
    player.button("Why?").click()
    page.get_by_text("Step 1 of").first.wait_for()
    check("proof on the board")
    player.visit("review").page.get_by_text("Wasted clicks").wait_for()
    check("review")
    player.visit("train/mistakes").button("Check").wait_for()
    check("puzzle")
    player.visit("open/4x4x2/" + "h" * 16).page.locator("#view [role=gridcell]").first.wait_for()
    check("position editor")
    addresses.add("open")  # which has led to #solve

    player.deal(WALL, START, "daily/*").open("daily/2025-01-01").open("daily")
    expect(player.label).not_to_contain_text("Practice")
    player.wait_for_board().start().win()
    check("won")
    check_dialog(player.button("Share"), "Share your run")
    player.button("Close").click()
    player.visit("board/cut")
    player.button("Play Classic").wait_for()
    player.visit("nowhere").button("Menu").click()
    check("menu, notice and board error")

    pages = ["Trainer", "Records", "Leaderboard", "How to play", "Stuck?"]
    expect(page.locator("#menu a")).to_have_text(pages)
    for link in page.locator("#menu a").all():
        player.visit(link.get_attribute("href")[1:])
        expect(page.locator("#view-title")).to_have_text(link.text_content())
        page.locator("#view-body .card").first.wait_for()
        check(link.text_content())
    player.visit("progress/daily").page.get_by_role("region", name="Bests").wait_for()
    check("Progress")
    player.visit("help").page.get_by_role("link", name="Our numbers").click()
    page.locator("#view-body .passed").first.wait_for()
    check("Our numbers")
    player.visit("privacy").page.locator("#view-body .card").first.wait_for()
    check("Privacy")
    player.visit("learn").page.locator(".view-learn .ringed").click()
    check("First game")
    player.open("daily").button("Share").click()
    check_dialog(player.button("Challenge a friend"), "Challenge a friend")
    link = page.get_by_role("textbox", name="Link").input_value()
    page.get_by_label("Your nickname").fill("Ana")  # The nameless link is then someone else's.
    player.press_keys("Escape Escape")
    page.goto(link)
    player.button("Challenge back").wait_for()
    check("Challenge")
    assert {name: found for name, found in faults.items() if found} == {}
    assert "train" in views_of_the_client() <= addresses
