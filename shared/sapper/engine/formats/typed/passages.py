"""From a grid's lines to its board or position: labels off, rows checked, symbols settled."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import LineError, ParsedGrid, Totals
from sapper.engine.formats.typed import surroundings
from sapper.engine.formats.typed.grid import MOST_LINES, Passage
from sapper.engine.formats.typed.readings import settle
from sapper.engine.formats.typed.rows import symbols_of
from sapper.engine.formats.typed.surroundings import Statement, statement_in
from sapper.engine.formats.typed.tiles import LONGEST_ROW, SEPARATORS, Row
from sapper.engine.size import MAX_HEIGHT, MAX_WIDTH

_EMPTY_CELL = re.compile(r'[,;][ "]*+[,;]')
_LIMIT = f"A grid is at most {MAX_WIDTH} × {MAX_HEIGHT} tiles, either way up"


def parse(passage: Passage, totals: Totals) -> ParsedGrid:
    if len(passage.rows) > MOST_LINES:
        raise InputError(f"This grid has more than {MAX_WIDTH} rows.")
    rows, below = list(passage.rows), list(passage.below)
    if len(rows) > 1 and statement_in(rows[-1]) and len(rows[-1].tiles) < len(rows[-2].tiles) - 1:
        below.insert(0, rows.pop())
    passage = Passage(rows, passage.above, below)
    plain = _without_rules(rows)
    if len(plain) == len(rows):
        return _parse(passage, totals)
    return _either(passage, replace(passage, rows=plain), totals)


def parse_rows(rows: Sequence[Row], totals: Totals) -> ParsedGrid:
    """Rows that are known to be nothing else."""
    _require_tiles(rows)
    return settle(rows, totals)


def _without_rules(rows: list[Row]) -> list[Row]:
    """Dashes along an edge may be a rule, unless the other rows use them and are set out alike."""
    others = [row for row in rows if not surroundings.is_blank(row)]
    symbols, spacing = symbols_of(others), _spacing(others[0])

    def is_row(row: Row) -> bool:
        is_in_cells = bool(spacing - set(" |"))
        is_alike = _spacing(row) == spacing and (is_in_cells or set(row.tiles) <= symbols)
        return is_alike or not surroundings.is_blank(row)

    kept = [place for place, row in enumerate(rows) if is_row(row)]
    return rows[kept[0] : kept[-1] + 1]


def _spacing(row: Row) -> set[str]:
    return set(row.text.strip(SEPARATORS)) & set(SEPARATORS)


def _either(whole: Passage, plain: Passage, totals: Totals) -> ParsedGrid:
    """With the dashes as a row or as a rule, if just one of the two can be read."""
    dashes = next(row for row in whole.rows if row not in plain.rows).line.number
    try:
        as_rule = _parse(plain, totals)
    except InputError as error:
        try:
            return _parse(whole, totals)
        except InputError:
            raise error from None
    is_rival = False
    with suppress(InputError):
        as_row = _parse(whole, totals)
        # A board with a rule can pass for a position too, but then a total would come with it.
        is_rival = (
            as_rule.is_position or not as_row.is_position or bool(totals.given or as_row.mines)
        )
    if is_rival:
        raise LineError(
            dashes,
            "These dashes could be a row or a rule: remove them, or state the size, as in 9x9.",
        )
    return as_rule.noting(f"Line {dashes} was taken for a rule, not for a row.")


def _parse(passage: Passage, totals: Totals) -> ParsedGrid:
    rows = surroundings.without_row_labels(passage.rows)
    _require_tiles(rows)
    width, height = len(rows[0].tiles), len(rows)
    around = [*passage.above, *passage.below]
    total = surroundings.stated_total(filter(None, map(statement_in, around)), width, height)
    for labels in filter(surroundings.is_column_labels, passage.above[-2:]):
        if len(labels.fields) not in (1, width):
            raise LineError(
                labels.line.number,
                f"This line names {len(labels.fields)} columns, but the rows have {width} tiles.",
            )
    notes = [*_on_bare_total(total, rows[-1], totals.override), *_on_empty_column(rows)]
    grid = settle(rows, totals._replace(stated=total.mines if total else None)).noting(*notes)
    starts = filter(None, map(surroundings.start_in, reversed(passage.above)))
    return replace(grid, start=next(starts, None))


def _on_bare_total(total: Statement | None, last: Row, mines: int | None) -> list[str]:
    if not (total and total.is_bare) or total.sides:
        return []
    if total.line > last.line.number and mines not in (None, total.mines):
        raise LineError(total.line, f"This is neither a whole row nor the total of {mines} mines.")
    return [f"Line {total.line} was taken for the mine total, not for a row."]


def _on_empty_column(rows: Sequence[Row]) -> list[str]:
    texts = [row.text.strip(' "') for row in rows]
    ends = {
        "starts": all(text.startswith((",", ";")) for text in texts),
        "ends": all(text.endswith((",", ";")) for text in texts)
        or all(row.line.ends_in_tab for row in rows),
    }
    return [
        f"Every row {end} with an empty cell, which was taken for no tile: the grid is "
        f"{len(rows[0].tiles)} wide."
        for end, is_empty in ends.items()
        if is_empty and rows[0].is_spaced
    ]


def _require_tiles(rows: Sequence[Row]) -> None:
    ((width, _),) = Counter(len(row.tiles) for row in rows).most_common(1)
    for row in rows:
        number = row.line.number
        if len(row.line.text) > LONGEST_ROW:
            raise LineError(number, f"{_LIMIT}: this row is over {LONGEST_ROW:,} characters long.")
        if len(row.tiles) > 2 * MAX_WIDTH:
            raise LineError(number, f"{_LIMIT}: this row is {len(row.tiles)} tiles wide.")
        if _has_empty_cell(row.text.strip(SEPARATORS)):
            raise LineError(number, "This row has an empty cell: fill in every tile.")
        if strangers := row.strangers:
            cell = next(field for field in row.fields if strangers[0] in field)
            shown = cell if row.is_spaced and len(cell) <= 10 else strangers[0]
            raise LineError(
                number,
                f"This row holds {shown!r}, which is no tile: use 0 to 8 for an open one, ? for a "
                "covered one and * for a mine.",
            )
        if len(row.tiles) != width:
            _require_single_cells(rows)
            raise LineError(
                number, f"This row has {len(row.tiles)} tiles, but others have {width}."
            )
    if not width:
        raise InputError("This grid has no tiles.")
    if len(rows) > MAX_WIDTH:
        raise InputError(f"This grid has more than {MAX_WIDTH} rows.")
    if width > MAX_WIDTH or min(width, len(rows)) > MAX_HEIGHT:
        raise InputError(f"{_LIMIT}, not {width} × {len(rows)}.")


def _require_single_cells(rows: Sequence[Row]) -> None:
    """Where rows have as many cells but not as many symbols, a cell like `-1` is the cause."""
    if len({len(row.fields) for row in rows}) == 1 and len(rows[0].fields) > 2:
        for row in rows:
            if len(cell := max(row.fields, key=len)) > 1:
                message = f"This row holds {cell[:10]!r}: a tile is one symbol."
                raise LineError(row.line.number, message)


def _has_empty_cell(text: str) -> bool:
    """Two tabs may set all of a row's tiles apart, but not just some."""
    return bool(_EMPTY_CELL.search(text)) or ("\t\t" in text and "\t" in text.replace("\t\t", ""))
