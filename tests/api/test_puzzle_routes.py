import pytest

from sapper.api.puzzles import schemas, stock
from sapper.engine.analysis.hints.patterns import Pattern
from tests.support.problems import detail_of
from tests.support.puzzles import assert_is_honest
from tests.support.waiting import wait_for

WALL = {"rows": ["????????????", "????????????", "11211???????"], "mines": 6}


@pytest.fixture(autouse=True)
def _small_stock_and_no_hurry(monkeypatch, stopped_clock):
    monkeypatch.setattr(stock, "READY", 1)


def test_each_listed_pattern_has_puzzles_and_the_stock_is_made_good(api):
    patterns = schemas.Patterns(**api.get("/api/v1/patterns").json()).patterns
    assert len(patterns) >= 16
    assert [it.level for it in patterns] == sorted(it.level for it in patterns)
    for pattern in patterns:
        answers = [api.get("/api/v1/puzzles/next", params={"pattern": pattern.id}) for _ in "12"]
        assert answers[0].headers["cache-control"] == "no-store"
        first, second = (schemas.Puzzle(**answer.json()) for answer in answers)
        assert first.model_dump(mode="json") == answers[0].json()
        assert first.pattern == first.steps[0].pattern == pattern.id
        assert first.rows != second.rows
    wait_for(lambda: api.app.state.puzzles.take(Pattern.COUNT), "a puzzle to be made ahead")


def test_a_client_that_outruns_the_search_gets_an_earlier_puzzle_turned(monkeypatch):
    monkeypatch.setattr(stock, "SEARCH_SECONDS", -1e9)
    puzzles = stock.PuzzleStock(work_queue=None)
    first, second = (puzzles.make(Pattern.CHAIN, float("inf")) for _ in "12")
    assert sorted("".join(first.position.rows)) == sorted("".join(second.position.rows))
    assert_is_honest(second)


@pytest.mark.parametrize("query", ["", "?pattern=1-9"])
def test_an_unknown_pattern_is_refused_by_name(api, query):
    assert "pattern" in detail_of(api.get(f"/api/v1/puzzles/next{query}"), 422)


def test_a_mistake_becomes_a_puzzle_and_a_forced_guess_does_not(api):
    path = "/api/v1/puzzles/from-mistake"
    answer = api.post(path, json=WALL | {"tile": {"row": 1, "col": 1}}).json()
    puzzle = schemas.MistakePuzzle(**answer)
    assert puzzle.model_dump(mode="json") == answer
    assert {"row": 1 - puzzle.origin.row, "col": 1 - puzzle.origin.col} in answer["mined"]
    forced = {"rows": ["?1?"], "mines": 1, "tile": {"row": 0, "col": 0}}
    assert "no puzzle here" in detail_of(api.post(path, json=forced), 422)
    assert "No layout fits" in detail_of(api.post(path, json=forced | {"mines": 2}), 422)
