"""The functions that `sapper.engine` makes public."""

import io
import math
import time

from sapper.engine import formats
from sapper.engine.analysis import Analysis, analyse
from sapper.engine.board import Board, Grade, Layout
from sapper.engine.errors import InputError
from sapper.engine.grading import describe
from sapper.engine.position import Position
from sapper.engine.size import Size, Tile
from sapper.engine.stream import stream_boards

__all__ = ["Analysis", "analyze", "generate", "grade", "read_boards", "read_position"]


def generate(
    size: str, count: int = 1, *, seed: int | None = None, hard: bool = False
) -> list[Board]:
    """Checked No-guess boards: the same ones that `sapper generate` gives for this seed."""
    if count < 0:
        raise InputError(f"The count of boards cannot be {count}.")
    batches = stream_boards(Size.parse(size), count, seed=seed, hard=hard)
    return [board for batch in batches for board in batch.boards()]


def read_boards(content: bytes | str) -> list[Board]:
    """The boards in a file's content, or in a code. Raises `InputError` at the first bad one."""
    boards = []
    for found in formats.read(io.BytesIO(_as_bytes(content))):
        if isinstance(found.content, InputError):
            raise InputError(found.located(found.content))
        if isinstance(found.content, Position):
            raise InputError(found.located("This is a position, which does not show its mines."))
        boards.append(describe(found.content))
    return boards


def read_position(content: bytes | str, mines: int | None = None) -> Position:
    """The position in a file's content. `mines` is its total, in place of the file's own."""
    return formats.read_position(_as_bytes(content), mines)


def grade(board: Board, start: tuple[int, int] | None = None) -> Grade:
    """The least logic that clears the board from `start`, or else from its own start."""
    graded = describe(Layout(board.rows, board.start if start is None else Tile(*start))).grade
    if graded is None:
        raise InputError("This board has no start: say which tile is dug first.")
    return graded


def analyze(
    position: Position, dig: tuple[int, int] | None = None, *, seconds: float = math.inf
) -> Analysis:
    """Every covered tile's exact mine chance, and the verdict on digging `dig`."""
    tile = None if dig is None else Tile(*dig)
    return analyse(position, tile, deadline=time.monotonic() + seconds)


def _as_bytes(content: bytes | str) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content
