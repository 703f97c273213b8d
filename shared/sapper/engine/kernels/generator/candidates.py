"""Tries layouts until the solver likes one. What it finds still has to pass the checker.

    pick a start ──► lay mines ──► repair, after `uniform_tries` ──► classify ──► keep
         ▲                                                              │
         └───────────────────────── the next try ◄──────────────────────┘

The start has START_MARGIN tiles or more between it and each edge, and no mine around it. A layout
is kept if its claim is SINGLE or PAIR or, when `hard`, STALLED. A record counts its own tries, so a
second call goes on where the first left off, and yields that board's next candidate.
"""

from sapper.engine.kernels.generator.laying import lay_mines
from sapper.engine.kernels.generator.repair import repair
from sapper.engine.kernels.generator.rng import place, word
from sapper.engine.kernels.generator.solver import classify
from sapper.engine.kernels.jit import kernel
from sapper.engine.kernels.records import GUESS, STALLED, Indices, Records
from sapper.engine.kernels.simd.plane import Outline, all_tiles, grow, moved, one_tile, store

START_MARGIN = 2


@kernel
def try_layouts(
    outline: Outline,
    dimensions: tuple[int, int, int],
    records: Records,
    pending: Indices,
    key: int,
    first: int,
    hard: bool,
    uniform_tries: int,
    max_tries: int,
) -> bool:
    """Go on with each pending record's search. False if one runs out of tries.

    A try depends only on the key, the board's place in the sequence and the try's number.
    """
    width, height, total = dimensions
    board = all_tiles(outline)
    middle = moved(board, 2, 2) & moved(board, -2, -2)
    for index in pending:
        record = records[index]
        while True:
            if record.tries >= max_tries:
                return False
            attempt = word(word(key, first + index), record.tries)
            record.tries += 1
            row, col = place(word(attempt, 0), height - 2 * START_MARGIN, width - 2 * START_MARGIN)
            row, col = row + START_MARGIN, col + START_MARGIN
            start = one_tile(board, row, col)
            mines = lay_mines(board & ~grow(start), width, height, total, word(attempt, 1))
            if record.tries > uniform_tries:
                mines = repair(board, mines, start, width, height, word(attempt, 2))
            claim = classify(board, mines, start, middle)
            if claim != GUESS and (claim == STALLED) == hard:
                break
        record.row, record.col, record.claim = row, col, claim
        store(mines, record.mines)
    return True
