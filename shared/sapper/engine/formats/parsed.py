"""What a parser makes of one board or position, before it is turned upright and validated."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from sapper.engine.board import MINE, Layout, require_safe_start, transposed
from sapper.engine.errors import InputError
from sapper.engine.position import Position
from sapper.engine.size import Tile, fits_only_on_its_side


class NoTotalError(InputError):
    """A position that comes without its board's mine total."""


class Totals(NamedTuple):
    """What is known of a position's mine total."""

    override: int | None = None  # from whoever asks, in place of the file's
    default: int | None = None  # from whoever asks, where the file has none
    stated: int | None = None  # in the file

    @property
    def given(self) -> int | None:
        """The one from whoever asks, if it counts."""
        return self.default if self.override is None and self.stated is None else self.override

    @property
    def of_position(self) -> int | None:
        return self.stated if self.given is None else self.given


@dataclass(frozen=True)
class ParsedGrid:
    rows: tuple[str, ...]
    start: Tile | None = None
    mines: int | None = None  # the total, where the file states one
    is_position: bool = False
    view: "ParsedGrid | None" = None  # a position on this board, which the file holds too
    is_replay: bool = False
    notes: tuple[str, ...] = ()  # what was assumed

    @property
    def is_tall(self) -> bool:
        return bool(self.rows) and fits_only_on_its_side(len(self.rows[0]), len(self.rows))

    def noting(self, *notes: str) -> "ParsedGrid":
        return replace(self, notes=self.notes + notes)

    def to_layout(self, start: Tile | None) -> Layout:
        """`start` takes the place of the file's own, and counts as the file is drawn."""
        rows, start = self.rows, start or self.start
        drawn = sum(row.count(MINE) for row in rows)
        if self.mines is not None and self.mines != drawn:
            raise InputError(f"The board is said to have {self.mines} mines, but shows {drawn}.")
        if self.is_tall:
            if start:
                require_safe_start(rows, start)  # so that a refusal names the tile as it is drawn
            return Layout(transposed(rows), start and Tile(start.col, start.row))
        return Layout(rows, start)

    def to_position(self, totals: Totals) -> Position:
        mines = totals._replace(stated=self.mines).of_position
        if mines is None:
            raise NoTotalError(
                "This position does not say how many mines its board has: give the total, or put "
                f"{len(self.rows[0])}x{len(self.rows)}xMINES on a line above it."
            )
        return Position(self.rows, mines)


class Parsed(NamedTuple):
    line: int | None  # where it starts or goes wrong, counted from one; None in a binary file
    result: ParsedGrid | InputError


class LineError(InputError):
    """A fault that lies on one line of something longer."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def attempt(line: int | None, parse: Callable[[], ParsedGrid]) -> Parsed:
    """A fault becomes a result, so that it does not hide what follows."""
    try:
        return Parsed(line, parse())
    except LineError as error:
        return Parsed(error.line, error)
    except InputError as error:
        return Parsed(line, error)
