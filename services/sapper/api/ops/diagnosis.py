"""From figures to problems, each a sentence that says what to do. Backticks mark what to type."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from sapper.api.ops.figures import SILENT_SECONDS
from sapper.api.ops.schemas import Alarms, Analyses, DailiesHealth, Figures

FEW_DAYS = 30
# Anyone can send a position too hard to finish, so a few overruns say nothing of the server.
MANY_OVERRUNS = 20
OVERRUN_SHARE = 0.05
NAMES_LISTED = 6


class Cause(StrEnum):
    """Each has an alert rule, and an entry in the runbook."""

    DATABASE = auto()
    REDIS = auto()
    SCHEDULER = auto()
    NO_WORKER = auto()
    SILENT_WORKER = auto()
    DRY_POOL = auto()
    MISSING_DAILIES = auto()
    CAP = auto()
    DISAGREEMENT = auto()
    FAULT = auto()
    LATE_ANALYSES = auto()


class Finding(NamedTuple):
    cause: Cause
    sentence: str


def diagnose(figures: Figures) -> Iterator[Finding]:
    """The problems in what the database told, with causes ahead of their effects."""
    if figures.dailies and figures.alarms and figures.analyses:
        yield from _embedded_jobs(figures) if figures.embedded else _celery_jobs(figures)
        yield from _alarms(figures.alarms)
        yield from _pools(figures)
        yield from _dailies(figures.dailies)
        yield from _analyses(figures.analyses)


def _embedded_jobs(figures: Figures) -> Iterator[Finding]:
    if not any(worker.working for worker in figures.workers):
        yield Finding(
            Cause.NO_WORKER,
            "The worker inside `sapper serve` is not finishing jobs. Unless it has only just "
            "started, read its log and restart it.",
        )


def _celery_jobs(figures: Figures) -> Iterator[Finding]:
    tick = figures.seconds_since_tick
    is_ticking = tick is not None and tick < SILENT_SECONDS
    if not is_ticking:
        when = "never ticked" if tick is None else f"not ticked for {_duration(tick)}"
        yield Finding(
            Cause.SCHEDULER,
            f"The scheduler has {when}, so no job is planned. Start or restart `sapper scheduler`.",
        )
    # A worker that is sent nothing is not to blame for finishing nothing.
    has_work = figures.queue_length is not None and (is_ticking or figures.queue_length > 0)
    silent = [worker for worker in figures.workers if has_work and not worker.working]
    if len(silent) == len(figures.workers):
        yield Finding(
            Cause.NO_WORKER,
            "No worker is finishing jobs, so no pool refills. Start or restart `sapper worker`.",
        )
    for worker in silent:
        yield Finding(
            Cause.SILENT_WORKER,
            f"The worker {worker.name} has finished no job for "
            f"{_duration(worker.seconds_since_job)}: it has stopped or stalled. Restart it.",
        )


def _alarms(alarms: Alarms) -> Iterator[Finding]:
    if alarms.capped:
        yield Finding(
            Cause.CAP,
            f"The search reached its cap for {_listed(alarms.capped)}. A pool tries again by "
            "itself; give a date its Daily with `sapper dailies import`.",
        )
    if alarms.disagreements:
        yield Finding(
            Cause.DISAGREEMENT,
            f"The checker disagreed with the solver on {_counted(alarms.disagreements, 'board')} "
            "in the last hour; no such board is served. Run `sapper audit` on each worker's host.",
        )
    if alarms.faulty_pooled_boards:
        yield Finding(
            Cause.FAULT,
            f"The re-check dropped {_counted(alarms.faulty_pooled_boards, 'damaged board')} from "
            "the pools in the last hour. Check the database's disk, and who else writes to it.",
        )
    if alarms.faulty_dailies:
        yield Finding(
            Cause.FAULT,
            f"The stored Daily failed its re-check for {_listed(alarms.faulty_dailies)}. See why "
            "with `sapper dailies verify`, then delete its row, and it will be made again.",
        )


def _pools(figures: Figures) -> Iterator[Finding]:
    if dry := [pool.mode for pool in figures.pools if pool.target and not pool.depth]:
        remedy = "Move the jobs to workers" if figures.embedded else "Start more workers"
        yield Finding(
            Cause.DRY_POOL,
            f"The pool is dry for {_listed(dry)}, so the API makes those boards on the spot. "
            f"{remedy} or raise `SAPPER_POOL_SIZE` if it stays so.",
        )


def _dailies(dailies: DailiesHealth) -> Iterator[Finding]:
    remedy = "If the jobs do not fill them, run `sapper dailies fill`."
    if dailies.gaps:
        state = f"The stored Dailies have gaps on {_counted(dailies.gaps, 'date')}."
        yield Finding(Cause.MISSING_DAILIES, f"{state} {remedy}")
    elif dailies.days_ahead < min(FEW_DAYS, dailies.target):
        state = f"The Dailies are stored only {_counted(dailies.days_ahead, 'day')} ahead."
        yield Finding(Cause.MISSING_DAILIES, f"{state} {remedy}")


def _analyses(analyses: Analyses) -> Iterator[Finding]:
    total = sum(analyses.times.values())
    if analyses.overruns >= max(MANY_OVERRUNS, OVERRUN_SHARE * total):
        yield Finding(
            Cause.LATE_ANALYSES,
            f"{analyses.overruns:,} of the last hour's {total:,} analyses overran their "
            f"{analyses.budget_ms} ms. Give the API more cores, or lower `SAPPER_RATE_LIMIT`.",
        )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _listed(names: list[str]) -> str:
    others = len(names) - NAMES_LISTED
    return ", ".join(names[:NAMES_LISTED]) + (f" and {others:,} more" if others > 0 else "")


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:,.0f} min"
