import copy
import pickle
from collections import Counter

import numpy as np
import pytest

from sapper.engine import Game, InputError, read_boards
from sapper.engine.board import Layout
from sapper.engine.size import Tile

ROWS = ("*....", ".....", ".....", ".....", "...*.")


def test_a_board_with_a_start_ignores_every_other_press():
    game = Game(Layout(ROWS, Tile(2, 2)))
    assert not any([game.dig((0, 0)), game.flag((0, 0)), game.chord((2, 2))])
    assert set("".join(game.position().rows)) == {"?"}
    assert game.dig((2, 2))
    assert not game.dig((2, 2))


def test_flags_block_a_dig_and_let_a_chord_win():
    game = Game(Layout(ROWS, Tile(2, 2)))
    game.dig((2, 2))
    assert not game.chord((3, 4))
    assert game.flag((4, 3))
    assert not game.dig((4, 3))
    assert game.position()[4, 3] == "?"
    assert game.chord((3, 4))
    assert game.outcome == "won"


def test_nothing_changes_once_the_game_is_over():
    game = Game(Layout(ROWS, Tile(2, 2)))
    game.dig((2, 2))
    game.dig((0, 0))
    seen = game.position()
    assert not any([game.dig((4, 4)), game.flag((4, 3))])
    assert (game.outcome, game.position()) == ("lost", seen)
    assert repr(game) == "<Game 5x5x2: lost, 22 of 23 open>"


@pytest.mark.parametrize("tile", [(0, 0), (4, 4), (8, 3)])
def test_classic_opens_wherever_it_is_first_dug(tile):
    for seed in range(20):
        game = Game.classic("9x9x28", seed=seed)
        assert game.position().mines == 28
        assert not game.flag((2, 2))
        game.dig(tile)
        assert (game.position()[tile], game.position().mines) == ("0", 28)


def test_a_seed_names_one_classic_board_and_favours_no_tile():
    def laid(seed):
        game = Game.classic("5x5x4", seed=seed)
        game.dig((2, 2))
        return "".join(game.layout.rows)

    assert laid(7) == laid(np.int64(7)) != laid(-7)
    assert len({laid(None) for _ in range(10)}) > 1
    mined = Counter(at for seed in range(1000) for at, it in enumerate(laid(seed)) if it == "*")
    assert len(mined) == 16
    assert all(200 < times < 300 for times in mined.values())


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(twin):
    game = Game.classic("beginner")
    other = twin(game)
    other.dig((0, 0))
    assert game.position() != other.position()
    game.dig(np.array([0, 0]))
    assert game.position() == other.position()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda _: Game("expert"), "must be a Board, not 'expert'"),
        (lambda _: Game(read_boards("\n".join(ROWS))), "must be a Board"),
        (lambda _: Game.classic((9, 9, 10)), "must be text"),
        (lambda _: Game.classic("beginner", seed=1.5), "must be an integer, not 1.5"),
        (lambda game: game.dig((-1, 0)), "off the 9 × 9 board"),
        (lambda game: game.chord((0, 9)), "The chord, row 1, column 10, is off"),
        (lambda game: game.flag((0.0, 1)), "pair of integers"),
        (lambda game: game.dig(np.zeros((2, 2), int)), "pair of integers"),
        (lambda game: game.dig(None), "not None"),
    ],
)
def test_bad_input_is_named(wrong, cause):
    with pytest.raises(InputError, match=cause):
        wrong(Game.classic("beginner"))
