"""Layouts for tests."""

from hypothesis import strategies

from sapper.engine.board import Layout
from sapper.engine.size import Tile, neighbours

BEGINNER_ROWS = (
    "*..*.....",
    ".........",
    "......*.*",
    "*........",
    ".........",
    "........*",
    ".*.......",
    "...**....",
    "*........",
)


def drawn(picture):
    """A layout from rows apart by white space, with `S` on its start."""
    rows = picture.split()
    starts = [Tile(number, row.index("S")) for number, row in enumerate(rows) if "S" in row]
    return Layout(tuple(row.replace("S", ".") for row in rows), starts[0] if starts else None)


def random_layout(random, width, height, mines, *, spared=1):
    """Mines anywhere but within `spared` tiles of a start, which may lie anywhere."""
    tiles = [Tile(row, col) for row in range(height) for col in range(width)]
    start = random.choice(tiles)
    free = [t for t in tiles if max(abs(t.row - start.row), abs(t.col - start.col)) > spared]
    mined = set(random.sample(free, mines))
    rows = ("".join(".*"[(row, col) in mined] for col in range(width)) for row in range(height))
    return Layout(tuple(rows), start)


def first_opening(layout):
    """How many tiles the start opens, counted one at a time."""
    around = neighbours(layout.width, layout.height)
    opened = [layout.start]
    for tile in opened:
        if all(layout.rows[row][col] == "." for row, col in around[tile]):
            opened += set(around[tile]).difference(opened)
    return len(opened)


@strategies.composite
def layouts(draw, most_percent=90):
    width, height = draw(strategies.integers(5, 30)), draw(strategies.integers(5, 24))
    mines = draw(strategies.integers(1, width * height * most_percent // 100))
    random = draw(strategies.randoms(use_true_random=True))
    layout = random_layout(random, width, height, mines, spared=0)
    return layout if draw(strategies.booleans()) else Layout(layout.rows, None)
