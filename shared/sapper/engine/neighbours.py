"""Which tiles touch which."""

from collections.abc import Mapping
from functools import lru_cache

from sapper.engine.size import Tile


@lru_cache(maxsize=16)
def neighbours(width: int, height: int) -> Mapping[Tile, tuple[Tile, ...]]:
    """Every tile of a board, row by row, with the tiles around it."""
    tiles = [[Tile(row, col) for col in range(width)] for row in range(height)]
    return {
        tile: tuple(
            other
            for line in tiles[max(tile.row - 1, 0) : tile.row + 2]
            for other in line[max(tile.col - 1, 0) : tile.col + 2]
            if other is not tile
        )
        for row in tiles
        for tile in row
    }
