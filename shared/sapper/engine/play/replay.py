"""Plays a list of moves again, and works out the result without trusting whoever sent them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.play.game import Action, Game, Outcome
from sapper.engine.size import Tile

MAX_MOVES = 5000
MAX_STRIKES = 3


class Move(NamedTuple):
    ms: int  # on the game's clock, penalties left out
    action: Action
    tile: Tile


@dataclass(frozen=True, slots=True)
class PlayedGame:
    outcome: Outcome
    ms: int  # from the first dig to the last move, penalties left out
    clicks: int
    strikes: int
    bbbv_done: int
    bbbv: int


def replay(layout: Layout, moves: Sequence[Move], strikes: int = 1) -> PlayedGame:
    """Raises `InputError`, naming the move, if the list cannot have come from a game."""
    game = new_game(layout, strikes)
    for move in checked(moves, game):
        game.press(move.action, move.tile)
    # Presses before the first dig are no clicks, so the clicks are the end of the list.
    ms = moves[-1].ms - moves[-game.clicks].ms if game.started else 0
    return PlayedGame(game.outcome, ms, game.clicks, game.strikes, *game.bbbv())


def new_game(layout: Layout, strikes: int) -> Game:
    if not 1 <= strikes <= MAX_STRIKES:
        raise InputError(f"A game allows 1 to {MAX_STRIKES} strikes.")
    return Game(layout, strikes)


def checked(moves: Sequence[Move], game: Game) -> Iterator[Move]:
    """Yield each move if it can come next. The caller plays it on `game` before taking another."""
    if len(moves) > MAX_MOVES:
        raise InputError(f"Move {MAX_MOVES + 1} is past the limit of {MAX_MOVES} moves in a game.")
    width, height = game.layout.width, game.layout.height
    clock = 0
    for number, move in enumerate(moves, 1):
        if not (0 <= move.tile.row < height and 0 <= move.tile.col < width):
            raise InputError(f"Move {number}, at {move.tile}, is off the {width} × {height} board.")
        if move.ms < clock:
            raise InputError(
                f"Move {number} is out of time order: it comes at {move.ms} ms, "
                f"when the clock already shows {clock} ms."
            )
        if game.outcome is not Outcome.UNFINISHED:
            raise InputError(
                f"Move {number} comes after the game's end: move {number - 1} {game.outcome} it."
            )
        clock = move.ms
        yield move
