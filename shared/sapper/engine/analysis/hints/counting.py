"""Brings the mine total into an argument.

If regions that do not overlap need all the mines that are left, every other tile is safe. In the
same way, if they hold all the safe tiles that are left, every other tile is a mine.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from sapper.engine.analysis.hints.bounds import Bound, Origin, remainders
from sapper.engine.analysis.masks import Tiles, connected, places_in


class _Packing(NamedTuple):
    held: int = 0  # the mines, or the safe tiles, that its regions are sure to hold
    brevity: int = 0  # minus its lines
    regions: tuple[Bound, ...] = ()


def by_total(
    total: Bound, facts: list[Bound], targets: Tiles, watch_clock: Callable[[], None]
) -> Iterator[Bound]:
    """Certainties and clashes that come of taking some of the facts' regions from the total."""
    for of_mines in (True, False):
        ending = _use_up(total, facts, of_mines, watch_clock)
        if ending is None:
            continue
        yield ending
        if ending.ends(targets):
            continue
        # Other regions may do as well, and leave a target outside them.
        for place in places_in(targets):
            apart = [fact for fact in facts if not fact.tiles >> place & 1]
            if ending := _use_up(total, apart, of_mines, watch_clock):
                yield ending


def _use_up(
    total: Bound, facts: list[Bound], of_mines: bool, watch_clock: Callable[[], None]
) -> Bound | None:
    def surely_in(fact: Bound) -> int:
        return fact.least if of_mines else fact.size - fact.most

    @cache
    def best(free: Tiles) -> _Packing:
        """The first free tile is either in no region, or in one of those that touch it."""
        if not free:
            return _Packing()
        watch_clock()
        first = free & -free
        choice = best(free ^ first)
        for fact, held, lines in useful:
            if fact.tiles & first and (inside := held - (fact.tiles & ~free).bit_count()) > 0:
                rest = best(free & ~fact.tiles)
                if (rest.held + inside, rest.brevity - lines) > choice[:2]:
                    choice = _Packing(rest.held + inside, rest.brevity - lines, (fact, *rest[2]))
        return choice

    useful = [(fact, surely_in(fact), fact.length + 1) for fact in facts if surely_in(fact)]
    packings = [best(group) for group in connected(fact.tiles for fact, *_ in useful)]
    spare = sum(packing.held for packing in packings) - surely_in(total)
    regions = [region for packing in packings for region in packing.regions]
    return _subtract(total, regions, of_mines, to_clash=spare > 0) if spare >= 0 else None


def _subtract(rest: Bound, regions: list[Bound], of_mines: bool, *, to_clash: bool) -> Bound | None:
    for region in regions:
        if rest.is_certain and not to_clash:
            break
        rest = _without(rest, region, of_mines)
        if rest.origin is Origin.CLASH:
            return rest
    return rest if rest.is_certain else None


def _without(rest: Bound, region: Bound, of_mines: bool) -> Bound:
    for sources in ((rest, region), (region, rest)):
        for claim in remainders(*sources):
            if claim[0] is Origin.CLASH:
                return Bound(*claim, sources)
    options = [Bound(*claim, (rest, region)) for claim in remainders(rest, region)]
    return min(options, key=lambda it: it.most if of_mines else -it.least, default=rest)
