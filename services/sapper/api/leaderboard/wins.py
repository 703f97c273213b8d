"""Whether a posted game is a win that may be ranked."""

from collections.abc import Sequence

from sapper.api.leaderboard.tickets import Ticket
from sapper.engine.board import Layout
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.mode import Kind
from sapper.engine.play.classic import lay_classic
from sapper.engine.play.game import Action, Outcome
from sapper.engine.play.replay import Move, PlayedGame, replay
from sapper.engine.size import BEGINNER, EXPERT, INTERMEDIATE, Tile, neighbours

# Below these a record says more about the board than about the player.
MIN_BBBV = {BEGINNER: 2, INTERMEDIATE: 30, EXPERT: 100}
# More than twice the pace of the best players.
MAX_BBBV_A_SECOND = 30


def verify_win(ticket: Ticket, moves: Sequence[Move]) -> PlayedGame:
    """The win as the server sees it, or an error that says why it is refused."""
    game = replay(_dealt(ticket, moves), moves)
    if game.outcome is Outcome.LOST:
        raise InputError("These moves lose on this ticket's board: the last one digs a mine.")
    if game.outcome is Outcome.UNFINISHED:
        raise InputError("These moves leave this ticket's board unfinished.")
    if game.bbbv < (least := MIN_BBBV[ticket.mode.size]):
        raise InputError(
            f"This board is too easy to rank: its 3BV is {game.bbbv}, and the minimum is {least}."
        )
    if game.ms > ticket.age_ms:
        raise InputError("This game took longer than its ticket has existed.")
    # The first dig starts the clock, and so takes no time.
    if (game.bbbv - 1) * 1000 > MAX_BBBV_A_SECOND * game.ms:
        raise InputError(
            f"This pace is beyond any person: the limit is {MAX_BBBV_A_SECOND} 3BV a second."
        )
    return game


def _dealt(ticket: Ticket, moves: Sequence[Move]) -> Layout:
    if ticket.mode.kind is not Kind.CLASSIC:
        return decode(ticket.deal)
    size = ticket.mode.size
    on_board = neighbours(size.width, size.height)
    digs = (move.tile for move in moves if move.action is Action.DIG and move.tile in on_board)
    first_dig = next(digs, Tile(0, 0))  # with none, any board will do for the replay to refuse
    return lay_classic(size, ticket.deal, first_dig)
