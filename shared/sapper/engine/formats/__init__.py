"""The files that players have: boards and positions, told apart by their content."""

from sapper.engine.formats.reading import Found, read, read_position
from sapper.engine.formats.writing import Format, write

__all__ = ["Format", "Found", "read", "read_position", "write"]
