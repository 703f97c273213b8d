"""A clock that a test controls."""

import sys
import time
from unittest import mock


class StoppedClock:
    """`time.monotonic` as Sapper's Python reads it. It moves only when a test says so."""

    def __init__(self):
        self._real = time.monotonic
        # Kernels read the real clock, so a deadline taken from this one is far off for them.
        self.now = round(self._real()) + 1e6

    def __call__(self):
        caller = sys._getframe(1).f_globals["__name__"]
        return self.now if caller.startswith("sapper.") else self._real()

    def advance(self, ms):
        self.now += ms / 1000


def stopped_clock_for_sapper():
    return mock.patch.object(time, "monotonic", StoppedClock())
