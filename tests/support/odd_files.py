"""Files of every shape that a reader might be slow on, in any length."""

import json
from collections.abc import Callable

from sapper.engine.board import Layout
from sapper.engine.code import encode
from sapper.engine.formats import tatham
from sapper.engine.formats.replays import evf
from sapper.engine.formats.replays.recording import Event, Input
from sapper.engine.size import Tile
from tests.support import replay_files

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
    "positions in dots": _repeated("4x3x2\n*1..\n11..\n01..\n"),
    "positions in every doubtful symbol": _repeated("9x4x2\n" + "x-1_.*1._\n" * 4),
    "emoji": _repeated("3x2x1\n⬜🚩⬜\n1️⃣1️⃣1️⃣\n"),
    "shortcodes in one line": _repeated(":one:"),
    "totals": _repeated("10\n"),
    "labelled rows": _repeated("1 | ? ? 1 0\n"),
    "rows, then dashes": _repeated("-----\n", "#1___\n" * 30),
    "rows, then banners": _repeated("##\n", ("#" * 4000 + "1\n") * 4),
    "rows of tabs": _repeated("1\t\t" * 1300 + "1\n"),
    "a row of single tabs": _repeated("Title\n" + "1\t" * 59 + " " * 3900 + "1\n"),
    "percent signs": _repeated("%41"),
    "a line of game IDs": _repeated("5x5:u8000008 "),
    "a saved game with no end": _repeated("MOVE    :4:O3,2\n", "SAVEFILE:1:a\n"),
    "MBF as text": _repeated("05 05 00 01 00 00\n"),
    "LlamaSweeper links": _repeated("?b=1&m=00g0004000scg0840\n"),
}


def _replay(write: Callable[..., bytes], name: str, event_bytes: int) -> Callable[[int], bytes]:
    """A first dig, and then one kind of event, off the board, over and over."""
    dig = [(0, "lc", 24, 8), (0, "lr", 24, 8)]
    return lambda size: write(_BOARD.rows, dig + [(0, name, 99, 99)] * (size // event_bytes))


def _evf_with(part: bytes) -> Callable[[int], bytes]:
    start = evf.write(
        _BOARD.rows, [Event(0, Input.LEFT_DOWN, 8, 8)], bbbv=1, won=False, no_flags=True
    )
    return lambda size: start[:-3] + part * (size // len(part))


ODD_REPLAYS: dict[str, Callable[[int], bytes]] = {
    "AVF, movements": _replay(replay_files.avf, "mv", 8),
    "AVF, clicks": _replay(replay_files.avf, "rc", 8),
    "AVF, brackets": lambda size: replay_files.avf(_BOARD.rows, [])[:14] + b"[0|" * (size // 3),
    "RMV, clicks": _replay(replay_files.rmv, "rc", 9),
    "EVF 0.3, clicks": _replay(replay_files.old_evf, "rc", 8),
    "EVF 0.4, the shortest events": _evf_with(b"\x51\0"),
    "EVF 0.4, a text with no end": _evf_with(b"\xc9"),
    "RAWVF, clicks": _replay(replay_files.rawvf, "rc", 17),
    "RAWVF, blank lines": _repeated("\n", "RawVF_Version: 6"),
}
ODD_FILES |= ODD_REPLAYS


def _mbf(count: int) -> bytes:
    """Far shorter than the others: with many more mines, its first bytes would pass for text."""
    mines = b"".join(bytes(divmod(mine, 50)) for mine in range(count))
    return bytes((50, 50)) + count.to_bytes(2) + mines
