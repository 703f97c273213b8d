"""What stands around a grid: its size, its mine total, its start, and labels on its sides."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from sapper.engine.formats.parsed import LineError
from sapper.engine.formats.typed.tiles import SEPARATORS, WITHOUT_SEPARATORS, Row
from sapper.engine.size import MIN_SIDE, Tile

_LONGEST_STATEMENT = 100
_SIDE = "([1-9][0-9]{0,2})"
_BARE = re.compile(rf"(?:{_SIDE}[\s,;]+{_SIDE}(?:[\s,;]+|$))?(0|[1-9][0-9]{{0,2}})?")
_SIZE = re.compile(rf"\b{_SIDE} ?x ?{_SIDE}(?:(?: ?x ?|[ ,;\t/]+)([0-9]{{1,6}}))?\b")
_NAMED = re.compile(r'\b(mines|total|mine count|width|columns|height|rows)[\s:=,;"]*([0-9]{1,6})\b')
_COUNTED = re.compile(r"\b([0-9]{1,6}) ?(mines?|bombs|columns|rows)\b")
_FILLER = re.compile(
    r"\b(beginner|intermediate|expert|custom|minesweeper|board|grid|position|size|mines?|total"
    r"|has|with|there|are|and|in|of|an?)\b|[\s#:=,;.()\[\]/|\"*-]"
)
_FIELD_OF = {"width": "width", "columns": "width", "height": "height", "rows": "height"}
_START = re.compile(r"start row ([0-9]{1,4}), column ([0-9]{1,4})")
_DATE = re.compile(r"[0-9]{1,4}[-/][0-9]{1,2}[-/][0-9]{1,4}|([0-9]{1,2}\.){2}20[0-9]{2}")
_RULE = "-=_~+:─━┌┐└┘├┤┬┴┼"
_ROW_LABEL = re.compile(r'[|"`\s]*([0-9]{1,2}|[a-z]{1,2})(?:[.:)]?[\s|,;"]+|[:)])(.*)')
_PADDING = re.compile(r"\b0(?=[0-9]\b)")  # as in 01 02 03
_LETTERS = [*ascii_lowercase, "aa", "ab", "ac", "ad"]
_COLUMN_LABELS = [
    "".join(labels)
    for first in (0, 1)
    for labels in (
        [str(number) for number in range(first, 31)],
        [str(number % 10) for number in range(first, 31)],
    )
] + ["".join(_LETTERS), ascii_lowercase + "abcd"]
# Three labels in a run, read as tiles down an edge, would be numbers that no mines can meet.
_FEWEST_ROW_LABELS = 3


class Statement(NamedTuple):
    """A line that gives nothing but some of these."""

    line: int
    sides: tuple[int, int] | None = None  # in either order
    width: int | None = None
    height: int | None = None
    mines: int | None = None
    is_bare: bool = False  # only numbers, as in `10` or `8 8`


def statement_in(row: Row) -> Statement | None:
    text, line = row.text.strip(SEPARATORS), row.line.number
    if not 0 < len(text) <= _LONGEST_STATEMENT:
        return None
    if bare := _BARE.fullmatch(text):
        return Statement(line, _sides(bare), mines=_number(bare[3]), is_bare=True)
    size = _SIZE.search(text)
    rest = _SIZE.sub(" ", text)
    named = [(found[1], found[2]) for found in _NAMED.finditer(rest)]
    rest = _NAMED.sub(" ", rest)
    named += [(found[2], found[1]) for found in _COUNTED.finditer(rest)]
    if not (size or named) or _FILLER.sub("", _COUNTED.sub(" ", rest)):
        return None
    if size and not named and not re.search("[a-wyz]", text) and size[0] != text.lstrip("# "):
        return None  # a row, such as `..1x1..`
    values = {_FIELD_OF.get(name, "mines"): int(value) for name, value in named}
    mines = values.get("mines", _number(size[3]) if size else None)
    return Statement(line, size and _sides(size), values.get("width"), values.get("height"), mines)


def stated_total(statements: Iterable[Statement], width: int, height: int) -> Statement | None:
    """The statement that gives the total, once all are seen to agree with the grid."""
    total = None
    for each in statements:
        said = each.sides or (each.width or width, each.height or height)
        if said != (width, height) and each.sides != (height, width):
            raise LineError(
                each.line,
                f"The header says {said[0]} × {said[1]}, but its grid is {width} × {height}.",
            )
        if each.mines is None:
            continue
        if total and total.mines != each.mines:
            raise LineError(
                each.line,
                f"This says {each.mines} mines, but line {total.line} says {total.mines}.",
            )
        total = each
    return total


def start_in(row: Row) -> Tile | None:
    place = _START.search(row.text)
    return place and Tile(int(place[1]) - 1, int(place[2]) - 1)


def is_date(row: Row) -> bool:
    return bool(_DATE.match(row.tiles))


def is_blank(row: Row) -> bool:
    """Also a spreadsheet's empty row, and a rule or a fence."""
    return not row.tiles.strip(_RULE)


def is_column_labels(row: Row) -> bool:
    """From five on: a row that counts up so far could be met by no mines."""
    labels = _PADDING.sub("", row.text).translate(WITHOUT_SEPARATORS)
    return len(labels) >= MIN_SIDE and any(each.startswith(labels) for each in _COLUMN_LABELS)


def label_of(row: Row) -> tuple[str, Row] | None:
    """What could be a label before the row, and the row without it."""
    found = _ROW_LABEL.fullmatch(row.text)
    return found and (found[1], Row.showing(row.line, found[2]))


def without_row_labels(rows: Sequence[Row]) -> Sequence[Row]:
    """Labels count up or down, before the rows and perhaps after them too."""
    split = [parts for row in rows if (parts := label_of(row))]
    if len(split) < max(len(rows), _FEWEST_ROW_LABELS):
        return rows
    places = [_place(label) for label, _ in split]
    if {later - earlier for earlier, later in pairwise(places)} not in ({1}, {-1}):
        return rows
    if all(row.fields[-1:] == [label] for label, row in split):
        return [
            Row.showing(row.line, row.text.rstrip(SEPARATORS).removesuffix(label))
            for label, row in split
        ]
    return [row for _, row in split]


def _place(label: str) -> int:
    """Letters are placed far from numbers, so that no run holds both."""
    if label.isdigit():
        return int(label)
    return 1000 + _LETTERS.index(label) if label in _LETTERS else -1000


def _sides(found: re.Match[str]) -> tuple[int, int] | None:
    return (int(found[1]), int(found[2])) if found[1] else None


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None
