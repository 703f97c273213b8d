"""A replay as callers get it."""

from typing import Any, NamedTuple

from sapper.engine.board import Board
from sapper.engine.play.figures import Figures
from sapper.engine.play.replay import Move


class Replay(NamedTuple):
    """A recorded game. The board's start is the first dig, unless that was a mine.

    Each move has `ms`, `action` (`dig`, `flag` or `chord`) and `tile`, and a `Game` can play it.

    >>> board, moves, figures = read_replay(
    ...     "Width: 5\\nHeight: 5\\nBoard:\\n*0000\\n" + "00000\\n" * 4
    ...     + "Events:\\n0.00 lc (70 70)\\n0.05 lr (70 70)"
    ... )
    >>> game = Game(board)
    >>> [getattr(game, move.action)(move.tile) for move in moves], game.outcome.value
    ([True], 'won')
    """

    board: Board
    moves: list[Move]
    figures: Figures

    def to_dict(self) -> dict[str, Any]:
        """The replay as the API writes it."""
        moves = [{"ms": ms, "action": it.value, **tile.to_dict()} for ms, it, tile in self.moves]
        return {"board": self.board.to_dict(), "moves": moves, "figures": self.figures.to_dict()}
