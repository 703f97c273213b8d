from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic_core import to_json

from sapper.api.fairness.jobs import Deadline, OutOfTimeError, Priority
from sapper.api.fairness.routing import Router, in_turn, terms
from sapper.api.http.headers import NO_STORE, PUBLIC_FOR_A_DAY
from sapper.api.puzzles import schemas
from sapper.api.services import services_of
from sapper.engine.analysis.chances import GaveUpError
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.mistakes import puzzle_from_mistake

router = Router("Puzzles")


@router.get("/api/v1/patterns", response_model=schemas.Patterns)
async def list_patterns(request: Request) -> Response:
    """The patterns that hints and reviews name, and that puzzles teach."""
    services_of(request).puzzles.restock()  # a trainer asks for these first
    patterns = [pattern.to_dict() for pattern in Pattern]
    return JSONResponse({"patterns": patterns}, headers=PUBLIC_FOR_A_DAY)


@router.get("/api/v1/puzzles/next", response_model=schemas.Puzzle)
@terms(Priority.FILE, seconds=2)
async def next_puzzle(
    request: Request, pattern: Annotated[Pattern, Query(description="A pattern's `id`.")]
) -> Response:
    """A new puzzle that needs the pattern: nothing simpler decides any of its tiles."""
    stock = services_of(request).puzzles
    stock.restock()
    if ready := stock.take(pattern):
        return _response(ready)
    return await _answer(request, partial(stock.make, pattern))


@router.post("/api/v1/puzzles/from-mistake", response_model=schemas.MistakePuzzle)
@terms(Priority.FILE, seconds=2)
async def mistake_puzzle(request: Request, body: schemas.Mistake) -> Response:
    """A puzzle cut round the proof of the tile or, if it was not certain, of a safe tile."""

    def cut(deadline: float) -> bytes:
        position, tile = body.to_engine(), body.tile.to_engine()
        puzzle, origin = puzzle_from_mistake(position, tile, deadline=deadline)
        return to_json({**puzzle.to_dict(), "origin": origin.to_dict()})

    services_of(request).puzzles.restock()  # which then keeps out of the way for a moment
    return await _answer(request, cut)


async def _answer(request: Request, make: Callable[[float], bytes]) -> Response:
    def work(deadline: Deadline) -> Response:
        try:
            return _response(make(deadline.at))
        except GaveUpError:
            raise OutOfTimeError from None

    return await in_turn(request, work)


def _response(puzzle: bytes) -> Response:
    return Response(puzzle, headers=NO_STORE, media_type="application/json")
