"""What can go wrong. Every message is one line that names the cause, fit to show to a person."""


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


class SearchCapError(SapperError):
    """The search for one board used up its tries."""
