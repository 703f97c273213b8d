"""Metasweeper's `.board` file: a board under `[real]`, then a position on it under `[view]`."""

from dataclasses import replace

from sapper.engine.board import MINE
from sapper.engine.formats.parsed import LineError, ParsedGrid, Totals
from sapper.engine.formats.typed import passages
from sapper.engine.formats.typed.grid import Passage
from sapper.engine.position import COVERED
from sapper.engine.size import neighbours


def belong_together(real: Passage, view: Passage) -> bool:
    return _heading(real) == "[real]" and _heading(view) == "[view]"


def parse(real: Passage, view: Passage) -> ParsedGrid:
    board = passages.parse(real, Totals())
    if board.is_position:
        raise LineError(real.rows[0].line.number, "The grid under [real] must show every mine.")
    layout = board.to_layout(None)
    seen = passages.parse(replace(view, above=real.above), Totals(layout.mines))
    if not seen.is_position:  # the game is over
        return board
    _require_match(board, seen, view)
    return replace(board, view=replace(seen, mines=layout.mines))


def _heading(passage: Passage) -> str | None:
    return passage.above[-1].tiles if passage.above else None


def _require_match(board: ParsedGrid, seen: ParsedGrid, view: Passage) -> None:
    width, height = len(board.rows[0]), len(board.rows)
    if (len(seen.rows[0]), len(seen.rows)) != (width, height):
        raise LineError(view.rows[0].line.number, "The view is not the size of its board.")
    for (row, col), around in neighbours(width, height).items():
        number = sum(board.rows[other.row][other.col] == MINE for other in around)
        if seen.rows[row][col] not in (
            COVERED,
            MINE if board.rows[row][col] == MINE else str(number),
        ):
            raise LineError(
                view.rows[row].line.number, f"Column {col + 1} of the view is not as on its board."
            )
