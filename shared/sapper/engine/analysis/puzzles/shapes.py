"""Where on a board a pattern could arise.

A shape only says where to look. Whether the pattern is there, and is needed, is proved afterwards.

    ?   a covered tile
    1   an open tile, with that many mines among the `?` around it
    -   an open tile or a known mine
    |   the board's edge is at the side
    ^   the board's edge is above
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.masks import AROUND, Tiles, joined, places_in, showing, spread

_OPENING = ("--- -0- ---", "---- -00- ----")
_ONE_ONE = ("|??? |11- |---", "-??? -11- ----")
_ONE_TWO = ("???? -12- ----", "-??? -12- ----", "|??? |12- |---")
_ONE_TWO_ONE = ("|???? |121? |---?", "|???? |121- |----", "????? -121- -----")
_ONE_TWO_TWO_ONE = ("|????? |1221? |----?", "|????? |1221- |-----")
_PICTURES = {
    Pattern.ALL_MINES: _OPENING,
    Pattern.ALL_SAFE: _OPENING,
    Pattern.ONE_ONE: _ONE_ONE,
    Pattern.ONE_TWO: _ONE_TWO,
    Pattern.ONE_ONE_CORNER: ("|??? |11? |--?", "|??? |11? |---", "-??? -11? ---?"),
    Pattern.ONE_TWO_CORNER: ("???? ?12- ?---", "???? ?12- ----"),
    Pattern.ONE_TWO_ONE: _ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE: _ONE_TWO_TWO_ONE,
    Pattern.ONE_ONE_REDUCED: _ONE_ONE,
    Pattern.ONE_TWO_REDUCED: _ONE_TWO,
    Pattern.ONE_TWO_ONE_REDUCED: _ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE_REDUCED: _ONE_TWO_TWO_ONE,
    Pattern.HOLE: ("??? ?1? -1- ---",),
    Pattern.PAIR: ("???? -14? --??", "|??? |14? |-??", "???? -22? -???", "???? -23? -??-"),
    Pattern.ONE_THREE_ONE: ("????? ?-13? ?-01? ?---? ?????",),
    Pattern.TWO_TWO_TWO: ("????? ?-22? ?-02? ?---? ?????", "???? -22? -02? ---?"),
    Pattern.CHAIN: ("^|??-??? |1111-? |-----?",),
}
_REDUCED = (
    Pattern.ONE_ONE_REDUCED,
    Pattern.ONE_TWO_REDUCED,
    Pattern.ONE_TWO_ONE_REDUCED,
    Pattern.ONE_TWO_TWO_ONE_REDUCED,
)


class Shape(NamedTuple):
    width: int
    height: int
    at_side: bool
    at_top: bool
    covered: Tiles
    shown: Tiles
    mines: Tiles  # that the board must have
    safe: Tiles
    some_mine: Tiles  # if there are any, one of them must be a mine

    def places(self, mines: Tiles, corners: Tiles) -> Iterator[int]:
        """Those of the `corners` at which it fits a layout."""
        for place in places_in(self.mines):
            corners &= mines >> place
        for place in places_in(self.safe):
            corners &= ~mines >> place
        for corner in places_in(corners):
            if not self.some_mine or mines >> corner & self.some_mine:
                yield corner


@cache
def shapes_of(pattern: Pattern) -> list[Shape]:
    pictures = _PICTURES.get(pattern, ())
    return [shape for picture in pictures for shape in _shapes(picture, pattern in _REDUCED)]


def _shapes(picture: str, is_reduced: bool) -> Iterator[Shape]:
    """One for each way to place the picture's mines."""
    rows = picture.replace("|", "").lstrip("^").split()
    text = joined(rows)
    covered, numbers, rest = (showing(symbols, text) for symbols in ("?", "01234", "-"))
    beside = rest & spread(numbers)
    tiles = [1 << place for place in places_in(covered & spread(numbers))]
    for count in range(6):
        for mines in map(sum, combinations(tiles, count)):
            if all((AROUND[at] & mines).bit_count() == int(text[at]) for at in places_in(numbers)):
                safe = numbers | covered & spread(numbers) & ~mines | (0 if is_reduced else beside)
                yield Shape(
                    len(rows[0]),
                    len(rows),
                    "|" in picture,
                    "^" in picture,
                    covered,
                    numbers | rest,
                    mines,
                    safe,
                    beside if is_reduced else 0,
                )
