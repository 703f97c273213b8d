"""What a player can see: the open numbers, any known mines, and the mine total."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from sapper.engine import svg
from sapper.engine.board import MINE, new_array, require_even_rows
from sapper.engine.errors import InputError, WrongTypeError, whole_number
from sapper.engine.size import MAX_HEIGHT, MAX_WIDTH, Tile

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

COVERED = "?"
_SYMBOLS = MINE + COVERED + "012345678"
_NUMBER_OF = {symbol: number for number, symbol in enumerate(_SYMBOLS, -2)}  # in an array
_SYMBOL_OF = {number: symbol for symbol, number in _NUMBER_OF.items()}


class ImpossiblePositionError(InputError):
    """No layout fits a position."""


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """Rows of `?` for a covered tile, `0` to `8` for an open one and `*` for a known mine.

    `mines` is the whole board's total, known mines included. Flags have no place here: they
    prove nothing. A position is at most 30 × 24 tiles, either way up.

    In place of rows it takes a 2-D array, which is also what `np.asarray` gives of it. There a
    covered tile is -1 and a known mine -2.

    >>> position = Position(["?????", "11211"], mines=2)
    >>> position.width, position.height
    (5, 2)
    >>> Position([[-1, -2], [1, 1]], mines=1).rows
    ('?*', '11')
    """

    rows: tuple[str, ...]
    mines: int

    def __init__(self, rows: "Iterable[str] | ArrayLike", mines: int) -> None:
        object.__setattr__(self, "rows", _as_rows(rows))
        # Any other kind of number would compile a kernel of its own, and a fraction mislead it.
        object.__setattr__(self, "mines", whole_number(mines, "The mine total"))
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

    @classmethod
    def _unchecked(cls, rows: tuple[str, ...], mines: int) -> Self:
        """For a game, which is asked for its position after every move and cannot get it wrong."""
        position = object.__new__(cls)
        object.__setattr__(position, "rows", rows)
        object.__setattr__(position, "mines", mines)
        return position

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

    def __repr__(self) -> str:
        covered = "".join(self.rows).count(COVERED)
        return f"<Position {self.width}x{self.height}x{self.mines}: {covered} covered>"

    def __array__(
        self, dtype: "DTypeLike | None" = None, copy: bool | None = None
    ) -> "NDArray[Any]":
        return new_array([[_NUMBER_OF[it] for it in row] for row in self.rows], "i1", dtype, copy)

    def _repr_svg_(self) -> str:
        return svg.draw(repr(self), self.rows)


def _as_rows(given: Any) -> tuple[str, ...]:  # noqa: ANN401
    if isinstance(given, str):  # which would pass for a column, a tile to a row
        raise InputError("A position's rows are a sequence of strings, not one string.")
    shape = getattr(given, "shape", None)
    if shape is not None and len(shape) not in (1, 2):
        raise InputError(f"A position's array has two dimensions, not the shape {tuple(shape)}.")
    try:
        rows = given.tolist() if hasattr(given, "tolist") else given
        return tuple(row if isinstance(row, str) else _as_text(row) for row in rows)
    except TypeError:
        wanted = "strings, or a 2-D array of numbers"
        raise WrongTypeError.of(given, "A position's rows", wanted) from None


def _as_text(numbers: Iterable[Any]) -> str:
    symbols = []
    for number in numbers:
        # True and False would pass for 1 and 0, and so a board's mines for open tiles.
        if number not in _SYMBOL_OF or str(number) in ("True", "False"):
            raise InputError(
                f"A position's array holds {number!r:.40}: use -1 for a covered tile, "
                "0 to 8 for an open one and -2 for a known mine."
            )
        symbols.append(_SYMBOL_OF[number])
    return "".join(symbols)
