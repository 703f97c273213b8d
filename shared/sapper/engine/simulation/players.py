"""One Classic game, played by a caller's function or by one of Sapper's own players."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from sapper.engine.analysis.advice.choice import ALL_METHODS, Choice, Methods
from sapper.engine.analysis.chances import (
    Chances,
    GaveUpError,
    Grid,
    Mask,
    covered,
    grid_of,
    mine_chances,
    safest_tile,
    tiles_where,
)
from sapper.engine.board import MINE, Layout
from sapper.engine.errors import InputError
from sapper.engine.kernels import advisor
from sapper.engine.play.game import Game, Outcome
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Tile, as_tile

Player: TypeAlias = Callable[[Layout], bool]  # plays a board from its start, and says if it won
Guesser: TypeAlias = Callable[[Grid, int, Chances], Tile]  # is given the mine total too


def by_function(choose: Callable[[Position], tuple[int, int]]) -> Player:
    """The function is asked for every dig after the first."""

    def play(layout: Layout) -> bool:
        assert layout.start
        game = Game(layout)
        game.dig(layout.start)
        while game.outcome is Outcome.UNFINISHED:
            tile = as_tile(choose(game.position()), "The player's answer")
            if not game.dig(tile):
                raise InputError(f"The player chose {tile}, which is already open.")
        return game.outcome is Outcome.WON

    return play


def best_player(effort: float, methods: Methods = ALL_METHODS) -> Player:
    """Makes the guesses that `advise` would."""
    return by_guesser(
        lambda grid, mines, chances: Choice(grid, mines, chances, effort, methods=methods).tile
    )


def safest_player() -> Player:
    return by_guesser(lambda _grid, _mines, chances: safest_tile(chances))


def by_guesser(guess: Guesser) -> Player:
    """A kernel digs all that is safe, which is many times faster than a `Game`."""

    def play(layout: Layout) -> bool:
        assert layout.start
        mines = layout.mines
        is_mine, numbers = mines_and_numbers(layout)
        grid = grid_of(Position((COVERED * layout.width,) * layout.height, mines))
        tile = layout.start
        while not is_mine[tile]:
            grid[tile] = numbers[tile]
            advisor.dig_safe_tiles(grid, numbers, mines)
            if np.count_nonzero(covered(grid)) == mines:
                return True
            try:
                tile = guess(grid, mines, mine_chances(grid, mines, math.inf))
            except GaveUpError:  # too tangled to count, so any tile will have to do
                tile = tiles_where(covered(grid))[0]
        return False

    return play


def mines_and_numbers(layout: Layout) -> tuple[Mask, Grid]:
    width, height = layout.width, layout.height
    tiles = np.frombuffer("".join(layout.rows).encode(), np.uint8).reshape(height, width)
    padded = np.zeros((height + 2, width + 2), np.int8)
    padded[1:-1, 1:-1] = is_mine = tiles == ord(MINE)
    in_rows = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    return is_mine, in_rows[:-2] + in_rows[1:-1] + in_rows[2:]
