"""Finds a short chain of inferences that ends at a goal tile, by the simplest rules that can."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import permutations
from math import dist

from sapper.engine.analysis.hints.evidence import Evidence, Facts, Inference, Rule, only
from sapper.engine.analysis.hints.patterns import pattern_of
from sapper.engine.size import Tile

# How many tiles the search for a small set of numbers starts from. More rarely finds a smaller one.
_STARTING_TILES = 6
# What a reader pays for a step, by the numbers in it: a comparison is worth several single ones.
_EFFORT_EXPONENT = 2


def prove(evidence: Evidence, goals: Collection[Tile]) -> list[Inference]:
    """Every goal must be certain. No inference in the answer can be left out."""
    search = _Search(evidence, goals)
    while True:
        evidence.watch_clock()
        found = search.singles() or search.pairs() or search.deep() or search.count()
        if endings := [step for step in found if any(tile in goals for tile in step.facts)]:
            best = min(endings, key=search.rank)
            return _without_spare_steps(evidence, [*search.steps_before(best), best], goals)
        search.learn(found)


class _Search:
    """Proves tiles a round at a time, and remembers which steps each one took."""

    def __init__(self, evidence: Evidence, goals: Collection[Tile]) -> None:
        self.evidence = evidence
        self.goals = goals
        self.known: Facts = {}
        # Late in a game most numbers touch only mines that bear on nothing but the mine count.
        clues = evidence.clues
        in_play = set(goals).union(*(tiles for need, tiles in clues.values() if need < len(tiles)))
        self.unmet = [number for number in clues if not in_play.isdisjoint(clues[number].tiles)]
        self.set_aside = sorted(clues.keys() - self.unmet)
        self.steps: list[Inference] = []
        self.ancestry: dict[Tile, set[int]] = {}

    def singles(self) -> list[Inference]:
        tried = (self.evidence.single(number, self.known) for number in self.unmet)
        return [step for step in tried if step.facts]

    def pairs(self) -> list[Inference]:
        touching = defaultdict(list)
        for number in self.unmet:
            for tile in self.evidence.clue(number, self.known).tiles:
                touching[tile].append(number)
        pairs = {pair for numbers in touching.values() for pair in permutations(numbers, 2)}
        tried = (self.evidence.pair(*pair, self.known) for pair in sorted(pairs))
        return [step for step in tried if step.facts]

    def deep(self) -> list[Inference]:
        whole = self._fewest_numbers(Rule.DEEP, self.unmet, self.goals)
        if whole is None:
            return []
        # Some of its numbers may prove a tile from which simpler rules get there.
        part = self._fewest_numbers(Rule.DEEP, whole.numbers, self.evidence.around)
        return [part if part and len(part.numbers) < len(whole.numbers) else whole]

    def count(self) -> list[Inference]:
        self.unmet += self.set_aside
        self.set_aside = []
        if mines_found := self.singles():
            return mines_found
        step = self._fewest_numbers(Rule.COUNT, self.unmet, self.goals)
        assert step, "a goal is not certain"
        # Tiles that touch none of the numbers have the plainest reason: no mine is left for them.
        apart = set(step.facts).difference(*(self.evidence.around[tile] for tile in step.numbers))
        return [only(step, apart or step.facts)]

    def learn(self, found: list[Inference]) -> None:
        for step in sorted(found, key=self.rank):
            if new := step.facts.keys() - self.known.keys():
                ancestry = self._ancestors(step) | {len(self.steps)}
                self.ancestry |= dict.fromkeys(new, ancestry)
                self.known |= step.facts
                self.steps.append(step)
        clues = self.evidence.clues
        self.unmet = [
            number for number in self.unmet if not self.known.keys() >= clues[number].tiles
        ]

    def steps_before(self, step: Inference) -> list[Inference]:
        return [self.steps[index] for index in sorted(self._ancestors(step))]

    def rank(self, step: Inference) -> tuple[int, bool]:
        """The least effort first, and then a pattern that has a name."""
        chain = [*self.steps_before(step), step]
        effort = sum(len(link.numbers) ** _EFFORT_EXPONENT for link in chain)
        return effort, pattern_of(self.evidence, step, self.known) is None

    def _ancestors(self, step: Inference) -> set[int]:
        return {index for tile in step.premises for index in self.ancestry[tile]}

    def _fewest_numbers(
        self, rule: Rule, numbers: Collection[Tile], goals: Collection[Tile]
    ) -> Inference | None:
        """A small set of these numbers that proves a goal, and proves none without any one."""

        def infer(chosen: Collection[Tile]) -> Inference:
            return only(self.evidence.exact(rule, sorted(chosen), self.known), goals)

        def sets() -> Iterator[list[Tile]]:
            provable = list(infer(numbers).facts)
            for tile in provable[:: len(provable) // _STARTING_TILES + 1]:
                nearest_first = sorted(numbers, key=partial(dist, tile))
                yield _irreducible(nearest_first, lambda chosen: bool(infer(chosen).facts))

        smallest = min(sets(), key=len, default=None)
        return None if smallest is None else infer(smallest)


def _irreducible(numbers: list[Tile], suffice: Callable[[list[Tile]], bool]) -> list[Tile]:
    """A subset that suffices and has no spare member, taken from the front where possible."""
    length = 4
    while length < len(numbers) and not suffice(numbers[:length]):
        length *= 2
    kept = numbers[:length]
    for number in kept[::-1]:
        others = [other for other in kept if other != number]
        if suffice(others):
            kept = others
    return kept


def _without_spare_steps(
    evidence: Evidence, chain: list[Inference], goals: Collection[Tile]
) -> list[Inference]:
    """A later step can often prove an earlier one's tiles as well as its own."""
    chain = _retraced(evidence, [], chain)
    for index in reversed(range(len(chain) - 1)):
        evidence.watch_clock()
        shorter = _retraced(evidence, chain[:index], chain[index + 1 :])
        if shorter and any(tile in goals for tile in shorter[-1].facts):
            chain = shorter
    return chain


def _retraced(evidence: Evidence, done: list[Inference], rest: list[Inference]) -> list[Inference]:
    """`done`, then those of `rest` that still prove something with only this chain to go on."""
    chain = list(done)
    known = {tile: mined for step in done for tile, mined in step.facts.items()}
    for step in rest:
        retraced = evidence.again(step, known)
        if retraced.facts:
            chain.append(retraced)
            known |= retraced.facts
    return chain
