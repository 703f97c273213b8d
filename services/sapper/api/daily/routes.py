from fastapi import HTTPException, Request, Response

from sapper.api.daily.schemas import Daily
from sapper.api.fairness.routing import Router, called_directly
from sapper.api.http.headers import NO_STORE, PUBLIC_FOR_A_DAY
from sapper.api.http.openapi import read_by_hand, text_parameter
from sapper.api.services import services_of
from sapper.store.database import StoreError
from sapper.supply.calendar import newest_public_day, parse_day

router = Router("Dailies")


@router.get(
    "/api/v1/daily/{date}",
    response_model=Daily,
    responses={
        304: {"description": "`If-None-Match` names this Daily's ETag."},
        404: {"description": "The date is before the first Daily, or has not begun anywhere."},
        503: {"description": "This Daily is not in memory, and the database is away."},
    },
    openapi_extra=read_by_hand(
        text_parameter("date", "path", "As `YYYY-MM-DD`.", format="date", examples=["2026-11-01"])
    ),
)
@called_directly
async def daily(request: Request) -> Response:
    """The Daily Minefield of a date. It is public once that date has begun at UTC+14."""
    services = services_of(request)
    day = parse_day(request.path_params["date"])
    if day < services.settings.first_daily:
        raise HTTPException(404, f"The first Daily is that of {services.settings.first_daily}.")
    if day > newest_public_day():
        raise HTTPException(404, f"The Daily of {day} stays secret until that date begins.")
    cache = services.daily_cache
    cached = cache.get(day)
    if not cached or not (cached.is_final or cache.is_cut_off):
        try:
            cached = await services.query(lambda: cache.fetch(day))
        except StoreError:
            if not cached:
                raise
    headers = {**(PUBLIC_FOR_A_DAY if cached.is_final else NO_STORE), "ETag": cached.etag}
    # The header is a list, in which a proxy that compresses may have marked the tag as weak.
    known = request.headers.get("if-none-match", "")
    if cached.etag in known or known == "*":
        return Response(status_code=304, headers=headers)
    return Response(cached.body, headers=headers, media_type="application/json")
