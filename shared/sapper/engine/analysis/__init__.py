"""Reasoning about what a player can see: chances, verdicts, reviews and hints.

`Analysis` and `Verdict` stay in this module, since pickles name it.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from sapper.engine import svg
from sapper.engine.board import new_array
from sapper.engine.errors import InputError
from sapper.engine.position import COVERED, Position
from sapper.engine.size import Tile

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

BUDGET_MS = 150  # what the API allows a request, from its arrival


class Verdict(StrEnum):
    SAFE = "safe"
    CERTAIN_MINE = "certain_mine"
    SAFE_ELSEWHERE = "safe_elsewhere"
    FORCED_GUESS = "forced_guess"


@dataclass(frozen=True, repr=False)
class Analysis:
    """What holds in every layout that fits. An analysis that is not `complete` claims nothing.

    `probabilities` has None on open tiles. It is exactly 0 on the `safe` tiles, and exactly 1 on
    the `mined` ones and on known mines. `np.asarray` gives the same, with NaN for None.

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
    _position: Position | None = field(default=None, compare=False)  # to draw its numbers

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

    def __repr__(self) -> str:
        if not self.complete:
            return "<Analysis: not complete>"
        verdict = f", {self.verdict}" if self.verdict else ""
        return f"<Analysis: {len(self.safe)} safe, {len(self.mined)} mined{verdict}>"

    def __array__(
        self, dtype: "DTypeLike | None" = None, copy: bool | None = None
    ) -> "NDArray[Any]":
        if self.probabilities is None:
            raise InputError("This analysis is not complete, so it has no chances.")
        return new_array(self.probabilities, float, dtype, copy)

    def _repr_svg_(self) -> str | None:
        if self.probabilities is None:
            return None
        blank = [
            "".join("0" if it is None else COVERED for it in row) for row in self.probabilities
        ]
        rows = self._position.rows if self._position else blank
        return svg.draw(repr(self), rows, chances=self.probabilities)

    def __setstate__(self, state: dict[str, Any] | list[Any]) -> None:
        """A pickle of 1.0.0 lists the fields in order, and has no position."""
        names = (each.name for each in fields(self))
        vars(self).update(state if isinstance(state, dict) else zip(names, state, strict=False))
