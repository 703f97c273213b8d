from collections import Counter
from random import Random

import numpy as np
import pytest

from sapper.engine import InputError, Profile, generate, profile, read_boards
from sapper.engine.audit.classic import random_classic
from sapper.engine.audit.reference import grader
from sapper.engine.audit.statistics import chi_squared_p
from sapper.engine.errors import SearchCapError
from sapper.engine.generation import search
from sapper.engine.generation.filters import Filters, Need
from sapper.engine.generation.grading import measure
from sapper.engine.generation.search import find_boards
from sapper.engine.generation.stream import stream_boards
from sapper.engine.size import BEGINNER, EXPERT, STANDARD_SIZES, Size


@pytest.mark.parametrize("size", STANDARD_SIZES)
@pytest.mark.parametrize("needs", ["deep", "count"])
def test_the_reference_confirms_what_a_board_needs(size, needs):
    for board in generate(size, 6, seed=1, needs=needs):
        assert board == measure(board)
        assert board.grade == "deep"
        assert profile(board) == grader.profile(board)
        assert getattr(profile(board), needs) > 0


def test_the_reference_confirms_the_profile_of_any_board_up_to_its_first_guess():
    random, grades = Random(1), set()
    for size in [Size(9, 9, 14), Size(12, 6, 12)] * 60:
        board = measure(random_classic(random, size)[0])
        assert profile(board) == grader.profile(board)
        assert (profile(board) == Profile(0, 0, 0)) >= (board.grade == "single")
        grades.add(board.grade)
    assert grades == {"single", "pair", "deep", "guess"}


def test_a_profile_needs_a_start():
    [board] = generate("expert", seed=1)
    [bare] = read_boards("\n".join(board.rows))
    assert profile(bare, start=board.start) == profile(board)
    with pytest.raises(InputError, match="no start"):
        profile(bare)


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ("expert", {}),
        ("beginner", {}),
        ("30x24x40", {}),
        ("5x20x9", {}),
        ("expert", {"hard": True}),
    ],
)
def test_a_range_never_passes_over_a_board_that_is_in_it(size, options):
    """A place's first board is also its first in any range that holds it, however narrow."""
    for place, board in enumerate(generate(size, 150, seed=2, **options)):
        exactly = Filters((board.bbbv, board.bbbv))
        found = find_boards(Size.parse(size), 1, seed=2, first=place, filters=exactly, **options)
        assert found.boards() == [board]


def test_boards_in_a_range_are_equally_likely():
    everything = {board.code for board in generate("6x5x3", 40_000, seed=3) if 3 <= board.bbbv <= 4}
    drawn = Counter(board.code for board in generate("6x5x3", 20_000, seed=4, bbbv=(3, 4)))
    assert set(drawn) == everything
    assert 1e-4 < chi_squared_p(list(drawn.values()))[1] < 1 - 1e-4


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ("expert", {"bbbv": (120, 140)}),
        ("expert", {"bbbv": (225, 9999)}),
        ("beginner", {"bbbv": (8, 10), "needs": "deep"}),
        ("16x16x89", {"bbbv": (120, 130)}),
    ],
)
def test_every_board_is_in_the_range(size, options):
    least, most = options["bbbv"]
    boards = generate(size, 20, seed=5, **options)
    assert all(least <= measure(board).bbbv <= most for board in boards)


def test_what_a_filter_passes_over_is_no_try():
    for size, filters in (EXPERT, Filters((120, 125))), (BEGINNER, Filters(needs=Need.DEEP)):
        assert find_boards(size, 30, seed=6, filters=filters).found["layouts"].max() > 400


def test_the_cap_still_holds_under_a_filter(monkeypatch):
    monkeypatch.setattr(search, "MAX_TRIES", 2)
    with pytest.raises(SearchCapError, match="in 2 tries"):
        generate("expert", 50, seed=7, needs="deep")


def test_a_seed_names_one_filtered_sequence_however_it_is_cut_up():
    filters = Filters((5, 9))
    whole = find_boards(BEGINNER, 3500, seed=8, filters=filters).codes()
    for jobs in (1, 3):
        batches = stream_boards(BEGINNER, 3500, seed=8, filters=filters, jobs=jobs)
        assert [code for batch in batches for code in batch.codes()] == whole


def test_a_rare_range_comes_in_batches_short_enough_to_interrupt():
    batches = stream_boards(BEGINNER, 400, seed=9, filters=Filters((2, 2)))
    assert max(batch.found["layouts"].sum() for batch in batches) < 3_000_000


@pytest.mark.parametrize(
    ("size", "bbbv"),
    [("expert", (1, 20)), ("30x24x1", (9, 9)), ("30x24x2", (3, 3)), ("9x9x28", (70, 80))],
)
def test_a_range_that_next_to_no_board_meets_ends(size, bbbv, monkeypatch):
    monkeypatch.setattr(search, "MAX_LAYOUTS", 200_000)
    monkeypatch.setattr(search, "MAX_CANDIDATES", 20)
    with pytest.raises(InputError, match=f"No {size} board, or next to none, has a 3BV of"):
        generate(size, 100_000, seed=10, bbbv=bbbv)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bbbv": (140, 120)}, "least first"),
        ({"bbbv": (-5, 10)}, "always from 1 to 720"),
        ({"bbbv": (10**30, 10**31)}, "always from 1 to 720"),
        ({"bbbv": 120}, "two integers"),
        ({"bbbv": "120-140"}, "two integers"),
        ({"bbbv": (120.5, 140)}, "two integers"),
        ({"bbbv": np.ones((2, 2), int)}, "two integers"),
        ({"needs": "pair"}, "not 'pair'"),
        ({"needs": np.array(["deep", "count"])}, "'deep' or 'count'"),
    ],
)
def test_a_bad_filter_is_named(options, cause):
    with pytest.raises(InputError, match=cause):
        generate("expert", **options)
