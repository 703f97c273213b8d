"""The generator by itself: Hard boards, threads, long batches and the densest Custom sizes."""

import contextlib
import tempfile
import time
from pathlib import Path
from statistics import fmean, median

from ops.bench._usage import generating
from ops.bench.result import Result
from sapper.engine.audit.classic import SHAPES
from sapper.engine.generation.search import find_boards
from sapper.engine.size import Size, most_mines
from sapper.engine.warm import warm_up_extras
from tests.support.live import serving

ROUNDS = 3
HARD_BOARDS = 60_000
BATCH = 100_000


def run() -> list[Result]:
    warm_up_extras()
    return [*_hard(), *_long_batch(), *_densest()]


def _hard() -> list[Result]:
    rates, gains = [], []
    for _ in range(ROUNDS):
        start_up = generating("expert", 1, "--grade", "deep").seconds
        one, two = (
            generating("expert", HARD_BOARDS, "--grade", "deep", "--jobs", jobs).seconds - start_up
            for jobs in (1, 2)
        )
        rates.append(HARD_BOARDS / one)
        gains.append(one / two)
    return [
        Result("Hard Expert, one core", rates, "a second", at_least=500),
        Result("Hard Expert, --jobs 2 to 1", gains, "×", at_least=1.7),
    ]


def _long_batch() -> list[Result]:
    times, memories = [], []
    for _ in range(ROUNDS):
        short, long = generating("expert", BATCH), generating("expert", 10 * BATCH)
        times.append(long.cpu_seconds / short.cpu_seconds)
        memories.append(long.megabytes / short.megabytes)
    note = f"{long.megabytes:.0f} MB"
    return [
        Result("A million boards to 100,000, time", times, "×", at_most=10),
        Result("A million boards to 100,000, memory", memories, "×", at_most=1.05, note=note),
    ]


def _densest() -> list[Result]:
    times = []
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.redirect_stdout(None),  # the server's log
        serving(Path(folder), pool_size=5) as server,
    ):
        for width, height in SHAPES:
            size = Size(width, height, most_mines(width, height))
            started = time.monotonic()
            server.http.get(f"/api/v1/boards/next?size={size}").raise_for_status()
            times.append((time.monotonic() - started) * 1000)
    note = f"{len(times)} sizes, median {median(times):.1f} ms"
    bbbv = fmean(board.bbbv for board in find_boards(Size(30, 24, 251), 500).boards())
    return [
        Result("Densest Custom, slowest served", [max(times)], "ms", at_most=50, note=note),
        Result("30x24x251, mean 3BV", [bbbv], "", at_least=340),
    ]
