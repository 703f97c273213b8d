"""The functions that `sapper.engine` makes public."""

import io
import math
import time

from sapper.engine import formats
from sapper.engine.analysis import Analysis
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.board import Board, Grade, Layout
from sapper.engine.errors import InputError
from sapper.engine.generation.grading import measure
from sapper.engine.generation.stream import stream_boards
from sapper.engine.position import Position
from sapper.engine.size import Size, Tile

__all__ = ["Analysis", "analyze", "generate", "grade", "read_boards", "read_position"]


def generate(
    size: str, count: int = 1, *, seed: int | None = None, hard: bool = False
) -> list[Board]:
    """Checked No-guess boards: the same ones that `sapper generate` gives for this seed.

    `size` is `beginner`, `intermediate`, `expert` or `WxHxM`. `hard` asks for grade `deep`, in one
    of the first three. A longer run begins with the boards of a shorter one.

    >>> [board] = generate("expert", seed=1)
    >>> board.mines, board.bbbv, board.start
    (99, 176, Tile(row=13, col=10))
    """
    if count < 0:
        raise InputError(f"The count of boards cannot be {count}.")
    batches = stream_boards(Size.parse(size), count, seed=seed, hard=hard)
    return [board for batch in batches for board in batch.boards()]


def read_boards(content: bytes | str) -> list[Board]:
    """The boards in a file's content, or in a code. Raises `InputError` at the first bad one.

    The content is the file's bytes or text, not its name. The format is told from it.

    >>> [board] = read_boards("9x9:4,4,m00b7d48a3e0231c419200")
    >>> board.rows[0], board.bbbv
    ('******..*', 22)
    """
    boards = []
    for found in formats.read(io.BytesIO(_as_bytes(content))):
        if isinstance(found.content, InputError):
            raise InputError(found.located(found.content))
        if isinstance(found.content, Position):
            raise InputError(found.located("This is a position, which does not show its mines."))
        boards.append(measure(found.content))
    return boards


def read_position(content: bytes | str, mines: int | None = None) -> Position:
    """The position in a file's content. `mines` is its total, in place of the file's own.

    A flag proves nothing, so it is read as covered. Of a board, this gives what its start opens.

    >>> read_position("1HH\\n1FH\\n111", mines=1).rows
    ('1??', '1??', '111')
    """
    return formats.read_position(_as_bytes(content), mines)


def grade(board: Board, start: tuple[int, int] | None = None) -> Grade:
    """The least logic that clears the board from `start`, or else from its own start.

    >>> [board] = read_boards("9x9:4,4,m00b7d48a3e0231c419200")
    >>> grade(board).value, grade(board, start=(0, 6)).value
    ('pair', 'guess')
    """
    graded = measure(Layout(board.rows, board.start if start is None else Tile(*start))).grade
    if graded is None:
        raise InputError("This board has no start: say which tile is dug first.")
    return graded


def analyze(
    position: Position, dig: tuple[int, int] | None = None, *, seconds: float = math.inf
) -> Analysis:
    """Every covered tile's exact mine chance, and the verdict on digging `dig`.

    Past `seconds`, or 64 MB, the answer is not `complete`. Raises `InputError` if no layout fits.

    >>> analysis = analyze(Position(["?????", "11211"], mines=2), dig=(0, 1))
    >>> analysis.verdict.value, analysis.probabilities[0]
    ('certain_mine', [0.0, 1.0, 0.0, 1.0, 0.0])
    """
    tile = None if dig is None else Tile(*dig)
    return analyze_position(position, tile, deadline=time.monotonic() + seconds)


def _as_bytes(content: bytes | str) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content
