"""What a player can see: the open numbers, any known mines, and the mine total."""

import operator
from dataclasses import dataclass
from typing import Any

from sapper.engine.board import MINE, require_even_rows
from sapper.engine.errors import InputError
from sapper.engine.size import MAX_HEIGHT, MAX_WIDTH, Tile

COVERED = "?"
_SYMBOLS = COVERED + MINE + "012345678"


class ImpossiblePositionError(InputError):
    """No layout fits a position."""


@dataclass(frozen=True, slots=True)
class Position:
    """Rows of `?` for a covered tile, `0` to `8` for an open one and `*` for a known mine.

    `mines` is the whole board's total, known mines included. Flags have no place here: they
    prove nothing. A position is at most 30 × 24 tiles, either way up.

    >>> position = Position(["?????", "11211"], mines=2)
    >>> position.width, position.height
    (5, 2)
    """

    rows: tuple[str, ...]
    mines: int

    def __post_init__(self) -> None:
        if isinstance(self.rows, str):  # which would pass for a column, a tile to a row
            raise InputError("A position's rows are a sequence of strings, not one string.")
        object.__setattr__(self, "rows", tuple(self.rows))
        # Any other kind of number would compile a kernel of its own, and a fraction mislead it.
        object.__setattr__(self, "mines", operator.index(self.mines))
        if not any(self.rows):
            raise InputError("The position has no tiles.")
        short_side, long_side = sorted((self.width, self.height))
        if long_side > MAX_WIDTH or short_side > MAX_HEIGHT:
            raise InputError(
                f"A position is at most {MAX_WIDTH} × {MAX_HEIGHT} tiles, either way up, "
                f"not {self.width} × {self.height}."
            )
        require_even_rows(self.rows)
        for number, row in enumerate(self.rows, 1):
            if strange := row.strip(_SYMBOLS):
                raise InputError(
                    f"Row {number} holds the character {strange[0]!r}: use ? for a covered tile, "
                    "0 to 8 for an open one and * for a known mine."
                )
        self._require_room_for_mines()

    def _require_room_for_mines(self) -> None:
        tiles = "".join(self.rows)
        known = tiles.count(MINE)
        room = known + tiles.count(COVERED)
        if not known <= self.mines <= room:
            given = self.mines if abs(self.mines) < 10**12 else "a number that large"
            raise ImpossiblePositionError(
                f"No layout fits: this position has room for {known} to {room} mines, not {given}."
            )

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __getitem__(self, tile: tuple[int, int]) -> str:
        row, col = tile
        return self.rows[row][col]

    def require_unopened(self, tile: Tile, role: str) -> None:
        """`role` names the tile in the error, as in "The dig"."""
        if not (0 <= tile.row < self.height and 0 <= tile.col < self.width):
            raise InputError(f"{role}, {tile}, is outside the {self.width} × {self.height} board.")
        if self[tile].isdigit():
            raise InputError(f"{role}, {tile}, is already open.")

    def to_dict(self) -> dict[str, Any]:
        return {"rows": list(self.rows), "mines": self.mines}
