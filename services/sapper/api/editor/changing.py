"""How the desk's routes use the database. Every change is logged, there and in the server's log."""

import logging
from collections.abc import Callable
from typing import TypeVar

from fastapi import Request
from sqlalchemy import Connection

from sapper.api.services import services_of
from sapper.store import changes

T = TypeVar("T")

log = logging.getLogger(__name__)


def source_of(request: Request) -> str:
    return request.client.host if request.client else "unknown"


def announce(change: changes.Change) -> None:
    log.info("An editor made a change", extra={"change": change.text, "client": change.source})


async def read(request: Request, work: Callable[[Connection], T]) -> T:
    services = services_of(request)

    def transaction() -> T:
        with services.database.read() as connection:
            return work(connection)

    return await services.query(transaction)


async def change(request: Request, work: Callable[[Connection], tuple[T, str]]) -> T:
    """`work` gives its result, and a sentence for the log."""
    services = services_of(request)

    def transaction() -> T:
        with services.database.write() as connection:
            result, text = work(connection)
            recorded = changes.record(connection, source_of(request), text)
        announce(recorded)
        return result

    return await services.query(transaction)
