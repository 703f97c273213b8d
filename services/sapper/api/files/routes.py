"""Reads and writes the files that players have."""

import io
import time
from typing import Annotated

import anyio
from fastapi import APIRouter, HTTPException, Path, Query, Request, Response

from sapper.api.analysis.schemas import Position
from sapper.api.boards.routes import GRADING_SECONDS, graded, keeping
from sapper.api.files.schemas import Imported
from sapper.api.schemas import Board
from sapper.api.services import services_of
from sapper.engine.board import Layout
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.formats import Format, read, write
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
_BYTES = {"schema": {"type": "string", "format": "binary"}}

router = APIRouter(tags=["Boards"])


@router.post(
    "/api/v1/boards/import",
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}
    },
)
async def import_boards(
    request: Request,
    mines: Annotated[
        int | None, Query(description="A position's total, in place of any that the file states.")
    ] = None,
) -> Imported:
    """Read a file of any known format. One that holds nothing readable is refused."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise InputError("Send the file's bytes as the whole body, not as a form.")
    data = await request.body()
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise HTTPException(413, f"The file is too long: the limit is {MAX_LINES:,} lines.")
    deadline = time.monotonic() + GRADING_SECONDS
    imported = await anyio.to_thread.run_sync(
        _read, data, mines, deadline, limiter=services_of(request).grading
    )
    if not (imported.boards or imported.position):
        raise InputError(" ".join(imported.problems[:3]))
    return imported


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
async def board_file(
    request: Request,
    code: Annotated[str, Path(description="A Board's `code`.")],
    file_format: Annotated[Format, Query(alias="format")],
) -> Response:
    """The board as a file to save."""
    board = await graded(request, decode(code))
    media_type, ending = _MEDIA_TYPES[file_format]
    name = f"sapper-{board.width}x{board.height}-3bv-{board.bbbv}.{ending}"
    headers = {**keeping(board), "Content-Disposition": f'attachment; filename="{name}"'}
    return Response(write(board, file_format), headers=headers, media_type=media_type)


def _read(data: bytes, mines: int | None, deadline: float) -> Imported:
    imported = Imported()
    for count, found in enumerate(read(io.BytesIO(data), mines=mines)):
        if count == MAX_ITEMS:
            imported.problems.append(found.located(f"Only {MAX_ITEMS} boards are read at once."))
            break
        if isinstance(found.content, InputError):
            imported.problems.append(found.located(found.content))
        elif isinstance(found.content, Layout):
            board = measure(found.content, deadline - time.monotonic())
            imported.boards.append(Board(**board.to_dict()))
        elif imported.position:
            imported.problems.append(found.located("Only one position is read at once."))
        else:
            imported.position = Position(**found.content.to_dict())
    return imported
