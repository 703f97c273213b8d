"""Writes out many boards' mines, which in NumPy would take nearly as long as checking them.

    mines[0] = 0b10001      text[0]  "*...*",      bits  1000 1010  00.. ....
    mines[1] = 0b00010      text[1]  ".*...",            row by row, column 0 in the high bit

The last byte of a board's bits is padded with zeros. The caller makes both arrays large enough.
"""

import numpy as np
from numpy.typing import NDArray

from sapper.engine.kernels.jit import kernel
from sapper.engine.kernels.records import Records

Bytes = NDArray[np.uint8]
_QUOTE, _COMMA, _MINE, _SAFE = b'",*.'
_LANE = 0xFFFFFFFF  # as a mask, it also widens a row to 64 bits
_MIRRORED = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


@kernel
def write_mines(records: Records, text: Bytes, bits: Bytes, header: int) -> None:
    """Fill `text[board, row]` as `"..*.",` and `bits[board, header:]` as a code packs its tiles."""
    count, height, width = text.shape[0], text.shape[1], text.shape[2] - 3
    for board in range(count):
        waiting, waiting_bits, packed = 0, 0, header
        for row in range(height):
            mines = records[board].mines[row] & _LANE
            text[board, row, 0] = text[board, row, width + 1] = _QUOTE
            text[board, row, width + 2] = _COMMA
            for col in range(width):
                text[board, row, col + 1] = _MINE if mines >> col & 1 else _SAFE
            waiting |= mines << waiting_bits
            waiting_bits += width
            while waiting_bits >= 8 or (row == height - 1 and waiting_bits > 0):
                bits[board, packed] = _MIRRORED[waiting & 0xFF]
                waiting, waiting_bits, packed = waiting >> 8, waiting_bits - 8, packed + 1
