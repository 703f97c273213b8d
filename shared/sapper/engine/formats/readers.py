"""Which reader takes a file, and which takes a line of text. The first that recognises it does."""

import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.formats import documents, grid, mbf, tatham
from sapper.engine.formats.lines import Line, Lines, is_text
from sapper.engine.formats.parsed import LineError, Parsed, ParsedGrid, attempt

HEAD_BYTES = 4

_CODE = re.compile(r"(?:.*#board/|(?=A[Q-R][A-Za-z0-9_-]{18,}$))([A-Za-z0-9_-]*)")
_MAX_TITLES = 20
_SEARCHED_CHARACTERS = 2**16  # of a line, for an ID or a code. Other threads wait for a search.
_NOTHING = (
    "There is no board or position here. Sapper reads MBF, ABF, Tatham game IDs, text grids, "
    "JSON and JSMinesweeper files."
)


class FileReader(NamedTuple):
    recognises: Callable[[bytes], bool]  # by the file's first bytes
    parse: Callable[[io.BufferedReader], Iterable[Parsed]]


class LineReader(NamedTuple):
    """A form that needs no grid of lines, and whose first line says what it is."""

    recognises: Callable[[str], object]
    parse: Callable[[Lines], Iterable[Parsed]]


def parse_file(file: io.BufferedReader) -> Iterable[Parsed]:
    head = file.peek(HEAD_BYTES)[:HEAD_BYTES]
    return next(reader for reader in FILE_READERS if reader.recognises(head)).parse(file)


def _parse_text(file: io.BufferedReader) -> Iterator[Parsed]:
    try:
        yield from _parse_lines(Lines(file, file.peek(HEAD_BYTES)))
    except LineError as error:
        yield Parsed(error.line, error)


def _parse_lines(lines: Lines) -> Iterator[Parsed]:
    """Words may stand at the top and over a grid. Anywhere else they are a board gone wrong."""
    titles = deque[Line](maxlen=_MAX_TITLES)
    among_one_liners = among_grids = False
    while line := lines.peek():
        if reader := next((each for each in LINE_READERS if each.recognises(line.text)), None):
            yield from _strays(titles) if among_one_liners else ()
            titles.clear()
            among_one_liners = True
            yield from reader.parse(lines)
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


def _strays(titles: Iterable[Line]) -> Iterator[Parsed]:
    for line in titles:
        if not line.text.startswith("#"):
            yield Parsed(line.number, InputError("This line is not a board in any known format."))


def _by_pattern(
    find: Callable[[str], re.Match[str] | None], parse: Callable[[re.Match[str]], ParsedGrid]
) -> LineReader:
    def find_early(text: str) -> re.Match[str] | None:
        return find(text[:_SEARCHED_CHARACTERS])

    def parse_line(lines: Lines) -> Iterator[Parsed]:
        number, text = lines.take()
        if found := find_early(text):
            yield attempt(number, partial(parse, found))

    return LineReader(find_early, parse_line)


def _parse_code(found: re.Match[str]) -> ParsedGrid:
    layout = decode(found[1])
    return ParsedGrid(layout.rows, layout.start)


FILE_READERS = (
    FileReader(is_text, _parse_text),
    # MBF has no signature, so it comes last, and takes whatever is left.
    FileReader(lambda _head: True, mbf.parse_file),
)
LINE_READERS = (
    LineReader(documents.is_json, documents.parse),
    _by_pattern(tatham.ID.search, tatham.parse),
    _by_pattern(_CODE.fullmatch, _parse_code),
)
