import json
from functools import partial
from itertools import pairwise

import pytest
from pydantic_core import to_json

from sapper.api.puzzles import schemas, stock
from sapper.api.puzzles.turning import turned
from sapper.engine import Position, analyze
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.puzzles.lessons import new_puzzle
from tests.support.problems import detail_of
from tests.support.workers import occupied

WALL = {"rows": ["????????????", "????????????", "11211???????"], "mines": 6}


@pytest.fixture(autouse=True)
def _small_stock_and_no_hurry(monkeypatch, stopped_clock):
    monkeypatch.setattr(stock, "FRESH", 1)


def test_each_listed_pattern_has_puzzles(api):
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


def test_a_class_behind_one_address_gets_puzzles_while_the_pool_is_busy(open_context, start_api):
    http = start_api(open_context(rate_limit=20))
    path = "/api/v1/puzzles/next?pattern=chain"
    first = http.get(path).json()
    with occupied(http):
        answers = [http.get(path).raise_for_status().json() for _ in range(199)]
    rows = [puzzle["rows"] for puzzle in (first, *answers)]
    assert all(one != following for one, following in pairwise(rows))
    assert http.get("/api/v1/boards/next?size=beginner").is_success


@pytest.mark.parametrize(
    ("pattern", "seed", "looks"), [(Pattern.HOLE, 2, 4), (Pattern.TWO_TWO_TWO, 577, 2)]
)
def test_a_symmetric_puzzle_that_is_found_again_and_again_never_follows_itself(
    monkeypatch, open_context, start_api, pattern, seed, looks
):
    symmetric = new_puzzle(pattern, seed)
    monkeypatch.setattr(stock, "new_puzzle", lambda _: symmetric)
    get = partial(start_api(open_context()).get, "/api/v1/puzzles/next")
    answers = [get(params={"pattern": pattern}) for _ in range(200)]
    rows = [tuple(answer.json()["rows"]) for answer in answers]
    assert len(set(rows)) == looks
    assert all(one != following for one, following in pairwise(rows))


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
