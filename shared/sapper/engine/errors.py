"""What can go wrong. Every message is one line that names the cause, fit to show to a person."""


class SapperError(Exception):
    """The base of every error that Sapper raises on purpose."""


class InputError(SapperError, ValueError):
    """A size, code, file, position or move that cannot be used."""


class SearchCapError(SapperError):
    """The search for one board used up its tries."""
