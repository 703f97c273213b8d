"""Reasoning about what a player can see: chances, verdicts, reviews and hints.

`Analysis` and `Verdict` stay in this module, since pickles name it.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sapper.engine.size import Tile

BUDGET_MS = 150  # what the API allows a request, from its arrival


class Verdict(StrEnum):
    SAFE = "safe"
    CERTAIN_MINE = "certain_mine"
    SAFE_ELSEWHERE = "safe_elsewhere"
    FORCED_GUESS = "forced_guess"


@dataclass(frozen=True, slots=True)
class Analysis:
    """What holds in every layout that fits. An analysis that is not `complete` claims nothing.

    `probabilities` has None on open tiles. It is exactly 0 on the `safe` tiles, and exactly 1 on
    the `mined` ones and on known mines.

    >>> analysis = analyze(Position(["?1??"], mines=1), dig=(0, 0))
    >>> analysis.safe, analysis.verdict.value
    ((Tile(row=0, col=3),), 'safe_elsewhere')
    """

    complete: bool
    elapsed_ms: float
    verdict: Verdict | None = None
    safe: tuple[Tile, ...] = ()
    mined: tuple[Tile, ...] = ()
    probabilities: list[list[float | None]] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The analysis as the API and `sapper analyze --json` write it."""
        return {
            "complete": self.complete,
            "verdict": self.verdict and self.verdict.value,
            "safe": [tile.to_dict() for tile in self.safe],
            "mined": [tile.to_dict() for tile in self.mined],
            "probabilities": self.probabilities,
            "elapsed_ms": round(self.elapsed_ms, 3),
        }
