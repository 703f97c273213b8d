"""What a benchmark reports."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """One figure, measured once or several times, and the target that its median must meet."""

    name: str
    samples: Sequence[float]
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""  # what else a reader needs, such as the two rates behind a ratio

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    @property
    def misses_target(self) -> bool:
        too_low = self.at_least is not None and self.median < self.at_least
        too_high = self.at_most is not None and self.median > self.at_most
        return too_low or too_high
