"""Arithmetic on a small number at every tile at once, with a plane for each binary digit.

    tiles      count_around  =  ones   +  2 × twos
    #.#..      1 2 1 1 0        #.##.     .#...
    .....      1 2 1 1 0        #.##.     .#...

A count is 0 to 15, and sums and differences wrap around at 16. `count_around` takes in the tile
itself, so it gives a safe tile's number when it is handed the mines.
"""

from sapper.engine.kernels.jit import inline
from sapper.engine.kernels.simd.plane import Plane, down, moved, no_tiles, row_bits, up

Counts = tuple[Plane, Plane, Plane, Plane]  # ones, twos, fours and eights


@inline
def count_around(tiles: Plane) -> Counts:
    """How many of the tiles lie in the 3 × 3 block around each place."""
    return count_shared(tiles, 0, 0)


@inline
def count_shared(tiles: Plane, rows: int, cols: int) -> Counts:
    """How many of the tiles lie both around each place and around the one at this offset."""
    none = no_tiles(tiles)
    ones, twos = _add_digits(*_in_reach(cols, tiles << 1, tiles, tiles >> 1))
    ones, carried_twos = _add_digits(*_in_reach(rows, down(ones), ones, up(ones)))
    twos, fours = _add_digits(*_in_reach(rows, down(twos), twos, up(twos)))
    twos, carried_fours = _add_digits(twos, carried_twos, none)
    fours, eights = _add_digits(fours, carried_fours, none)
    return ones, twos, fours, eights


@inline
def _in_reach(offset: int, before: Plane, level: Plane, after: Plane) -> tuple[Plane, Plane, Plane]:
    """Of a place's three rows or columns, those that the place at this offset touches too."""
    none = no_tiles(level)
    return (
        before if offset <= 0 else none,
        level if abs(offset) <= 1 else none,
        after if offset >= 0 else none,
    )


@inline
def _add_digits(a: Plane, b: Plane, c: Plane) -> tuple[Plane, Plane]:
    """The sum's digit and its carry."""
    return a ^ b ^ c, a & b | c & (a ^ b)


@inline
def _add_with_carry(a: Counts, b: Counts, carry: Plane) -> Counts:
    ones, carry = _add_digits(a[0], b[0], carry)
    twos, carry = _add_digits(a[1], b[1], carry)
    fours, carry = _add_digits(a[2], b[2], carry)
    return ones, twos, fours, a[3] ^ b[3] ^ carry


@inline
def plus(a: Counts, b: Counts) -> Counts:
    return _add_with_carry(a, b, no_tiles(a[0]))


@inline
def minus(a: Counts, b: Counts) -> Counts:
    return _add_with_carry(a, (~b[0], ~b[1], ~b[2], ~b[3]), ~no_tiles(a[0]))


@inline
def equal(a: Counts, b: Counts) -> Plane:
    return ~(a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3])


@inline
def only_at(counts: Counts, tiles: Plane) -> Counts:
    return counts[0] & tiles, counts[1] & tiles, counts[2] & tiles, counts[3] & tiles


@inline
def moved_counts(counts: Counts, rows: int, cols: int) -> Counts:
    return (
        moved(counts[0], rows, cols),
        moved(counts[1], rows, cols),
        moved(counts[2], rows, cols),
        moved(counts[3], rows, cols),
    )


@inline
def counts_in_row(counts: Counts, row: int) -> tuple[int, int, int, int]:
    return (
        row_bits(counts[0], row),
        row_bits(counts[1], row),
        row_bits(counts[2], row),
        row_bits(counts[3], row),
    )
