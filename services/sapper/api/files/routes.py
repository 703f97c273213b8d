"""Reads and writes the files that players have."""

import io
import time
from typing import Annotated

from fastapi import HTTPException, Path, Query, Request, Response

from sapper.api.analysis.schemas import Position
from sapper.api.boards.routes import GRADING_SECONDS, graded, keeping
from sapper.api.fairness.bodies import MEBIBYTE
from sapper.api.fairness.jobs import Deadline, Priority
from sapper.api.fairness.routing import Router, in_turn, terms
from sapper.api.files.schemas import Imported
from sapper.api.http.json_bodies import require_few_containers
from sapper.api.schemas import Board
from sapper.engine.board import Layout
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, read, write
from sapper.engine.generation.grading import measure

MAX_ITEMS = 500
MAX_LINES = 20_000
READING_SECONDS = 20.0  # waiting included, since a program may send many files at once
_MEDIA_TYPES = {
    Format.JSON: ("application/json", "json"),
    Format.TEXT: ("text/plain", "txt"),
    Format.TATHAM: ("text/plain", "txt"),
    Format.MBF: ("application/octet-stream", "mbf"),
    Format.ABF: ("application/octet-stream", "abf"),
}
_BYTES = {"schema": {"type": "string", "format": "binary"}}

router = Router("Boards")


@router.post(
    "/api/v1/boards/import",
    response_model=Imported,
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}
    },
)
@terms(Priority.FILE, seconds=READING_SECONDS, body_bytes=MEBIBYTE)
async def import_boards(
    request: Request,
    mines: Annotated[
        int | None, Query(description="A position's total, in place of any that the file states.")
    ] = None,
) -> Response:
    """Read a file of any known format. One that holds nothing readable is refused."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise InputError("Send the file's bytes as the whole body, not as a form.")
    data = await request.body()
    graded_by = request.state.arrived + GRADING_SECONDS

    def answer(deadline: Deadline) -> Response:
        if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
            raise HTTPException(413, f"The file is too long: the limit is {MAX_LINES:,} lines.")
        require_few_containers(data)
        imported = _read(data, mines, deadline, graded_by)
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


class _Upload(io.BytesIO):
    """Every reader keeps to the deadline, since it cannot get the file's next part after it."""

    def __init__(self, data: bytes, deadline: Deadline) -> None:
        super().__init__(data)
        self._deadline = deadline

    def read1(self, size: int | None = -1) -> bytes:
        self._deadline.check()
        return super().read1(size)


def _read(data: bytes, mines: int | None, deadline: Deadline, graded_by: float) -> Imported:
    imported = Imported()
    for count, found in enumerate(read(_Upload(data, deadline), mines=mines)):
        deadline.check()
        if count == MAX_ITEMS:
            imported.problems.append(found.located(f"Only {MAX_ITEMS} boards are read at once."))
            break
        if isinstance(found.content, InputError):
            imported.problems.append(found.located(found.content))
        elif isinstance(found.content, Layout):
            board = measure(found.content, graded_by - time.monotonic())
            imported.boards.append(Board(**board.to_dict()))
        elif imported.position:
            imported.problems.append(found.located("Only one position is read at once."))
        else:
            imported.position = Position(**found.content.to_dict())
    return imported
