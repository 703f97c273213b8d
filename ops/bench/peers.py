"""`sapper generate` beside Simon Tatham's Mines and ms-toollib, in boards per CPU second."""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

from ops.bench._usage import generating, tatham_rate
from ops.bench.result import Result
from sapper.engine.warm import warm_up_extras

ROUNDS = 5


class Race(NamedTuple):
    size: str
    target: int  # times the faster peer
    our_count: int
    tatham_count: int


class Rates(NamedTuple):
    sapper: float
    tatham: float
    toollib: float
    start_up: float


RACES = (
    Race("beginner", 10, 1_500_000, 4000),
    Race("intermediate", 30, 1_000_000, 1000),
    Race("expert", 100, 400_000, 400),
    Race("30x24x251", 10, 1500, 12),
)


def run() -> list[Result]:
    return results(measure())


def measure() -> dict[Race, list[Rates]]:
    """The three take turns, so that a busy spell of the machine slows them alike."""
    warm_up_extras()
    return {race: [_round(race) for _ in range(ROUNDS)] for race in RACES}


def results(measured: dict[Race, list[Rates]]) -> list[Result]:
    found = []
    for race, rounds in measured.items():
        ratios = [each.sapper / max(each.tatham, each.toollib) for each in rounds]
        note = "Sapper {:,.0f}, Mines {:,.0f}, ms-toollib {:,.0f}".format(*medians(rounds))
        found.append(Result(f"{race.size}, to the faster", ratios, "×", race.target, note=note))
        if race.size == "expert":
            ratios = [each.sapper / each.tatham for each in rounds]
            found.append(Result("expert, to Mines", ratios, "×", at_least=40))
    start_ups = [each.start_up for rounds in measured.values() for each in rounds]
    return [*found, Result("Start-up, left out above", start_ups, "CPU s")]


def medians(rounds: list[Rates]) -> Rates:
    return Rates(*map(median, zip(*rounds, strict=True)))


def _round(race: Race) -> Rates:
    start_up = generating(race.size, 1).cpu_seconds
    ours = generating(race.size, race.our_count).cpu_seconds - start_up
    tatham = tatham_rate(race.size, race.tatham_count)
    toollib = subprocess.check_output(
        [sys.executable, "-m", "ops.bench._toollib_generate", race.size]
    )
    return Rates(race.our_count / ours, tatham, float(toollib), start_up)
