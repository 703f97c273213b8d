"""Files of every shape that a reader might be slow on, in any length."""

import json
from collections.abc import Callable

from sapper.engine.board import Layout
from sapper.engine.code import encode
from sapper.engine.formats import tatham
from sapper.engine.size import Tile

_BOARD = Layout(("*....", ".....", ".....", ".....", "....*"), Tile(2, 2))
_OBJECT = json.dumps({"rows": _BOARD.rows})
_GRID = "\n".join(_BOARD.rows) + "\n"


def _repeated(part: str | bytes, start: str = "", end: str = "") -> Callable[[int], bytes]:
    unit = part.encode() if isinstance(part, str) else part
    return lambda size: start.encode() + unit * (size // len(unit)) + end.encode()


def _long_line_then_many(start: str, filler: str, end: str, line: str) -> Callable[[int], bytes]:
    return lambda size: (start + filler * (size // 2) + end + line * (size // 51)).encode()


# Each takes about how many bytes to make.
ODD_FILES: dict[str, Callable[[int], bytes]] = {
    "JSON Lines": _repeated(_OBJECT + "\n"),
    "a JSON list": _repeated(_OBJECT + ",\n", "[\n", _OBJECT + "]"),
    "JSON, a long first line": _long_line_then_many("{", " ", '"boards":[\n', "{},\n"),
    "JSON, empty strings": _repeated('"",', "[", '""]'),
    "JSON, empty lists": _repeated("[],", "[", "[]]"),
    "JSON, only openings": _repeated("["),
    "JSON, a string of escapes": _repeated('\\"', '["'),
    "JSON, objects that are cut": _repeated('{"rows": [\n'),
    "JSON, a line of digits": _repeated("1", "[\n", "a"),
    "grids": _repeated("# Board\n" + _GRID),
    "grids between blank lines": _repeated(_GRID + "\n"),
    "a tall grid": _repeated("*....\n"),
    "a wide grid of numbers": lambda size: b"\n".join(row * (size // 6) for row in (b"*1", b"11")),
    "a long row, then blank lines": _long_line_then_many("", ".", "\n", "\n"),
    "a long title, then grids": _long_line_then_many("", "t", "\n", _GRID + "\n"),
    "titles": _repeated("Some words\n"),
    "a row of commas": _repeated(", ", "*", "*"),
    "a line of digits": _repeated("1"),
    "a line of sizes": _repeated("1x"),
    "game IDs": _repeated(tatham.write(_BOARD)),
    "a game ID with no end": _repeated("a,", "9x9:4,4,u"),
    "codes": _repeated(encode(_BOARD) + "\n"),
    "a line of links": _repeated("#board/A", "", "!"),
    "accents out of order": _repeated("\u0301\u0316", "a"),
    "ligatures": _repeated("\ufdfa"),
    "one accent in a long line": _repeated("*", "é"),
    "Windows-1252": _repeated(b"\x85"),
    "UTF-16": lambda size: _repeated("# Board\n" + _GRID)(size // 2).decode().encode("utf-16"),
    "MBF": lambda size: _mbf(size // 500),
}


def _mbf(count: int) -> bytes:
    """Far shorter than the others: with many more mines, its first bytes would pass for text."""
    mines = b"".join(bytes(divmod(mine, 50)) for mine in range(count))
    return bytes((50, 50)) + count.to_bytes(2) + mines
