"""What follows from some of a position's numbers, given the tiles already proved."""

import time
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from sapper.engine.analysis.chances import (
    GaveUpError,
    covered,
    grid_of,
    known_mines,
    mine_chances,
    narrowed,
    tiles_where,
)
from sapper.engine.position import Position
from sapper.engine.size import Tile, neighbours

Facts: TypeAlias = dict[Tile, bool]  # True for a mine


class Rule(StrEnum):
    """From the simplest to the hardest."""

    SINGLE = "single"
    PAIR = "pair"
    DEEP = "deep"
    COUNT = "count"


class Clue(NamedTuple):
    """`need` of these tiles are mines."""

    need: int
    tiles: frozenset[Tile]


class Inference(NamedTuple):
    rule: Rule
    numbers: tuple[Tile, ...]  # of a pair, the first is the one whose own tiles are mines
    facts: Facts  # what it adds, which may be nothing
    premises: Collection[Tile] = ()  # the proved tiles that it may rest on


class Evidence:
    def __init__(self, position: Position, deadline: float) -> None:
        self.position = position
        self.deadline = deadline
        self.grid = grid_of(position)
        self.around = neighbours(position.width, position.height)
        undecided = frozenset(tiles_where(covered(self.grid)))
        self.defused = frozenset(tiles_where(known_mines(self.grid)))
        self.clues = {
            tile: Clue(int(symbol) - len(self.defused.intersection(around)), tiles)
            for (tile, around), symbol in zip(
                self.around.items(), "".join(position.rows), strict=True
            )
            if symbol.isdigit() and (tiles := undecided.intersection(around))
        }

    def watch_clock(self) -> None:
        if time.monotonic() > self.deadline:
            raise GaveUpError

    def clue(self, number: Tile, known: Facts) -> Clue:
        """What a number still needs, of the tiles that are still undecided."""
        need, tiles = self.clues[number]
        decided = known.keys() & tiles
        return Clue(need - sum(map(known.__getitem__, decided)), tiles - decided)

    def single(self, number: Tile, known: Facts) -> Inference:
        need, tiles = self.clue(number, known)
        if 0 < need < len(tiles):
            return Inference(Rule.SINGLE, (number,), {})
        are_mines = need > 0
        premises = _proved(self.clues[number].tiles, known, mined=not are_mines)
        return Inference(Rule.SINGLE, (number,), dict.fromkeys(tiles, are_mines), premises)

    def pair(self, greater: Tile, lesser: Tile, known: Facts) -> Inference:
        ours, theirs = self.clue(greater, known), self.clue(lesser, known)
        own = ours.tiles - theirs.tiles
        if ours.need - theirs.need != len(own):
            return Inference(Rule.PAIR, (greater, lesser), {})
        facts = dict.fromkeys(own, True) | dict.fromkeys(theirs.tiles - ours.tiles, False)
        ours, theirs = self.clues[greater], self.clues[lesser]
        premises = _proved(ours.tiles - theirs.tiles, known, mined=False)
        premises += _proved(theirs.tiles - ours.tiles, known, mined=True)
        return Inference(Rule.PAIR, (greater, lesser), facts, premises)

    def exact(self, rule: Rule, numbers: Iterable[Tile], known: Facts) -> Inference:
        """All that these numbers prove together; with the mine total if the rule is COUNT."""
        numbers = tuple(numbers)
        nearby = {tile for number in numbers for tile in self.clues[number].tiles}
        premises = set(known) if rule is Rule.COUNT else nearby & known.keys()
        grid = narrowed(self.grid, numbers, {tile: known[tile] for tile in premises})
        total = self.position.mines if rule is Rule.COUNT else None
        chances = mine_chances(grid, total, self.deadline)
        facts = dict.fromkeys(tiles_where(chances == 0), False)
        facts |= dict.fromkeys(tiles_where(chances == 1), True)
        return Inference(rule, numbers, facts, premises)

    def again(self, inference: Inference, known: Facts) -> Inference:
        """The same reasoning, from other proved tiles."""
        if inference.rule is Rule.SINGLE:
            return self.single(inference.numbers[0], known)
        if inference.rule is Rule.PAIR:
            return self.pair(inference.numbers[0], inference.numbers[1], known)
        return only(self.exact(inference.rule, inference.numbers, known), inference.facts)


def only(inference: Inference, tiles: Collection[Tile]) -> Inference:
    """The inference, cut down to what it says about these tiles."""
    facts = {tile: mined for tile, mined in inference.facts.items() if tile in tiles}
    return inference._replace(facts=facts)


def _proved(tiles: Iterable[Tile], known: Facts, *, mined: bool) -> list[Tile]:
    return [tile for tile in tiles if known.get(tile) is mined]
