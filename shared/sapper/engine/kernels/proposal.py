"""Tries layouts until the solver likes one. What it proposes still has to pass the checker."""

from sapper.engine.kernels.chance import place, word
from sapper.engine.kernels.jit import kernel
from sapper.engine.kernels.laying import lay_mines
from sapper.engine.kernels.plane import Outline, all_tiles, grow, moved, one_tile, store
from sapper.engine.kernels.records import GUESS, STALLED, Indices, Records
from sapper.engine.kernels.repair import repair
from sapper.engine.kernels.solver import judge

START_MARGIN = 2


@kernel
def propose(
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
            claim = judge(board, mines, start, middle)
            if claim != GUESS and (claim == STALLED) == hard:
                break
        record.row, record.col, record.claim = row, col, claim
        store(mines, record.mines)
    return True
