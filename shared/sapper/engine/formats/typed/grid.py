"""Finds text grids among other lines. JSMinesweeper's `.mine` file is a grid with a header."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from sapper.engine.board import Layout
from sapper.engine.formats.lines import Lines
from sapper.engine.formats.parsed import LineError
from sapper.engine.formats.typed.rows import could_be_row, is_row
from sapper.engine.formats.typed.surroundings import is_blank, statement_in
from sapper.engine.formats.typed.tiles import Row
from sapper.engine.size import MAX_WIDTH, MIN_SIDE

MOST_LINES = MAX_WIDTH + 3  # with a rule on each side, and a total below
Block = list[Row]  # with no blank line between them


@dataclass
class Passage:
    """A grid's rows, with the lines that may speak of it."""

    rows: Block
    above: list[Row] = field(default_factory=list)
    below: list[Row] = field(default_factory=list)

    def claim_total(self, titles: deque[Row]) -> None:
        """Of the lines before the next grid, a total right under this one, if it has none above."""
        if not titles or titles[0].line.number != self.rows[-1].line.number + 1:
            return
        said, others = statement_in(titles[0]), map(statement_in, self.above)
        if said and not (said.sides or said.width or said.height or any(others)):
            self.below.append(titles.popleft())


def gather(lines: Lines, titles: list[Row]) -> Iterator[Passage | LineError]:
    """The grids from this line, which is a row, to the next that is neither a row nor blank."""
    blocks = _blocks(lines)
    first = next(blocks)
    while titles and could_be_row(titles[-1], first[0], first[:MOST_LINES]):
        first.insert(0, titles.pop())
    has_size = any(said and said.sides for said in map(statement_in, titles))
    for block in _grids(chain([first], blocks), has_size=has_size):
        yield block if isinstance(block, LineError) else Passage(block, titles)
        titles = []


def write(layout: Layout) -> bytes:
    """The title keeps the start, and sets each board of a file apart from the one before."""
    title = f"# Minesweeper board, start {layout.start}" if layout.start else "# Minesweeper board"
    return "\n".join((title, *layout.rows, "")).encode()


def _blocks(lines: Lines) -> Iterator[Block]:
    block: Block = []
    recent = deque[Row](maxlen=MAX_WIDTH)
    while line := lines.peek():
        row = Row.of(line)
        is_next = not recent or is_row(row) or could_be_row(row, recent[-1], recent)
        if is_next or (block and _is_bare(row)):
            recent.append(row)
            if len(block) <= MOST_LINES:  # one more than fits is enough to refuse it by
                block.append(row)
        elif not is_blank(row):
            break
        elif block:
            yield block
            block = []
        lines.take()
    if block:
        yield block


def _is_bare(row: Row) -> bool:
    """Right under a row, `11` is a total only if the grid ends there. Else it is a short row."""
    said = statement_in(row)
    return bool(said and said.is_bare)


def _grids(blocks: Iterator[Block], *, has_size: bool) -> Iterator[Block | LineError]:
    """Blank lines may lie between boards, or within one."""
    first: list[Block] = []
    while sum(map(len, first)) <= MOST_LINES and (block := next(blocks, None)):
        first.append(block)
    joined = list(chain.from_iterable(first))
    could_be_several = len(first) > 1 and all(len(block) >= MIN_SIDE for block in first)
    if has_size or not could_be_several:
        for _ in blocks:  # any more belong to a grid that is already too tall
            pass
        yield joined
    elif len(joined) > MAX_WIDTH or len({len(block[0].tiles) for block in first}) > 1:
        yield from chain(first, blocks)
    else:
        yield LineError(
            first[1][0].line.number - 1,
            "This blank line could lie within one board or between two: remove it, or put a "
            "title in its place.",
        )
