"""Grades a board by following the definitions to the letter, with sets of tiles."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from sapper.engine.board import MINE, Grade, Layout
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
    assert layout.start
    around = neighbours(layout.width, layout.height)
    mines = {tile for tile in around if layout.rows[tile.row][tile.col] == MINE}
    opened, undecided = {layout.start}, set(around) - {layout.start}
    used = {Grade.SINGLE}
    while undecided - mines:
        opened = {tile for tile in opened if not undecided.isdisjoint(around[tile])}
        touched = [frozenset(undecided.intersection(around[tile])) for tile in sorted(opened)]
        numbers = [Number(tiles, len(tiles & mines)) for tiles in touched]
        found = list(_single_numbers(numbers))
        if not found:
            used.add(Grade.PAIR)
            found = list(_comparisons(numbers))
        if not found:
            if not deep:
                return Grade.UNKNOWN
            used.add(Grade.DEEP)
            found = [_in_every_layout(numbers, frozenset(undecided), len(undecided & mines))]
            if not found[0].safe:
                return Grade.GUESS
        for safe, mined in found:
            opened |= safe
            undecided -= safe | mined
    return max(used, key=list(Grade).index)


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


def _in_every_layout(numbers: list[Number], undecided: Tiles, total: int) -> Deduction:
    """List the ways to fill each group of linked numbers, and keep those that fit the total."""
    ways = [_ways_to_fill(group) for group in _linked_groups(numbers)]
    loose = undecided.difference(*(number.undecided for number in numbers))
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
