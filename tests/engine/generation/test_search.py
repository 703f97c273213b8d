import hashlib
import statistics
from random import Random

import pytest

from sapper.engine.audit.reference import grader
from sapper.engine.board import Grade
from sapper.engine.errors import InputError, SearchCapError
from sapper.engine.formats import Format, write
from sapper.engine.generation import search
from sapper.engine.generation.grading import has_no_guess_start, measure
from sapper.engine.generation.search import find_boards
from sapper.engine.generation.stream import stream_boards
from sapper.engine.kernels.records import PAIR
from sapper.engine.size import BEGINNER, EXPERT, STANDARD_SIZES, Size, most_mines

EVERY_SHAPE = [(width, height) for width in range(5, 31) for height in range(5, 25)]


def assert_is_no_guess(board, size, grades=(Grade.SINGLE, Grade.PAIR)):
    assert (board.width, board.height, board.mines) == (size.width, size.height, size.mines)
    assert has_no_guess_start(board)
    assert board == measure(board)
    assert board.grade in grades


@pytest.mark.parametrize("size", STANDARD_SIZES.values(), ids=str)
@pytest.mark.parametrize("hard", [False, True])
def test_the_reference_confirms_standard_boards(size, hard):
    batch = find_boards(size, 6, seed=1, hard=hard)
    assert batch.disagreements == 0
    for board in batch.boards():
        assert_is_no_guess(board, size, [Grade.DEEP] if hard else [Grade.SINGLE, Grade.PAIR])
        assert grader.grade(board) == board.grade


def test_every_custom_shape_works_at_its_sparsest_its_densest_and_between():
    random = Random(3)
    for width, height in EVERY_SHAPE:
        most = most_mines(width, height)
        for mines in (1, random.randint(2, most), most):
            size = Size(width, height, mines)
            (board,) = find_boards(size, 1, seed=4).boards()
            assert_is_no_guess(board, size)
        if random.random() < 0.03:
            assert grader.grade(board) == board.grade


def test_repair_does_not_clump_the_mines():
    boards = find_boards(Size(30, 24, 251), 40, seed=5).boards()
    assert statistics.mean(board.bbbv for board in boards) >= 340


def test_json_lines_are_the_boards_written_one_by_one():
    batch = find_boards(Size(7, 19, 20), 30, seed=6)
    boards = batch.boards()
    assert len(boards) == 30
    assert boards == [measure(board) for board in boards]
    assert batch.json_lines() == b"".join(write(board, Format.JSON) for board in boards)
    assert batch.codes() == [board.code for board in boards]


def test_no_boards_is_no_error():
    assert find_boards(EXPERT, 0).json_lines() == b""


def test_a_seed_names_one_sequence_however_it_is_cut_up():
    whole = find_boards(BEGINNER, 3000, seed=7).json_lines()
    for jobs in (1, 3):
        batches = stream_boards(BEGINNER, 3000, seed=7, jobs=jobs)
        assert b"".join(batch.json_lines() for batch in batches) == whole
    assert len(set(whole.splitlines())) == 3000


def test_other_seeds_and_no_seed_give_other_boards():
    seeds = [0, 1, -1, 2**64, 2**64 + 1, None, None]
    assert len({find_boards(EXPERT, 1, seed=seed).json_lines() for seed in seeds}) == len(seeds)


@pytest.mark.parametrize(
    ("size", "hard", "digest"),
    [
        ("beginner", False, "d44de83381d95528"),
        ("intermediate", False, "c0c1973b2d0af1c7"),
        ("expert", False, "074cb11ab2900c0a"),
        ("expert", True, "c879c8cce595feea"),
        ("20x20x60", False, "83dffe2944f013f0"),
        ("30x24x251", False, "69972346ad633e25"),
    ],
)
def test_what_a_seed_gives_never_changes(size, hard, digest):
    codes = " ".join(b.code for b in find_boards(Size.parse(size), 20, seed=1, hard=hard).boards())
    assert hashlib.sha256(codes.encode()).hexdigest()[:16] == digest


def test_hard_boards_come_in_standard_sizes_only():
    with pytest.raises(InputError, match="not in 10x10x12"):
        find_boards(Size(10, 10, 12), 1, hard=True)


def test_the_cap_is_an_error(monkeypatch):
    monkeypatch.setattr(search, "MAX_TRIES", 2)
    with pytest.raises(SearchCapError, match="No expert board passed its tests in 2 tries"):
        find_boards(EXPERT, 50, seed=8)


def test_the_boards_of_a_lying_solver_are_dropped_counted_and_logged(monkeypatch, caplog):
    honest = search.find_candidates
    lies = iter([True, True])

    def lying(dimensions, records, pending, key, first, hard, *tries):
        lie = next(lies, False)
        result = honest(dimensions, records, pending, key, first, hard or lie, *tries)
        if lie:
            records["claim"][pending] = PAIR
        return result

    monkeypatch.setattr(search, "find_candidates", lying)
    batch = find_boards(EXPERT, 10, seed=9)
    assert batch.disagreements == 20
    assert "The checker contradicted the solver" in caplog.text
    for board in batch.boards():
        assert_is_no_guess(board, EXPERT)
