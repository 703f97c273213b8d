import time
from random import Random

import pytest

from sapper.engine.analysis.chances import GaveUpError
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle
from sapper.engine.analysis.puzzles.mistakes import puzzle_from_mistake
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.errors import InputError
from sapper.engine.generation.search import find_boards
from sapper.engine.play.game import Game
from sapper.engine.size import INTERMEDIATE, Tile
from tests.support.positions import position
from tests.support.puzzles import assert_is_honest, assert_needs_its_pattern


@pytest.mark.parametrize("pattern", Pattern)
def test_brute_force_confirms_each_patterns_puzzles_and_that_nothing_simpler_solves_them(pattern):
    puzzles = [new_puzzle(pattern, seed) for seed in range(8)]
    for puzzle in puzzles:
        assert puzzle.pattern is pattern
        assert max(puzzle.position.width, puzzle.position.height) <= 8
        assert_is_honest(puzzle)
        assert_needs_its_pattern(puzzle)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)


def test_puzzles_come_in_every_orientation():
    def facing(puzzle):
        """The way from the 1 to the 2, and from the 2 to the mine."""
        (two, one), (mine,) = puzzle.steps[0].numbers, puzzle.steps[0].mined
        return two.row - one.row, two.col - one.col, mine.row - two.row, mine.col - two.col

    puzzles = [new_puzzle(Pattern.ONE_TWO, seed) for seed in range(50)]
    assert len(set(map(facing, puzzles))) == 8


def test_out_of_time_no_puzzle_is_made():
    with pytest.raises(GaveUpError):
        new_puzzle(Pattern.CHAIN, deadline=time.monotonic() - 1)


def test_a_mistake_becomes_a_small_puzzle_about_the_same_tile():
    random, sides = Random(1), []
    for board in find_boards(INTERMEDIATE, 12, seed=1, hard=True).boards():
        game = Game(board)
        game.dig(board.start)
        for _ in range(random.randrange(30)):
            game.dig(analyze_position(game.position()).safe[0])
        seen = game.position()
        analysis = analyze_position(seen)
        for tile, is_mine in ((analysis.mined[-1], True), (analysis.safe[-1], False)):
            puzzle, origin = puzzle_from_mistake(seen, tile)
            assert_is_honest(puzzle)
            there = Tile(tile.row - origin.row, tile.col - origin.col)
            assert there in (puzzle.mined if is_mine else puzzle.safe)
            sides.append(max(puzzle.position.width, puzzle.position.height))
    assert sum(side <= 8 for side in sides) >= 0.75 * len(sides)


def test_a_needless_guess_is_shown_the_safe_tile_that_it_passed_over():
    seen = position("???????????? ???????????? 11211???????", 6)
    puzzle, origin = puzzle_from_mistake(seen, Tile(0, 11))
    assert (puzzle.pattern, origin.row) == (Pattern.ONE_TWO_ONE, 0)
    assert puzzle.position.width <= 8
    assert puzzle_from_mistake(seen, Tile(0, 11)) == (puzzle, origin)


@pytest.mark.parametrize(
    ("tile", "message"),
    [(Tile(0, 0), "no puzzle here"), (Tile(0, 1), "already open"), (Tile(1, 0), "outside")],
)
def test_a_forced_guess_or_an_open_tile_is_no_mistake(tile, message):
    with pytest.raises(InputError, match=message):
        puzzle_from_mistake(position("?1?", 1), tile)
