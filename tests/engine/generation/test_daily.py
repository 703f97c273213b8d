from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

import pytest

from sapper.engine.audit.reference import clicking, grader
from sapper.engine.board import Grade, Layout, transposed
from sapper.engine.errors import SearchCapError
from sapper.engine.generation import daily, search
from sapper.engine.generation.daily import daily_candidates, daily_faults, difficulty
from sapper.engine.generation.fingerprint import fingerprint
from sapper.engine.generation.grading import has_no_guess_start, measure
from sapper.engine.generation.search import find_boards
from sapper.engine.kernels.records import PAIR
from sapper.engine.size import EXPERT, INTERMEDIATE, Tile
from tests.support.layouts import first_opening

DAY = date(2026, 11, 1)


def first(secret="secret", day=DAY):
    return next(daily_candidates(secret, day))


def test_the_reference_confirms_all_four_tests():
    for offset in range(40):
        found = first(day=DAY + timedelta(offset))
        assert has_no_guess_start(found.board)
        assert grader.grade(found.board) is Grade.PAIR
        assert 12 <= first_opening(found.board) <= 70
        assert 52 <= clicking.fewest_clicks(found.board) <= 81
        assert sum(found.rejections.values()) == found.tries - 1
        assert daily_faults(found.board) == []


@pytest.mark.parametrize(
    ("day", "tries", "code"),
    [
        ("2026-11-01", 4, "ARAQDA0BCRBhAABKQCAAAAQsIBaIAIAAAg4YQAAQAIEgIBAAOgAA36a147cf"),
        ("2028-02-29", 3, "ARAQBQgKAAAPQBGGwCAQAAECAxAiAAmQAAAACGgBCogIAEAAgQAA4f83d122"),
        ("2036-10-28", 1, "ARAQBAYAEBAABkAQAAAIQIwRQlAFQCACigBAAkAIAIiAANkAUQAA723d6e8a"),
    ],
)
def test_what_a_secret_and_a_date_give_never_changes(day, tries, code):
    found = first("a fixed secret", date.fromisoformat(day))
    assert (found.tries, found.board.code) == (tries, code)


def test_another_secret_gives_another_board():
    assert first("one").board != first("two").board


def test_a_repeat_takes_a_later_try():
    one, two, three = islice(daily_candidates("secret", DAY), 3)
    assert one.tries < two.tries < three.tries
    assert [each.rejections["repeat"] for each in (one, two, three)] == [0, 1, 2]
    assert len({one.fingerprint, two.fingerprint, three.fingerprint}) == 3


def test_the_cap_is_an_error_and_no_test_is_relaxed(monkeypatch):
    monkeypatch.setattr(daily, "BBBV_BAND", (300, 301))
    with pytest.raises(SearchCapError, match="No Daily for 2026-11-01 passed its tests in 400"):
        first()


def test_a_solver_that_always_lies_gives_no_daily(monkeypatch):
    honest = search.find_candidates

    def lying(dimensions, records, pending, key, place, _hard, *tries):
        result = honest(dimensions, records, pending, key, place, True, *tries)
        records["claim"] = PAIR
        return result

    monkeypatch.setattr(search, "find_candidates", lying)
    with pytest.raises(SearchCapError):
        first()


def test_both_bands_include_their_bounds():
    boards = find_boards(INTERMEDIATE, 5000, seed=1).boards()
    pairs = [board for board in boards if board.grade is Grade.PAIR]
    passing = [board for board in pairs if not daily_faults(board)]
    for name, band in (("opening", (12, 70)), ("bbbv", (52, 81))):
        values = [getattr(board, name) for board in passing]
        assert (min(values), max(values)) == band


def test_faults_are_named():
    board = first().board
    easy = next(b for b in find_boards(INTERMEDIATE, 20, seed=1).boards() if b.grade == "single")
    (hard,) = find_boards(INTERMEDIATE, 1, seed=1, hard=True).boards()
    assert "single numbers clear it" in daily_faults(easy)
    assert "comparisons do not clear it" in daily_faults(hard)
    assert "stated 3BV" in daily_faults(replace(board, bbbv=board.bbbv + 1))[0]
    assert "its start" in daily_faults(measure(Layout(board.rows, None)))[0]
    assert "not 16 × 16" in daily_faults(find_boards(EXPERT, 1).boards()[0])[0]


def test_the_fingerprint_ignores_turns_mirrors_and_the_start_but_not_a_moved_mine():
    found = first()
    rows = found.board.rows
    for _ in range(4):
        rows = transposed(rows)[::-1]
        assert fingerprint(Layout(rows, None)) == found.fingerprint
        assert fingerprint(Layout(rows[::-1], None)) == found.fingerprint
    shifted = Layout((*rows[1:], rows[0]), Tile(found.board.start.row - 1, found.board.start.col))
    assert fingerprint(shifted) != found.fingerprint


def test_the_three_words_split_the_dailies_about_evenly_and_follow_the_profile():
    days = (date(2030, 1, 1) + timedelta(offset) for offset in range(900))
    boards = [next(daily_candidates("a secret", day)).board for day in days]
    words = Counter(map(difficulty, boards))
    assert all(0.25 < words[word] / len(boards) < 0.4 for word in ("easy", "medium", "tough"))
    for board in boards[:40]:
        assert (difficulty(board) == "tough") == (grader.profile(board).pair > 1)


def test_the_word_for_a_date_never_changes():
    days = (date(2030, 1, 1) + timedelta(offset) for offset in range(20))
    words = (difficulty(next(daily_candidates("a secret", day)).board) for day in days)
    assert "".join(word[0] for word in words) == "tmmttettmttemmtmtmtm"
