"""Runs analyses off the event loop, a few at a time, each within its budget."""

import asyncio
import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sapper.engine.analysis import BUDGET_MS

T = TypeVar("T")

# Each may come to hold a 64 MB workspace. With two cores, one is left to the event loop.
THREADS = 2 if (os.cpu_count() or 1) > 2 else 1
ANSWERING_MS = 15  # of the budget, kept back for stopping and writing the answer


class Analyst:
    """Work waits its turn with no timer: all that is ahead of it has an earlier deadline."""

    def __init__(self, is_warm: Callable[[], bool]) -> None:
        self.budget_ms: float = BUDGET_MS
        self._is_warm = is_warm
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="analyst")

    async def run(self, arrived: float, work: Callable[[float], T]) -> T:
        """Call `work` with its deadline. Until the kernels are compiled, that is in the past."""
        seconds = (self.budget_ms - ANSWERING_MS) / 1000 if self._is_warm() else -math.inf
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, work, arrived + seconds
        )
