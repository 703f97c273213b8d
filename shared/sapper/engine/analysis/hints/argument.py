"""Argues that a tile is certain: by bounds where they suffice, and else by supposing it is not."""

import math
from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from sapper.engine.analysis.chances import GaveUpError
from sapper.engine.analysis.hints.bounds import Bound, Origin, combine
from sapper.engine.analysis.hints.counting import by_total
from sapper.engine.analysis.masks import Tiles, places_in

# How many tiles are supposed in turn, in search of the one whose case is shortest.
_TRIED_TILES = 4
# Cases within cases can multiply without end. No position from play comes near this many.
_MOST_CASES = 2000

_length = attrgetter("length")


class Argument:
    """From some numbers' bounds, and the mine total's if it may be used."""

    def __init__(
        self, numbers: list[Bound], total: Bound | None, watch_clock: Callable[[], None]
    ) -> None:
        self._numbers = numbers
        self._total = total
        self._watch_clock = watch_clock
        self._cases = 0

    def directly(self, targets: Tiles, preferred: Tiles = 0) -> Bound | None:
        """The last line of a proof that decides some target, and supposes nothing."""
        return self._follow([], targets, preferred)[0]

    def decide(self, safe: Tiles, mined: Tiles) -> Bound:
        """The last line of a proof for some of these tiles, all of which must follow."""
        if direct := self.directly(safe | mined, safe):
            return direct
        opposites = [_suppose(1 << place, mine=True) for place in places_in(safe)]
        opposites += [_suppose(1 << place, mine=False) for place in places_in(mined)]
        opposites = opposites[:: len(opposites) // _TRIED_TILES + 1]
        return self._shortest_refutation([], opposites) or _refuted(
            opposites[0], self._clash([opposites[0]])
        )

    def _follow(
        self,
        lines: list[Bound],
        targets: Tiles = 0,
        preferred: Tiles = 0,
        longest: float = math.inf,
    ) -> tuple[Bound | None, list[Bound]]:
        """As `combine`, with the total."""
        self._cases += 1
        if self._cases > _MOST_CASES:
            raise GaveUpError
        while True:
            self._watch_clock()
            ending, found = combine([*self._numbers, *lines], targets, preferred, longest)
            if ending or not self._total:
                return ending, found
            counted = list(by_total(self._total, found, targets, self._watch_clock))
            if endings := [line for line in counted if line.ends(targets)]:
                return min(endings, key=_length), found
            decided = _decided([*found, *lines])
            if not (news := [line for line in counted if line.tiles & ~decided]):
                return None, found
            lines = [*lines, min(news, key=_length)]

    def _shortest_refutation(self, lines: list[Bound], supposed: list[Bound]) -> Bound | None:
        best = None
        for each in supposed:
            # To be of use, its clash must be shorter than the one before the best's last line.
            clash, _ = self._follow([*lines, each], longest=best.length - 2 if best else math.inf)
            if clash and not (best and clash.length + 1 >= best.length):
                best = _refuted(each, clash)
        return best

    def _clash(self, lines: list[Bound]) -> Bound:
        """These lines cannot all hold. Where bounds do not show it, more tiles are supposed."""
        while True:
            clash, found = self._follow(lines)
            if clash:
                return clash
            undecided = ~_decided(found)
            touches = Counter(
                place for number in self._numbers for place in places_in(number.tiles & undecided)
            )
            supposed = [
                _suppose(1 << place, mine=mine)
                for place, _ in touches.most_common(_TRIED_TILES // 2)
                for mine in (True, False)
            ]
            settled = self._shortest_refutation(lines, supposed)
            if settled is None:
                clash = self._clash([*lines, supposed[0]])
                settled = _refuted(supposed[0], clash)
            supposition, clash = settled.sources
            if supposition not in clash.earlier:
                return clash
            lines = [*lines, settled]


def _suppose(tile: Tiles, *, mine: bool) -> Bound:
    return Bound(Origin.SUPPOSED, tile, int(mine), int(mine))


def _refuted(supposed: Bound, clash: Bound) -> Bound:
    mines = 1 - supposed.least
    return Bound(Origin.REFUTED, supposed.tiles, mines, mines, (supposed, clash))


def _decided(bounds: list[Bound]) -> Tiles:
    tiles = 0
    for bound in bounds:
        if bound.is_certain:
            tiles |= bound.tiles
    return tiles
