"""Compiles the kernels, or loads them from the cache, before anyone waits on them."""

from contextlib import ExitStack, suppress

from filelock import FileLock

from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.generation.search import find_boards
from sapper.engine.kernels.jit import cache_folder
from sapper.engine.position import Position
from sapper.engine.size import BEGINNER, MAX_HEIGHT, Size

_DONE = "compiled"


def is_compiled() -> bool:
    """Whether `warm_up` will find everything in the cache."""
    folder = cache_folder()
    return folder is not None and (folder / _DONE).exists()


def warm_up() -> None:
    folder = cache_folder()
    with ExitStack() as stack:
        if folder and not is_compiled():
            # Processes that start together would each compile it all, and slow the others.
            with suppress(OSError):
                stack.enter_context(FileLock(folder / "lock"))
        analyze_position(Position(("?????",) * 5, 1))
        find_boards(BEGINNER, 1).boards()
        find_boards(Size(5, MAX_HEIGHT, 1), 1)
        if folder:
            with suppress(OSError):
                (folder / _DONE).touch()
