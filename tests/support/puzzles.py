"""Checks a puzzle by brute force."""

from itertools import combinations

from sapper.engine.analysis.puzzles.puzzle import Puzzle
from sapper.engine.position import Position
from sapper.engine.size import Tile, neighbours
from tests.support.proofs import Facts, assert_proof_holds, claims, consequences


def assert_is_honest(puzzle: Puzzle) -> None:
    """Its answer is all that it proves, its steps prove that, and its layouts refute the rest."""
    seen = puzzle.position
    around = neighbours(seen.width, seen.height)
    answer = _answer(puzzle)
    assert answer
    assert answer == consequences(seen, _numbers(seen), {}, with_total=True)
    assert_proof_holds(seen, puzzle.steps)
    assert answer == {tile: it for step in puzzle.steps for tile, it in claims(step).items()}

    for layout in puzzle.layouts:
        assert all(seen[tile] == "?" for tile in layout)
        mines = {*layout, *(tile for tile in around if seen[tile] == "*")}
        assert len(mines) == seen.mines
        for tile in around:
            assert not seen[tile].isdigit() or int(seen[tile]) == len(mines & set(around[tile]))
    for tile in around:
        if seen[tile] == "?":
            states = {tile in layout for layout in puzzle.layouts}
            assert states == ({answer[tile]} if tile in answer else {False, True})


def assert_needs_its_pattern(puzzle: Puzzle) -> None:
    """Fewer numbers than the pattern has decide no tile, and the numbers are the pattern's own."""
    seen, name, level = puzzle.position, puzzle.pattern.value, puzzle.pattern.level
    numbers = _numbers(seen)

    def moves(size: int) -> list[tuple[Tile, ...]]:
        return [group for group in combinations(numbers, size) if consequences(seen, group, {})]

    if level == 1:
        found = {mine for one in moves(1) for mine in consequences(seen, one, {}).values()}
        assert found == {name == "all-mines"}
        assert all(step.rule == "single" for step in puzzle.steps)
        return
    assert not moves(1)
    assert bool(moves(2)) == (level < 4)
    assert bool(consequences(seen, numbers, {})) == (level < 5)
    if level < 4:
        _assert_no_simpler_comparison(seen, name, moves(2))


def _assert_no_simpler_comparison(seen: Position, name: str, pairs: list[tuple[Tile, ...]]) -> None:
    needs = {pair: sorted(_need(seen, number) for number in pair) for pair in pairs}
    if name != "pair":
        assert ([1, 2] if name.startswith("1-2") else [1, 1]) in needs.values()
    around = neighbours(seen.width, seen.height)
    for pair in pairs:
        tiles = [tile for number in pair for tile in around[number] if seen[tile] == "?"]
        is_wall = 1 in (len({tile.row for tile in tiles}), len({tile.col for tile in tiles}))
        if is_wall and needs[pair] == sorted(int(seen[number]) for number in pair):
            # The 1-1 is the first comparison taught. A 1-2 is also each end of a longer line.
            assert needs[pair] != [1, 1] or name == "1-1"
            assert needs[pair] != [1, 2] or name.startswith(("1-1", "1-2", "hole"))


def _answer(puzzle: Puzzle) -> Facts:
    return dict.fromkeys(puzzle.safe, False) | dict.fromkeys(puzzle.mined, True)


def _numbers(seen: Position) -> list[Tile]:
    """Those that touch a covered tile."""
    around = neighbours(seen.width, seen.height)
    return [it for it in around if seen[it].isdigit() and any(seen[t] == "?" for t in around[it])]


def _need(seen: Position, number: Tile) -> int:
    around = neighbours(seen.width, seen.height)[number]
    return int(seen[number]) - sum(seen[tile] == "*" for tile in around)
