import json
from dataclasses import asdict
from pathlib import Path

import pytest

from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.play.game import Action, Game
from sapper.engine.play.replay import MAX_MOVES, Move, replay
from sapper.engine.size import Tile

# The client plays these too. In `view`, F is a flag and * a defused mine.
GAMES = json.loads((Path(__file__).parents[2] / "fixtures/games.json").read_text())
LAYOUT = Layout(("......", "......", "......", "....*.", "*....."), None)


def dig(ms, row, col):
    return Move(ms, Action.DIG, Tile(row, col))


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["name"])
def test_the_games_that_the_client_also_plays(case):
    layout = Layout(tuple(case["rows"]), case["start"] and Tile(**case["start"]))
    moves = [Move(m["ms"], Action(m["action"]), Tile(m["row"], m["col"])) for m in case["moves"]]
    assert asdict(replay(layout, moves, case["strikes"])) == case["result"]

    game = Game(layout, case["strikes"])
    for move in moves:
        game.press(move.action, move.tile)
    view = [list(row) for row in game.position().rows]
    for row, col in game.flags:
        view[row][col] = "F"
    assert ["".join(row) for row in view] == case["view"]


def test_the_clock_runs_from_the_first_dig():
    moves = [Move(100, Action.FLAG, Tile(0, 0)), dig(700, 0, 0), dig(1000, 3, 5)]
    assert replay(LAYOUT, moves).ms == 300


def test_no_moves_are_an_unfinished_game():
    result = replay(LAYOUT, [])
    assert (result.outcome, result.ms, result.clicks) == ("unfinished", 0, 0)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([dig(0, 0, 0), dig(1, 5, 0)], "Move 2, at row 6, column 1, is off the 6 × 5 board"),
        ([dig(0, 0, -1)], "Move 1, at row 1, column 0, is off"),
        ([dig(-1, 0, 0)], "Move 1 is out of time order"),
        ([dig(0, 0, 0), dig(9, 3, 5), dig(8, 4, 4)], "Move 3 is out of time order"),
        ([dig(0, 0, 0), dig(1, 3, 4), dig(2, 3, 5)], "Move 3 comes after .* move 2 lost it"),
        ([dig(0, *tile) for tile in [(0, 0), (3, 5), (4, 4), (4, 5), (0, 0)]], "Move 5 .* won it"),
        ([dig(0, 0, 0)] * (MAX_MOVES + 1), "Move 5001 is past the limit of 5000"),
    ],
)
def test_a_move_that_cannot_be_is_named(moves, message):
    with pytest.raises(InputError, match=message):
        replay(LAYOUT, moves)


@pytest.mark.parametrize("strikes", [0, 4])
def test_strikes_are_bounded(strikes):
    with pytest.raises(InputError, match="1 to 3 strikes"):
        replay(LAYOUT, [], strikes)
