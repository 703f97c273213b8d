"""JSON and JSON Lines: objects with `rows`, alone, in a list or one to a line."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from sapper.engine.board import MINE, SAFE
from sapper.engine.errors import InputError
from sapper.engine.formats.lines import MAX_CHARACTERS, Line, Lines, slices
from sapper.engine.formats.parsed import LineError, Parsed, ParsedGrid, Totals, attempt
from sapper.engine.formats.typed.passages import parse_rows
from sapper.engine.formats.typed.tiles import Row
from sapper.engine.size import MAX_WIDTH, Tile

_OPENING = re.compile(r"""\{|\[\s*([\[\]{"]|$)""")
_HOLDS_OBJECTS = re.compile(r'\[|\{$|\{\s*"boards"', re.IGNORECASE)
_CONTINUATION = re.compile(r'[\[\]}",:]|(null|[0-9]*+)[\s,\]}]*+$')
_LARGEST_NUMBER = 10**6
_LOOKED_AT = 2**16  # characters of a line, by a pattern


def is_json(text: str) -> bool:
    """A line that ends like an object is one that lost its beginning."""
    return bool(_OPENING.match(text, 0, _LOOKED_AT)) or text.endswith("}")


def loads(text: str | bytes) -> object:
    """`json.loads`, which would keep other threads waiting for as long as it reads.

    Each call back into Python lets them run.
    """
    return json.loads(
        text, object_hook=lambda fields: fields, parse_int=_as(int), parse_float=_as(float)
    )


def _as(kind: type[float]) -> Callable[[str], float]:
    return lambda digits: kind(digits)  # noqa: PLW0108


def parse(lines: Lines, totals: Totals) -> Iterator[Parsed]:
    """The boards of the document that starts at the next line."""
    first = lines.take()
    try:
        document = _decoded(first.number, _gathered(first, lines))
    except LineError as error:
        yield Parsed(error.line, error)
        return
    if isinstance(document, dict) and isinstance(document.get("boards"), list):
        document = document["boards"]
    if not isinstance(document, list):
        yield attempt(first.number, partial(_grid_of, document, totals))
        return
    if not document:
        yield Parsed(first.number, InputError("This list holds no board."))
    for place, item in enumerate(document, 1):
        _, result = attempt(first.number, partial(_grid_of, item, totals))
        if isinstance(result, InputError):
            result = InputError(f"Item {place} of the list: {result}")
        yield Parsed(first.number, result)


def _gathered(first: Line, lines: Lines) -> str:
    """Lines until the brackets close. An object that was cut ends where the next one begins."""
    texts = [first.text]
    depth, length = _depth(first.text), len(first.text)
    holds_objects = bool(_HOLDS_OBJECTS.match(first.text))
    while depth > 0 and (line := lines.peek()):
        if not _continues(line.text, holds_objects and texts != ["{"]):
            break
        length += len(line.text) + 1
        if length > MAX_CHARACTERS:
            raise LineError(
                first.number,
                f"This JSON is longer than {MAX_CHARACTERS:,} characters: use JSON Lines.",
            )
        texts.append(lines.take().text)
        depth += _depth(line.text)
    return "\n".join(texts)


def _continues(text: str, may_be_object: bool) -> bool:
    if text.startswith("{"):
        return may_be_object
    return bool(_CONTINUATION.match(text, 0, _LOOKED_AT))


def _depth(text: str) -> int:
    depth, is_quoted, escape = 0, False, ""
    for part in slices(text):
        unescaped = (escape + part).replace("\\\\", "").replace('\\"', "")
        escape = "\\" * unescaped.endswith("\\")
        pieces = unescaped.split('"')
        bare = "".join(pieces[is_quoted::2])
        is_quoted ^= len(pieces) % 2 == 0
        depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
    return depth


def _decoded(line: int, text: str) -> object:
    try:
        return loads(text)
    except json.JSONDecodeError as error:
        cause = "it is cut short" if error.pos >= len(text.rstrip()) else error.msg.lower()
        cause = cause.removesuffix(" at").removesuffix(" starting")
        raise LineError(line + error.lineno - 1, f"This JSON is broken: {cause}.") from None
    except RecursionError:
        raise LineError(line, "This JSON is nested too deeply.") from None
    except ValueError:
        raise LineError(line, "This JSON holds a number that is far too long.") from None


def _grid_of(item: object, totals: Totals) -> ParsedGrid:
    fields = _lowered(item)
    texts = fields.get("rows")
    if not (isinstance(texts, list) and texts and all(isinstance(row, str) for row in texts)):
        raise InputError('A board in JSON is an object whose "rows" are a list of strings.')
    if len(texts) > MAX_WIDTH:
        raise InputError(f"This board has more than {MAX_WIDTH} rows.")
    grid = _rows(texts, totals._replace(stated=_whole_number(fields, "mines")))
    for side, drawn in (("width", len(grid.rows[0])), ("height", len(texts))):
        if _whole_number(fields, side) not in (None, drawn):
            raise InputError(f'Its "{side}" is {fields[side]}, but its rows make it {drawn}.')
    return replace(grid, start=_start(fields.get("start")))


def _rows(texts: list[str], totals: Totals) -> ParsedGrid:
    if all(len(text) <= MAX_WIDTH and not text.strip(MINE + SAFE) for text in texts):
        return ParsedGrid(tuple(texts), mines=totals.stated)  # as Sapper writes them
    try:
        return parse_rows([Row.of(Line(*row)) for row in enumerate(texts, 1)], totals)
    except LineError as error:
        raise InputError(f"Row {error.line}: {error}") from None


def _start(value: object) -> Tile | None:
    if value is None:
        return None
    row, col = (_whole_number(_lowered(value), name) for name in ("row", "col"))
    if row is None or col is None:
        raise InputError('A "start" is a tile, such as {"row": 4, "col": 4}, or null.')
    return Tile(row, col)


def _lowered(item: object) -> dict[str, object]:
    return {key.lower(): value for key, value in item.items()} if isinstance(item, dict) else {}


def _whole_number(fields: dict[str, object], name: str) -> int | None:
    value = fields.get(name)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f'Its "{name}" is not a number.')
    if not 0 <= value < _LARGEST_NUMBER or value != int(value):
        raise InputError(f'Its "{name}" is not a whole number from 0 to {_LARGEST_NUMBER:,}.')
    return int(value)
