"""Prints the boards per CPU second of one kind of work, done through the library."""

import sys
import time
from collections import deque
from collections.abc import Callable

from sapper.engine import generate, generate_arrays

WORK: dict[str, Callable[[str, int], object]] = {
    "arrays": lambda size, count: deque(generate_arrays(size, count), maxlen=0),
    "objects": generate,
    "bbbv": lambda size, count: generate(size, count, bbbv=(120, 140)),
    "hard": lambda size, count: generate(size, count, needs="deep"),
}

if __name__ == "__main__":
    work, size, count = WORK[sys.argv[1]], sys.argv[2], int(sys.argv[3])
    work(size, 1)  # loads the kernels
    started = time.process_time()
    work(size, count)
    print(count / (time.process_time() - started))
