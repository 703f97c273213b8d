"""Finds No-guess boards: the solver finds candidates, and the checker has the last word."""

import hashlib
import logging
import secrets

import numpy as np
from numpy.typing import NDArray

from sapper.engine.errors import SearchCapError
from sapper.engine.generation.batch import Batch
from sapper.engine.kernels.checker import check
from sapper.engine.kernels.generator import find_candidates
from sapper.engine.kernels.records import DEEP, PAIR, RECORD, STALLED, UNSOUND, Indices, Records
from sapper.engine.mode import require_hard_size
from sapper.engine.size import Size

MAX_TRIES = 400
# On a Custom size the later tries are repaired. Only a dense board ever gets that far.
UNIFORM_CUSTOM_TRIES = 375

logger = logging.getLogger(__name__)


def find_boards(
    size: Size, count: int, *, seed: int | None = None, first: int = 0, hard: bool = False
) -> Batch:
    """`count` checked boards, from place `first` on in the endless sequence that a seed names."""
    if hard:
        require_hard_size(size)
    if seed is None:
        seed = new_seed()
    name = f"{size.width}x{size.height}x{size.mines} {'hard' if hard else 'ng'} {seed}"
    search = Search(size, count, hashlib.sha256(name.encode()).digest(), first=first, hard=hard)
    pending = np.arange(count, dtype=np.int64)
    disagreements = 0
    while pending.size:
        agreed = search.advance(pending)
        disagreements += int(np.count_nonzero(~agreed))
        wanted = agreed & (search.found["grade"][pending] <= DEEP)
        pending = pending[~wanted]
    return Batch(size, search.found, disagreements)


def new_seed() -> int:
    return secrets.randbits(128)


class Search:
    """The searches for several boards of one size, each with its latest candidate in `found`."""

    def __init__(
        self, size: Size, count: int, digest: bytes, *, first: int = 0, hard: bool = False
    ) -> None:
        self.found: Records = np.zeros(count, RECORD)
        self._size = size
        self._key = int.from_bytes(digest[:8], signed=True)
        self._first = first
        self._hard = hard

    def advance(self, pending: Indices) -> NDArray[np.bool_]:
        """Get these searches' next candidates checked, and say which the two programs agree on."""
        size = self._size
        uniform_tries = MAX_TRIES if size.is_standard else UNIFORM_CUSTOM_TRIES
        if not find_candidates(
            (size.width, size.height, size.mines),
            self.found,
            pending,
            self._key,
            self._first,
            self._hard,
            uniform_tries,
            MAX_TRIES,
        ):
            raise SearchCapError(f"No {size} board passed its tests in {MAX_TRIES} tries.")
        check(size.width, size.height, self.found, pending, deep=self._hard)
        claims, grades = self.found["claim"][pending], self.found["grade"][pending]
        agreed: NDArray[np.bool_] = np.where(
            claims == STALLED, (grades > PAIR) & (grades != UNSOUND), claims == grades
        )
        if dropped := np.count_nonzero(~agreed):
            logger.error("The checker contradicted the solver: dropped %d %s.", dropped, size)
        return agreed
