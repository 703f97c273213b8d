import json
import re
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from playwright.sync_api import expect

from sapper.api.leaderboard.tables import Week
from sapper.api.leaderboard.wins import MAX_BBBV_A_SECOND
from sapper.store import leaderboard
from sapper.store.leaderboard import Post
from tests.support.player import SESSION
from tests.support.waiting import wait_for
from tests.support.wins import AWKWARD_NAMES

POST = "**/api/v1/leaderboard"


def open_with_ticket(player, mode):
    with player.page.expect_response("**/tickets/next*") as ticket:
        player.open(mode)
    ticket.value.finished()
    # The second request is made once the first ticket is in hand.
    if "-" not in mode:
        player.page.wait_for_function(
            "() => performance.getEntriesByType('resource')"
            ".filter(({name}) => name.includes('tickets/next')).length > 1"
        )
    return player


def win_like_a_person(player):
    """Win a Beginner board that can be ranked, slowly enough to be believed."""
    figures = "import('./rules/figures.js').then(async ({figuresOf}) => figuresOf(%s).bbbv)"
    while (bbbv := player.start().page.evaluate(figures % f"{SESSION}.game")) < 2:
        player.button("New").click()
        player.wait_for_board()
    least_ms = 1000 * bbbv / MAX_BBBV_A_SECOND
    wait_for(lambda: player.page.evaluate(f"async () => {SESSION}.ms") > least_ms, "the clock")
    for place in player.covered("."):
        player.dig_quickly([place])
        player.page.wait_for_timeout(35)  # the server refuses a burst
    expect(player.result).to_contain_text("You won")


def submit(player, name):
    player.button("Post this time").click()
    sheet = player.page.get_by_role("dialog")
    expect(sheet).to_contain_text("This sends your nickname, this game’s moves and its ticket")
    sheet.get_by_label("Nickname").press_sequentially(name)
    player.page.keyboard.press("Enter")
    return sheet


def names(server, mode):
    return [
        each["name"] for each in server.http.get(f"/api/v1/leaderboard/{mode}").json()["entries"]
    ]


@pytest.mark.parametrize("mode", ["beginner", "beginner-ng"])
def test_a_win_is_posted_seen_and_deleted(player, live_server, mode):
    name = f"Finn on {mode}"  # its letters are shortcuts in the game
    win_like_a_person(open_with_ticket(player, mode))
    sheet = submit(player, name)
    expect(sheet).to_contain_text(re.compile(r"Rank \d+ this week"))
    assert player.accessibility_faults() == []
    player.button("Done").click()
    player.result.get_by_role("link", name="Rank").click()
    player.page.wait_for_url(f"**/#leaderboard/{mode}/*")
    later = player.second_tab().visit(f"leaderboard/{mode}")

    row = later.page.get_by_role("row").filter(has_text=name)
    expect(row).to_contain_text("You")
    assert player.accessibility_faults() == []
    delete_own_entry(player)
    expect(row).to_have_count(0)
    assert name not in names(live_server, mode)
    player.button("Back to the game").click()
    expect(player.result).to_contain_text("You won")
    expect(player.result).not_to_contain_text(re.compile("Rank|Post"))


@pytest.mark.parametrize("mode", ["beginner", "beginner-ng"])
def test_a_win_that_is_not_posted_sends_nothing(player, mode):
    requests = []
    player.page.context.on(
        "request", lambda request: requests.append((request.method, request.url))
    )
    win_like_a_person(open_with_ticket(player, mode))
    player.button("Post this time").click()
    assert player.accessibility_faults() == []
    player.page.get_by_label("Nickname").fill("Ada")
    player.page.keyboard.press("Escape")
    player.button("Next board").click()
    player.wait_for_board().start()
    assert {method for method, _ in requests} == {"GET"}
    asked = {url.partition("/api/v1/")[2] for _, url in requests} - {""}
    ahead = r"(boards|tickets)/next\?size=[a-z]+|daily/[\d-]+"
    assert [path for path in asked if not re.fullmatch(ahead, path)] == []


def lose_the_answer(route):
    assert route.fetch().status == 201
    route.abort()


def lose_the_request(route):
    route.abort()


def post_in_vain(player, mode, name, mishap):
    win_like_a_person(open_with_ticket(player, mode))
    player.page.context.route(POST, mishap, times=1)
    sheet = submit(player, name)
    expect(sheet.get_by_role("alert")).to_have_text("The server is out of reach.")
    expect(sheet).to_contain_text(f"Your post as {name} is kept")
    return sheet


def delete_own_entry(player):
    player.page.get_by_role("button", name="Delete").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(player.page.get_by_role("button", name="Delete")).to_have_count(0)


def test_a_post_whose_answer_is_lost_is_tried_again_and_not_doubled(player, live_server):
    sheet = post_in_vain(player, "beginner-hard", "Once only", lose_the_answer)
    player.button("Try again").click()
    expect(sheet).to_contain_text("this week")
    assert names(live_server, "beginner-hard").count("Once only") == 1


@pytest.mark.parametrize("mishap", [lose_the_answer, lose_the_request])
def test_a_post_in_doubt_is_settled_on_a_later_visit(player, live_server, mishap):
    name = mishap.__name__
    post_in_vain(player, "beginner-ng", name, mishap)
    player.button("Close").click()
    player.button("Next board").click()
    player.wait_for_board().start().reload()
    expect(player.notices).to_contain_text(f"is posted as “{name}”")
    assert names(live_server, "beginner-ng").count(name) == 1
    delete_own_entry(player.visit("leaderboard"))
    assert name not in names(live_server, "beginner-ng")


def test_a_retry_under_another_nickname_says_which_one_stands(player, live_server):
    sheet = post_in_vain(player, "beginner-ng", "First choice", lose_the_answer)
    sheet.get_by_label("Nickname").fill("Second choice")
    player.button("Try again").click()
    expect(sheet.get_by_role("alert")).to_contain_text("this time stands as First choice")
    expect(sheet).not_to_contain_text("Rank")
    assert "Second choice" not in names(live_server, "beginner-ng")


def test_a_recent_win_is_posted_from_records_while_its_ticket_lasts(player, live_server):
    win_like_a_person(open_with_ticket(player, "beginner"))
    player.button("Next board").click()
    recent = player.page.get_by_role("region", name="Finished games", exact=True)
    for days, offers in ((7.1, 0), (6.9, 1)):
        player.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days))
        player.visit("records").page.reload()
        expect(recent.get_by_role("listitem")).to_have_count(1)
        expect(player.button("Post this time")).to_have_count(offers)
    expect(submit(player, "Better late")).to_contain_text("Rank")
    player.button("Done").click()
    expect(recent.get_by_role("link", name="Rank")).to_be_visible()
    assert "Better late" in names(live_server, "beginner")


def test_an_id_that_a_restore_gave_to_someone_else_is_not_the_players(player, live_server):
    win_like_a_person(open_with_ticket(player, "beginner-ng"))
    expect(submit(player, "Someone else")).to_contain_text("this week")
    ((game, post),) = player.stored("posts").items()
    # The device's entry was lost with the database, and its id has been given out again.
    post = {"key": "0" * 32, "entry": post["entry"] | {"name": "Me"}}
    player.page.evaluate(f"post => localStorage['sapper/1/posts/{game}'] = post", json.dumps(post))
    player.visit("leaderboard/beginner-ng").page.reload()
    expect(player.page.get_by_role("rowheader", name="Someone else")).to_have_text("Someone else")
    delete_own_entry(player)
    assert "Someone else" in names(live_server, "beginner-ng")


def test_a_name_is_listed_once_and_its_slower_entry_can_still_be_deleted(player):
    open_with_ticket(player, "beginner-hard")
    for _ in range(2):
        win_like_a_person(player.wait_for_board())
        player.button("Post this time").click()
        player.page.get_by_label("Nickname").fill("Twice")
        player.button("Post").click()
        told = player.page.get_by_text(re.compile(r"Rank \d+ this week")).inner_text()
        player.button("Done").click()
        player.button("New").click()
    player.visit("leaderboard/beginner-hard")
    expect(player.page.get_by_role("rowheader", name="Twice")).to_have_text(["TwiceYou"])
    place = player.page.get_by_role("row", name="Twice").get_by_role("cell").first
    assert told == f"Rank {place.inner_text()} this week"
    expect(player.page.get_by_role("button", name="Delete")).to_have_count(2)


def test_a_refusal_says_why_and_can_be_mended(player):
    win_like_a_person(open_with_ticket(player, "beginner-ng"))
    sheet = submit(player, "x" * 33)
    expect(sheet.get_by_role("alert")).to_contain_text("at most 32 characters")
    player.page.keyboard.press("Backspace")
    player.page.keyboard.press("Enter")
    expect(sheet).to_contain_text("this week")


def test_without_a_ticket_the_game_plays_and_the_result_says_why(player):
    player.page.context.route("**/tickets/next*", lambda route: route.abort())
    player.open("intermediate").start().win()
    expect(player.result).to_contain_text("cannot be posted: the server was out of reach")
    expect(player.button("Post this time")).to_have_count(0)


@pytest.mark.parametrize("trouble", ["a day goes by", "offline at the start", "a late network"])
def test_a_classic_win_can_be_posted_after(player, live_server, trouble):
    page, tickets, seeds = player.page, "**/tickets/next*", count()

    def with_a_known_seed(route):
        """Now and then a random board has too little 3BV to be ranked."""
        ticket = live_server.http.get(route.request.url).json()
        route.fulfill(json=ticket | {"seed": f"{next(seeds):032x}"})

    page.context.route(tickets, with_a_known_seed)
    if trouble == "a late network":
        page.context.route(tickets, lose_the_request)
        with page.expect_event("requestfailed"):
            player.open("intermediate")
        page.context.unroute(tickets, lose_the_request)
        page.evaluate("dispatchEvent(new Event('online'))")
    else:
        player.open("intermediate")
    wait_for(lambda: len(player.stored("tickets")) == 2, "two tickets")
    page.context.route(tickets, lose_the_request)
    if trouble == "a day goes by":
        page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=1))
    if trouble == "offline at the start":
        player.reload()
    player.start().win()
    expect(player.button("Post this time")).to_be_visible()


def post_a_win(player, name):
    win_like_a_person(open_with_ticket(player, "beginner-ng"))
    expect(submit(player, name)).to_contain_text("this week")
    player.button("Done").click()
    return player.visit("leaderboard").page.get_by_role("region", name="Your entries")


def test_a_delete_whose_answer_is_lost_is_known_to_be_done(player, live_server):
    entries = post_a_win(player, "Gone quietly")
    player.page.route("**/entries/*", lambda route: (route.fetch(), route.abort()))
    delete_own_entry(player)
    expect(entries).to_contain_text("Nothing is sent until you do")
    expect(player.page.get_by_text("not deleted")).to_have_count(0)
    assert "Gone quietly" not in names(live_server, "beginner-ng")


def test_a_delete_that_cannot_be_sent_waits_for_the_next_visit(player, live_server):
    entries = post_a_win(player, "Gone later")
    player.page.route("**/leaderboard/entries**", lambda route: route.abort())
    player.page.get_by_role("button", name="Delete").click()
    player.answer("Delete")
    expect(player.page.get_by_text("The deletion is kept")).to_be_visible()
    expect(entries).to_contain_text("Deletion is waiting")
    assert "Gone later" in names(live_server, "beginner-ng")
    player.second_tab().visit("help")
    expect(entries).to_contain_text("Nothing is sent until you do")
    assert "Gone later" not in names(live_server, "beginner-ng")


def test_an_entry_that_someone_else_removed_leaves_your_entries(player, live_server):
    entries = post_a_win(player, "Moderated")
    expect(entries).to_contain_text("Moderated")
    (post,) = player.stored("posts").values()
    path = f"/api/v1/leaderboard/entries/{post['entry']['id']}?key={post['key']}"
    assert live_server.http.delete(path).is_success
    player.page.reload()
    expect(player.page.get_by_text("is no longer on the leaderboard")).to_be_visible()
    expect(entries).not_to_contain_text("Moderated")
    expect(player.visit("records").page.get_by_role("link", name="Rank")).to_have_count(0)


def test_the_sheet_follows_its_post_and_goes_with_its_game(player):
    sheet = post_in_vain(player, "beginner-ng", "Settled behind", lose_the_answer)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(sheet).to_contain_text("this week")
    expect(sheet).not_to_contain_text("out of reach")
    player.visit("beginner-hard")
    expect(sheet).to_have_count(0)
    win_like_a_person(player.wait_for_board())
    player.button("Post this time").click()
    assert not re.search("Rank|is kept|out of reach", sheet.text_content())


def test_practice_custom_boards_and_dailies_get_no_offer(player):
    player.open("intermediate-ng").start().win()
    expect(player.result).to_contain_text(re.compile("Post this time|cannot be posted"))
    player.button("Retry").click()
    for fragment in (None, "12x12x30-ng", "daily"):
        if fragment:
            player.visit(fragment)
        expect(player.result).to_be_hidden()
        player.wait_for_board().start().win()
        assert not re.search("(?i)post", player.result.inner_text())


def test_names_are_shown_as_text_and_earlier_weeks_stay_readable(phone, live_server, open_context):
    last_week = Week.current().monday - timedelta(weeks=1)
    with open_context(data_dir=live_server.env["SAPPER_DATA_DIR"]).database.write() as connection:
        for ms, name in enumerate([*AWKWARD_NAMES, "W" * 32]):
            post = Post("expert-hard", str(Week(last_week)), name, 60_000 + ms, 150, "")
            leaderboard.add(connection, post, f"shown {ms}", expires_at=0)
    phone.visit("leaderboard/expert")
    phone.page.get_by_role("radio", name="Hard").check()
    expect(phone.page.get_by_text("No times yet this week.")).to_be_visible()
    expect(phone.button("Later week")).to_be_disabled()
    phone.button("Earlier week").click()
    table = phone.page.get_by_role("table", name="Expert Hard")
    expect(table).to_be_visible()
    assert table.get_by_role("rowheader").all_text_contents() == [*AWKWARD_NAMES, "W" * 32]
    assert table.locator("bdi *").count() == 0
    # The view scrolls, and never the document.
    assert phone.page.locator("#view").evaluate("view => view.scrollWidth") == 390


def test_the_setting_removes_the_leaderboard_from_the_page(new_player, serve):
    player = new_player(serve(leaderboard="off").url).open("intermediate")
    expect(player.page.locator("#menu [href='#leaderboard']")).to_have_attribute("hidden", "")
    # Once its code is here, an offer would come with the result and not some time after it.
    styles = player.page.locator("link[href$='leaderboard.css']")
    wait_for(lambda: styles.evaluate("link => Boolean(link.sheet)"), "the leaderboard's code")
    player.start().win()
    assert not re.search("(?i)post", player.result.inner_text())
    player.visit("leaderboard")
    expect(player.page.get_by_text("This server has no leaderboard.")).to_be_visible()
