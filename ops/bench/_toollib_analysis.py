"""Times ms-toollib's mine chances, in a process of its own since odd input can abort it.

Reads a Position a line, and answers each with a line of milliseconds.
"""

import json
import sys
import time

import ms_toollib

COVERED = 10

if __name__ == "__main__":
    for line in sys.stdin:
        position = json.loads(line)
        board = [
            [COVERED if tile == "?" else int(tile) for tile in row] for row in position["rows"]
        ]
        started = time.perf_counter()
        ms_toollib.cal_probability_onboard(board, position["mines"])
        print((time.perf_counter() - started) * 1000, flush=True)
