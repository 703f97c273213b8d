"""Rows of tiles as text, for a board or a position."""

import re
from collections import Counter
from collections.abc import Sequence

from sapper.engine.board import MINE, SAFE
from sapper.engine.formats.lines import Line
from sapper.engine.formats.parsed import LineError
from sapper.engine.position import COVERED
from sapper.engine.size import MAX_WIDTH

_NUMBERS = "012345678"
_BOARD_SYMBOLS = "*x." + _NUMBERS
_POSITION_SYMBOLS = "*?hf" + _NUMBERS
_SEPARATORS = ' \t,;|"'
_TO_BOARD = str.maketrans("x" + _NUMBERS, MINE + SAFE * len(_NUMBERS))
_TO_POSITION = str.maketrans("hf", COVERED * 2)
_EMPTY_CELL = re.compile(r"[,;] *[,;]")


def symbols_in(text: str) -> str:
    return _without(_SEPARATORS, text).lower()


def strangers_in(symbols: str) -> str:
    """The characters that are no tile in any format."""
    return _without(_BOARD_SYMBOLS + _POSITION_SYMBOLS, symbols)


def _without(characters: str, text: str) -> str:
    """As bytes, since one character beyond ASCII makes `str.translate` many times slower."""
    kept = text.encode(errors="surrogatepass").translate(None, characters.encode())
    return kept.decode(errors="surrogatepass")


def parse_rows(lines: Sequence[Line]) -> tuple[tuple[str, ...], bool]:
    """The rows in Sapper's own symbols, and whether they show a position."""
    rows = [symbols_in(line.text) for line in lines]
    tiles = "".join(rows)
    # The commoner kind decides, so that one slip is named as such.
    is_position = sum(map(tiles.count, "?hf")) > tiles.count(SAFE)
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    for line, row in zip(lines, rows, strict=True):
        _require_tiles(line, row, is_position)
        if len(row) != width:
            raise LineError(line.number, f"This row has {len(row)} tiles, but others have {width}.")
    if is_position:
        return tuple(row.translate(_TO_POSITION) for row in rows), True
    board = tuple(row.translate(_TO_BOARD) for row in rows)
    if width <= MAX_WIDTH and tiles.strip("*x.0"):  # a wider one is refused for its size
        _require_true_numbers(lines, rows, board)
    return board, False


def _require_tiles(line: Line, row: str, is_position: bool) -> None:
    if _EMPTY_CELL.search(line.text.strip(_SEPARATORS)):
        raise LineError(line.number, "This row has an empty cell: fill in every tile.")
    if strange := row.strip(_POSITION_SYMBOLS if is_position else _BOARD_SYMBOLS):
        advice = (
            "a position has 0 to 8 for an open tile, ?, H or F for a covered one and * for a "
            "known mine"
            if is_position
            else "a board has * or x for a mine, and . or a number for a safe tile"
        )
        raise LineError(line.number, f"This row holds {strange[0]!r}: {advice}.")


def _require_true_numbers(lines: Sequence[Line], rows: list[str], board: tuple[str, ...]) -> None:
    """A number that does not match the mines means a slip, and the board would be misread."""
    if not any(MINE in row for row in board):
        return  # which has a message of its own
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        near = board[max(index - 1, 0) : index + 2]
        for col, symbol in enumerate(row):
            if symbol in _NUMBERS[1:]:
                around = sum(other[max(col - 1, 0) : col + 2].count(MINE) for other in near)
                if around != int(symbol):
                    raise LineError(
                        line.number,
                        f"Column {col + 1} shows {symbol}, but the mines around it make {around}.",
                    )
