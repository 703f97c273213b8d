import json

import pytest

from sapper.engine.analysis.advice.advise import advise
from sapper.engine.errors import InputError
from sapper.engine.simulation import Simulation
from sapper.engine.simulation.games import board_of, outcomes, simulate
from sapper.engine.simulation.players import best_player, by_function, safest_player
from sapper.engine.size import BEGINNER, EXPERT, Size

DENSE = Size(9, 9, 20)


def test_the_quick_player_wins_the_very_games_that_advise_does():
    slow = list(outcomes(by_function(lambda seen: advise(seen, effort=0.1).tile), DENSE, 60, 1))
    assert list(outcomes(best_player(0.1), DENSE, 60, 1)) == slow
    assert 10 < sum(slow) < 50


def test_a_seed_gives_the_same_games_on_any_number_of_threads():
    alone = list(outcomes(best_player(0.1), DENSE, 300, 2))
    assert list(outcomes(best_player(0.1), DENSE, 300, 2, jobs=3)) == alone
    assert list(outcomes(best_player(0.1), DENSE, 300, 3)) != alone


def test_the_best_player_beats_the_safest_on_the_same_boards():
    best, safest = (sum(outcomes(it, DENSE, 1500, 4)) for it in (best_player(0.1), safest_player()))
    assert best > safest + 15


def test_the_first_dig_is_where_published_solvers_make_it():
    assert (board_of(EXPERT, 1, 0).start, board_of(BEGINNER, 1, 0).start) == ((3, 3), (2, 2))


def test_rivals_play_the_same_boards_even_without_a_seed():
    result = simulate("safest", "9x9x20", 200, against=["safest"])
    assert result.against == {"safest": Simulation(200, result.won)}
    assert str(result).splitlines()[1].startswith(f"safest: Won {result.won} of 200: ")


def test_the_interval_stays_between_none_and_all():
    assert (Simulation(7, 0).low, Simulation(7, 7).high) == (0, 1)
    assert Simulation(263, 81).to_dict() == pytest.approx(
        {"games": 263, "won": 81, "rate": 81 / 263, "low": 0.2553, "high": 0.3662}, abs=1e-4
    )


@pytest.mark.parametrize(
    ("player", "games", "options", "cause"),
    [
        (lambda _seen: (2, 2), 5, {}, "row 3, column 3, which is already open"),
        (lambda _seen: (9, 0), 5, {}, "off the 9 × 9 board"),
        (lambda _seen: None, 5, {}, "answer must be a .row, col. pair"),
        (advise, 5, {}, "answer must be a .row, col. pair"),
        ("luckiest", 5, {}, '"best", "safest" or'),
        ("safest", 0, {}, "1 to 1,000,000,000"),
        ("safest", 1.5, {}, "an integer"),
        ("safest", 5, {"seed": "one"}, "an integer"),
        ("safest", 5, {"against": "best"}, "a list of names"),
    ],
)
def test_bad_input_gets_its_cause(player, games, options, cause):
    with pytest.raises(InputError, match=cause):
        simulate(player, "beginner", games, **{"seed": 1} | options)


def test_the_command_gives_what_the_library_does(sapper):
    asked = ("simulate", "--size", "9x9x20", "--games", 40, "--seed", 5)
    result = simulate("best", "9x9x20", 40, seed=5, against=["safest"])
    assert json.loads(sapper(*asked, "--json", "--jobs", 2).out) == result.to_dict()
    assert sapper(*asked, "--player", "safest").out == f"{result.against['safest']}\n"
    assert sapper(*asked, "--effort", -1)[::2] == (
        1,
        "sapper: The effort is a number from 0 to 10,000.\n",
    )
