"""A Postgres connection that cancels what is given up, and gives up on a silent server."""

from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import PipelineAborted

from sapper.store.cancellation import is_given_up

T = TypeVar("T")

CANCEL_SECONDS = 2.0


class ImpatientConnection(psycopg.Connection[Any]):
    """`statement_timeout` needs a working server, and a stalled one still answers keepalives."""

    patience: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(self._cancelling(gen), interval, timeout or self.patience)
        except psycopg.OperationalError as error:
            if self.closed or error.sqlstate or isinstance(error, PipelineAborted):
                raise
            # The answer may yet arrive, so the connection cannot be used again.
            self.close()
            raise psycopg.OperationalError(f"no answer came ({error})") from error

    def _cancelling(self, exchange: PQGen[T]) -> PQGen[T]:
        """Relay an exchange with the server. psycopg resumes it at each interval, ready or not."""
        is_cancelled = False
        try:
            awaited = next(exchange)
            while True:
                ready = yield awaited
                if not ready and not is_cancelled and is_given_up():
                    is_cancelled = True
                    # If this does not get through, the server's own time limits still hold.
                    with suppress(psycopg.OperationalError):
                        self.cancel_safe(timeout=CANCEL_SECONDS)
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result
