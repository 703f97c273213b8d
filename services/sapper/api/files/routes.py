"""Reads and writes the files that players have."""

import time
from collections.abc import Iterable
from typing import Annotated

from fastapi import HTTPException, Path, Query, Request, Response

from sapper.api.analysis.schemas import Position
from sapper.api.boards.routes import GRADING_SECONDS, graded, keeping
from sapper.api.fairness.bodies import MEBIBYTE
from sapper.api.fairness.jobs import Deadline, Priority
from sapper.api.fairness.routing import Router, in_turn, terms
from sapper.api.files.schemas import Imported
from sapper.api.files.uploads import READING_SECONDS, TAKES_BYTES, Upload, uploaded
from sapper.api.http.json_bodies import require_few_containers
from sapper.api.schemas import Board
from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, Found, read, write
from sapper.engine.generation.grading import measure

MAX_ITEMS = 500
MAX_LINES = 20_000
_MEDIA_TYPES = {
    Format.JSON: ("application/json", "json"),
    Format.TEXT: ("text/plain", "txt"),
    Format.TATHAM: ("text/plain", "txt"),
    Format.MBF: ("application/octet-stream", "mbf"),
    Format.ABF: ("application/octet-stream", "abf"),
}

router = Router("Boards")


@router.post("/api/v1/boards/import", response_model=Imported, openapi_extra=TAKES_BYTES)
@terms(Priority.FILE, seconds=READING_SECONDS, body_bytes=MEBIBYTE)
async def import_boards(
    request: Request,
    mines: Annotated[
        int | None, Query(description="A position's total, in place of any that the file states.")
    ] = None,
    default_mines: Annotated[
        int | None, Query(description="The total of a position for which the file states none.")
    ] = None,
) -> Response:
    """Read a file of any known format. One that holds nothing readable is refused."""
    data = await uploaded(request)
    graded_by = request.state.arrived + GRADING_SECONDS

    def answer(deadline: Deadline) -> Response:
        if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
            raise HTTPException(413, f"The file is too long: the limit is {MAX_LINES:,} lines.")
        require_few_containers(data)
        everything = read(Upload(data, deadline), mines=mines, default_mines=default_mines)
        imported = _gather(everything, deadline, graded_by)
        if not (imported.boards or imported.position):
            raise InputError(" ".join(imported.problems[:3]))
        return Response(imported.model_dump_json(), media_type="application/json")

    return await in_turn(request, answer)


@router.get(
    "/api/v1/boards/{code}/file",
    response_class=Response,
    responses={
        200: {
            "description": "The file. MBF and ABF do not hold the start.",
            "content": {kind: {} for kind, _ in _MEDIA_TYPES.values()},
        }
    },
)
@terms(Priority.BOARD, seconds=GRADING_SECONDS)
async def board_file(
    request: Request,
    code: Annotated[str, Path(description="A Board's `code`.")],
    file_format: Annotated[Format, Query(alias="format")],
) -> Response:
    """The board as a file to save."""
    board = await graded(request, code)
    media_type, ending = _MEDIA_TYPES[file_format]
    name = f"sapper-{board.width}x{board.height}-3bv-{board.bbbv}.{ending}"
    headers = {**keeping(board), "Content-Disposition": f'attachment; filename="{name}"'}
    return Response(write(board, file_format), headers=headers, media_type=media_type)


def _gather(everything: Iterable[Found], deadline: Deadline, graded_by: float) -> Imported:
    imported = Imported()
    for count, found in enumerate(everything):
        deadline.check()
        if count == MAX_ITEMS:
            imported.problems.append(found.located(f"Only {MAX_ITEMS} boards are read at once."))
            break
        _add(found, imported, graded_by)
    return imported


def _add(found: Found, imported: Imported, graded_by: float) -> None:
    if isinstance(found.content, InputError):
        imported.problems.append(found.located(found.content))
        return
    is_board = isinstance(found.content, Layout)
    if imported.position and not is_board:
        imported.problems.append(found.located("Only one position is read at once."))
        return
    if isinstance(found.content, Layout):
        board = measure(found.content, graded_by - time.monotonic())
        imported.boards.append(Board(**board.to_dict()))
    if not imported.position and (found.view or not is_board):
        imported.position = Position(**found.position().to_dict())
    imported.notes += [note for note in found.notes if note not in imported.notes]
    imported.replay = found.is_replay
