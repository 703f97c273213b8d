"""Where a board's mines lie, and what has been measured about it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sapper.engine.errors import InputError
from sapper.engine.size import Tile, require_playable_sides

MINE = "*"
SAFE = "."


class Grade(StrEnum):
    """The least logic that clears a board from its start."""

    SINGLE = "single"
    PAIR = "pair"
    DEEP = "deep"
    GUESS = "guess"
    UNKNOWN = "unknown"  # grading ran out of time or memory


def transposed(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def require_even_rows(rows: tuple[str, ...]) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"Row {number} has {len(row)} tiles, but row 1 has {len(rows[0])}.")


def require_safe_start(rows: tuple[str, ...], start: Tile) -> None:
    width, height = len(rows[0]), len(rows)
    if not (0 <= start.row < height and 0 <= start.col < width):
        raise InputError(f"The start, {start}, is off the {width} × {height} board.")
    if rows[start.row][start.col] == MINE:
        raise InputError(f"The start, {start}, is a mine.")


@dataclass(frozen=True, slots=True)
class Layout:
    """Rows of `*` for a mine and `.` for a safe tile, and the tile to dig first if there is one."""

    rows: tuple[str, ...]
    start: Tile | None

    def __post_init__(self) -> None:
        require_playable_sides(self.width, self.height)
        require_even_rows(self.rows)
        for number, row in enumerate(self.rows, 1):
            if strange := row.strip(MINE + SAFE):
                raise InputError(
                    f"Row {number} holds {strange[0]!r}: use * for a mine and . for a safe tile."
                )
        if self.mines == 0:
            raise InputError("The board has no mine.")
        if self.mines == self.width * self.height:
            raise InputError("The board has no safe tile.")
        if self.start is not None:
            require_safe_start(self.rows, self.start)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def mines(self) -> int:
        return "".join(self.rows).count(MINE)


@dataclass(frozen=True, slots=True)
class Board(Layout):
    """A layout with its measures. Without a start there is no first opening and no grade."""

    bbbv: int
    opening: int | None
    grade: Grade | None
    code: str

    def to_dict(self) -> dict[str, Any]:
        """The board as the API and the commands write it."""
        return {
            "width": self.width,
            "height": self.height,
            "mines": self.mines,
            "rows": list(self.rows),
            "start": self.start and self.start.to_dict(),
            "bbbv": self.bbbv,
            "opening": self.opening,
            "grade": self.grade and self.grade.value,
            "code": self.code,
        }
