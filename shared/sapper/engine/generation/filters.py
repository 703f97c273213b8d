"""What a caller may ask of boards, beyond their size and kind."""

import operator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from sapper.engine.errors import InputError, WrongTypeError
from sapper.engine.size import MAX_HEIGHT, MAX_WIDTH

_MOST_BBBV = MAX_WIDTH * MAX_HEIGHT


class Need(StrEnum):
    """A kind of logic that a board's profile must count at least once."""

    DEEP = "deep"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Filters:
    bbbv: tuple[int, int] | None = None  # the least and the most
    needs: Need | None = None

    @classmethod
    def parse(cls, bbbv: object, needs: object) -> Self:
        """From a caller's arguments, of which None asks nothing."""
        if needs is not None and not isinstance(needs, str):
            raise WrongTypeError.of(needs, "What a board needs", "'deep' or 'count'")
        if needs is not None and needs not in list(Need):
            raise InputError(f"A board can need 'deep' or 'count', not {needs[:40]!r}.")
        return cls(None if bbbv is None else _bbbv_range(bbbv), Need(needs) if needs else None)

    def __bool__(self) -> bool:
        return bool(self.bbbv or self.needs)

    def __str__(self) -> str:
        """As in "No board ..."."""
        wishes = []
        if self.bbbv:
            wishes.append("has a 3BV of {} to {}".format(*self.bbbv))
        if self.needs:
            wishes.append(f"needs {self.needs}")
        return " and ".join(wishes)


NO_FILTERS = Filters()
# A board that is handed to a player as Hard needs more than a count of the mines left.
HARD_TO_PLAY = Filters(needs=Need.DEEP)


def _bbbv_range(pair: Any) -> tuple[int, int]:  # noqa: ANN401
    try:
        least, most = map(operator.index, pair)
    except (TypeError, ValueError):
        raise WrongTypeError.of(pair, "A 3BV range", "two integers, (least, most)") from None
    if least < 0 or most < 1 or least > _MOST_BBBV:
        raise InputError(f"No board has such a 3BV: it is always from 1 to {_MOST_BBBV}.")
    if least > most:
        raise InputError(f"A 3BV range has its least first, as in {most} to {least}.")
    return least, min(most, _MOST_BBBV)
