"""A name for a layout that stays the same when it is turned or mirrored."""

import hashlib
from collections.abc import Iterator

from sapper.engine.board import Layout, transposed


def fingerprint(layout: Layout) -> str:
    """32 hex digits. The start is left out: the same mines are the same puzzle."""
    least = min("\n".join(rows) for rows in _turns_and_mirrors(layout.rows))
    return hashlib.sha256(least.encode()).hexdigest()[:32]


def _turns_and_mirrors(rows: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for upright in (rows, transposed(rows)):
        for mirrored in (upright, tuple(row[::-1] for row in upright)):
            yield mirrored
            yield mirrored[::-1]
