"""How often the best guess wins Classic games at the default effort. It takes half an hour."""

from ops.bench._games import games_a_second, play, win_rates
from ops.bench.result import Result
from sapper.engine.size import BEGINNER, EXPERT, INTERMEDIATE

ON_REQUEST = True
# The games, the least share to win, and the least games a second.
TARGETS = {
    EXPERT: (100_000, 54.0, 45),
    INTERMEDIATE: (200_000, 89.0, None),
    BEGINNER: (500_000, 97.1, None),
}


def run() -> list[Result]:
    results = []
    for size, (games, least_won, least_speed) in TARGETS.items():
        played = play(size, games, effort=1)
        speed = Result(f"{size}, speed", [games_a_second(played)], "a CPU second", least_speed)
        results += [*win_rates(str(size), played, least_won), speed]
    return results
