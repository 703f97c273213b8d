"""What each of the advisor's methods adds on Expert, on the same boards and without luck."""

from itertools import pairwise

from ops.bench._games import games_a_second, mean_and_margin, play
from ops.bench.result import Result
from sapper.engine.analysis.advice.choice import ALL_METHODS, Methods
from sapper.engine.size import EXPERT

ON_REQUEST = True
GAMES = 20_000
LADDER = {
    "The safest tile": Methods(endgames=False, coin_tosses=False, rounds=0),
    "Unavoidable guesses first": Methods(endgames=False, rounds=0),
    "Endgames": Methods(rounds=0),
    "One round of lookahead": Methods(rounds=1),
    "Further rounds": ALL_METHODS,
}


def run() -> list[Result]:
    runs = [play(EXPERT, GAMES, 1, methods) for methods in LADDER.values()]
    shares = [[game.without_luck for game in played] for played in runs]
    results = []
    for name, played, (before, after) in zip(
        LADDER, runs, pairwise([[0.0] * GAMES, *shares]), strict=True
    ):
        gain, margin = mean_and_margin([new - old for old, new in zip(before, after, strict=True)])
        note = f"{gain:+.2f} ± {margin:.2f}; {games_a_second(played):,.0f} games a CPU second"
        results.append(Result(name, [mean_and_margin(after)[0]], "%", note=note))
    return results
