"""What a command costs."""

import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from sapper.engine.size import Size
from tests.support.processes import SAPPER, find_program


class Usage(NamedTuple):
    cpu_seconds: float
    seconds: float
    megabytes: float


def usage_of(*command: object) -> Usage:
    """Run it with its output going to a file, as a batch run's would."""
    with tempfile.TemporaryFile() as output, ThreadPoolExecutor(1) as watcher:
        started = time.monotonic()
        process = subprocess.Popen([str(part) for part in command], stdout=output)
        peak = watcher.submit(_peak_megabytes, psutil.Process(process.pid))
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.monotonic() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Usage(used.ru_utime + used.ru_stime, seconds, peak.result())


def _peak_megabytes(process: psutil.Process) -> float:
    """Sampled, since the peak that Linux reports for a child starts at its parent's."""
    peak = 0
    with suppress(psutil.NoSuchProcess):
        while True:
            time.sleep(0.1)
            peak = max(peak, process.memory_info().rss)
    return peak / 1e6


def generating(size: str, count: int, *options: object) -> Usage:
    return usage_of(SAPPER, "generate", "--size", size, "--count", count, *options)


def tatham_rate(size_name: str, count: int) -> float:
    """Boards per CPU second from Simon Tatham's Mines, its start-up left out."""
    size = Size.parse(size_name)
    mines = find_program("sgt-mines", Path("/usr/games"))
    used = usage_of(mines, "--generate", count, f"{size.width}x{size.height}n{size.mines}")
    return count / (used.cpu_seconds - usage_of(mines, "--generate", 1, "5x5n1").cpu_seconds)
