"""Reads whatever boards and positions a file holds."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO, NamedTuple

from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import NoTotalError
from sapper.engine.formats.readers import parse_file
from sapper.engine.play.game import Action, Game
from sapper.engine.position import Position
from sapper.engine.size import Tile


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
    for line, parsed in parse_file(io.BufferedReader(_Unowned(stream))):
        try:
            if isinstance(parsed, InputError):
                yield Found(line, parsed)
            elif parsed.is_position:
                yield Found(line, parsed.to_position(mines))
            else:
                yield Found(line, parsed.to_layout(start))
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
        return first_view(found.content)
    assert isinstance(found.content, Position)
    return found.content


def first_view(layout: Layout) -> Position:
    game = Game(layout)
    if layout.start:
        game.press(Action.DIG, layout.start)
    return game.position()


class _Unowned(io.RawIOBase):
    """Any stream as a raw one, which leaves the stream open when its wrappers are collected."""

    def __init__(self, stream: BinaryIO) -> None:
        # Whatever has come, so that a pipe is not left waiting for a full buffer.
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
