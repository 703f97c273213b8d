import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.fields import START, WALL, start_on_wall
from tests.web.sites import wait_for_worker

NAME = "<b>Ana</b>"


@pytest.fixture
def device(new_player):
    def create(**options):
        permissions = ["clipboard-read", "clipboard-write"]
        return new_player(timezone_id="UTC", permissions=permissions, **options).freeze_time()

    return create


def copied(player):
    return player.page.evaluate("navigator.clipboard.readText()")


def challenge_of(player):
    player.button("Share").click()
    player.button("Challenge a friend").click()
    sheet = player.page.get_by_role("dialog", name="Challenge a friend")
    sheet.get_by_label("Your nickname").fill(NAME)
    link = sheet.get_by_label("Link").input_value()
    player.press_keys("Escape Escape")
    return link


def challenge_back(player):
    player.button("Challenge back").click()
    expect(player.notices).to_contain_text("Link copied")
    return copied(player)


def accept(player, link):
    player.page.goto(link)
    player.page.get_by_label("Your nickname").fill("Bo")
    player.button("Take the challenge").click()
    return player.wait_for_board()


def times(player):
    return player.page.locator(".comparison:visible td b")


def test_a_challenge_goes_to_a_friend_and_back_and_disturbs_no_game(device):
    ana, bo = device(), device()
    start_on_wall(ana).wait(9000)
    ana.win()
    link = challenge_of(ana)
    ana.page.goto(link)
    expect(ana.page.get_by_text("This is your own challenge.")).to_be_visible()

    bo.open("expert").start().wait(30_000)
    waiting = bo.unfinished()
    bo.page.goto(link)
    expect(bo.page.get_by_role("heading", level=3)).to_have_text(
        re.compile(f"{NAME}.? cleared this .* board in 9.00 s")
    )
    accept(bo, link).reload().start().wait(4000)
    assert bo.game()["layout"]["rows"] == WALL
    own, theirs = bo.page.get_by_role("group", name="Race").get_by_role("progressbar").all()
    opened = str(own.evaluate("bar => bar.value"))
    expect(theirs).to_have_attribute("value", opened)
    bo.wait(5000)
    expect(theirs).to_have_attribute("value", "100")
    expect(own).to_have_attribute("value", opened)
    bo.wait(2500)
    bo.win()
    expect(bo.result).to_contain_text(re.compile(f"{NAME}.? was 2.50 s faster"))
    expect(times(bo)).to_have_text(["11.50 s", "9.00 s"])
    assert (bo.results(), bo.unfinished().keys()) == ({}, waiting.keys())

    ana.page.goto(challenge_back(bo))
    expect(ana.page.get_by_text(re.compile("You were 2.50 s faster than .?Bo"))).to_be_visible()
    expect(times(ana)).to_have_text(["9.00 s", "11.50 s"])


def test_a_challenge_on_the_daily_is_the_friends_one_run(device):
    ana, bo = device(), device()
    ana.open("daily").start().wait(20_000)
    ana.hit_mine()
    ana.win()
    link = challenge_of(ana)
    ana.button("Share").click()
    ana.button("Share as text").click()
    expect(ana.page.get_by_text("Text copied.")).to_be_visible()
    assert copied(ana).splitlines() == [
        "Sapper · Daily Minefield · 10 Jun 2025",
        "35.00 s · 1 strike",
        "🟩⬜⬜⬜⬜⬜⬜⬜⬜🟥",
        f"{ana.url}/#daily/2025-06-10",
    ]
    ana.answer("Close")

    accept(bo, link).start().wait(30_000)
    bo.win()
    expect(bo.result).to_contain_text("sender’s word")
    expect(times(bo)).to_have_text(["30.00 s", "35.00 s"])
    assert list(bo.results()) == ["2025-06-10"]

    ana.page.goto(challenge_back(bo))
    expect(times(ana)).to_have_text(["35.00 s", "30.00 s"])
    expect(ana.button("Play it again")).to_have_count(0)


def test_a_challenge_is_played_and_answered_offline(new_player):
    ana = new_player()
    ana.open_rows(WALL, START).start().win()
    link = challenge_of(ana)
    bo = new_player(service_workers="allow", permissions=["clipboard-read", "clipboard-write"])
    wait_for_worker(bo.open("beginner")).page.context.set_offline(True)
    accept(bo, link).start().win()
    expect(times(bo)).to_have_count(2)
    assert "#challenge/" in challenge_back(bo)


def test_a_damaged_link_says_so_and_leaves_the_game(player):
    moves = start_on_wall(player).actions()
    player.visit("challenge/CBAAAA.x")
    expect(player.page.get_by_role("alert")).to_contain_text("damaged or cut short")
    player.button("Back to the game").click()
    assert player.wait_for_board().actions() == moves


def test_a_challenge_that_is_damaged_in_storage_leaves_its_board_to_play(player):
    player.open_rows(WALL, START).start().win()
    challenge_of(player)
    ((name, rivalry),) = player.stored("challenges").items()
    entry = [f"sapper/1/challenges/{name}", json.dumps(rivalry | {"link": "CBAAAA.x"})]
    player.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    player.reload().page.locator("#race").wait_for(state="attached")
    player.start().win()
    expect(player.page.locator("#race")).to_be_hidden()
