"""The JSON that more than one feature reads or writes."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from sapper.engine import replay, size
from sapper.engine.board import Grade
from sapper.engine.game import Action

# Wide, since the engine knows the board and can say more. These bounds keep its messages short.
Coordinate = Annotated[StrictInt, Field(gt=-(2**53), lt=2**53)]


class Tile(BaseModel):
    """A place on the board, counted from zero."""

    row: Coordinate
    col: Coordinate

    def to_engine(self) -> size.Tile:
        return size.Tile(self.row, self.col)


class Board(BaseModel):
    """Without a start tile, `start`, `opening` and `grade` are null."""

    width: int
    height: int
    mines: int
    rows: Annotated[list[str], Field(description="`*` is a mine and `.` a safe tile.")]
    start: Annotated[Tile | None, Field(description="The tile to dig first.")]
    bbbv: Annotated[int, Field(description="3BV: the fewest digs that clear the board.")]
    opening: Annotated[int | None, Field(description="How many tiles the start opens.")]
    grade: Grade | None
    code: Annotated[str, Field(description="The whole board as URL-safe text.")]


class Move(BaseModel):
    """One press. A `flag` toggles."""

    ms: Annotated[StrictInt, Field(ge=0, lt=2**53, description="The time on the game's clock.")]
    action: Action
    row: Coordinate
    col: Coordinate

    def to_engine(self) -> replay.Move:
        return replay.Move(self.ms, self.action, size.Tile(self.row, self.col))


# The engine counts the moves, so that its refusal can name the first one too many.
Moves = Annotated[
    list[Move], Field(fail_fast=True, json_schema_extra={"maxItems": replay.MAX_MOVES})
]


class Problem(BaseModel):
    """Why a request failed, as RFC 9457 lays out."""

    type: str
    title: str
    status: int
    detail: Annotated[str, Field(description="The cause, in a sentence fit to show.")]
