import json
from collections import Counter
from random import Random

import numba
import numpy as np
import pytest

from sapper.engine.audit.reference import clicking, grader
from sapper.engine.board import Grade, Layout
from sapper.engine.generation.batch import GRADES
from sapper.engine.generation.grading import has_no_guess_start, measure
from sapper.engine.kernels.generator.solver import has_coin_toss, solve
from sapper.engine.kernels.simd.plane import all_tiles, load, one_tile, outline
from tests.support.layouts import drawn, first_opening, random_layout

EVERY_SHAPE = [(width, height) for width in range(5, 31) for height in range(5, 25)]


@numba.njit
def _ask_solver(shape, rows, row, col):
    board = all_tiles(shape)
    mines = load(board, rows)
    return solve(board, mines, one_tile(board, row, col))[0], has_coin_toss(board, mines)


def ask_solver(layout):
    """The solver's grade, and whether it sees a coin toss."""
    rows = np.zeros(24, np.uint32)
    for number, row in enumerate(layout.rows):
        rows[number] = sum(1 << col for col, tile in enumerate(row) if tile == "*")
    claim, toss = _ask_solver(outline(layout.width, layout.height), rows, *layout.start)
    return GRADES[claim], toss


def test_solver_checker_and_measures_equal_the_reference_on_every_shape():
    random = Random(1)
    seen = Counter()
    for width, height in EVERY_SHAPE:
        mines = round(width * height * random.uniform(0.08, 0.2))
        layout = random_layout(random, width, height, mines)
        board = measure(layout, deep=False)
        expected = grader.grade(layout, deep=False)
        assert (ask_solver(layout)[0], board.grade) == (expected, expected), layout
        assert board.bbbv == clicking.fewest_clicks(layout), layout
        assert board.opening == first_opening(layout), layout
        seen[expected] += 1
    assert min(seen[grade] for grade in (Grade.SINGLE, Grade.PAIR, Grade.UNKNOWN)) > 50


def test_deep_and_guess_equal_the_reference_and_a_coin_toss_is_always_a_guess():
    random = Random(2)
    seen = Counter()
    for _ in range(500):
        width, height = random.randint(5, 9), random.randint(5, 8)
        layout = random_layout(random, width, height, width * height // random.choice([4, 5]))
        expected = grader.grade(layout)
        assert measure(layout).grade == expected, layout
        seen[expected] += 1
        if ask_solver(layout)[1]:
            assert expected is Grade.GUESS, layout
            seen["toss"] += 1
    assert min(seen[kind] for kind in (Grade.DEEP, Grade.GUESS, "toss")) > 20


@pytest.mark.parametrize(
    ("picture", "grade"),
    [
        ("*.... ..... ..S.. ..... .....", Grade.SINGLE),
        (".*.*. ..... ..S.. ..... .....", Grade.PAIR),
        ("..*.. ***.. ..... ..... ....S", Grade.DEEP),  # only the total says the corner is safe
        ("*.*.. ***.. ..... ..... ....S", Grade.GUESS),
        ("S*... ..... ..... ..... .....", Grade.DEEP),  # the one mine must touch the 1
    ],
)
def test_grades_of_drawn_boards(picture, grade):
    assert measure(drawn(picture)).grade == grader.grade(drawn(picture)) == grade


def test_a_board_without_a_start_has_no_opening_and_no_grade():
    board = measure(drawn("*.... ..... ..... ..... ....*"))
    assert (board.bbbv, board.opening, board.grade) == (1, None, None)


def test_a_grade_that_needs_the_analyser_is_unknown_once_time_is_up():
    assert measure(drawn("*.*.. ***.. ..... ..... ....S"), seconds=-1).grade is Grade.UNKNOWN


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("*.... ..... ..S.. ..... .....", True),
        ("..... .*... ..S.. ..... .....", False),
        ("*.... ..... ...S. ..... .....", False),
        ("*.... ..... ..... ..S.. .....", False),
        ("*.... ..... ..... ..... .....", False),
    ],
)
def test_a_no_guess_start_is_a_zero_away_from_the_edges(picture, expected):
    assert has_no_guess_start(drawn(picture)) is expected


def test_3bv_equals_what_real_games_state(test_data):
    games = [
        json.loads(line) for line in (test_data / "real-boards.jsonl").read_text().splitlines()
    ]
    assert games
    for game in games:
        assert measure(Layout(tuple(game["rows"]), None)).bbbv == game["bbbv"], game
