"""A hint: a proof that ends at a safe tile, or else the safest guess."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sapper.engine.analysis.advice import Advice
from sapper.engine.analysis.chances import GaveUpError, mine_chances, safest_tile, tiles_where
from sapper.engine.analysis.hints.evidence import Evidence, Facts, Inference, Rule
from sapper.engine.analysis.hints.proof import prove
from sapper.engine.analysis.hints.wording import explain
from sapper.engine.errors import InputError
from sapper.engine.position import Position
from sapper.engine.size import Tile


@dataclass(frozen=True, slots=True)
class Step:
    """`safe` and `mined` follow from `numbers` and the steps before."""

    rule: Rule
    numbers: tuple[Tile, ...]
    safe: tuple[Tile, ...]
    mined: tuple[Tile, ...]
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "rule": self.rule.value,
            "numbers": [tile.to_dict() for tile in self.numbers],
            "safe": [tile.to_dict() for tile in self.safe],
            "mined": [tile.to_dict() for tile in self.mined],
            "text": self.text,
        }


@dataclass(frozen=True, slots=True)
class Guess:
    tile: Tile
    probability: float  # of a mine

    def to_dict(self) -> dict[str, Any]:
        return {"tile": self.tile.to_dict(), "probability": self.probability}


@dataclass(frozen=True, slots=True)
class Hint:
    """A hint that is not `complete` claims nothing."""

    complete: bool
    steps: tuple[Step, ...] = ()
    guess: Guess | None = None
    best: Advice | None = None  # beside `guess`, when no tile is safe and none was asked about

    def to_dict(self) -> dict[str, Any]:
        return {
            "complete": self.complete,
            "steps": [step.to_dict() for step in self.steps],
            "guess": self.guess and self.guess.to_dict(),
            "best": self.best and self.best.to_dict(),
        }


def hint(position: Position, tile: Tile | None = None, *, deadline: float = math.inf) -> Hint:
    """Prove some tile safe or, given `tile`, prove that one safe or mined.

    Where that cannot be done, `guess` holds the safest tile, or the given one, with its chance.
    `deadline` is a reading of `time.monotonic`. Raises `InputError` if no layout fits.
    """
    evidence = Evidence(position, deadline)
    if tile is not None:
        position.require_unopened(tile, "The tile")
        if tile in evidence.defused:
            raise InputError(f"The tile, {tile}, is a known mine: there is nothing to prove.")
    try:
        chances = mine_chances(evidence.grid, position.mines, deadline)
        if tile is None:
            goals = set(tiles_where(chances == 0))
        else:
            goals = {tile} if chances[tile] in (0, 1) else set()
        if goals:
            return Hint(complete=True, steps=tuple(_explained(evidence, prove(evidence, goals))))
    except GaveUpError:
        return Hint(complete=False)
    if not (tile or (chances < 1).any()):
        return Hint(complete=True)
    guess = tile or safest_tile(chances)
    return Hint(complete=True, guess=Guess(guess, float(chances[guess])))


def _explained(evidence: Evidence, proof: list[Inference]) -> Iterator[Step]:
    known: Facts = {}
    for step in proof:
        safe = tuple(sorted(tile for tile, mined in step.facts.items() if not mined))
        mined = tuple(sorted(tile for tile, mined in step.facts.items() if mined))
        yield Step(step.rule, step.numbers, safe, mined, explain(evidence, step, known))
        known |= step.facts
