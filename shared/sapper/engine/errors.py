"""What can go wrong. Every message is one line that names the cause, fit to show to a person."""

import operator
import reprlib
from typing import Any


class SapperError(Exception):
    """The base of every error that Sapper raises on purpose.

    >>> try:
    ...     generate("huge")
    ... except SapperError as error:
    ...     print(error)
    'huge' is not a size: use beginner, intermediate, expert or WxHxM, such as 20x12x50.
    """


class InputError(SapperError, ValueError):
    """A size, code, file, position or move that cannot be used.

    >>> Position(["??", "?"], mines=1)
    Traceback (most recent call last):
    sapper.engine.errors.InputError: Row 2 has 1 tiles, but row 1 has 2.
    """


class WrongTypeError(InputError, TypeError):
    """An argument of a kind that cannot be used."""

    @classmethod
    def of(cls, value: object, role: str, wanted: str) -> "WrongTypeError":
        """As in "The seed" must be "an integer"."""
        shown = " ".join(reprlib.repr(value).split())
        return cls(f"{role} must be {wanted}, not {shown}.")


class SearchCapError(SapperError):
    """The search for one board used up its tries."""


def whole_number(value: Any, role: str) -> int:  # noqa: ANN401
    """A plain `int` from any kind of integer, such as NumPy's."""
    try:
        return operator.index(value)
    except TypeError:
        raise WrongTypeError.of(value, role, "an integer") from None


def require_type(value: object, kind: type, role: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise WrongTypeError.of(value, role, wanted)
