"""What a command costs."""

import os
import subprocess
import tempfile
import time
from typing import NamedTuple

from tests.support.processes import SAPPER


class Usage(NamedTuple):
    cpu_seconds: float
    seconds: float
    megabytes: float


def usage_of(*command: object) -> Usage:
    """Run it with its output going to a file, as a batch run's would."""
    with tempfile.TemporaryFile() as output:
        started = time.monotonic()
        process = subprocess.Popen([str(part) for part in command], stdout=output)
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.monotonic() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Usage(used.ru_utime + used.ru_stime, seconds, used.ru_maxrss / 1000)


def generating(size: str, count: int, *options: object) -> Usage:
    return usage_of(SAPPER, "generate", "--size", size, "--count", count, *options)
