"""Tries layouts until the solver likes one. What it finds still has to pass the checker.

    pick a start ──► lay mines ──► 3BV ──► repair, after `uniform_tries` ──► classify ──► keep
         ▲                          │                                           │
         └────── the next layout ◄──┴───────────────────────────────────────────┘

The start has START_MARGIN tiles or more between it and each edge, and no mine around it. A layout
is kept if its claim is SINGLE or PAIR or, when `hard`, STALLED. A record counts its own layouts, so
a second call goes on where the first left off, and yields that board's next candidate.

A layout whose 3BV cannot be in the range is passed over, and is no try. Where nothing is repaired
the tries then start afresh, since logic clears few of the layouts in some ranges.
"""

from sapper.engine.kernels.generator.bounds import may_have_bbbv
from sapper.engine.kernels.generator.laying import lay_mines
from sapper.engine.kernels.generator.repair import repair
from sapper.engine.kernels.generator.rng import place, word
from sapper.engine.kernels.generator.solver import classify
from sapper.engine.kernels.jit import kernel
from sapper.engine.kernels.records import GUESS, STALLED, Indices, Records
from sapper.engine.kernels.simd.plane import Outline, all_tiles, grow, moved, one_tile, store

START_MARGIN = 2
ANY_BBBV = (0, 2**15)


@kernel
def try_layouts(
    outline: Outline,
    dimensions: tuple[int, int, int],
    records: Records,
    pending: Indices,
    key: int,
    first: int,
    hard: bool,
    bbbv: tuple[int, int],
    limits: tuple[int, int, int],
) -> bool:
    """Go on with each pending record's search. False if one runs out of tries or layouts.

    A layout depends only on the key, the board's place in the sequence and the layout's number.
    """
    least, most = bbbv
    uniform_tries, max_tries, max_layouts = limits
    width, height, total = dimensions
    board = all_tiles(outline)
    middle = moved(board, 2, 2) & moved(board, -2, -2)
    for index in pending:
        record = records[index]
        while True:
            if record.tries >= max_tries or record.layouts >= max_layouts:
                return False
            attempt = word(word(key, first + index), record.layouts)
            record.layouts += 1
            row, col = place(word(attempt, 0), height - 2 * START_MARGIN, width - 2 * START_MARGIN)
            row, col = row + START_MARGIN, col + START_MARGIN
            start = one_tile(board, row, col)
            mines = lay_mines(board & ~grow(start), width, height, total, word(attempt, 1))
            if most != ANY_BBBV[1] and not may_have_bbbv(board, mines, least, most):
                if uniform_tries == max_tries:
                    record.tries = 0
                continue
            record.tries += 1
            if record.tries > uniform_tries:
                mines = repair(board, mines, start, width, height, word(attempt, 2))
            claim = classify(board, mines, start, middle)
            if claim != GUESS and (claim == STALLED) == hard:
                break
        record.row, record.col, record.claim = row, col, claim
        store(mines, record.mines)
    return True
