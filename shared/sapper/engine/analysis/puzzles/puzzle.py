"""A puzzle, with all that is needed to check and explain an answer without a server."""

from dataclasses import dataclass
from typing import Any, Self

from sapper.engine.analysis.hints.evidence import Evidence, Facts, Inference
from sapper.engine.analysis.hints.hint import Step, explained
from sapper.engine.analysis.hints.patterns import Pattern
from sapper.engine.analysis.masks import tiles_in
from sapper.engine.analysis.puzzles.layouts import witnesses
from sapper.engine.position import Position
from sapper.engine.size import Tile

MAX_SIDE = 8  # a phone shows this many tiles at a size for any finger


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`safe` and `mined` are all that the position proves, its mine total included."""

    position: Position
    pattern: Pattern
    safe: tuple[Tile, ...]
    mined: tuple[Tile, ...]
    steps: tuple[Step, ...]
    layouts: tuple[tuple[Tile, ...], ...]  # the mines under the covered tiles

    @classmethod
    def of(
        cls, evidence: Evidence, pattern: Pattern, answer: Facts, proof: list[Inference]
    ) -> Self:
        return cls(
            evidence.position,
            pattern,
            tiles_in(answer.safe),
            tiles_in(answer.mined),
            tuple(explained(evidence, step) for step in proof),
            tuple(map(tiles_in, witnesses(evidence, answer))),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.position.to_dict(),
            "pattern": self.pattern.value,
            "safe": [tile.to_dict() for tile in self.safe],
            "mined": [tile.to_dict() for tile in self.mined],
            "steps": [step.to_dict() for step in self.steps],
            "layouts": [[tile.to_dict() for tile in layout] for layout in self.layouts],
        }
