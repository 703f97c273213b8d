"""The one rule for typed grids: try what the symbols can mean, and keep the readings that fit.

If those agree, that is the grid. If they differ, or none fits, the symbol and its line are named.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product

from sapper.engine.board import MINE
from sapper.engine.errors import InputError
from sapper.engine.formats.parsed import LineError, ParsedGrid, Totals
from sapper.engine.formats.typed.fit import BoardReading, Likeness, PositionReading
from sapper.engine.formats.typed.tiles import (
    MEANINGS,
    NUMBERS,
    OWN_POSITION_SYMBOLS,
    Meaning,
    Row,
    quoted,
)

AnyReading = BoardReading | PositionReading


def settle(rows: Sequence[Row], totals: Totals) -> ParsedGrid:
    symbols = [it for it in MEANINGS if any(it in row.tiles for row in rows)]
    if OWN_POSITION_SYMBOLS.issuperset(symbols) and not {*"?hf"}.isdisjoint(symbols):
        chosen: AnyReading = _own_position(rows, symbols, totals)
        notes = []
    else:
        board = BoardReading(rows, _board_meanings(symbols))
        positions = [PositionReading(rows, each) for each in _position_meanings(rows, symbols)]
        chosen = _choose(board, positions, totals)
        notes = _on_board(board, totals) if chosen is board else []
    if not chosen.is_own:
        kind = "position" if chosen.grid.is_position else "board"
        notes.insert(0, f"Read as a {kind} in which {chosen.assumptions}.")
    return replace(chosen.grid, mines=totals.stated).noting(*notes)


def _own_position(rows: Sequence[Row], symbols: list[str], totals: Totals) -> PositionReading:
    """Taken at its word, unless its known mines can only be flags."""
    own = PositionReading(rows, {it: MEANINGS[it][-1] for it in symbols})
    if MINE in symbols and any(own.faults()):
        flagged = PositionReading(rows, own.meanings | {MINE: Meaning.FLAG})
        if not any(_faults(flagged, totals)):
            return flagged
    return own


def _board_meanings(symbols: list[str]) -> dict[str, Meaning]:
    """A board covers nothing. Only `.` and `0` may stand side by side for its empty tiles."""
    empty = [it for it in symbols if Meaning.EMPTY in MEANINGS[it]]
    empty = [it for it in empty if it in ".0"] or empty[:1]
    mines = [it for it in symbols if Meaning.MINE in MEANINGS[it]]
    return dict.fromkeys(mines, Meaning.MINE) | dict.fromkeys(empty, Meaning.EMPTY)


def _position_meanings(rows: Sequence[Row], symbols: list[str]) -> Iterator[dict[str, Meaning]]:
    """People use one symbol for one thing, so two share a meaning only where they must."""
    choices = [MEANINGS[it] for it in symbols]
    has_flags = (Meaning.FLAG,) in choices
    if MINE in symbols and not has_flags:
        choices[symbols.index(MINE)] = (Meaning.FLAG,)  # which claims less than a known mine
    is_numbered = any(not NUMBERS.isdisjoint(row.tiles) for row in rows)
    if not is_numbered and any(len(MEANINGS[it]) > 1 for it in symbols):
        return  # nothing would tell this from a board
    assignments = list(product(*choices))
    most = max(len(set(each)) for each in assignments)
    for each in assignments:
        if len(set(each)) == most and (Meaning.COVERED in each or has_flags):
            yield dict(zip(symbols, each, strict=True))


def _choose(board: BoardReading, positions: list[PositionReading], totals: Totals) -> AnyReading:
    def rank(reading: AnyReading) -> int:
        """Whoever gives a total expects a position, unless a whole board has just that many."""
        is_confirmed = totals.given == board.mines and board.likeness is Likeness.WHOLE_BOARD
        if reading is board and totals.given is not None and not is_confirmed:
            return len(Likeness)
        return reading.likeness

    readings: list[AnyReading] = [board, *positions]
    misfits: list[tuple[AnyReading, InputError]] = []
    for _, alike in groupby(sorted(readings, key=rank), rank):
        tried = [(each, next(_faults(each, totals), None)) for each in alike]
        if fitting := [each for each, fault in tried if not fault]:
            _require_agreement(fitting)
            if totals.of_position is None and fitting[0].likeness is Likeness.UNOPENED_POSITION:
                _suspect_slip(board, fitting[0])
            return fitting[0]
        misfits += [(each, fault) for each, fault in tried if fault]
    raise min(misfits, key=lambda misfit: max(sum(1 for _ in misfit[0].faults()), 1))[1]


def _faults(reading: AnyReading, totals: Totals) -> Iterator[InputError]:
    """Those that are quick to find come first."""
    yield from reading.faults()
    if isinstance(reading, PositionReading):
        yield from filter(None, [reading.why_no_layout(totals.of_position)])
        return
    is_whole = reading.likeness is Likeness.WHOLE_BOARD
    total = totals.stated if is_whole else totals.of_position
    try:
        replace(reading.grid, mines=total).to_layout(None)
    except InputError as error:
        yield error


def _require_agreement(fitting: list[AnyReading]) -> None:
    first = fitting[0]
    for other in fitting[1:]:
        if other.grid != first.grid:
            differing = dict(first.meanings.items() - other.meanings.items())
            row, symbol = next(
                (row, it) for row in first.rows for it in row.tiles if it in differing
            )
            raise LineError(
                row.line.number,
                f"The {quoted(symbol)} here could be {first.meanings[symbol]} or "
                f"{other.meanings[symbol]}, and the numbers allow both: use ? for a covered tile "
                "and 0 for an empty one.",
            )


def _suspect_slip(board: BoardReading, position: AnyReading) -> None:
    """With no opening and no total, this is as likely a board with a wrong number."""
    if board.is_own and (fault := next(board.faults(), None)):
        raise LineError(
            fault.line,
            f"{fault} If this is a position in which {position.assumptions}, give its mine total.",
        )


def _on_board(board: BoardReading, totals: Totals) -> list[str]:
    if totals.given not in (None, board.mines):
        return [f"This is a board with {board.mines} mines, so the total given was not used."]
    if board.likeness is Likeness.PARTLY_NUMBERED_BOARD and totals.of_position is None:
        return [
            "Read as a board that shows only some numbers. If it is a position, give its total."
        ]
    return []
