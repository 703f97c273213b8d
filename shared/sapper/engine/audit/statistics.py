"""Textbook formulas, which are not worth the weight of SciPy."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Any

RARE_ENOUGH_TO_FAIL = 1e-6
_FEWEST_OF_A_KIND = 10


def chi_squared_p(counts: Sequence[int]) -> tuple[float, float]:
    """The statistic against equal chances, and its p by Wilson and Hilferty's approximation."""
    expected = fmean(counts)
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    return statistic, _tail(statistic, len(counts) - 1)


def same_shares_p(ours: Counter[Any], theirs: Counter[Any]) -> float:
    """The chi-squared p that two samples of one size have one source. Rare kinds count as one."""
    kinds = ours + theirs
    pairs = [(ours[kind], theirs[kind]) for kind in kinds if kinds[kind] >= _FEWEST_OF_A_KIND]
    pairs.append(
        (ours.total() - sum(a for a, _ in pairs), theirs.total() - sum(b for _, b in pairs))
    )
    terms = [(a - b) ** 2 / (a + b) for a, b in pairs if a + b]
    return _tail(sum(terms), max(len(terms) - 1, 1))


def _tail(statistic: float, freedom: int) -> float:
    variance = 2 / (9 * freedom)
    cube_root = NormalDist(1 - variance, math.sqrt(variance))
    return 1 - cube_root.cdf(math.cbrt(statistic / freedom))


def wilson_interval(hits: int, cases: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z**2 / 2) / (cases + z**2)
    half = z * math.sqrt(hits * (cases - hits) / cases + z**2 / 4) / (cases + z**2)
    return centre - half, centre + half
