"""The calendar: looking at any stored Daily, and replacing one that is still secret."""

import calendar
from datetime import date
from typing import Annotated, Any

from fastapi import HTTPException, Path, Query, Request
from sqlalchemy import Row

from sapper.api.daily.cache import daily_document
from sapper.api.daily.schemas import Daily
from sapper.api.editor.changing import announce, read, source_of
from sapper.api.editor.schemas import Calendar, CalendarDay, Replacement
from sapper.api.fairness.jobs import Priority
from sapper.api.fairness.routing import Router, in_turn, terms
from sapper.api.services import services_of
from sapper.engine.generation.daily import difficulty
from sapper.store import dailies, replaced
from sapper.supply.calendar import Span, first_open_day, newest_public_day, parse_day
from sapper.supply.dailies import stored_dailies
from sapper.supply.replace import (
    NoBoardLeftError,
    TooLateError,
    find_successors,
    replace_daily,
)
from sapper.supply.verify import row_faults

router = Router("Editor")

Day = Annotated[str, Path(alias="date", description="As `YYYY-MM-DD`.", examples=["2026-11-01"])]


@router.get("/dailies")
@terms(Priority.BOARD, seconds=10)
async def daily_calendar(
    request: Request,
    month: Annotated[
        str | None,
        Query(pattern=r"^2[0-9]{3}-(0[1-9]|1[0-2])$", description="This month unless given."),
    ] = None,
) -> Calendar:
    """The figures of a month's stored Dailies, each checked again."""
    today = max(newest_public_day(), services_of(request).settings.first_daily)
    first = date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    last = first.replace(day=calendar.monthrange(first.year, first.month)[1])
    rows, history, barred, ends = await read(
        request,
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
            bbbv=row.bbbv,
            opening=row.opening,
            tries=row.tries,
            replacements=len(history.get(row.day, ())),
        )

    return Calendar(
        month=f"{first:%Y-%m}",
        days=await in_turn(request, lambda _: [describe(row) for row in rows]),
        newest_public=newest_public_day(),
        first_open=first_open_day(),
        first_stored=ends[0],
        last_stored=ends[1],
    )


@router.get("/dailies/{date}", response_model=Daily)
@terms(Priority.BOARD, seconds=10)
async def stored_daily(request: Request, text: Day) -> dict[str, object]:
    """A stored Daily, public or not."""
    services, day = services_of(request), parse_day(text)
    found = await services.query(lambda: list(stored_dailies(services.context, Span(day, day))))
    if not found:
        raise HTTPException(404, f"No Daily is stored for {day}.")
    return await in_turn(request, lambda _: daily_document(found[0], services.settings.first_daily))


@router.post(
    "/dailies/{date}/replace",
    response_model=Daily,
    responses={409: {"description": "The date is public or nearly, or has no further board."}},
)
@terms(Priority.BOARD, seconds=10)
async def replace(request: Request, text: Day, choice: Replacement) -> dict[str, object]:
    """Give a date the recipe's next board. The old one never returns."""
    services, day = services_of(request), parse_day(text)
    context = services.context
    boards = await in_turn(
        request, lambda _: find_successors(context.secret, day, choice.difficulty)
    )

    def store() -> dict[str, object]:
        daily, change = replace_daily(context, boards, source_of(request))
        announce(change)
        return daily_document(daily, services.settings.first_daily)

    try:
        return await services.query(store)
    except (TooLateError, NoBoardLeftError) as error:
        raise HTTPException(409, str(error)) from None
