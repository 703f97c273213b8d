import json

import pytest

from sapper.api.leaderboard.names import clean_name
from sapper.api.leaderboard.tickets import TicketSigner
from sapper.api.leaderboard.wins import MOVES_AT_ONCE
from sapper.engine.board import Layout
from sapper.engine.code import encode
from sapper.engine.mode import Mode
from sapper.engine.play.game import Action, Game
from sapper.engine.size import Tile
from tests.support.live import SECRET
from tests.support.problems import detail_of
from tests.support.wins import deal, spread_over, winning_digs

POST = "/api/v1/leaderboard"
DAY = 86_400


def refusal(api, body):
    # `json.dumps`, because it can write half of a surrogate pair.
    answer = api.post(POST, content=json.dumps(body), headers={"Content-Type": "application/json"})
    return detail_of(answer, 422)


@pytest.mark.parametrize(
    "forge",
    [
        pytest.param(lambda ticket: ticket.replace("beginner-ng", "expert-ng"), id="another size"),
        pytest.param(lambda ticket: ticket.replace("-ng", "-hard", 1), id="another kind"),
        pytest.param(lambda ticket: ticket.replace(".17", ".16", 1), id="older"),
        pytest.param(lambda ticket: ticket[:-1], id="cut"),
        pytest.param(lambda ticket: ticket + "é", id="not ASCII"),
        pytest.param(lambda ticket: "", id="empty"),
        pytest.param(
            lambda ticket: TicketSigner("a guess").issue(
                Mode.parse("beginner-ng"), ticket.split(".")[3]
            ),
            id="another secret",
        ),
    ],
)
def test_a_forged_ticket_is_refused(api, win, forge):
    body = win(api, "beginner-ng")
    assert "not issued by this server" in refusal(api, body | {"ticket": forge(body["ticket"])})
    assert api.post(POST, json=body).status_code == 201


def test_a_classic_first_dig_off_the_board_is_named_as_a_move(api, win):
    body = win(api)
    body["moves"][0] |= {"row": 9, "col": 0}
    assert refusal(api, body) == "Move 1, at row 10, column 1, is off the 9 × 9 board."


def test_a_ticket_lasts_seven_days(api, win, clock):
    early, late = win(api), win(api)
    clock.now += 7 * DAY - 20
    assert "expired" in refusal(api, early)
    assert api.post(POST, json=late).status_code == 201


@pytest.mark.parametrize(
    ("played", "claimed"),
    [
        ("intermediate", "intermediate"),
        ("intermediate-ng", "intermediate-ng"),
        ("intermediate-ng", "intermediate-hard"),
        ("intermediate-ng", "intermediate"),
        ("beginner", "expert"),
        ("expert-ng", "beginner-ng"),
    ],
)
def test_the_moves_of_another_board_or_mode_are_refused(api, win, played, claimed):
    ticket, _ = deal(api, claimed)
    detail = refusal(api, win(api, played, ticket=ticket))
    assert any(cause in detail for cause in ("lose", "lost it", "unfinished", "is off the"))


@pytest.mark.parametrize("mode", ["expert", "expert-ng"])
def test_a_loss_and_an_unfinished_game_are_refused(api, clock, mode):
    ticket, layout = deal(api, mode)
    clock.now += 100
    *digs, last = winning_digs(layout)
    mine = Tile(*divmod("".join(layout.rows).index("*"), layout.width))
    for ending, cause in [
        ([*digs, mine], "digs a mine"),
        (digs, "unfinished"),
        ([], "unfinished"),
        ([*digs, last, last], "after the game's end"),
    ]:
        body = {"ticket": ticket, "name": "Ada", "moves": spread_over(90_000, ending)}
        assert cause in refusal(api, body)


def test_a_time_longer_than_the_tickets_age_is_refused(api, win, clock):
    body = win(api, ms=20_000)
    clock.now -= 0.25
    assert "longer than its ticket" in refusal(api, body)


@pytest.mark.parametrize("mode", ["beginner", "intermediate", "expert"])
def test_twice_a_champions_pace_stands_and_a_machines_does_not(api, clock, mode):
    ticket, layout = deal(api, mode)
    clock.now += 100
    digs, (_, bbbv) = winning_digs(layout), Game(layout).bbbv()
    body = {"ticket": ticket, "name": "Ada", "moves": spread_over((bbbv - 1) * 33, digs)}
    assert "beyond any person" in refusal(api, body)
    body["moves"] = spread_over((bbbv - 1) * 34, digs)
    assert api.post(POST, json=body).status_code == 201


def test_a_game_with_every_move_but_the_last_at_once_is_refused(api, win):
    body = win(api, "expert", ms=90_000)
    for move in body["moves"][:-1]:
        move["ms"] = 0
    assert "burst" in refusal(api, body)


@pytest.mark.parametrize(
    ("times", "refused_at"),
    [
        pytest.param([0] * 8, None, id="8 at once"),
        pytest.param([0] * 9, 9, id="9 at once"),
        pytest.param([0] + [5000] * 9, 10, id="a pause saves nothing up"),
        pytest.param(range(0, 1000, 25), None, id="40 a second"),
        pytest.param(range(0, 400, 10), 13, id="100 a second"),
        pytest.param([ms // 100 * 100 for ms in range(0, 1000, 25)], None, id="a coarse clock"),
    ],
)
def test_a_burst_is_a_matter_of_moves_that_clear_bbbv(
    open_context, start_api, clock, times, refused_at
):
    api = start_api(open_context())  # the ticket is the same each time
    layout = Layout(("." * 9, "*" * 9, "." * 9) * 3, Tile(0, 0))  # no zeros: each dig clears 1
    ticket = TicketSigner(SECRET).issue(Mode.parse("beginner-ng"), encode(layout))
    clock.now += 100
    moves = spread_over(0, winning_digs(layout))
    for number, move in enumerate(moves):
        move["ms"] = times[number] if number < len(times) else 10_000 + 1000 * number
    body = {"ticket": ticket, "name": "Ada", "moves": moves}
    if refused_at:
        assert f"burst up to move {refused_at} " in refusal(api, body)
    else:
        assert api.post(POST, json=body).status_code == 201


def test_chords_that_each_clear_much_are_no_burst(api, clock):
    layout = Layout(("." * 9, ".*." * 3, "." * 9) * 3, Tile(2, 2))
    game, moves = Game(layout), []

    def press(ms, action, tile):
        if game.press(action, tile):
            moves.append({"ms": ms, "action": action, **tile.to_dict()})

    tiles = [Tile(row, col) for row in range(9) for col in range(9)]
    press(0, Action.DIG, layout.start)
    for tile in tiles:
        if layout.rows[tile.row][tile.col] == "*":
            press(0, Action.FLAG, tile)
    for step in range(2, 7):
        press(1000, Action.CHORD, Tile(2 + step % 2, step))
    assert game.bbbv()[0] > 2 * MOVES_AT_ONCE
    for number, tile in enumerate(tiles):
        press(2000 + 500 * number, Action.DIG, tile)
    ticket = TicketSigner(SECRET).issue(Mode.parse("beginner-ng"), encode(layout))
    clock.now += 100
    assert api.post(POST, json={"ticket": ticket, "name": "Ada", "moves": moves}).status_code == 201


@pytest.mark.parametrize(
    ("name", "least"), [("beginner", 2), ("intermediate", 30), ("expert", 100)]
)
def test_a_board_below_the_ranking_minimum_is_refused(api, clock, name, least):
    mode = Mode.parse(f"{name}-ng")
    width, height = mode.size.width, mode.size.height
    tiles = ("*" * mode.size.mines).ljust(width * height, ".")
    rows = tuple(tiles[start : start + width] for start in range(0, len(tiles), width))
    layout = Layout(rows, Tile(height - 1, 0))
    ticket = TicketSigner(SECRET).issue(mode, encode(layout))
    clock.now += 100
    body = {"ticket": ticket, "name": "Ada", "moves": spread_over(5000, winning_digs(layout))}
    assert f"its 3BV is 1, and the minimum is {least}" in refusal(api, body)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "visible"),
        (" \u3164\u200d\u0301 ", "visible"),
        ("a" * 33, "at most 32 characters"),
        ("a\x00b", "U+0000"),
        ("a\nb", "U+000A"),
        ("\x1b[2J", "U+001B"),
        ("a\x9bb", "U+009B"),
        ("abc\u202edef", "U+202E"),
        ("a\u2066b", "U+2066"),
        ("a\u200fb", "U+200F"),
        ("a\u2028b", "U+2028"),
        ("a\ud83d", "name: "),
    ],
)
def test_a_bad_name_is_refused_and_spends_no_ticket(api, win, name, cause):
    body = win(api)
    assert cause in refusal(api, body | {"name": name})
    assert api.post(POST, json=body).status_code == 201


def test_names_are_normalised():
    assert clean_name("  Zoe\u0308 \u00a0 B.\n") == "Zoë B."
    assert clean_name("e\u0301" * 32) == "é" * 32


@pytest.mark.parametrize("path", ["tickets/next?size=20x12x50", "leaderboard/20x12x50-ng"])
def test_custom_boards_are_not_ranked(api, path):
    assert "not 20x12x50" in detail_of(api.get(f"/api/v1/{path}"), 422)


def test_neither_a_daily_nor_a_custom_board_nor_a_link_has_a_ticket(api):
    custom = api.get("/api/v1/boards/next?size=20x12x50").json()
    standard = api.get("/api/v1/boards/next?size=beginner").json()
    linked = api.get(f"/api/v1/boards/{standard['code']}").json()
    daily = api.get("/api/v1/daily/2025-03-01").json()
    assert all("code" in board for board in (custom, linked, daily))
    assert ["ticket" in board for board in (standard, custom, linked, daily)] == [1, 0, 0, 0]


@pytest.mark.parametrize("week", ["2025-W53", "2026-W00", "2026-52", "2026-W52-1", ""])
def test_a_bad_week_is_named(api, week):
    assert "is not a week" in detail_of(api.get(f"{POST}/expert?week={week}"), 422)
