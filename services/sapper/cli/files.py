"""Files as people name them on the command line."""

import sys
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader
from pathlib import Path
from typing import cast

STANDARD_INPUT = "-"


def open_input(file: str) -> AbstractContextManager[BufferedReader]:
    if file == STANDARD_INPUT:
        return nullcontext(cast("BufferedReader", sys.stdin.buffer))
    return Path(file).open("rb")


def name_of(file: str) -> str:
    return "standard input" if file == STANDARD_INPUT else file
