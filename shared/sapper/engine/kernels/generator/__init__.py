"""The generator: lays mines at random until its solver likes a layout.

`candidates` runs the tries. `rng` and `laying` make each layout, `bounds` passes over the wrong
3BV, `solver` classifies the rest, and `repair` mends one that is too dense. What comes out is only
a claim, until the checker agrees.
"""

import numpy as np

from sapper.engine.kernels.generator.candidates import ANY_BBBV, START_MARGIN, try_layouts
from sapper.engine.kernels.generator.serialise import Bytes, write_mines
from sapper.engine.kernels.records import Indices, Records
from sapper.engine.kernels.simd.plane import outline

__all__ = ["START_MARGIN", "find_candidates", "serialise_mines"]


def find_candidates(
    dimensions: tuple[int, int, int],
    records: Records,
    pending: Indices,
    key: int,
    first: int,
    hard: bool,
    bbbv: tuple[int, int] | None,
    limits: tuple[int, int, int],
) -> bool:
    """Put its next candidate in each pending record. False if a search runs into a limit.

    `dimensions` is the width, the height and the mines. Record i is board `first + i` of the
    sequence that `key` names. `limits` is the tries before repairs begin, all the tries, and all
    the layouts.
    """
    shape = outline(*dimensions[:2])
    wanted = bbbv or ANY_BBBV
    return try_layouts(shape, dimensions, records, pending, key, first, hard, wanted, limits)


def serialise_mines(records: Records, width: int, height: int, bits: Bytes, header: int) -> Bytes:
    """Give `[board, row]` as the text `"..*.",` and pack the tiles into `bits[board, header:]`."""
    text = np.empty((len(records), height, width + len('"",')), np.uint8)
    write_mines(records, text, bits, header)
    return text
