"""A Postgres connection that gives up on a server that has gone silent."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")


class ImpatientConnection(psycopg.Connection[Any]):
    """`statement_timeout` needs a working server, and a stalled one still answers keepalives."""

    patience: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError as error:
            if self.closed or error.sqlstate:
                raise
            # The answer may yet arrive, so the connection cannot be used again.
            self.close()
            raise psycopg.OperationalError(f"no answer came ({error})") from error
