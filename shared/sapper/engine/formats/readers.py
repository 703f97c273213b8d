"""Which reader takes a file, as told from its first part."""

import io
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from sapper.engine.errors import InputError
from sapper.engine.formats import mbf, text
from sapper.engine.formats.lines import Lines, is_text
from sapper.engine.formats.parsed import LineError, Parsed, ParsedGrid, Totals, attempt
from sapper.engine.formats.replays import rawvf
from sapper.engine.formats.replays.kinds import binary_reader
from sapper.engine.formats.replays.playback import Played, play
from sapper.engine.formats.replays.recording import Recording
from sapper.engine.size import Tile


def parse_file(file: io.BufferedReader, totals: Totals) -> Iterable[Parsed]:
    head = file.peek()
    if read := binary_reader(head):
        return [attempt(None, partial(_board_of, partial(read, file)))]
    if not is_text(head):
        return mbf.parse_file(file)  # which has no signature, and so takes whatever is left
    lines = Lines(file, head)
    if rawvf.recognises(lines.start):
        return [attempt(None, partial(_board_of, partial(rawvf.read, lines)))]
    return text.parse(lines, totals)


def parse_replay(file: io.BufferedReader) -> Played:
    head = file.peek()
    if read := binary_reader(head):
        return play(read(file))
    if not (is_text(head) and rawvf.recognises((lines := Lines(file, head)).start)):
        raise InputError(
            "This is not an AVF, EVF, RMV or RAWVF replay, or it is cut short before its events."
        )
    try:
        return play(rawvf.read(lines))
    except LineError as error:
        raise InputError(f"Line {error.line}: {error}") from None


def _board_of(read: Callable[[], Recording]) -> ParsedGrid:
    """As the file draws it, since a start that is asked for counts that way."""
    recording = read()
    start = play(recording).layout.start
    grid = ParsedGrid(recording.rows, is_replay=True)
    return replace(grid, start=start and Tile(start.col, start.row) if grid.is_tall else start)
