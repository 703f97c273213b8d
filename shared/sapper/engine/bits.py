"""Rows of mines as bytes: a bit for each tile, row by row, high bit first."""

from collections.abc import Sequence

from sapper.engine.board import MINE, SAFE

TO_DIGITS = str.maketrans(MINE + SAFE, "10")
_FROM_DIGITS = str.maketrans("10", MINE + SAFE)


def pack_rows(rows: Sequence[str]) -> bytes:
    digits = "".join(rows).translate(TO_DIGITS)
    padding = -len(digits) % 8
    return (int(digits, 2) << padding).to_bytes((len(digits) + padding) // 8)


def unpack_rows(packed: bytes, width: int, height: int) -> tuple[str, ...]:
    tiles = f"{int.from_bytes(packed):0{len(packed) * 8}b}".translate(_FROM_DIGITS)
    return tuple(tiles[row * width : (row + 1) * width] for row in range(height))
