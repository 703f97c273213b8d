"""`coach` on ten times the boards."""

from ops.bench import coach
from ops.bench.result import Result

ON_REQUEST = True


def run() -> list[Result]:
    return coach.run(times=10)
