import json

import pytest
from pydantic_core import to_json

from sapper.api.puzzles import schemas, stock
from sapper.api.puzzles.turning import turned
from sapper.engine import Position, analyze
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle
from tests.support.problems import detail_of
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
    wait_for(
        lambda: api.app.state.services.puzzles.take(Pattern.COUNT), "a puzzle to be made ahead"
    )


def test_a_client_that_outruns_the_search_gets_an_earlier_puzzle_turned(monkeypatch):
    monkeypatch.setattr(stock, "SEARCH_SECONDS", -1e9)
    puzzles = stock.PuzzleStock(work_queue=None)
    made = (json.loads(puzzles.make(Pattern.CHAIN, float("inf"))) for _ in "12")
    first, second = ("".join(puzzle["rows"]) for puzzle in made)
    assert first != second
    assert sorted(first) == sorted(second)


@pytest.mark.parametrize("orientation", range(1, 8))
@pytest.mark.parametrize("pattern", [Pattern.ONE_TWO, Pattern.CHAIN, Pattern.COUNT])
def test_a_turned_puzzle_has_its_answer_proof_and_layouts_turned_too(pattern, orientation):
    before = json.loads(to_json(new_puzzle(pattern, seed=1).to_dict()))
    after = json.loads(turned(to_json(before), orientation))
    assert after["rows"] != before["rows"]
    analysis = analyze(Position(after["rows"], after["mines"])).to_dict()
    assert (after["safe"], after["mined"]) == (analysis["safe"], analysis["mined"])
    assert as_seen(after, after) == as_seen(before, before)


def as_seen(part, puzzle):
    """With each tile as what is around it, which no turn changes."""
    if isinstance(part, list):
        return sorted((as_seen(each, puzzle) for each in part), key=repr)
    if not isinstance(part, dict):
        return part
    if "row" not in part:
        return {name: as_seen(each, puzzle) for name, each in part.items() if name != "rows"}
    return sorted(
        ((row - part["row"]) ** 2 + (col - part["col"]) ** 2, symbol)
        for row, symbols in enumerate(puzzle["rows"])
        for col, symbol in enumerate(symbols)
    )


def test_the_first_request_for_any_pattern_finds_a_puzzle_ready():
    puzzles = stock.PuzzleStock(work_queue=None)
    puzzles.prepare()
    assert [json.loads(puzzles.take(it))["pattern"] for it in Pattern] == list(Pattern)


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
