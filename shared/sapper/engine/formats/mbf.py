"""MBF and ABF: the width, the height, a 16-bit mine count, then each mine's column and row."""

import struct
from collections.abc import Iterator
from typing import BinaryIO

from sapper.engine.board import MINE, SAFE, Layout
from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import Parsed, ParsedGrid, attempt
from sapper.engine.size import Tile

_HEADER = struct.Struct(">BBH")
MAX_BYTES = _HEADER.size + 2 * 0xFFFF


def parse_file(file: BinaryIO) -> Iterator[Parsed]:
    yield attempt(None, lambda: parse(file.read(MAX_BYTES + 1)))


def parse(data: bytes) -> ParsedGrid:
    if len(data) < _HEADER.size:
        raise InputError("The board file is cut short in its header.")
    width, height, count = _HEADER.unpack_from(data)
    places = data[_HEADER.size :]
    if len(places) < 2 * count:
        raise InputError(
            f"The board file is cut short, or its count is wrong: it lists {len(places) // 2} "
            f"of {count} mines."
        )
    if len(places) > 2 * count:
        raise InputError(f"The board file's count is wrong: it goes on after its {count} mines.")
    tiles = [[SAFE] * width for _ in range(height)]
    for mine in map(Tile, places[1::2], places[::2]):
        if mine.row >= height or mine.col >= width:
            raise InputError(f"The mine at {mine} is off the {width} × {height} board.")
        if tiles[mine.row][mine.col] == MINE:
            raise InputError(f"The mine at {mine} is repeated.")
        tiles[mine.row][mine.col] = MINE
    return ParsedGrid(tuple(map("".join, tiles)))


def write(layout: Layout) -> bytes:
    return _HEADER.pack(layout.width, layout.height, layout.mines) + b"".join(
        bytes((col, row))
        for col in range(layout.width)
        for row in range(layout.height)
        if layout.rows[row][col] == MINE
    )
