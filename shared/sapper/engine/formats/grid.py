"""Text grids, a line to a row, and JSMinesweeper's `.mine` files, which are grids with a header."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.formats.lines import Line, Lines
from sapper.engine.formats.parsed import LineError, Parsed, ParsedGrid, attempt
from sapper.engine.formats.tiles import parse_rows, strangers_in, symbols_in
from sapper.engine.size import MAX_WIDTH, MIN_SIDE, Tile

_LONGEST_SIDE = MAX_WIDTH
_HEADER = re.compile(r"([1-9][0-9]{0,3})x([1-9][0-9]{0,3})(?:x([0-9]{1,6}))?")
_SIZE_THEN_MINES = re.compile(r"([0-9]++x[0-9]++)[ ,/]++([0-9]++)", re.IGNORECASE)  # as in 30x16/99
_DATE = re.compile(r"[0-9]{1,4}[-/][0-9]{1,2}[-/][0-9]{1,4}|([0-9]{1,2}\.){2}20[0-9]{2}")
_START = re.compile(r"start row ([0-9]{1,4}), column ([0-9]{1,4})", re.IGNORECASE)
Block = list[Line]  # rows with no blank line between them


def is_blank(line: Line) -> bool:
    """Also a spreadsheet's empty row, and a rule or a fence."""
    return not symbols_in(line.text).strip("-=_`~+")


def is_row(line: Line) -> bool:
    """A row with a slip in it is still a row: as a title it would go missing unnoticed."""
    symbols = symbols_in(line.text)
    if not symbols or _header(line) or _DATE.match(symbols) or line.text.startswith("# "):
        return False
    return len(strangers_in(symbols)) * 4 <= len(symbols)


def parse(lines: Lines, titles: list[Line]) -> Iterator[Parsed]:
    """The grids from here to the next line that is neither a row nor blank."""
    top: Block = []
    while titles and (row := lines.peek()) and _only_looks_like_title(titles[-1], row):
        top.insert(0, titles.pop())
    for block in _grids(_blocks(lines, top), has_header=any(map(_header, titles))):
        if isinstance(block, LineError):
            yield Parsed(block.line, block)
        else:
            yield attempt(block[0].number, partial(_grid_of, block, titles))
        titles = []


def write(layout: Layout) -> bytes:
    """The title keeps the start, and sets each board of a file apart from the one before."""
    title = f"# Minesweeper board, start {layout.start}" if layout.start else "# Minesweeper board"
    return "\n".join((title, *layout.rows, "")).encode()


def _blocks(lines: Lines, block: Block) -> Iterator[Block]:
    row = lines.peek()
    while (line := lines.peek()) and (
        is_blank(line) or is_row(line) or (row and _only_looks_like_title(line, row))
    ):
        lines.take()
        if not is_blank(line):
            row = line
            if len(block) <= _LONGEST_SIDE:  # one more than fits is enough to refuse it by
                block.append(line)
        elif block:
            yield block
            block = []
    if block:
        yield block


def _grids(blocks: Iterator[Block], *, has_header: bool) -> Iterator[Block | LineError]:
    """Blank lines may lie between boards, or within one."""
    first: list[Block] = []
    while sum(map(len, first)) <= _LONGEST_SIDE and (block := next(blocks, None)):
        first.append(block)
    joined = list(chain.from_iterable(first))
    could_be_several = len(first) > 1 and all(len(block) >= MIN_SIDE for block in first)
    if has_header or not could_be_several:
        for _ in blocks:  # any more belong to a grid that is already too tall
            pass
        yield joined
    elif len(joined) > _LONGEST_SIDE or len({len(symbols_in(b[0].text)) for b in first}) > 1:
        yield from chain(first, blocks)
    else:
        yield LineError(
            first[1][0].number - 1,
            "This blank line could lie within one board or between two: remove it, or put a "
            "title in its place.",
        )


def _grid_of(block: Block, titles: list[Line]) -> ParsedGrid:
    if len(block) > _LONGEST_SIDE:
        raise InputError(f"This grid has more than {_LONGEST_SIDE} rows.")
    rows, is_position = parse_rows(block)
    start = mines = None
    for title in titles:
        if place := _START.search(title.text):
            start = Tile(int(place[1]) - 1, int(place[2]) - 1)
        if header := _header(title):
            if (int(header[1]), int(header[2])) != (len(rows[0]), len(rows)):
                raise LineError(
                    title.number,
                    f"The header says {header[1]} × {header[2]}, but the grid under it is "
                    f"{len(rows[0])} × {len(rows)}.",
                )
            mines = int(header[3]) if header[3] else None
    return ParsedGrid(rows, start, mines, is_position)


def _header(line: Line) -> re.Match[str] | None:
    apart = _SIZE_THEN_MINES.fullmatch(line.text)
    return _HEADER.fullmatch(symbols_in("x".join(apart.groups()) if apart else line.text))


def _only_looks_like_title(line: Line, row: Line) -> bool:
    """Beside a row of five tiles, `12x21` is another, and so is `oo*oo`, with one wrong symbol."""
    symbols, width = symbols_in(line.text), len(symbols_in(row.text))
    if len(symbols) != width or line.text.startswith("# "):
        return False
    if header := _header(line):
        return int(header[1]) != width
    wrong = set(strangers_in(symbols))
    return not wrong or (len(wrong) == 1 and not _DATE.match(symbols) and not is_blank(line))
