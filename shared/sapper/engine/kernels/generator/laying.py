"""Lays mines uniformly, in two steps that each treat all free tiles alike.

    free       scattered    topped up
    #####      *....        *..*.        Four mines on 16 free tiles: each tile gets one with a
    #...#      .....        .....        chance of 4/16, which here gave two, and the other two
    #...#      ....*        ....*        are drawn one by one. A scatter with more than four
    #...#      .....        *....        would be thrown away.
    #####      .....        .....

`total` must be less than the number of free tiles. The result depends on the arguments alone.
"""

from sapper.engine.kernels.generator.rng import coin_tosses, place, word
from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.plane import Plane, no_tiles, one_tile, size

_DENSITY_BITS = 4
_START_BLOCK = 9  # the tiles that are not free


@inline
def lay_mines(free: Plane, width: int, height: int, total: int, key: int) -> Plane:
    """`total` of the free tiles, each such set as likely as any other.

    Most come at once, from a scatter that is a little too thin, and the rest one by one. Neither
    step prefers one tile to another, so the result is uniform.
    """
    sixteenths = (total << _DENSITY_BITS) // (width * height - _START_BLOCK)
    drawn = 0
    mines, missing = free, -1
    while missing < 0:
        mines = _scatter(free, sixteenths, word(key, drawn))
        missing = total - size(mines)
        drawn += 1
    while missing > 0:
        for index in range(drawn, drawn + missing):
            row, col = place(word(key, index), height, width)
            mines |= one_tile(free, row, col)
        mines &= free
        drawn += missing
        missing = total - size(mines)
    return mines


@inline
def _scatter(free: Plane, sixteenths: int, key: int) -> Plane:
    """Each toss halves the chance so far, and adds a half where the fraction has a one."""
    chosen = no_tiles(free)
    for digit in range(_DENSITY_BITS):
        tosses = coin_tosses(free, word(key, digit))
        chosen = chosen | tosses if sixteenths >> digit & 1 else chosen & tosses
    return chosen & free
