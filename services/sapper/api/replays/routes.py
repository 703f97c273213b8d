"""Reads other programs' replays, and writes Sapper's games for them. Nothing is kept or logged."""

import time

from fastapi import Request, Response
from pydantic_core import to_json

from sapper.api.analysis.schemas import ReviewRequest
from sapper.api.boards.routes import GRADING_SECONDS
from sapper.api.fairness.bodies import MEBIBYTE
from sapper.api.fairness.jobs import Deadline, Priority
from sapper.api.fairness.routing import Router, in_turn, terms
from sapper.api.files.uploads import BYTES, READING_SECONDS, TAKES_BYTES, Upload, uploaded
from sapper.api.http.headers import NO_STORE
from sapper.api.replays import schemas
from sapper.api.schemas import moves_to_engine
from sapper.engine.formats import read_replay, write_replay
from sapper.engine.formats.replays.recording import MAX_BYTES
from sapper.engine.formats.replays.result import Replay
from sapper.engine.generation.grading import measure

router = Router("Replays")


@router.post("/api/v1/replays/import", response_model=schemas.Replay, openapi_extra=TAKES_BYTES)
@terms(Priority.FILE, seconds=READING_SECONDS, body_bytes=MAX_BYTES)
async def import_replay(request: Request) -> Response:
    """Read an AVF, EVF, RMV or RAWVF file. Its board and moves can go straight to a review."""
    data = await uploaded(request)
    graded_by = request.state.arrived + GRADING_SECONDS

    def answer(deadline: Deadline) -> Response:
        layout, moves, figures, notes = read_replay(Upload(data, deadline))
        replay = Replay(measure(layout, graded_by - time.monotonic()), moves, figures)
        deadline.check()  # grading that was stopped has no right answer
        document = to_json(replay.to_dict() | {"notes": notes})
        return Response(document, headers=NO_STORE, media_type="application/json")

    return await in_turn(request, answer)


@router.post(
    "/api/v1/replays/export",
    response_class=Response,
    responses={200: {"description": "The file.", "content": BYTES}},
)
@terms(Priority.FILE, seconds=READING_SECONDS, body_bytes=MEBIBYTE)
async def export_replay(request: Request, body: ReviewRequest) -> Response:
    """A finished game as an EVF 0.4 file. A mine that a strike defused is written as a flag."""

    def answer(_deadline: Deadline) -> Response:
        layout = body.layout()
        file = write_replay(layout, moves_to_engine(body.moves), body.strikes)
        name = f"sapper-{layout.width}x{layout.height}x{layout.mines}.evf"
        headers = {**NO_STORE, "Content-Disposition": f'attachment; filename="{name}"'}
        return Response(file, headers=headers, media_type="application/octet-stream")

    return await in_turn(request, answer)
