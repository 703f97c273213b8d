"""A hint: a proof that ends at a safe tile, or else the safest guess."""

import math
from dataclasses import dataclass
from typing import Any

from sapper.engine.analysis.advice import Advice
from sapper.engine.analysis.chances import GaveUpError, mine_chances, safest_tile
from sapper.engine.analysis.hints.evidence import Evidence, Inference, Rule
from sapper.engine.analysis.hints.patterns import Pattern, pattern_of
from sapper.engine.analysis.hints.proof import prove
from sapper.engine.analysis.hints.reasons import Reason, reasons_for
from sapper.engine.analysis.hints.sentences import Part
from sapper.engine.analysis.hints.wording import explain
from sapper.engine.analysis.masks import mask_of, tile_at, tiles_in, where
from sapper.engine.errors import InputError
from sapper.engine.position import Position
from sapper.engine.size import Tile


@dataclass(frozen=True, slots=True)
class Step:
    """`safe` and `mined` follow from `numbers` and the steps before.

    `parts` is `text` in pieces that name tiles. A `deep` or `count` step has `reasons`.
    """

    rule: Rule
    numbers: tuple[Tile, ...]
    safe: tuple[Tile, ...]
    mined: tuple[Tile, ...]
    text: str
    pattern: Pattern
    parts: tuple[Part, ...]
    reasons: tuple[Reason, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "rule": self.rule.value,
            "numbers": [tile.to_dict() for tile in self.numbers],
            "safe": [tile.to_dict() for tile in self.safe],
            "mined": [tile.to_dict() for tile in self.mined],
            "text": self.text,
            "pattern": self.pattern.value,
            "parts": [part.to_dict() for part in self.parts],
            "reasons": [reason.to_dict() for reason in self.reasons],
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
        if mask_of([tile]) & evidence.defused:
            raise InputError(f"The tile, {tile}, is a known mine: there is nothing to prove.")
    try:
        chances = mine_chances(evidence.grid, position.mines, deadline)
        if tile is None:
            goals = where(chances == 0)
        else:
            goals = mask_of([tile]) if chances[tile] in (0, 1) else 0
        if goals:
            steps = tuple(explained(evidence, step) for step in prove(evidence, goals))
            return Hint(complete=True, steps=steps)
    except GaveUpError:
        return Hint(complete=False)
    if not (tile or (chances < 1).any()):
        return Hint(complete=True)
    guess = tile or safest_tile(chances)
    return Hint(complete=True, guess=Guess(guess, float(chances[guess])))


def explained(evidence: Evidence, step: Inference) -> Step:
    parts = explain(evidence, step)
    return Step(
        step.rule,
        tuple(map(tile_at, step.numbers)),
        tiles_in(step.facts.safe),
        tiles_in(step.facts.mined),
        "".join([part.text for part in parts]),
        pattern_of(evidence, step),
        parts,
        reasons_for(evidence, step) if step.rule in (Rule.DEEP, Rule.COUNT) else (),
    )
