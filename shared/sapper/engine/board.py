"""Where a board's mines lie, and what has been measured about it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sapper.engine.errors import InputError
from sapper.engine.size import Tile, require_playable_sides

MINE = "*"
SAFE = "."


class Grade(StrEnum):
    """The least logic that clears a board from its start.

    Each grade is a string too.

    >>> generate("expert", seed=1)[0].grade == Grade.PAIR == "pair"
    True
    """

    SINGLE = "single"
    PAIR = "pair"
    DEEP = "deep"
    GUESS = "guess"
    UNKNOWN = "unknown"  # grading ran out of time or memory


class JsonField(NamedTuple):
    kind: object
    meaning: str | None = None


# A Board's JSON, in order. `Board.to_dict` writes it, and the API's schema is made from it.
BOARD_JSON = {
    "width": JsonField(int),
    "height": JsonField(int),
    "mines": JsonField(int),
    "rows": JsonField(list[str], "`*` is a mine and `.` a safe tile."),
    "start": JsonField(Tile | None, "The tile to dig first."),
    "bbbv": JsonField(int, "3BV: the fewest digs that clear the board."),
    "opening": JsonField(int | None, "How many tiles the start opens."),
    "grade": JsonField(Grade | None),
    "code": JsonField(str, "The whole board as URL-safe text."),
}


def transposed(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map("".join, zip(*rows, strict=True)))


def split_rows(tiles: str, width: int) -> tuple[str, ...]:
    return tuple(tiles[first : first + width] for first in range(0, len(tiles), width))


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
    """A layout with its measures. Without a start there is no first opening and no grade.

    Boards come from `generate` and `read_boards`, which measure them. `code` holds the whole board.

    >>> [board] = generate("beginner", seed=1)
    >>> board.width, board.height, board.mines, board.start, board.bbbv
    (9, 9, 10, Tile(row=2, col=3), 16)
    >>> read_boards(board.code) == [board]
    True
    """

    bbbv: int
    opening: int | None
    grade: Grade | None
    code: str

    def to_dict(self) -> dict[str, Any]:
        """The board as the API and the commands write it."""
        return {name: _as_json(getattr(self, name)) for name in BOARD_JSON}


def _as_json(value: object) -> object:
    match value:
        case Tile():
            return value.to_dict()
        case tuple():
            return list(value)
        case Grade():
            return value.value
    return value
