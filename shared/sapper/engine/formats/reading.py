"""Reads whatever boards and positions a file holds."""

import io
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO, NamedTuple

from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.formats.lines import HEAD_BYTES
from sapper.engine.formats.parsed import NoTotalError, ParsedGrid, Totals
from sapper.engine.formats.readers import parse_file, parse_replay
from sapper.engine.formats.replays.playback import Played
from sapper.engine.play.game import Action, Game
from sapper.engine.position import Position
from sapper.engine.size import Tile


class Found(NamedTuple):
    """A board, a position, or why a part of the file is neither."""

    line: int | None  # counted from one; None where the file has no lines to speak of
    content: Layout | Position | InputError
    notes: tuple[str, ...] = ()  # what was assumed in reading it
    view: Position | None = None  # of a board, where the file holds a position on it too
    is_replay: bool = False  # the board is a replay's

    def located(self, message: object) -> str:
        return f"Line {self.line}: {message}" if self.line else str(message)

    def position(self) -> Position:
        """Of a board, the file's view of it, or else what its start opens. An error is raised."""
        if isinstance(self.content, InputError):
            raise self.content
        if isinstance(self.content, Position):
            return self.content
        if self.view:
            return self.view
        game = Game(self.content)
        if self.content.start:
            game.press(Action.DIG, self.content.start)
        return game.position()


def read(
    stream: BinaryIO,
    *,
    start: Tile | None = None,
    mines: int | None = None,
    default_mines: int | None = None,
) -> Iterator[Found]:
    """Everything in a file, in order, and at least one thing.

    `start` is for its boards and `mines` for its positions, in place of what the file says.
    `default_mines` is for the positions of which it says nothing.
    """
    totals = Totals(mines, default_mines)
    for line, parsed in parse_file(_buffered(stream), totals):
        try:
            if isinstance(parsed, InputError):
                yield Found(line, parsed)
            else:
                yield _found(line, parsed, start, totals)
        except InputError as error:
            yield Found(line, error)


def read_replay(stream: BinaryIO) -> Played:
    """Raises `InputError` unless the file is one whole replay."""
    return parse_replay(_buffered(stream))


def read_one(data: bytes, mines: int | None = None) -> Found:
    """The one board or position in a file."""
    found, *more = islice(read(io.BytesIO(data), mines=mines), 2)
    for each in (found, *more):
        if isinstance(each.content, NoTotalError):
            raise each.content
        if isinstance(each.content, InputError):
            raise InputError(each.located(each.content))
    if more:
        raise InputError(more[0].located("A second board or position starts here: give just one."))
    return found


def _found(line: int | None, grid: ParsedGrid, start: Tile | None, totals: Totals) -> Found:
    if grid.is_position:
        return Found(line, grid.to_position(totals), grid.notes)
    view = grid.view.to_position(totals) if grid.view else None
    return Found(line, grid.to_layout(start), grid.notes, view, grid.is_replay)


def _buffered(stream: BinaryIO) -> io.BufferedReader:
    return io.BufferedReader(_Unowned(stream), HEAD_BYTES)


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
