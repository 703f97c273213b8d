"""The chance of winning with best play, by trying every dig in every layout. Nothing is pruned."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from sapper.engine.audit.reference.brute_force import fitting_layouts
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Tile, neighbours

Layouts = frozenset[frozenset[Tile]]


def winning_chances(position: Position) -> dict[Tile, Fraction]:
    """For each covered tile that may be safe: the chance of winning if it is dug first."""
    around = neighbours(position.width, position.height)

    def wins_after(tile: Tile, layouts: Layouts, covered: frozenset[Tile]) -> int:
        by_number = defaultdict(set)
        for mines in layouts:
            if tile not in mines:
                by_number[len(mines.intersection(around[tile]))].add(mines)
        return sum(wins(frozenset(alike), covered - {tile}) for alike in by_number.values())

    @cache
    def wins(layouts: Layouts, covered: frozenset[Tile]) -> int:
        if len(layouts) == 1:  # the player now knows where every mine is
            return 1
        return max(wins_after(tile, layouts, covered) for tile in covered)

    layouts = frozenset(map(frozenset, fitting_layouts(position)))
    covered = frozenset(tile for tile in around if position[tile] == COVERED)
    return {
        tile: Fraction(won, len(layouts))
        for tile in sorted(covered)
        if (won := wins_after(tile, layouts, covered))
    }
