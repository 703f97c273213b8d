"""The record in which the kernels and Python pass a board to and fro.

`mines` has a word for each row, in which bit c is column c. Rows past the board's height are zero.

    *...*      mines[0] = 0b10001
    .....      mines[1] = 0b00000
    .*S..      mines[2] = 0b00010      row, col = 2, 2

The generator fills `mines`, `row`, `col`, `layouts`, `tries` and `claim`. The checker reads the
first three, and fills `bbbv` and, unless `row` is NO_START, `opening`, `grade` and `stalls`.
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

# How much the checker takes at each stall of single numbers. The grade is the same for all three.
TAKE_ENOUGH = 0  # whatever is quickest
TAKE_ALL = 1  # all that the simplest logic gives, which makes `stalls` the board's profile
TAKE_ONE = 2  # one tile of all that comparisons give, as a player might

# The places in `stalls`: what got the checker past each stall of single numbers.
BY_PAIR, BY_DEEP, BY_COUNT = range(3)

RECORD = np.dtype(
    [
        ("mines", np.uint32, TALL_LANES),
        ("row", np.int16),  # of the start
        ("col", np.int16),
        ("layouts", np.int32),  # how many its search has laid
        ("tries", np.int16),  # those of them that count toward the cap
        ("claim", np.int16),  # the solver's word on it
        ("grade", np.int16),  # the checker's
        ("opening", np.int16),
        ("bbbv", np.int16),
        ("stalls", np.int16, 3),
    ],
    align=True,
)
Records = NDArray[Any]
Indices = NDArray[np.int64]
