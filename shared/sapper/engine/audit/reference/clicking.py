"""3BV, by clicking through a board one tile at a time."""

from sapper.engine.board import MINE, Layout
from sapper.engine.size import Tile, neighbours


def fewest_clicks(layout: Layout) -> int:
    """Click every zero that is still covered, then every other safe tile that is."""
    around = neighbours(layout.width, layout.height)
    safe = {tile for tile in around if layout.rows[tile.row][tile.col] != MINE}
    zeros = {tile for tile in safe if safe.issuperset(around[tile])}
    opened: set[Tile] = set()
    clicks = 0
    for tile in (*zeros, *safe):
        if tile not in opened:
            opened |= _opened_by(tile, zeros, layout)
            clicks += 1
    return clicks


def _opened_by(click: Tile, zeros: set[Tile], layout: Layout) -> set[Tile]:
    around = neighbours(layout.width, layout.height)
    opened, pending = set(), [click]
    while pending:
        tile = pending.pop()
        if tile not in opened:
            opened.add(tile)
            if tile in zeros:
                pending += around[tile]
    return opened
