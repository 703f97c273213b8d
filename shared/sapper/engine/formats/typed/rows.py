"""Which lines are rows of a grid. A row with a slip is one: as a title it would go unnoticed."""

import re
from collections.abc import Sequence

from sapper.engine.formats.typed import surroundings
from sapper.engine.formats.typed.tiles import (
    NUMBERS,
    OWN_BOARD_SYMBOLS,
    OWN_POSITION_SYMBOLS,
    Row,
    is_tile,
)
from sapper.engine.size import MAX_WIDTH, MIN_SIDE

_OWN_SYMBOLS = OWN_BOARD_SYMBOLS | OWN_POSITION_SYMBOLS
_MURMUR = re.compile(r"[hu]{1,2}m{1,5}[.?!]*")  # as in "Hmm..."


def is_row(row: Row) -> bool:
    """Whatever lies around it."""
    if row.tiles and not row.tiles.strip("*.?"):  # the usual case, at once
        return True
    if surroundings.is_blank(row) or _is_comment(row) or _is_exclamation(row):
        return False
    label = surroundings.label_of(row)
    is_numbered = label and label[0].isdigit() and len(label[1].tiles) >= MIN_SIDE
    tiles = label[1] if label and is_numbered else row
    return len(tiles.strangers) * 4 <= len(tiles.tiles) and not (
        surroundings.is_date(row)
        or surroundings.is_column_labels(row)
        or surroundings.statement_in(row)
    )


def are_narrow_rows(first: Row, second: Row) -> bool:
    """`###` and `121` could each be a title, but one right under the other is a grid."""
    is_alike = len(first.tiles) == len(second.tiles) < MIN_SIDE
    return (
        is_alike
        and second.line.number == first.line.number + 1
        and not (first.strangers or second.strangers)
        and not (surroundings.is_blank(second) or NUMBERS.isdisjoint(first.tiles + second.tiles))
        and (_is_exclamation(first) or _is_exclamation(second))
    )


def could_be_row(line: Row, beside: Row, grid: Sequence[Row]) -> bool:
    """Of a line that is no row by itself, but lies beside one of this grid's."""
    if not line.tiles or surroundings.is_column_labels(line):
        return False
    is_as_wide = _is_as_wide(line, beside)
    if surroundings.is_blank(line):
        return is_as_wide and _could_be_dashed_row(line, symbols_of(grid))
    if statement := surroundings.statement_in(line):
        is_header = statement.sides and statement.sides[0] == len(beside.tiles) >= MIN_SIDE
        return is_as_wide and not (is_header or line.strangers.strip("9:)"))
    if surroundings.is_date(line):
        is_alike = is_as_wide and line.is_spaced == beside.is_spaced
        return is_alike and set(line.tiles) <= symbols_of(grid) | NUMBERS | {"0", "."}
    if _MURMUR.fullmatch(line.text):
        return set(line.tiles) <= symbols_of(grid)
    if set(line.tiles) == {"#"} and "#" not in symbols_of(grid):  # a banner, beside `?` or `H`
        return is_as_wide and symbols_of(grid).isdisjoint("?h")
    if not line.strangers:
        is_in_use = not symbols_of(grid).isdisjoint(set(line.tiles) - NUMBERS - {"0"})
        return is_as_wide or (is_in_use and not _is_comment(line))
    return _has_bad_cells(line, beside)


def symbols_of(grid: Sequence[Row]) -> set[str]:
    return set("".join(row.tiles[: 2 * MAX_WIDTH] for row in grid))


def _is_comment(row: Row) -> bool:
    fields = row.fields
    return row.text.startswith("# ") and not (len(fields) > 2 and all(map(is_tile, fields)))


def _is_exclamation(row: Row) -> bool:
    """Such as `Hmm?`, `#12` or a banner, all of whose characters are some site's tiles."""
    if _MURMUR.fullmatch(row.text):
        return True
    if len(row.tiles) >= MIN_SIDE:
        return set(row.tiles) in ({"#"}, {"!"}, {"/"})
    return sum(symbol not in _OWN_SYMBOLS for symbol in row.tiles) * 4 > len(row.tiles)


def _is_as_wide(line: Row, beside: Row) -> bool:
    if len(line.tiles) == len(beside.tiles):
        return True
    first, second = surroundings.label_of(line), surroundings.label_of(beside)
    return bool(first and second and len(first[1].tiles) == len(second[1].tiles))


def _could_be_dashed_row(line: Row, symbols: set[str]) -> bool:
    """Dashes are a rule where the grid has other symbols for all that they could mean."""
    if line.tiles.strip("-_"):
        return False
    needs_covered = symbols & NUMBERS and symbols.isdisjoint("?h")
    return bool(set(line.tiles) & symbols or symbols.isdisjoint("0.") or needs_covered)


def _has_bad_cells(line: Row, beside: Row) -> bool:
    """As in `n/a,1,1,0`, `oo*oo` or `n/a110`."""
    fields, width = line.fields, len(beside.tiles)
    good = len(line.tiles) - len(line.strangers)
    if len(fields) > 2 and abs(len(fields) - len(beside.fields)) <= (len(fields) > 3):
        return sum(map(is_tile, fields)) * 2 >= len(fields) or _is_one_slip(line, beside)
    if line.text.startswith("# "):
        return False
    if not line.is_spaced and good >= width - 1 and good * 2 >= len(line.tiles):
        return True
    is_alike = len(fields) == len(beside.fields) and _is_as_wide(line, beside)
    return (is_alike and good * 2 > len(line.tiles)) or _is_one_slip(line, beside)


def _is_one_slip(line: Row, beside: Row) -> bool:
    return len(set(line.strangers)) == 1 and _is_as_wide(line, beside)
