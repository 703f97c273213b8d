"""Stopping database work that nobody waits for any more."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_has_left: ContextVar[threading.Event | None] = ContextVar("has_left", default=None)


@contextmanager
def cancel_on_leaving() -> Iterator[None]:
    """Cancel the database work that this block hands to a thread, if it outlasts the block.

    The thread must run in a copy of the block's context, as those of anyio and asyncio do.
    """
    has_left = threading.Event()
    token = _has_left.set(has_left)
    try:
        yield
    finally:
        has_left.set()
        _has_left.reset(token)


def is_given_up() -> bool:
    has_left = _has_left.get()
    return has_left is not None and has_left.is_set()
