"""Game IDs of Simon Tatham's Mines, such as `9x9:4,4,u` and a hex digit for every four tiles."""

import hashlib
import re
from itertools import count, islice

from sapper.engine.board import Layout
from sapper.engine.code import pack_rows, unpack_rows
from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import ParsedGrid
from sapper.engine.size import MAX_WIDTH, Tile

# It may follow a label, or end a link to the game.
ID = re.compile(
    r"(?<![0-9])([0-9]{1,4})x([0-9]{1,4})(?:n([0-9]{1,6}))?a?"
    r"(?::(?=[0-9]+[\s,;\"]|[mu][0-9a-f]|r[0-9])|#|%23)(.*)",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"""[\s,;"']+""")  # a spreadsheet splits an ID at its commas
_DESCRIPTION = re.compile(r"(?:([0-9]{1,4}),([0-9]{1,4}),)?([mu])([0-9a-f]*)")
_SEED = re.compile(r"r[0-9].*|[0-9a-z]*")


def parse(found: re.Match[str]) -> ParsedGrid:
    width, height = int(found[1]), int(found[2])
    text = _SEPARATOR.sub(",", found[4].lower()).strip(",")
    parts = _DESCRIPTION.fullmatch(text)
    if not parts and _SEED.fullmatch(text):
        raise InputError(
            "This game ID holds only a seed, not the mines: dig a tile in Mines, then copy the ID "
            "from Game > Specific."
        )
    if not parts:
        raise InputError("This game ID is damaged: after WxH: come x,y, then u or m, then hex.")
    if not (0 < width <= MAX_WIDTH and 0 < height <= MAX_WIDTH):
        raise InputError(f"This game ID's board, {width} × {height}, is not a size Sapper plays.")
    col, row, masking, digits = parts.groups()
    if len(digits) != _hex_digits(width, height):
        raise InputError(
            f"This game ID is cut or overlong: a {width} × {height} board takes "
            f"{_hex_digits(width, height)} hex digits, not {len(digits)}."
        )
    packed = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if masking == "m":
        packed = _unmask(packed, padding_bits=-(width * height) % 8)
    return ParsedGrid(
        unpack_rows(packed, width, height),
        start=Tile(int(row), int(col)) if row else None,
        mines=int(found[3]) if found[3] else None,
    )


def write(layout: Layout) -> bytes:
    start = f"{layout.start.col},{layout.start.row}," if layout.start else ""
    digits = pack_rows(layout.rows).hex()[: _hex_digits(layout.width, layout.height)]
    return f"{layout.width}x{layout.height}:{start}u{digits}\n".encode()


def _hex_digits(width: int, height: int) -> int:
    return (width * height + 3) // 4


def _unmask(masked: bytes, padding_bits: int) -> bytes:
    """Each half was masked with a stream made from the other."""
    front, back = masked[: len(masked) // 2], masked[len(masked) // 2 :]
    back = _xor_stream(back, seed=front)
    back = back[:-1] + bytes([back[-1] >> padding_bits << padding_bits])
    return _xor_stream(front, seed=back) + back


def _xor_stream(data: bytes, seed: bytes) -> bytes:
    blocks = (hashlib.sha1(b"%b%d" % (seed, n), usedforsecurity=False).digest() for n in count())
    stream = islice((byte for block in blocks for byte in block), len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
