"""A layout and what shows of it, as bit masks, to be cut, turned and opened cheaply."""

from typing import NamedTuple, Self

import numpy as np

from sapper.engine.analysis.masks import (
    AROUND,
    STRIDE,
    Tiles,
    as_array,
    joined,
    places_in,
    rectangle,
    showing,
    spread,
    tiles_in,
    where,
)
from sapper.engine.board import MINE, Layout
from sapper.engine.position import COVERED, Position


class Window(NamedTuple):
    top: int
    left: int
    width: int
    height: int

    @classmethod
    def round(cls, tiles: Tiles) -> Self:
        """The smallest that holds these tiles."""
        rows, cols = zip(*tiles_in(tiles), strict=True)
        return cls(min(rows), min(cols), max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)

    def widened(self, least_side: int, width: int, height: int) -> "Window":
        """With no side shorter than that, as far as a board of this size allows."""
        wide, high = (
            min(max(side, least_side), most)
            for side, most in ((self.width, width), (self.height, height))
        )
        top = min(max(self.top - (high - self.height) // 2, 0), height - high)
        left = min(max(self.left - (wide - self.width) // 2, 0), width - wide)
        return Window(top, left, wide, high)

    def of(self, tiles: Tiles) -> Tiles:
        """Those inside, counted from the window's own corner."""
        return tiles >> self.top * STRIDE + self.left & rectangle(self.width, self.height)


class Field(NamedTuple):
    width: int
    height: int
    mines: Tiles
    shown: Tiles  # the open tiles, and the known mines

    @classmethod
    def of(cls, layout: Layout) -> Self:
        return cls(layout.width, layout.height, showing(MINE, joined(layout.rows)), 0)

    def cut(self, window: Window) -> "Field":
        """A board of its own: a number at its edge no longer counts the mines outside."""
        return Field(window.width, window.height, window.of(self.mines), window.of(self.shown))

    def revealing(self, tiles: Tiles) -> Self:
        """With these shown too, and all that a blank would open."""
        board = rectangle(self.width, self.height)
        blanks = board & ~spread(self.mines)
        shown = self.shown | tiles
        while more := spread(shown & blanks) & board & ~shown:
            shown |= more
        return self._replace(shown=shown)

    def after_single_numbers(self, kept: Tiles) -> Self:
        """With all that single numbers prove, unless that shows a kept tile first."""
        field, board = self, rectangle(self.width, self.height)
        while not field.shown & kept:
            covered, proved = board & ~field.shown, 0
            for number in places_in(spread(covered) & field.shown & ~self.mines):
                tiles = AROUND[number] & covered
                if tiles & self.mines in (0, tiles):
                    proved |= tiles
            if not proved:
                break
            field = field.revealing(proved)
        return field

    def turned(self, orientation: int) -> "Field":
        """Turned and mirrored, in one of eight ways."""

        def turn(tiles: Tiles) -> Tiles:
            array = np.rot90(as_array(tiles, self.width, self.height), orientation)
            return where(array[::-1] if orientation >= 4 else array)

        sides = (self.height, self.width) if orientation % 2 else (self.width, self.height)
        return Field(*sides, turn(self.mines), turn(self.shown))

    def position(self) -> Position:
        symbols = [COVERED] * (self.height * STRIDE)
        for place in places_in(self.shown):
            is_mine = self.mines >> place & 1
            symbols[place] = MINE if is_mine else str((AROUND[place] & self.mines).bit_count())
        text = "".join(symbols)
        rows = [text[start : start + self.width] for start in range(0, len(text), STRIDE)]
        return Position(rows, self.mines.bit_count())
