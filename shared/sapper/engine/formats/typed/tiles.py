"""The symbols that people type for tiles, and all that each can mean."""

import re
from enum import StrEnum
from typing import NamedTuple

from sapper.engine.formats.lines import Line


class Meaning(StrEnum):
    COVERED = "covered"
    FLAG = "a flag"
    MINE = "a mine"
    EMPTY = "empty"


MEANINGS: dict[str, tuple[Meaning, ...]] = {
    **dict.fromkeys("?hu#■□⬜", (Meaning.COVERED,)),
    **dict.fromkeys("f!🚩", (Meaning.FLAG,)),
    **dict.fromkeys("m💣💥", (Meaning.MINE,)),
    **dict.fromkeys("0/", (Meaning.EMPTY,)),
    **dict.fromkeys(".-_⬛", (Meaning.COVERED, Meaning.EMPTY)),
    "x": (Meaning.COVERED, Meaning.MINE),
    "*": (Meaning.FLAG, Meaning.MINE),
}
NUMBERS = frozenset("12345678")
OWN_BOARD_SYMBOLS = NUMBERS | set("*x.0")
OWN_POSITION_SYMBOLS = NUMBERS | set("*?hf0")
SEPARATORS = ' \t,;|"`'
LONGEST_ROW = 4096  # in characters. No more of a line is looked at.

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = {name: str(number) for number, name in enumerate(_NAMES)} | {
    "keycap_ten": "10",
    "boom": "💥",
    "bomb": "💣",
    "triangular_flag_on_post": "🚩",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
}
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):")
_CELLS = re.compile(r"[^,;\t][,;\t][^,;\t]")
_NOUGHTS = re.compile(r'(?<![^,;\t "][0-8])(?<=[0-8])\.0++(?![^,;\t "])')  # a spreadsheet's 1.0
_FIELD = re.compile(f"[^{SEPARATORS}]+")
WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)
_WITHOUT_TILES = str.maketrans("", "", "".join(NUMBERS.union(MEANINGS)))


class Row(NamedTuple):
    """A line, looked at as a row of tiles, which it may not be."""

    line: Line
    text: str  # in lower case, with a character for each emoji and no mark of quotation
    tiles: str  # that text without what sets its tiles apart

    @classmethod
    def of(cls, line: Line) -> "Row":
        text = line.text[:LONGEST_ROW].lower().lstrip("> ").replace("🔟", "10")
        text = _NOUGHTS.sub("", text) if _CELLS.search(text) else text
        return cls.showing(line, _SHORTCODE.sub(lambda name: _SHORTCODES[name[1]], text))

    @classmethod
    def showing(cls, line: Line, text: str) -> "Row":
        return cls(line, text, text.translate(WITHOUT_SEPARATORS))

    @property
    def fields(self) -> list[str]:
        return _FIELD.findall(self.text)

    @property
    def strangers(self) -> str:
        """The characters that are no tile."""
        return self.tiles.translate(_WITHOUT_TILES)

    @property
    def is_spaced(self) -> bool:
        return len(self.text.strip(SEPARATORS)) > len(self.tiles)


def is_tile(field: str) -> bool:
    return field in MEANINGS or field in NUMBERS


def quoted(symbol: str) -> str:
    return repr(symbol.upper() if symbol in "hufm" else symbol)
