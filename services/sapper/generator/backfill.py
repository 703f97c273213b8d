"""Spreading a range of Dailies over the workers."""

import time
from collections.abc import Callable
from datetime import date

from sapper.context import Context
from sapper.generator.broker import make_app, redis_url, send
from sapper.store import alarms
from sapper.supply.calendar import Span
from sapper.supply.dailies import missing_days
from sapper.supply.jobs import daily_jobs
from sapper.supply.queues import REQUESTED, QueueError, queue_length

POLL_SECONDS = 0.1
RESEND_SECONDS = 3.0
PATIENCE_SECONDS = 20.0


def fill_through_workers(context: Context, span: Span, advance: Callable[[int], None]) -> None:
    """Return once each date of the span is stored, or its search has reached the cap.

    Progress is read from the database, so it does not matter who stores a Daily or which jobs are
    lost. `advance` is called with each number of dates settled.
    """
    url = redis_url(context.settings)
    left = missing_days(context, span)
    to_try_again = _capped(context) & set(map(str, left))
    with context.database.write() as connection:
        alarms.clear(connection, alarms.CAP, to_try_again)
    with make_app(context.settings) as app:
        sent_at, progress_at = -RESEND_SECONDS, time.monotonic()
        while left:
            now = time.monotonic()
            if now - progress_at > PATIENCE_SECONDS:
                raise QueueError(
                    f"No worker has taken up the Dailies in {PATIENCE_SECONDS:g} s, and "
                    f"{len(left):,} are still missing. Start `sapper worker` with the same Redis "
                    "and database, or unset SAPPER_REDIS_URL to fill them here."
                )
            if now - sent_at > RESEND_SECONDS and not queue_length(url, REQUESTED):
                send(app, daily_jobs(left), REQUESTED)
                sent_at = now
            time.sleep(POLL_SECONDS)
            before, left = left, _unsettled(context, span)
            if len(left) < len(before):
                advance(len(before) - len(left))
                sent_at = progress_at = time.monotonic()


def _capped(context: Context) -> set[str]:
    with context.database.read() as connection:
        return set(alarms.standing(connection, alarms.CAP))


def _unsettled(context: Context, span: Span) -> list[date]:
    capped = _capped(context)
    return [day for day in missing_days(context, span) if str(day) not in capped]
