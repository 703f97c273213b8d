import json
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import combinations

from playwright.sync_api import expect

from sapper.engine import analyze
from sapper.engine.analysis.hints.hint import hint
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.errors import InputError
from sapper.engine.position import SIDES, Position
from sapper.engine.size import Tile
from tests.web.fields import start_on_wall
from tests.web.finger import Finger
from tests.web.looking import expect_clear

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NOW = datetime(2025, 6, 10, 12, tzinfo=UTC)


def coach(player):
    return player.page.get_by_role("region", name="Coach")


def link(player, name):
    return player.page.get_by_role("link", name=name)


def pass_lesson(player, pattern):
    sitting = json.dumps({"at": 1, "isGame": False, "tallies": {pattern: [3, 0, 3000]}})
    player.page.context.add_init_script(
        f"localStorage['sapper/1/sittings/puzzles-a'] = '{sitting}'"
    )
    return player


def looks_of(puzzle):
    names = {"?": "covered", "*": "defused mine", "0": "empty"}
    return {
        (row, col): names.get(symbol, symbol)
        for row, symbols in enumerate(puzzle["rows"])
        for col, symbol in enumerate(symbols)
    }


def puzzle_with_room_to_guess(server):
    """Pass over the rare puzzle in which every covered tile can be proved."""
    while True:
        puzzle = server.http.get("/api/v1/puzzles/next?pattern=1-2").json()
        if "".join(puzzle["rows"]).count("?") > len(puzzle["safe"] + puzzle["mined"]):
            return puzzle


def answer(player):
    """The safe, mined and undecided tiles of the puzzle on view, which is found by its looks."""
    expect(player.button("Check")).to_be_visible()
    states = player.states()
    puzzles = [it["puzzle"] for it in player.stored("puzzles").values()]
    # The device may hold one puzzle twice, since a busy server sends earlier ones again.
    [(safe, mined)] = {
        tuple(tuple((it["row"], it["col"]) for it in puzzle[kind]) for kind in ("safe", "mined"))
        for puzzle in puzzles
        if looks_of(puzzle) == states
    }
    rest = [at for at, state in states.items() if state == "covered" and at not in safe + mined]
    return safe, mined, rest


def solve(player, dig, flag):
    safe, mined, _ = answer(player)
    for tiles, mark in ((safe, dig), (mined, flag)):
        for tile in tiles:
            mark(*tile)
    player.button("Check").press("Enter")
    expect(coach(player)).to_contain_text("Right.")


def follow_proof(player):
    onward = player.page.get_by_role("region", name="Proof").locator(".primary")
    while onward.inner_text() == "Next":
        player.page.keyboard.press("Enter")
    player.page.keyboard.press("Enter")
    expect(coach(player)).to_contain_text("That is all that can be proved")


def test_a_lesson_by_touch_goes_on_offline_and_leaves_the_waiting_game_alone(
    new_player, live_server
):
    phone = new_player(**SMALL_PHONE)
    phone.page.route(
        "**/puzzles/next?pattern=1-2",
        lambda route: route.fulfill(json=puzzle_with_room_to_guess(live_server)),
    )
    finger = Finger(start_on_wall(phone))
    game = phone.game()
    phone.button("Menu").tap()
    link(phone, "Trainer").tap()
    link(phone, "1-2 along a wall").tap()
    expect(coach(phone)).to_contain_text("can hold only one mine")
    phone.button("See why").tap()
    expect(phone.page.locator("#spoken")).to_contain_text("row ")
    follow_proof(phone)
    phone.page.wait_for_function(
        "() => Object.keys(localStorage).filter((key) => key.includes('/1-2_')).length >= 5"
    )
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.button("Try one").tap()

    _, _, undecided = answer(phone)
    assert phone.tile(0, 0).bounding_box()["width"] >= 40
    expect(phone.button("Check")).to_be_in_viewport(ratio=1)
    finger.press(*undecided[0])
    expect(phone.tile(*undecided[0])).to_have_attribute("aria-description", "marked safe")
    phone.button("Check").tap()
    expect(coach(phone)).to_contain_text("That was a guess.")
    phone.expect_tile(*undecided[0], "mine")
    assert_fits_its_numbers(phone.states())
    assert phone.accessibility_faults() == []
    phone.button("Show the proof").tap()
    follow_proof(phone)

    def with_tool(name):
        return lambda *tile: (phone.button(name).tap(), finger.press(*tile))

    for _ in range(3):
        phone.button("Next puzzle").tap()
        solve(phone, with_tool("Dig"), with_tool("Flag"))
    expect(coach(phone)).to_contain_text("That finishes the lesson.")
    expect(link(phone, "Next lesson")).to_be_visible()
    phone.button("Back to the lessons").tap()
    expect(link(phone, "1-2 along a wall Finished")).to_be_visible()
    expect(phone.page.get_by_role("row", name="1-2 along a wall")).to_contain_text("75% of 4")
    assert phone.accessibility_faults() == []

    link(phone, "Counting the mines").tap()
    expect(phone.page.get_by_text("This part of the trainer is not on the device")).to_be_visible()
    phone.button("Back to the lessons").tap()
    phone.button("Back to the game").tap()
    expect(phone.label).to_be_visible()
    assert (phone.game(), phone.results()) == (game, {})


def assert_fits_its_numbers(states):
    for (row, col), state in states.items():
        if state.isdigit():
            around = [states.get((row + r, col + c), "") for r in (-1, 0, 1) for c in (-1, 0, 1)]
            assert sum(it.endswith("mine") for it in around) == int(state)


def test_a_lost_game_comes_back_days_later_and_is_solved_by_keys_and_by_names(player):
    def by_keys(key):
        def mark(row, col):
            player.tile(0, 0).focus()
            player.press_keys("ArrowDown " * row + "ArrowRight " * col + key)
            spoken = (
                f"Row {row + 1}, column {col + 1}, {'flagged' if key == 'f' else 'marked safe'}"
            )
            expect(player.page.locator("#spoken")).to_contain_text(spoken)

        return mark

    def after(days):
        player.page.clock.set_fixed_time(NOW + timedelta(days))
        player.visit("train")
        return player.page.get_by_role("region", name="Your mistakes")

    player.page.clock.set_fixed_time(NOW)
    start_on_wall(pass_lesson(player, "all-mines")).dig(5, 1)
    expect(link(player, "Practise this position")).to_be_visible()
    results = player.results()
    link(player, "Practise this position").press("Enter")
    expect(player.page.get_by_role("heading", name="Your certain mine")).to_be_visible()
    assert re.fullmatch(r"train/mistakes/\w{1,7}", player.page.url.partition("#")[2])
    first = player.states()
    solve(player, by_keys("Enter"), by_keys("f"))
    expect(coach(player)).to_contain_text("It comes back tomorrow.")
    expect(after(0)).to_contain_text("1 will come back, the first tomorrow.")

    player.page.reload()
    player.visit("records")
    after(2).get_by_role("link", name="Practise 1 mistake").press("Enter")
    answer(player)
    assert player.states() == first

    def by_name(tool):
        def mark(*tile):
            player.button(tool).dispatch_event("click")
            player.tile(*tile).dispatch_event("click")

        return mark

    solve(player, by_name("Dig"), by_name("Flag"))
    expect(coach(player)).to_contain_text("It comes back in 3 days.")
    assert player.results() == results


def test_a_losing_chord_is_traced_to_its_flag_and_the_review_feeds_the_trainer(player):
    start_on_wall(player.freeze_time()).wait(9000)
    for tile in [(5, 0), (5, 2)]:
        player.flag(*tile)
    player.dig(4, 1)
    expect(player.result).to_contain_text("A flag was wrong.")
    player.button("Review").click()
    caption = player.page.locator(".caption")
    summary = player.page.get_by_role("region", name="Summary")
    expect(caption).to_contain_text("Wrong flag")
    expect(caption).to_contain_text("Pattern missed: ")
    expect(player.tile(5, 2)).to_have_attribute("aria-description", re.compile("wrong flag"))
    expect(summary.locator(".moments button")).to_have_text(
        [re.compile("Paused for 9.0 s A safe tile was there: .* Move 2"), "Wrong flag Move 3"]
    )
    expect(summary.locator("dd")).to_have_text(["0", "0", "0", "0", "1", "0"])
    expect(summary).not_to_contain_text("Chance to survive")
    player.button("Next move").click()
    expect(caption).to_contain_text("Chord on a wrong flag")
    expect(player.tile(5, 2)).to_have_attribute("aria-description", "wrong flag")

    player.button("Practise the mistake").click()
    expect(player.page.get_by_role("heading", name="Your wrong flag")).to_be_visible()
    assert len(player.stored("mistakes")) == 1
    player.button("Back to the lessons").click()
    link(player, "Practise the weakest").click()
    expect(player.button("See why")).to_be_visible()


def test_a_large_mistake_and_each_frame_of_its_proof_are_on_a_phones_screen(new_player):
    phone = new_player(**SMALL_PHONE)
    rows = ["0" * 30] * 14 + ["0" * 27 + "111", "0" * 27 + "1?1"]
    steps = [step.to_dict() for step in hint(Position(rows, 1), Tile(15, 28)).steps]
    mined = [Tile(15, 28).to_dict()]
    puzzle = {"rows": rows, "mines": 1, "safe": [], "mined": mined, "steps": steps}
    puzzle |= {"pattern": "all-mines", "layouts": [mined]}
    phone.page.route("**/puzzles/from-mistake", lambda route: route.fulfill(json=puzzle))
    start_on_wall(pass_lesson(phone, "all-mines")).dig(5, 1)
    link(phone, "Practise this position").tap()
    expect(phone.button("Check")).to_be_visible()
    sought = phone.grid.get_by_label(re.compile("covered$"))
    expect_clear(sought)
    phone.page.locator(".puzzle .frame").evaluate("frame => frame.scrollTo(0, 0)")
    phone.button("I’m stuck").tap()
    expect_clear(phone.grid.locator(".mark-found"), phone.grid.locator(".mark-this"))


def test_the_daily_practice_is_five_puzzles_from_mistakes_first_and_then_ends(player):
    player.page.clock.set_fixed_time(NOW)
    start_on_wall(player).dig(5, 1)
    link(player, "Lesson").wait_for()
    player.visit("train")
    link(player, "Start today’s five").click()
    expect(player.page.get_by_role("heading", name="Your certain mine")).to_be_visible()
    for place in range(1, 6):
        expect(player.page.get_by_text(f"{place} of 5")).to_be_visible()
        solve(player, player.dig, player.flag)
        if place == 2:
            player.page.reload()
        else:
            player.button("Next puzzle" if place < 5 else "Finish").press("Enter")
    link(player, "Done").click()
    card = player.page.get_by_role("region", name="Today\N{RIGHT SINGLE QUOTATION MARK}s puzzles")
    expect(card).to_contain_text("Done for today: 5 of 5 right.")
    player.page.clock.set_fixed_time(NOW + timedelta(1))
    player.page.reload()
    expect(card).to_contain_text("Start today’s five")


def test_each_lessons_picture_marks_just_what_the_engine_proves(player):
    player.visit("train")
    expect(player.page.locator(".lessons .pattern-picture")).to_have_count(len(Pattern))
    pictures = player.page.evaluate(
        "import('./features/trainer/pictures.js').then(it => it.PICTURES)"
    )
    cuts = [cut for count in range(5) for cut in combinations(SIDES, count)]
    for pattern in Pattern:
        drawn = pictures[pattern].split("/")
        rows = [re.sub("[sm]", "?", row) for row in drawn]
        tiles = {(r, c): mark for r, row in enumerate(drawn) for c, mark in enumerate(row)}
        marked = tuple(tuple(at for at in tiles if tiles[at] == mark) for mark in "sm")
        readings = [(2, ())] if pattern == "count" else [(None, cut) for cut in cuts]
        proved = []
        for mines, cut in readings:
            with suppress(InputError):
                analysis = analyze(Position(rows, mines, cut=cut))
                proved.append((analysis.safe, analysis.mined))
        assert marked in proved, pattern
