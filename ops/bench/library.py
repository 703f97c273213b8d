"""The library's arrays, objects, filters and Hard boards, beside Simon Tatham's Mines."""

import subprocess
import sys
from collections.abc import Callable
from statistics import median

from ops.bench._usage import Usage, generating, tatham_rate, usage_of
from ops.bench.result import Result
from sapper.engine.size import STANDARD_SIZES
from sapper.engine.warm import warm_up

ROUNDS = 5
TATHAM_BOARDS = 400
FEW, MANY = 100_000, 10_000_000
_WORK = (sys.executable, "-m", "ops.bench._library_work")


def run() -> list[Result]:
    warm_up()
    return [*_rates(), *_memory()]


def _rate(work: str, size: str, count: int) -> float:
    return float(subprocess.check_output([*_WORK, work, size, str(count)]))


def _rates() -> list[Result]:
    """They take turns, so that a busy spell of the machine slows them alike."""
    tatham, arrays, objects, ranged = [], [], [], []
    for _ in range(ROUNDS):
        arrays.append(_rate("arrays", "expert", 200_000))
        tatham.append(tatham_rate("expert", TATHAM_BOARDS))
        ranged.append(_rate("bbbv", "expert", 10_000))
        objects.append(_rate("objects", "expert", 100_000))

    def to_mines(name: str, ours: list[float], target: int | None) -> Result:
        ratios = [rate / theirs for rate, theirs in zip(ours, tatham, strict=True)]
        note = f"Sapper {median(ours):,.0f}, Mines {median(tatham):,.0f}"
        return Result(f"{name}, to Mines", ratios, "×", at_least=target, note=note)

    return [
        to_mines("Expert as arrays", arrays, 400),
        to_mines("Expert as objects", objects, None),
        Result("Expert as objects", objects, "a second", at_least=50_000),
        to_mines("Expert with 3BV 120–140", ranged, 15),
        *(
            Result(f"Hard {size}", [_rate("hard", size, 1500)], "a second", at_least=500)
            for size in STANDARD_SIZES
        ),
    ]


def _memory() -> list[Result]:
    """Beginner boards are the quickest, and a leak would be by the board or by the batch."""
    streams: dict[str, Callable[[int], Usage]] = {
        "as arrays": lambda count: usage_of(*_WORK, "arrays", "beginner", count),
        "as npz": lambda count: generating("beginner", count, "--format", "npz"),
    }
    results = []
    for name, stream in streams.items():
        few, many = stream(FEW).megabytes, stream(MANY).megabytes
        title = f"Ten million boards to 100,000 {name}, memory"
        results.append(Result(title, [many / few], "×", at_most=1.05, note=f"{many:.0f} MB"))
    return results
