"""Dailies as JSON Lines, to move them from one database to another."""

import io
import json
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection

from sapper.context import Context
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.formats.lines import Lines
from sapper.engine.formats.parsed import LineError
from sapper.engine.generation.daily import REJECTIONS, Daily, daily_faults
from sapper.engine.generation.fingerprint import fingerprint
from sapper.engine.generation.grading import measure
from sapper.engine.generation.search import MAX_TRIES
from sapper.store import alarms, changes, dailies, replaced
from sapper.supply.calendar import Span, first_open_day
from sapper.supply.dailies import stored_dailies


class _Line(BaseModel, extra="allow", strict=True):
    """The rest of the Board follows from its code, and is held to that."""

    date: date
    code: str
    tries: Annotated[int, Field(ge=1, le=MAX_TRIES)]
    rejections: dict[str, Annotated[int, Field(ge=0, le=MAX_TRIES)]] = {}
    replaced: list[Annotated[str, Field(pattern="^[0-9a-f]{32}$")]] = Field(
        [], max_length=MAX_TRIES
    )


class Exported(NamedTuple):
    daily: Daily
    replaced: Sequence[str] = ()  # the fingerprints of the date's earlier boards


class Imported(NamedTuple):
    added: int
    known: int
    clashes: list[date]  # the date has another board, or this one is or was some date's


def export_lines(context: Context, span: Span) -> Iterator[str]:
    found = list(stored_dailies(context, span))
    with context.database.read() as connection:
        history = replaced.by_day(connection, span.first, span.last)
    for daily in found:
        # One may have been replaced between the two readings.
        earlier = [each for each in history.get(daily.day, ()) if each != daily.fingerprint]
        yield _export_line(daily, earlier)


def _export_line(daily: Daily, earlier: Sequence[str]) -> str:
    search = {"date": daily.day.isoformat(), "tries": daily.tries, "rejections": daily.rejections}
    history = {"replaced": earlier} if earlier else {}
    return json.dumps(daily.board.to_dict() | search | history, separators=(",", ":"))


def read_export(file: io.BufferedReader) -> Iterator[Exported]:
    """Checked Dailies. The first line that is not one raises an error that names it."""
    lines = Lines(file, file.peek())
    while lines.peek():
        line = lines.take()
        try:
            if line.text:
                yield _read_line(line.text)
        except InputError as error:
            raise LineError(line.number, str(error)) from None


def _read_line(text: str) -> Exported:
    try:
        line = _Line.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise InputError("This is not a whole JSON object, as each line must be.") from None
        raise InputError(f"{fault['loc'][0]}: {fault['msg']}.") from None
    board = measure(decode(line.code), deep=False)
    stated = line.model_dump()
    if wrong := [name for name, value in board.to_dict().items() if stated.get(name) != value]:
        raise InputError(f"The board in the code does not have the {wrong[0]} stated beside it.")
    if faults := daily_faults(board):
        raise InputError(f"The board cannot be a Daily: {faults[0]}.")
    rejections = {reason: line.rejections.get(reason, 0) for reason in REJECTIONS}
    daily = Daily(line.date, board, fingerprint(board), line.tries, rejections)
    if daily.fingerprint in line.replaced:
        raise InputError("The board is listed among those that it replaced.")
    return Exported(daily, line.replaced)


def store_imported(context: Context, found: Sequence[Exported]) -> Imported:
    """Add in one transaction whatever repeats no board.

    A stored Daily gives way only to its own replacement, and only while an editor could replace it.
    """
    days = [each.daily.day for each in found]
    with context.database.write() as connection:
        swapped = {it.daily.day for it in found if it.replaced and _take_over(connection, it)}
        added = dailies.add(connection, [it.daily for it in found if not it.replaced])
        rows = dailies.rows_between(connection, min(days), max(days))
        alarms.clear(connection, alarms.CAP, [str(day) for day in added | swapped])
    stored = {row.day: row.code for row in rows}
    clashes = [daily.day for daily, _ in found if stored.get(daily.day) != daily.board.code]
    new = len(added | swapped)
    return Imported(new, len(found) - new - len(clashes), clashes)


def _take_over(connection: Connection, line: Exported) -> bool:
    """Store a replacement with its history, and say whether its board is new here."""
    daily, earlier = line
    old = dailies.lock(connection, daily.day)
    if old is None:
        is_new = bool(dailies.add(connection, [daily]))
    else:
        is_new = (
            old.fingerprint in earlier
            and daily.day >= first_open_day()
            and daily.fingerprint not in replaced.fingerprints(connection)
            and dailies.swap(connection, daily)
        )
        if is_new:
            text = f"Replaced the Daily of {daily.day} with its replacement from an import."
            changes.record(connection, changes.COMMAND_LINE, text)
    if is_new or (old and old.fingerprint == daily.fingerprint):
        replaced.add(connection, daily.day, earlier, daily.tries)
    return is_new
