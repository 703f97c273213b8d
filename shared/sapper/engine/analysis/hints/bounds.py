"""Bounds on the mines in a region, and the shortest way to combine them, two at a time.

    a b c       The 1 allows at most one mine in a and b,
    1 2 .       so the 2's other tile, c, holds at least 2 − 1.

A new bound is always on the tiles of one fact that lie outside another. A bound on the tiles that
two facts share would say no more than those two do.
"""

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count

from sapper.engine.analysis.masks import Place, Tiles


class Origin(Enum):
    NUMBER = auto()
    TOTAL = auto()
    SUPPOSED = auto()
    REMAINDER = auto()  # the tiles of its first source that lie outside the second
    CLASH = auto()  # the tiles that both share: the first needs more mines than the second allows
    REFUTED = auto()  # the opposite of a supposition. Its sources are that, and the clash.


class Bound:
    """`tiles` hold from `least` to `most` mines. Every bound but a number's is a line of proof."""

    __slots__ = ("earlier", "least", "most", "number", "origin", "size", "sources", "tiles")

    def __init__(
        self,
        origin: Origin,
        tiles: Tiles,
        least: int,
        most: int,
        sources: tuple["Bound", ...] = (),
        number: Place = -1,
    ) -> None:
        self.origin = origin
        self.tiles = tiles
        self.size = tiles.bit_count()
        self.least = least
        self.most = most
        self.sources = sources
        self.number = number
        self.earlier: frozenset[Bound] = frozenset()  # all the lines that it rests on
        for source in sources:
            if source.origin is not Origin.NUMBER:
                self.earlier = self.earlier.union(source.earlier, (source,))

    @property
    def length(self) -> int:
        """The lines of its proof."""
        return 0 if self.origin is Origin.NUMBER else len(self.earlier) + 1

    @property
    def is_certain(self) -> bool:
        return self.most == 0 or self.least == self.size

    def ends(self, targets: Tiles) -> bool:
        """Whether it decides a target, or shows that what was supposed cannot be."""
        return self.least > self.most or (self.is_certain and self.tiles & targets != 0)

    def numbers(self) -> list[Place]:
        sources = (source for line in (*self.earlier, self) for source in line.sources)
        return sorted({source.number for source in sources if source.origin is Origin.NUMBER})


def remainders(whole: Bound, part: Bound) -> Iterator[tuple[Origin, Tiles, int, int]]:
    """What `part` adds to our knowledge of `whole`'s other tiles, or else their clash."""
    shared = whole.tiles & part.tiles
    overlap = shared.bit_count()
    size = whole.size - overlap
    if whole.least - size > part.most:
        yield Origin.CLASH, shared, whole.least - size, part.most
        return
    fewest = part.least - part.size + overlap  # of the mines on the shared tiles
    if not size or fewest > whole.most:
        return
    rest = whole.tiles ^ shared
    if whole.least == whole.most and max(fewest, 0) == min(part.most, overlap):
        left = whole.least - max(fewest, 0)
        yield Origin.REMAINDER, rest, left, left
        return
    if part.most < overlap and part.most < whole.least:
        yield Origin.REMAINDER, rest, whole.least - part.most, size
    if fewest > 0 and whole.most - fewest < size:
        yield Origin.REMAINDER, rest, 0, whole.most - fewest


def combine(
    facts: Iterable[Bound], targets: Tiles, preferred: Tiles = 0, longest: float = math.inf
) -> tuple[Bound | None, list[Bound]]:
    """The bound of fewest lines that `ends`, if there is one, and all that were found before it.

    This is Dijkstra's search, in which a bound is as far away as its proof is long. Of endings that
    are equally near, it takes the one that decides most of `preferred`.
    It stops past `longest` lines.
    """
    order = count()
    waiting = sorted((fact.length, 0, next(order), fact) for fact in facts)
    found: list[Bound] = []
    tightest: dict[Tiles, tuple[int, int]] = {}
    while waiting:
        length, _, _, bound = heappop(waiting)
        if length > longest:
            break
        if bound.ends(targets):
            return bound, found
        least, most = tightest.get(bound.tiles, (0, bound.size))
        if bound.least <= least and bound.most >= most:
            continue
        tightest[bound.tiles] = max(least, bound.least), min(most, bound.most)
        for sources in _telling_pairs(bound, found) if length < longest else ():
            for origin, tiles, least, most in remainders(*sources):
                had = tightest.get(tiles)
                if had is None or least > had[0] or most < had[1] or least > most:
                    new = Bound(origin, tiles, least, most, sources)
                    merit = 1 + (tiles & preferred).bit_count() if new.ends(targets) else 0
                    heappush(waiting, (new.length, -merit, next(order), new))
        found.append(bound)
    return None, found


def _telling_pairs(bound: Bound, others: list[Bound]) -> Iterator[tuple[Bound, Bound]]:
    """A part tells of a whole only if it allows them few shared mines, or needs some. Few do."""
    tiles, least, most = bound.tiles, bound.least or 1, bound.most
    spare = bound.size - bound.least
    for other in others:
        if overlap := (other.tiles & tiles).bit_count():
            if other.most < least or overlap > other.size - other.least:
                yield bound, other
            if most < (other.least or 1) or overlap > spare:
                yield other, bound
