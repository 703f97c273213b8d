"""The calendar: looking at any stored Daily, and replacing one that is still secret."""

import calendar
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Row

from sapper.api.core.bodies import JsonBody
from sapper.api.core.queries import Queries
from sapper.api.daily.cache import daily_document
from sapper.api.daily.schemas import Daily
from sapper.api.editor.changing import Editor, announce
from sapper.api.editor.schemas import Calendar, CalendarDay, Replacement
from sapper.engine.generation.daily import difficulty
from sapper.store import dailies, replaced
from sapper.supply.calendar import Span, first_open_day, newest_public_day, parse_day, wanted_on
from sapper.supply.dailies import stored_dailies
from sapper.supply.replace import (
    NoBoardLeftError,
    TooLateError,
    find_successors,
    replace_daily,
)
from sapper.supply.verify import row_faults

REPLACEMENT = JsonBody(Replacement)

router = APIRouter(tags=["Editor"])

Day = Annotated[str, Path(alias="date", description="As `YYYY-MM-DD`.", examples=["2026-11-01"])]


@router.get("/dailies")
async def daily_calendar(
    queries: Queries,
    month: Annotated[
        str | None,
        Query(
            pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$",
            description="Unless given, that of the first day that can be replaced.",
        ),
    ] = None,
) -> Calendar:
    """The figures of a month's stored Dailies, each checked again."""
    first_open = max(first_open_day(), queries.context.settings.first_daily)
    first = date.fromisoformat(f"{month}-01") if month else first_open.replace(day=1)
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
    rows, history, barred, ends = await queries.read(
        lambda connection: (
            dailies.rows_between(connection, first, last),
            replaced.by_day(connection, first, last),
            replaced.fingerprints(connection),
            dailies.ends(connection),
        ),
    )

    def describe(row: Row[Any]) -> CalendarDay:
        return CalendarDay(
            date=row.day,
            difficulty=None if row_faults(row, barred) else difficulty(dailies.from_row(row).board),
            wanted=wanted_on(queries.context.settings, row.day),
            bbbv=row.bbbv,
            opening=row.opening,
            tries=row.tries,
            replacements=len(history.get(row.day, ())),
        )

    return Calendar(
        month=f"{first:%Y-%m}",
        week=list(queries.context.settings.daily_week),
        days=await run_in_threadpool(lambda: [describe(row) for row in rows]),
        newest_public=newest_public_day(),
        first_open=first_open_day(),
        first_stored=ends[0],
        last_stored=ends[1],
    )


@router.get("/dailies/{date}", response_model=Daily)
async def stored_daily(queries: Queries, text: Day) -> dict[str, object]:
    """A stored Daily, public or not."""
    context, day = queries.context, parse_day(text)
    found = await queries.run(lambda: list(stored_dailies(context, Span(day, day))))
    if not found:
        raise HTTPException(404, f"No Daily is stored for {day}.")
    return await run_in_threadpool(daily_document, found[0], context.settings.first_daily)


@router.post(
    "/dailies/{date}/replace",
    response_model=Daily,
    responses={409: {"description": "The date is public or nearly, or has no further board."}},
    openapi_extra=REPLACEMENT.openapi,
)
async def replace(
    queries: Queries,
    editor: Editor,
    text: Day,
    choice: Annotated[Replacement, Depends(REPLACEMENT.parsed)],
) -> dict[str, object]:
    """Give a date the recipe's next board. The old one never returns."""
    context, day = queries.context, parse_day(text)
    boards = await run_in_threadpool(find_successors, context.secret, day, choice.difficulty)

    def store() -> dict[str, object]:
        daily, change = replace_daily(context, boards, editor.source)
        announce(change)
        return daily_document(daily, context.settings.first_daily)

    try:
        return await queries.run(store)
    except (TooLateError, NoBoardLeftError) as error:
        raise HTTPException(409, str(error)) from None
