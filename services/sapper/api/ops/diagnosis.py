"""From figures to problems, each a sentence that says what to do. Backticks mark what to type."""

from collections.abc import Iterator

from sapper.api.ops.causes import Cause, Finding
from sapper.api.ops.figures import SILENT_SECONDS
from sapper.api.ops.schemas import Alarms, Analyses, DailiesHealth, Figures
from sapper.store.errors import StoreError, Trouble
from sapper.supply.queues import QueueError

FEW_DAYS = 30
# Anyone can send a position too hard to finish, so a few overruns say nothing of the server.
MANY_OVERRUNS = 20
OVERRUN_SHARE = 0.05
NAMES_LISTED = 6

_RECOVERING = Finding(
    Cause.RECONNECTING,
    "An outage has just ended, and the jobs are reconnecting by themselves. Give them a moment.",
)


def database_finding(error: StoreError) -> Finding:
    if error.trouble is Trouble.UNUSABLE:
        advice = "Bring it back. Until then, the API makes boards on the spot."
        return Finding(Cause.DATABASE, f"{error} {advice}")
    return Finding(Cause(error.trouble), str(error))


def redis_finding(error: QueueError) -> Finding:
    advice = (
        "No job reaches a worker until it takes writes: start it, free its memory, or check "
        "`SAPPER_REDIS_URL`. Workers reconnect by themselves."
    )
    return Finding(Cause.REDIS, f"{error} {advice}")


def diagnose(figures: Figures, outages: list[Finding], *, is_recovering: bool) -> list[Finding]:
    """The problems, causes first. An outage stops the jobs, so it stands for all that follows."""
    if not (figures.dailies and figures.alarms and figures.analyses):
        return outages
    jobs = list(_embedded_jobs(figures) if figures.embedded else _celery_jobs(figures))
    are_stopped = any(finding.cause is not Cause.SILENT_WORKER for finding in jobs)
    shortages = [
        *_pools(figures, are_jobs_stopped=are_stopped),
        *_dailies(figures.dailies, figures.alarms),
    ]
    if outages:
        jobs, shortages = [], []
    elif is_recovering and jobs:
        jobs, shortages = [_RECOVERING], []
    return [
        *outages,
        *_secrets(figures.processes_by_secret),
        *jobs,
        *_alarms(figures.alarms),
        *shortages,
        *_analyses(figures.analyses),
    ]


def _secrets(groups: list[list[str]]) -> Iterator[Finding]:
    if len(groups) > 1:
        yield Finding(
            Cause.SECRETS,
            f"{len(groups)} different secrets are in use on this database, so one process refuses "
            f"another's tickets or makes other Dailies. One is that of {_listed(groups[0])}; "
            f"another is that of {_listed(groups[1])}. Give every process the same "
            "`SAPPER_SECRET`, or none, and restart those that you change.",
        )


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
    idle = [worker for worker in figures.workers if has_work and not worker.working]
    if reconnecting := [worker.name for worker in idle if worker.reconnecting]:
        yield Finding(
            Cause.RECONNECTING,
            f"Redis answers the API but not yet {_listed(reconnecting)}, where reconnecting goes "
            "on by itself. If this lasts, check the network and `SAPPER_REDIS_URL` there.",
        )
    silent = [worker for worker in idle if not worker.reconnecting]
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


def _pools(figures: Figures, *, are_jobs_stopped: bool) -> Iterator[Finding]:
    if dry := [pool.mode for pool in figures.pools if pool.target and not pool.depth]:
        more = "Move the jobs to workers" if figures.embedded else "Start more workers"
        remedy = f"{more} or raise `SAPPER_POOL_SIZE` if it stays so."
        yield Finding(
            Cause.DRY_POOL,
            f"The pool is dry for {_listed(dry)}, so the API makes those boards on the spot. "
            + ("It refills once the jobs run." if are_jobs_stopped else remedy),
        )


def _dailies(dailies: DailiesHealth, alarms: Alarms) -> Iterator[Finding]:
    capped_dates = sum(subject[:4].isdecimal() for subject in alarms.capped)
    if 0 < dailies.gaps <= capped_dates:
        return  # the cap's own finding names them, and no fill would help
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
