"""The JSON of what a file holds."""

from typing import Annotated

from pydantic import BaseModel, Field

from sapper.api.analysis.schemas import Position
from sapper.api.schemas import Board


class Imported(BaseModel):
    boards: list[Board] = []
    position: Annotated[Position | None, Field(description="The file's first position.")] = None
    problems: Annotated[list[str], Field(description="Why parts of it were left out.")] = []
    notes: Annotated[list[str], Field(description="What was assumed in reading it.")] = []
    replay: Annotated[
        bool, Field(description="The file is a replay, whose moves the replays' route reads.")
    ] = False
