"""Positions for tests of the analyser and of all that is built on it."""

from random import Random

from sapper.engine.position import Position
from sapper.engine.size import Tile, neighbours

LARGEST = neighbours(30, 24)

# The safest tile, at 10.5%, can show only one number. The best is at 11.4%, and wins 84%.
SAFEST_IS_DEAD = Position(("1?????", "?223??", "?201??", "?212??", "??????", "??????"), 8)


def position(picture, mines):
    """Rows apart by spaces."""
    return Position(tuple(picture.split()), mines)


def lattice():
    """A number at every second row and column of the largest board: too tangled to count."""
    covered = [tile for tile in LARGEST if tile.row % 2 == 0 or tile.col % 2 == 0]
    return on_largest_board(set(Random(0).sample(covered, 251)), set(covered))


def on_largest_board(mines, covered):
    """A mine that is not covered is a known one."""

    def shown(tile):
        if tile in covered:
            return "?"
        return "*" if tile in mines else str(len(mines.intersection(LARGEST[tile])))

    rows = ("".join(shown(Tile(row, col)) for col in range(30)) for row in range(24))
    return Position(tuple(rows), len(mines))
