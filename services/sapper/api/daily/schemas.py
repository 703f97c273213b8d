"""The JSON of a Daily."""

import datetime

from pydantic import Field

from sapper.api.schemas import Board
from sapper.engine.generation.daily import Difficulty


class Daily(Board):
    """A Board with its date, and how hard it is among Dailies."""

    date: datetime.date
    difficulty: Difficulty
    first_date: datetime.date = Field(description="The date of the first Daily that this site has.")
