"""Reads whatever boards and positions a file holds."""

import io
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import BinaryIO, NamedTuple

from sapper.engine.board import Layout
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.formats import documents, grid, mbf, tatham
from sapper.engine.formats.lines import Line, Lines
from sapper.engine.formats.sketch import LineError, NoTotalError, Parsed, Sketch, attempt
from sapper.engine.game import Action, Game
from sapper.engine.position import Position
from sapper.engine.size import Tile

_CODE = re.compile(r"(?:.*#board/|(?=A[Q-R][A-Za-z0-9_-]{18,}$))([A-Za-z0-9_-]*)")
_MAX_TITLES = 20
_NOTHING = (
    "There is no board or position here. Sapper reads MBF, ABF, Tatham game IDs, text grids, "
    "JSON and JSMinesweeper files."
)


class Found(NamedTuple):
    """A board, a position, or why a part of the file is neither."""

    line: int | None  # counted from one; None where the file has no lines to speak of
    content: Layout | Position | InputError

    def located(self, message: object) -> str:
        return f"Line {self.line}: {message}" if self.line else str(message)


def read(
    stream: BinaryIO, *, start: Tile | None = None, mines: int | None = None
) -> Iterator[Found]:
    """Everything in a file, in order, and at least one thing.

    `start` is for its boards and `mines` for its positions, in place of what the file says.
    """
    for line, sketch in _parse(stream):
        try:
            if isinstance(sketch, InputError):
                yield Found(line, sketch)
            elif sketch.is_position:
                yield Found(line, sketch.to_position(mines))
            else:
                yield Found(line, sketch.to_layout(start))
        except InputError as error:
            yield Found(line, error)


def read_position(data: bytes, mines: int | None = None) -> Position:
    """The one position in a file. Of a board, that is what its start opens."""
    found, *more = islice(read(io.BytesIO(data), mines=mines), 2)
    for each in (found, *more):
        if isinstance(each.content, NoTotalError):
            raise each.content
        if isinstance(each.content, InputError):
            raise InputError(each.located(each.content))
    if more:
        raise InputError(more[0].located("A second board or position starts here: give just one."))
    if isinstance(found.content, Layout):
        return _first_view(found.content)
    assert isinstance(found.content, Position)
    return found.content


def _first_view(layout: Layout) -> Position:
    game = Game(layout)
    if layout.start:
        game.press(Action.DIG, layout.start)
    return game.position()


def _parse(stream: BinaryIO) -> Iterator[Parsed]:
    buffered = io.BufferedReader(_Unowned(stream))
    head = buffered.peek(4)[:4]
    if mbf.is_mbf(head):
        yield attempt(None, lambda: mbf.parse(buffered.read(mbf.MAX_BYTES + 1)))
        return
    try:
        yield from _parse_text(Lines(buffered, head))
    except LineError as error:
        yield Parsed(error.line, error)


def _parse_text(lines: Lines) -> Iterator[Parsed]:
    """Words may stand at the top and over a grid. Anywhere else they are a board gone wrong."""
    titles = deque[Line](maxlen=_MAX_TITLES)
    among_one_liners = among_grids = False
    while line := lines.peek():
        if boards := _one_liners(line, lines):
            yield from _strays(titles) if among_one_liners else ()
            titles.clear()
            among_one_liners = True
            yield from boards
        elif grid.is_blank(line):
            lines.take()
        elif grid.is_row(line):
            yield from grid.parse(lines, list(titles))
            titles.clear()
            among_one_liners, among_grids = False, True
        else:
            if among_one_liners and len(titles) == _MAX_TITLES:
                yield from _strays([titles.popleft()])
            titles.append(lines.take())
    if among_one_liners:
        yield from _strays(titles)
    elif not among_grids:
        yield Parsed(titles[0].number if titles else None, InputError(_NOTHING))


def _one_liners(line: Line, lines: Lines) -> Iterator[Parsed] | list[Parsed]:
    """The boards in the formats that need no grid of lines, if this line starts one."""
    if documents.is_json(line):
        return documents.parse(lines)
    if game_id := tatham.ID.search(line.text):
        return [attempt(lines.take().number, partial(tatham.parse, game_id))]
    if code := _CODE.fullmatch(line.text):
        return [attempt(lines.take().number, partial(_decoded, code[1]))]
    return []


def _decoded(code: str) -> Sketch:
    layout = decode(code)
    return Sketch(layout.rows, layout.start)


def _strays(titles: deque[Line] | list[Line]) -> Iterator[Parsed]:
    for line in titles:
        if not line.text.startswith("#"):
            yield Parsed(line.number, InputError("This line is not a board in any known format."))


class _Unowned(io.RawIOBase):
    """Any stream as a raw one, which leaves the stream open when its wrappers are collected."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
