"""Waiting for a condition, so that no test has to sleep and hope."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Long enough for a cold compile of the kernels on a busy machine.
PATIENCE_SECONDS = 180.0


def wait_for(
    condition: Callable[[], T | None],
    what: str,
    *,
    seconds: float = PATIENCE_SECONDS,
    longest_pause: float = 0.2,
    ignoring: tuple[type[Exception], ...] = (),
) -> T:
    """Return the first true value of `condition`; an error in `ignoring` means "not yet"."""
    deadline = time.monotonic() + seconds
    pause = 0.01
    while True:
        last: object
        try:
            if last := condition():
                return last
        except ignoring as error:
            last = error
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds:g} s for {what}; last saw {last!r}")
        time.sleep(pause)
        pause = min(pause * 1.5, longest_pause)
