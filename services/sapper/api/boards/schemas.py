"""The JSON of a board that is handed out."""

from sapper.api.schemas import Board


class NewBoard(Board):
    """A Board. In a standard size it has a ticket, unless the leaderboard is off."""

    ticket: str | None = None
