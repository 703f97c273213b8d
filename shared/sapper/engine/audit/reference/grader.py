"""Grades and profiles a board by following the definitions to the letter, with sets of tiles."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from sapper.engine.board import MINE, Grade, Layout, Profile
from sapper.engine.size import Tile, neighbours

Tiles = frozenset[Tile]


class Number(NamedTuple):
    undecided: Tiles
    missing: int


class Deduction(NamedTuple):
    safe: Tiles
    mined: Tiles


def grade(layout: Layout, *, deep: bool = True) -> Grade:
    """The least logic that clears the board; without `deep`, UNKNOWN where comparisons stall."""
    needed = set()
    for logic in _stalls(layout, deep=deep):
        if logic is None:
            return Grade.GUESS if deep else Grade.UNKNOWN
        needed.add(logic)
    return Grade.DEEP if needed - {"pair"} else Grade.PAIR if needed else Grade.SINGLE


def profile(layout: Layout) -> Profile:
    """Of a board that needs a guess, the stalls before it."""
    stalls = Counter(_stalls(layout, deep=True))
    return Profile(stalls["pair"], stalls["deep"], stalls["count"])


def _stalls(layout: Layout, *, deep: bool) -> Iterator[str | None]:
    """Play the board, naming the logic that gets past each stall. None ends it: none does."""
    assert layout.start
    around = neighbours(layout.width, layout.height)
    mines = {tile for tile in around if layout.rows[tile.row][tile.col] == MINE}
    opened, undecided = {layout.start}, set(around) - {layout.start}
    while undecided - mines:
        opened = {tile for tile in opened if not undecided.isdisjoint(around[tile])}
        touched = [frozenset(undecided.intersection(around[tile])) for tile in sorted(opened)]
        numbers = [Number(tiles, len(tiles & mines)) for tiles in touched]
        found = list(_single_numbers(numbers))
        if not found:
            total = len(undecided & mines)
            logic, found = _past_a_stall(numbers, frozenset(undecided), total, deep=deep)
            yield logic
            if logic is None:
                return
        for safe, mined in found:
            opened |= safe
            undecided -= safe | mined


def _past_a_stall(
    numbers: list[Number], undecided: Tiles, total: int, *, deep: bool
) -> tuple[str | None, list[Deduction]]:
    if found := list(_comparisons(numbers)):
        return "pair", found
    if not deep:
        return None, []
    ways = [_ways_to_fill(group) for group in _linked_groups(numbers)]
    if found := [shared for group in ways if any(shared := _in_every_way(group))]:
        return "deep", found
    loose = undecided.difference(*(number.undecided for number in numbers))
    counted = _in_every_layout(ways, loose, undecided, total)
    return ("count", [counted]) if counted.safe else (None, [])


def _single_numbers(numbers: list[Number]) -> Iterator[Deduction]:
    for tiles, missing in numbers:
        if missing == 0:
            yield Deduction(safe=tiles, mined=frozenset())
        elif missing == len(tiles):
            yield Deduction(safe=frozenset(), mined=tiles)


def _comparisons(numbers: list[Number]) -> Iterator[Deduction]:
    for a, b in permutations(numbers, 2):
        if a.undecided & b.undecided and a.undecided != b.undecided:
            own = a.undecided - b.undecided
            if a.missing - b.missing == len(own):
                yield Deduction(safe=b.undecided - a.undecided, mined=own)


def _in_every_way(ways: list[Deduction]) -> Deduction:
    safe, mined = zip(*ways, strict=True)
    return Deduction(frozenset.intersection(*safe), frozenset.intersection(*mined))


def _in_every_layout(
    ways: list[list[Deduction]], loose: Tiles, undecided: Tiles, total: int
) -> Deduction:
    """Of the ways to fill each group of linked numbers, keep those that fit the total."""
    mine_counts = [{len(way.mined) for way in group} for group in ways]
    can_be_safe, can_be_mined = set[Tile](), set[Tile]()
    for index, group in enumerate(ways):
        others = _sums([*mine_counts[:index], *mine_counts[index + 1 :]])
        for way, elsewhere in product(group, others):
            if 0 <= total - len(way.mined) - elsewhere <= len(loose):
                can_be_safe |= way.safe
                can_be_mined |= way.mined
    left_over = {total - used for used in _sums(mine_counts)} & set(range(len(loose) + 1))
    if min(left_over) < len(loose):
        can_be_safe |= loose
    if max(left_over) > 0:
        can_be_mined |= loose
    return Deduction(safe=undecided - can_be_mined, mined=undecided - can_be_safe)


def _sums(choices: list[set[int]]) -> set[int]:
    sums = {0}
    for choice in choices:
        sums = {so_far + one for so_far in sums for one in choice}
    return sums


def _linked_groups(numbers: list[Number]) -> Iterator[list[Number]]:
    left = list(numbers)
    while left:
        group = [left.pop()]
        for number in group:
            group += [other for other in left if other.undecided & number.undecided]
            left = [other for other in left if not other.undecided & number.undecided]
        yield group


def _ways_to_fill(group: list[Number]) -> list[Deduction]:
    ways = [Deduction(frozenset(), frozenset())]
    for tile in dict.fromkeys(tile for number in group for tile in number.undecided):
        touching = [number for number in group if tile in number.undecided]
        ways = [
            way
            for safe, mined in ways
            for way in (Deduction(safe | {tile}, mined), Deduction(safe, mined | {tile}))
            if all(
                len(tiles & way.mined) <= missing <= len(tiles - way.safe)
                for tiles, missing in touching
            )
        ]
    return ways
