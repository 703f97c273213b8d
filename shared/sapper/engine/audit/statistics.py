"""Two textbook formulas, which are not worth the weight of SciPy."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean


def chi_squared_p(counts: Sequence[int]) -> tuple[float, float]:
    """The statistic against equal chances, and its p by Wilson and Hilferty's approximation."""
    expected = fmean(counts)
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    freedom = len(counts) - 1
    variance = 2 / (9 * freedom)
    cube_root = NormalDist(1 - variance, math.sqrt(variance))
    return statistic, 1 - cube_root.cdf(math.cbrt(statistic / freedom))


def wilson_interval(hits: int, cases: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z**2 / 2) / (cases + z**2)
    half = z * math.sqrt(hits * (cases - hits) / cases + z**2 / 4) / (cases + z**2)
    return centre - half, centre + half
