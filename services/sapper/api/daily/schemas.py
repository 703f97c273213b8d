"""The JSON of a Daily."""

import datetime

from sapper.api.schemas import Board


class Daily(Board):
    """A Board with its date."""

    date: datetime.date
