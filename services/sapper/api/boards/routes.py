from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from fastapi import Path, Request, Response
from fastapi.datastructures import QueryParams
from fastapi.responses import JSONResponse

from sapper import engine
from sapper.api.boards.schemas import NewBoard
from sapper.api.fairness.jobs import Priority
from sapper.api.fairness.routing import Router, called_directly, in_turn, terms
from sapper.api.http.headers import NO_STORE, PUBLIC_FOR_A_DAY
from sapper.api.http.openapi import read_by_hand, text_parameter
from sapper.api.schemas import Board
from sapper.api.services import services_of
from sapper.engine.board import Grade
from sapper.engine.code import decode
from sapper.engine.errors import InputError
from sapper.engine.generation.grading import measure
from sapper.engine.mode import Kind, Mode
from sapper.engine.size import Size

GRADING_SECONDS = 1.0

router = Router("Boards")

_SIZE = "`beginner`, `intermediate`, `expert` or `WxHxM`, such as `20x12x50`."
_GRADE = "Asks for a Hard board, in a standard size."


@router.get(
    "/api/v1/boards/next",
    response_model=NewBoard,
    responses={503: {"description": "The search for a board reached its cap."}},
    openapi_extra=read_by_hand(
        text_parameter("size", "query", _SIZE, examples=["expert"]),
        text_parameter("grade", "query", _GRADE, required=False, enum=["deep"]),
    ),
)
@terms(Priority.BOARD)
@called_directly
async def next_board(request: Request) -> Response:
    """A new board that logic alone clears, and that nobody else is given."""
    services = services_of(request)
    mode = _mode_asked(request.scope["query_string"])
    if not mode.size.is_standard:
        code, document = await in_turn(request, lambda _: services.board_buffer.make_custom(mode))
    else:
        code, document = await services.board_buffer.take(mode)
    if services.settings.leaderboard and mode.size.is_standard:
        document = f'{document[:-1]},"ticket":"{services.tickets.issue(mode, code)}"}}'
    return Response(document, headers=NO_STORE, media_type="application/json")


@router.get("/api/v1/boards/{code}", response_model=Board)
@terms(Priority.BOARD, seconds=GRADING_SECONDS)
async def board_by_code(
    request: Request, code: Annotated[str, Path(description="A Board's `code`.")]
) -> Response:
    """The board that a code holds. If grading runs out of time, its grade is `unknown`."""
    board = await graded(request, code)
    return JSONResponse(board.to_dict(), headers=keeping(board))


async def graded(request: Request, code: str) -> engine.Board:
    return await in_turn(request, lambda deadline: measure(decode(code), deadline.seconds_left))


def keeping(board: engine.Board) -> Mapping[str, str]:
    return NO_STORE if board.grade is Grade.UNKNOWN else PUBLIC_FOR_A_DAY


@lru_cache(maxsize=64)
def _mode_asked(query: bytes) -> Mode:
    asked = QueryParams(query)
    if "size" not in asked:
        raise InputError("Name a size, as in ?size=expert.")
    if asked.get("grade", Grade.DEEP) != Grade.DEEP:
        raise InputError("The only grade that can be asked for is deep.")
    return Mode(Size.parse(asked["size"]), Kind.HARD if "grade" in asked else Kind.NO_GUESS)
