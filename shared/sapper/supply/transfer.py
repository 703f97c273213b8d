"""Dailies as JSON Lines, to move them from one database to another."""

import io
import json
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from sapper.context import Context
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.formats.lines import Lines
from sapper.engine.formats.parsed import LineError
from sapper.engine.generation.daily import REJECTIONS, Daily, daily_faults
from sapper.engine.generation.fingerprint import fingerprint
from sapper.engine.generation.grading import measure
from sapper.engine.generation.search import MAX_TRIES
from sapper.store import alarms, dailies


class _Line(BaseModel, extra="allow", strict=True):
    """The rest of the Board follows from its code, and is held to that."""

    date: date
    code: str
    tries: Annotated[int, Field(ge=1, le=MAX_TRIES)]
    rejections: dict[str, Annotated[int, Field(ge=0, le=MAX_TRIES)]] = {}


class Imported(NamedTuple):
    added: int
    known: int
    clashes: list[date]  # the date has another board, or another date has this one


def export_line(daily: Daily) -> str:
    search = {"date": daily.day.isoformat(), "tries": daily.tries, "rejections": daily.rejections}
    return json.dumps(daily.board.to_dict() | search, separators=(",", ":"))


def read_export(file: io.BufferedReader) -> Iterator[Daily]:
    """Checked Dailies. The first line that is not one raises an error that names it."""
    lines = Lines(file, file.peek(4))
    while lines.peek():
        number, text = lines.take()
        try:
            if text:
                yield _read_line(text)
        except InputError as error:
            raise LineError(number, str(error)) from None


def _read_line(text: str) -> Daily:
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
    return Daily(line.date, board, fingerprint(board), line.tries, rejections)


def store_imported(context: Context, found: Sequence[Daily]) -> Imported:
    """Add in one transaction whatever replaces no stored Daily and repeats none."""
    days = [daily.day for daily in found]
    with context.database.write() as connection:
        added = dailies.add(connection, found)
        stored = {
            row.day: row.code for row in dailies.rows_between(connection, min(days), max(days))
        }
        alarms.clear(connection, alarms.CAP, [str(day) for day in added])
    clashes = [daily.day for daily in found if stored.get(daily.day) != daily.board.code]
    return Imported(len(added), len(found) - len(added) - len(clashes), clashes)
