"""Runs analyses off the event loop, a few at a time, each within its budget."""

import asyncio
import math
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sapper.engine.analysis import BUDGET_MS
from sapper.engine.analysis.verdicts import analyze_position
from sapper.engine.position import Position

T = TypeVar("T")

# Each may come to hold a 64 MB workspace. With two cores, one is left to the event loop.
THREADS = 2 if (os.cpu_count() or 1) > 2 else 1
ANSWERING_MS = 15  # of the budget, kept back for stopping and writing the answer


class AnalysisThreads:
    """Work waits its turn with no timer: all that is ahead of it has an earlier deadline."""

    def __init__(self) -> None:
        self.budget_ms: float = BUDGET_MS
        self.is_warm = False
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="analysis")

    def warm_up(self) -> None:
        """Start every thread and touch its workspace, so that no request pays for that."""
        everyone = threading.Barrier(THREADS, timeout=5)

        def rehearse(_turn: int) -> None:
            everyone.wait()  # or one thread could take every turn
            analyze_position(Position(("????", "1???"), 2))

        list(self._threads.map(rehearse, range(THREADS)))
        self.is_warm = True

    async def run(self, arrived: float, work: Callable[[float], T]) -> T:
        """Call `work` with its deadline. Until the kernels are compiled, that is in the past."""
        seconds = (self.budget_ms - ANSWERING_MS) / 1000 if self.is_warm else -math.inf
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, work, arrived + seconds
        )
