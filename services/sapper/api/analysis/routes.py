import time
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from sapper.api.analysis import schemas
from sapper.api.http.headers import NO_STORE
from sapper.api.services import services_of
from sapper.engine.analysis import Analysis
from sapper.engine.analysis.hints.hint import hint
from sapper.engine.analysis.review import review
from sapper.engine.analysis.verdicts import analyze_position
from sapper.supply.analyses import count_analysis

router = APIRouter(tags=["Analysis"])


# The name is the operation's id, which generated clients call it by.
@router.post("/api/v1/analysis", response_model=schemas.Analysis, name="analyse_position")
async def give_analysis(request: Request, body: schemas.AnalysisRequest) -> Response:
    """Every covered tile's exact mine chance, and whether a dig was a guess, within 150 ms."""
    services, arrived = services_of(request), request.state.arrived
    position, dig = body.to_engine(), body.dig.to_engine() if body.dig else None
    analysis = await services.analysis_threads.run(
        arrived, lambda deadline: analyze_position(position, dig, deadline=deadline)
    )
    elapsed_ms = (time.monotonic() - arrived) * 1000
    if elapsed_ms > services.analysis_threads.budget_ms:
        analysis = Analysis(complete=False, elapsed_ms=elapsed_ms)
    count_analysis(
        services.tally, elapsed_ms=elapsed_ms, complete=analysis.complete, verdict=analysis.verdict
    )
    return _answer(replace(analysis, elapsed_ms=elapsed_ms).to_dict())


@router.post("/api/v1/hint", response_model=schemas.Hint)
async def give_hint(request: Request, body: schemas.HintRequest) -> Response:
    """The simplest proof that a tile is safe, or else the safest guess."""
    position, tile = body.to_engine(), body.tile.to_engine() if body.tile else None
    given = await services_of(request).analysis_threads.run(
        request.state.arrived, lambda deadline: hint(position, tile, deadline=deadline)
    )
    return _answer(given.to_dict())


@router.post("/api/v1/review", response_model=schemas.Review)
async def review_game(request: Request, body: schemas.ReviewRequest) -> Response:
    """Judges each dig and chord by what the player could see at the time."""
    layout, moves = body.layout(), [move.to_engine() for move in body.moves]
    reviewed = await services_of(request).analysis_threads.run(
        request.state.arrived,
        lambda deadline: review(layout, moves, body.strikes, deadline=deadline),
    )
    return _answer(reviewed.to_dict())


def _answer(document: dict[str, Any]) -> Response:
    """The standard library takes longer to write the chances than the analyser to find them."""
    return Response(to_json(document), headers=NO_STORE, media_type="application/json")
