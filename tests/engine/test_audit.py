import json
from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from sapper.engine.audit import agreement, classic, dailies, hard, no_guess, report
from sapper.engine.audit.statistics import chi_squared_p, same_shares_p, wilson_interval
from sapper.engine.board import Grade, Profile
from sapper.engine.generation import daily, search
from sapper.engine.generation.filters import Filters, Need
from sapper.engine.generation.grading import measure
from sapper.engine.kernels.records import PAIR
from sapper.engine.size import Size, Tile

SMALL = {"uniformity": 20_000, "brute_force": 40, "no_guess": 64, "hard": 9, "hard_uniformity": 20}


@pytest.fixture(autouse=True)
def _small(monkeypatch):
    checks = [replace(check, count=SMALL.get(check.name, 60)) for check in report.CHECKS]
    monkeypatch.setattr(report, "CHECKS", checks)
    monkeypatch.setattr(no_guess, "LISTED", Size(6, 5, 2))


def faults(name):
    checks = [check for check in report.CHECKS if check.name == name]
    result = report.run_audit(checks, 1, None, lambda _steps: None)
    assert not result["passed"]
    return " ".join(result["checks"][0]["faults"])


def test_a_sound_build_passes_and_touches_no_data_and_shows_no_daily(sapper, tmp_path):
    status, out, _ = sapper("audit", "--json", "--seed", 1, secret="a secret of some length")
    assert (status, json.loads(out)["passed"]) == (0, True)
    assert "the one in SAPPER_SECRET" in out
    board = next(daily.daily_candidates("a secret of some length", dailies.FIRST_DAY)).board
    assert not any(text in out for text in (board.code, "a secret of some length", '"rows"'))
    assert list(tmp_path.iterdir()) == []


def test_a_fault_is_printed_and_fails_the_command(sapper, monkeypatch):
    monkeypatch.setattr(agreement.clicking, "fewest_clicks", lambda _layout: 0)
    status, out, err = sapper("audit")
    assert status == 1
    assert "FAIL  3BV, counted two ways" in out
    assert err.endswith("sapper: The audit failed: bbbv.\n")


def test_a_repeated_daily_is_found(monkeypatch):
    same = daily.daily_candidates
    monkeypatch.setattr(dailies, "daily_candidates", lambda key, _day: same(key, date(2030, 1, 1)))
    assert "repeats that of 2026-11-01" in faults("dailies")


def test_a_daily_at_the_cap_is_found(monkeypatch):
    monkeypatch.setattr(search, "MAX_TRIES", 1)
    assert "passed its tests" in faults("dailies")


def test_a_daily_that_fails_its_tests_is_found(monkeypatch):
    boards = search.find_boards(daily.SIZE, 50, seed=1).boards()
    easy = next(board for board in boards if board.grade == "single")
    found = replace(next(daily.daily_candidates("", dailies.FIRST_DAY)), board=easy)
    monkeypatch.setattr(dailies, "daily_candidates", lambda _key, _day: iter([found]))
    assert "single numbers clear it" in faults("dailies")


def test_a_solver_that_lies_is_found(monkeypatch):
    honest = search.find_candidates

    def lying(dimensions, records, pending, *rest):
        result = honest(dimensions, records, pending, *rest)
        records["claim"][pending[records["tries"][pending] == 1]] = PAIR
        return result

    monkeypatch.setattr(search, "find_candidates", lying)
    assert "was wrong about" in faults("no_guess")


def test_a_board_that_got_past_the_checker_is_found(monkeypatch):
    honest = search.check

    def careless(width, height, found, pending, **options):
        honest(width, height, found, pending, **options)
        found["mines"][pending, 0] ^= 1

    monkeypatch.setattr(search, "check", careless)
    assert "is not the Beginner board that it claims" in faults("no_guess")


def test_mines_at_the_first_dig_or_too_few_are_found(monkeypatch):
    lay = classic.lay_classic
    monkeypatch.setattr(classic, "lay_classic", lambda size, seed, _: lay(size, seed, Tile(0, 0)))
    assert "Clear 3 × 3 block" in faults("classic")
    monkeypatch.setattr(classic, "lay_classic", lambda size, *at: lay(replace(size, mines=1), *at))
    assert "Exact mine count" in faults("classic")


@pytest.mark.parametrize("rule", range(3))
def test_a_wrong_deduction_by_any_rule_is_found(monkeypatch, rule):
    honest = agreement.probe_checker

    def mistaken(*arguments):
        proved = honest(*arguments)
        proved[rule] = proved[rule, ::-1].copy()
        return proved

    monkeypatch.setattr(agreement, "probe_checker", mistaken)
    assert "brute force differ" in faults("brute_force")


def test_a_bias_is_found(monkeypatch):
    honest = no_guess.stream_boards

    def biased(size, count, *, seed):
        yield from honest(size, count - 400, seed=seed)
        for _ in range(40):
            yield from honest(size, 10, seed=seed)

    monkeypatch.setattr(no_guess, "stream_boards", biased)
    assert "not drawn uniformly" in faults("uniformity")


def test_a_hard_board_that_only_needs_a_count_is_found(monkeypatch):
    monkeypatch.setattr(hard, "HARD_TO_PLAY", Filters(needs=Need.COUNT))
    assert "never needs the numbers together" in faults("hard")


def test_a_wrong_profile_is_found(monkeypatch):
    monkeypatch.setattr(hard, "profile_of", lambda _board: Profile(0, 99, 0))
    assert "another profile" in faults("hard")


def test_a_bias_among_hard_boards_is_found(monkeypatch):
    monkeypatch.setattr(hard, "HARD_TO_PLAY", Filters((130, 139), Need.DEEP))
    assert "not drawn uniformly: by 3BV" in faults("hard_uniformity")


@pytest.mark.parametrize(
    ("grade", "fault"),
    [(Grade.GUESS, "The reference grades"), (Grade.UNKNOWN, "The checker could not grade")],
)
def test_a_wrong_or_missing_grade_is_found(monkeypatch, grade, fault):
    monkeypatch.setattr(classic, "measure", lambda layout: replace(measure(layout), grade=grade))
    assert fault in faults("guesses")


def test_the_formulas_give_the_values_in_the_tables():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    # On 100 degrees of freedom, 124.342 is the point with 5% above it.
    spread = (124.342 * 10 / 100) ** 0.5
    statistic, p = chi_squared_p([10, *[10 + spread, 10 - spread] * 50])
    assert (statistic, p) == pytest.approx((124.342, 0.05), rel=1e-2)
    # 7.815 is that point on 3 degrees, of which the two rare kinds together are one.
    ours = Counter(a=100 + 13.98, b=100 - 13.98, c=50, rare=4)
    theirs = Counter(a=100 - 13.98, b=100 + 13.98, c=50, rarer=4)
    assert same_shares_p(ours, theirs) == pytest.approx(0.05, rel=0.05)
