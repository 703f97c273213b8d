"""Compiles the advisor's kernels. No game needs them, so they are not compiled with the others."""

import math
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress

import numpy as np
from filelock import FileLock

from sapper.engine.kernels import advisor
from sapper.engine.kernels.jit import cache_folder

_DONE = "advisor-compiled"
_POLL_SECONDS = 0.2


def is_advisor_compiled() -> bool:
    folder = cache_folder()
    return folder is not None and (folder / _DONE).exists()


def warm_up_advisor() -> None:
    folder = cache_folder()
    with ExitStack() as stack:
        if folder and not is_advisor_compiled():
            with suppress(OSError):
                stack.enter_context(FileLock(folder / "advisor-lock"))
        grid = np.zeros((1, 1), np.int8)
        advisor.search_endgame(grid, 0, 0, 1, 1, 0, math.inf)
        advisor.look_ahead(grid, 0, 1, 0, math.inf)
        advisor.dig_safe_tiles(grid, grid, 0)
        if folder:
            with suppress(OSError):
                (folder / _DONE).touch()


def warm_up_advisor_aside(is_stopping: Callable[[], bool]) -> None:
    """For a server: compiling holds the GIL and takes memory, so another process does it."""
    if cache_folder() and not is_advisor_compiled():
        # In a session of its own, so that Ctrl-C reaches only the server, which then ends it.
        with subprocess.Popen([sys.executable, "-m", __name__], start_new_session=True) as compiler:
            while compiler.poll() is None:
                if is_stopping():
                    compiler.kill()
                    return
                with suppress(subprocess.TimeoutExpired):
                    compiler.wait(_POLL_SECONDS)
    warm_up_advisor()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    warm_up_advisor()
