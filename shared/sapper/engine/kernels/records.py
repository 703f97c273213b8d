"""The record in which the kernels and Python pass a board to and fro.

`mines` has a word for each row, in which bit c is column c. Rows past the board's height are zero.

    *...*      mines[0] = 0b10001
    .....      mines[1] = 0b00000
    .*S..      mines[2] = 0b00010      row, col = 2, 2

The generator fills `mines`, `row`, `col`, `tries` and `claim`. The checker reads the first three,
and fills `bbbv` and, unless `row` is NO_START, `opening` and `grade`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sapper.engine.kernels.simd.plane import TALL_LANES

# What playing a board by logic comes to. The first three are in order of difficulty.
SINGLE = 0
PAIR = 1
DEEP = 2
GUESS = 3
UNKNOWN = 4  # the analyser ran out of time or memory
STALLED = 5  # comparisons do not clear it, and nothing deeper was tried
UNSOUND = 6  # a deduction contradicted the layout

NO_START = -1

RECORD = np.dtype(
    [
        ("mines", np.uint32, TALL_LANES),
        ("row", np.int16),  # of the start
        ("col", np.int16),
        ("tries", np.int16),
        ("claim", np.int16),  # the solver's word on it
        ("grade", np.int16),  # the checker's
        ("opening", np.int16),
        ("bbbv", np.int16),
    ],
    align=True,
)
Records = NDArray[Any]
Indices = NDArray[np.int64]
