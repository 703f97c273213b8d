"""What needs doing, as small jobs that can cross a queue as JSON."""

import math
from collections.abc import Callable, Iterable
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from sapper.context import Context
from sapper.engine.mode import Mode
from sapper.supply import pools
from sapper.supply.calendar import Span, span_to_keep
from sapper.supply.dailies import fill_dailies, missing_days
from sapper.supply.pruning import prune
from sapper.supply.recheck import recheck

DAYS_A_JOB = 200


class Job(NamedTuple):
    name: str
    subject: str  # a mode, two dates as FIRST/LAST, or the turn of a re-check


def plan(context: Context) -> list[Job]:
    """The jobs that would fill every pool and every gap, judged from the database alone."""
    batch = pools.batch_size(context)
    queues = [
        [Job("stock_pool", str(mode))] * math.ceil(pools.shortfall(context, mode) / batch)
        for mode in pools.POOLED_MODES
    ]
    queues.append(daily_jobs(missing_days(context, span_to_keep(context.settings))))
    # In turns, so that no pool stays dry while another is filled to the top.
    return [job for turn in zip_longest(*queues) for job in turn if job]


def daily_jobs(days: Iterable[date]) -> list[Job]:
    """Jobs that cover the given dates, which come in order."""
    spans: list[Span] = []
    for day in days:
        if spans and (day - spans[-1].first).days < DAYS_A_JOB:
            spans[-1] = Span(spans[-1].first, day)
        else:
            spans.append(Span(day, day))
    return [Job("fill_dailies", f"{span.first}/{span.last}") for span in spans]


def run(context: Context, job: Job) -> int:
    """Do a job and write down its counts. Return how many boards it stored."""
    stored = _WORK[job.name](context, job.subject) or 0
    context.tally.flush(context.database)
    return stored


def _stock_pool(context: Context, mode: str) -> int:
    return pools.stock_pool(context, Mode.parse(mode))


def _fill_dailies(context: Context, dates: str) -> int:
    return fill_dailies(context, Span(*map(date.fromisoformat, dates.split("/"))))


_WORK: dict[str, Callable[[Context, str], int | None]] = {
    "stock_pool": _stock_pool,
    "fill_dailies": _fill_dailies,
    "recheck": lambda context, turn: recheck(context, int(turn)),
    "prune": lambda context, _: prune(context),
}
