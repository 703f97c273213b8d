"""The mathematics and formats of Minesweeper, with no framework and no database.

The names in `__all__` are Sapper's whole public Python surface. Every other module may change.
"""

from typing import TYPE_CHECKING

from sapper.engine.board import Board, Grade, Profile
from sapper.engine.errors import InputError, SapperError
from sapper.engine.play.game import Game
from sapper.engine.position import Position
from sapper.engine.size import Tile

__all__ = [
    "Advice",
    "Analysis",
    "Board",
    "Figures",
    "Game",
    "Grade",
    "InputError",
    "Position",
    "Profile",
    "Replay",
    "SapperError",
    "Simulation",
    "Tile",
    "advise",
    "analyze",
    "generate",
    "generate_arrays",
    "grade",
    "hint",
    "profile",
    "read_boards",
    "read_position",
    "read_replay",
    "simulate",
]

if TYPE_CHECKING:
    from sapper.engine.library import (
        Advice,
        Analysis,
        Figures,
        Replay,
        Simulation,
        advise,
        analyze,
        generate,
        generate_arrays,
        grade,
        hint,
        profile,
        read_boards,
        read_position,
        read_replay,
        simulate,
    )
else:

    def __getattr__(name: str) -> object:
        """Importing numba takes a second, which `sapper --help` should not wait for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from sapper.engine import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        """So that completion and `help` find the names that load late."""
        return sorted({*globals(), *__all__})
