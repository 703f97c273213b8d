"""Background work that outlives any one failure."""

import logging
import threading
from collections.abc import Callable
from typing import Self

from sapper.engine.errors import SapperError

GOODBYE_SECONDS = 3

log = logging.getLogger(__name__)


class Loop:
    """Calls `step` on a thread of its own, every so often, while it is open as a context."""

    def __init__(
        self,
        name: str,
        step: Callable[[], object],
        seconds: float,
        *,
        finish_with_step: bool = False,
    ) -> None:
        self.stopping = False
        self.has_tried = False
        self._step, self._seconds, self._finish_with_step = step, seconds, finish_with_step
        self._failure: str | None = None
        self._woken = threading.Event()
        # A daemon, so that a silent database cannot keep the process from ending.
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def wake(self) -> None:
        """Take the next step now, unless the last one failed."""
        if self._failure is None and not self._woken.is_set():
            self._woken.set()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping = True
        self._woken.set()
        self._thread.join(GOODBYE_SECONDS)

    def _run(self) -> None:
        while not self.stopping:
            self._try_step()
            self._woken.wait(self._seconds)
            self._woken.clear()
        if self._finish_with_step:
            self._try_step()

    def _try_step(self) -> None:
        """Log a failure when it begins or changes, not at every step of an outage."""
        try:
            self._step()
        except Exception as error:
            if str(error) != self._failure:
                foreseen = isinstance(error, SapperError)
                log.error("%s failed: %s", self._thread.name, error, exc_info=not foreseen)
            self._failure = str(error)
        else:
            if self._failure is not None:
                log.info("%s works again", self._thread.name)
            self._failure = None
        self.has_tried = True
