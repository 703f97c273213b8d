"""One way to read a grid's symbols, and what speaks against it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from sapper.engine.board import MINE, SAFE, split_rows
from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import LineError, ParsedGrid
from sapper.engine.formats.typed.tiles import (
    MEANINGS,
    NUMBERS,
    OWN_BOARD_SYMBOLS,
    OWN_POSITION_SYMBOLS,
    Meaning,
    Row,
    quoted,
)
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Tile

# Memory ends a count far sooner. Only a count that has a deadline can be stopped from outside.
_COUNTING_SECONDS = 600
_IN_POSITION = {Meaning.COVERED: COVERED, Meaning.FLAG: COVERED, Meaning.MINE: MINE}


class Likeness(IntEnum):
    """How like a real game a reading is. Of those that fit, only the likest count."""

    WHOLE_BOARD = 0  # which shows all of its numbers, or none
    OPENED_POSITION = 1  # which shows an opening
    PARTLY_NUMBERED_BOARD = 2
    UNOPENED_POSITION = 3


@dataclass(frozen=True)
class Reading:
    rows: Sequence[Row]
    meanings: dict[str, Meaning]

    @cached_property
    def symbols(self) -> set[str]:
        return set("".join(row.tiles for row in self.rows))

    @property
    def assumptions(self) -> str:
        """As in "'.' is covered and '*' is a flag"."""
        parts = [f"{quoted(it)} is {means}" for it, means in self.meanings.items() if it != "0"]
        return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))

    def _tiles(self) -> Iterator[tuple[Tile, str, str]]:
        """Each tile with its symbol, and the symbols of the 3 × 3 block around it."""
        texts = [row.tiles for row in self.rows]
        for row, text in enumerate(texts):
            near = texts[max(row - 1, 0) : row + 2]
            columns = ["", *map("".join, zip(*near, strict=True)), ""]
            for col, symbol in enumerate(text):
                yield Tile(row, col), symbol, "".join(columns[col : col + 3])

    def _meaning(self, *meanings: Meaning) -> list[str]:
        return [symbol for symbol, meaning in self.meanings.items() if meaning in meanings]

    def _fault(self, tile: Tile, message: str) -> LineError:
        return LineError(self.rows[tile.row].line.number, message)

    def _in(self, symbols: dict[str, str]) -> tuple[str, ...]:
        tiles = "".join(row.tiles for row in self.rows).translate(str.maketrans(symbols))
        return split_rows(tiles, len(self.rows[0].tiles))


class BoardReading(Reading):
    @property
    def is_own(self) -> bool:
        return self.symbols <= OWN_BOARD_SYMBOLS

    @cached_property
    def grid(self) -> ParsedGrid:
        mines = self._meaning(Meaning.MINE)
        return ParsedGrid(self._in({it: MINE if it in mines else SAFE for it in self.symbols}))

    @property
    def mines(self) -> int:
        return "".join(self.grid.rows).count(MINE)

    @cached_property
    def likeness(self) -> Likeness:
        mines, empty = set(self._meaning(Meaning.MINE)), self._meaning(Meaning.EMPTY)
        hides_numbers = self.symbols & NUMBERS and (
            len(empty) > 1
            or any(it in empty and not mines.isdisjoint(near) for _, it, near in self._tiles())
        )
        return Likeness.PARTLY_NUMBERED_BOARD if hides_numbers else Likeness.WHOLE_BOARD

    def faults(self) -> Iterator[LineError]:
        if self.symbols.issubset(self.meanings):
            return
        mines = self._meaning(Meaning.MINE)
        for tile, symbol, near in self._tiles():
            if symbol not in NUMBERS and symbol not in self.meanings:
                yield self._fault(
                    tile,
                    f"This row holds {quoted(symbol)}: a board has * or x for a mine, and . or a "
                    "number for a safe tile.",
                )
            elif symbol in NUMBERS and mines and (n := sum(map(near.count, mines))) != int(symbol):
                yield self._fault(
                    tile, f"Column {tile.col + 1} shows {symbol}, but the mines around it make {n}."
                )


class PositionReading(Reading):
    @property
    def is_own(self) -> bool:
        return self.symbols <= OWN_POSITION_SYMBOLS and Meaning.FLAG is not self.meanings.get(MINE)

    @cached_property
    def grid(self) -> ParsedGrid:
        symbols = {it: _IN_POSITION.get(meaning, "0") for it, meaning in self.meanings.items()}
        return ParsedGrid(self._in(symbols), is_position=True)

    @property
    def likeness(self) -> Likeness:
        is_opened = Meaning.EMPTY in self.meanings.values()
        return Likeness.OPENED_POSITION if is_opened else Likeness.UNOPENED_POSITION

    def faults(self) -> Iterator[LineError]:
        """A flag can hold back an opening, but it is far likelier that a symbol was mistaken."""
        mines, empty = self._meaning(Meaning.MINE), self._meaning(Meaning.EMPTY)
        closed = self._meaning(Meaning.COVERED, Meaning.FLAG)
        never_beside = {
            symbol: {*mines, *(other for other in closed if self._is_in_doubt(symbol, other))}
            for symbol in empty
        }
        for tile, symbol, near in self._tiles():
            if symbol in NUMBERS:
                known = sum(map(near.count, mines))
                if not known <= int(symbol) <= known + sum(map(near.count, closed)):
                    yield self._misfit(tile, f"The {symbol} in column {tile.col + 1} cannot be met")
            elif symbol in empty and (beside := never_beside[symbol].intersection(near)):
                place = f"The {quoted(symbol)} in column {tile.col + 1}"
                yield self._misfit(tile, f"{place} cannot lie beside {quoted(min(beside))}")

    def why_no_layout(self, mines: int | None) -> LineError | None:
        """None if some layout fits, and also if the position is too tangled to tell."""
        # The kernels load only now: most files need none to be read.
        from sapper.engine.analysis.chances import GaveUpError, grid_of, mine_chances

        rows = self.grid.rows
        try:
            position = Position(rows, "".join(rows).count(MINE) if mines is None else mines)
            mine_chances(grid_of(position), mines, time.monotonic() + _COUNTING_SECONDS)
        except InputError as error:
            return self._fault(Tile(0, 0), f"{error} That is if {self.assumptions}.")
        except GaveUpError:
            pass
        return None

    def _is_in_doubt(self, empty: str, closed: str) -> bool:
        is_covered = self.meanings[closed] is Meaning.COVERED
        return len(MEANINGS[closed]) > 1 or (is_covered and len(MEANINGS[empty]) > 1)

    def _misfit(self, tile: Tile, what: str) -> LineError:
        return self._fault(tile, f"{what} if {self.assumptions}, and no other reading fits.")
