"""A core's hour of Classic Expert at the advice route's effort, against the published record."""

from ops.bench._games import games_a_second, play, win_rates
from ops.bench.result import Result
from sapper.engine.analysis.advice.advise import ROUTE_EFFORT
from sapper.engine.simulation.games import MAX_GAMES
from sapper.engine.size import EXPERT

ON_REQUEST = True
RECORD = 54.3  # David Hill's solver, by JSMinesweeper's README
CPU_SECONDS = 3600


def run() -> list[Result]:
    played = play(EXPERT, MAX_GAMES, ROUTE_EFFORT, cpu_seconds=CPU_SECONDS)
    speed = Result("Speed", [games_a_second(played)], "a CPU second")
    return [*win_rates(f"Expert at effort {ROUTE_EFFORT}", played, RECORD), speed]
