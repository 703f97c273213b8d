"""Prints how many No-guess boards ms-toollib makes in a CPU second, by its faster method.

It can abort the process, so it gets one of its own.
"""

import sys
import time
from collections.abc import Callable

import ms_toollib

from sapper.engine.size import Size

SECONDS = 1.0


def rate(lay: Callable[..., tuple[object, bool]], size: Size) -> float:
    started = time.process_time()
    boards = 0
    while (spent := time.process_time() - started) < SECONDS:
        boards += lay(size.height, size.width, size.mines, size.height // 2, size.width // 2)[1]
    return boards / spent


if __name__ == "__main__":
    size = Size.parse(sys.argv[1])
    methods = [ms_toollib.laymine_solvable_adjust]
    if size.is_standard:  # plain rejection never ends on a dense board
        methods.append(ms_toollib.laymine_solvable)
    print(max(rate(method, size) for method in methods))
