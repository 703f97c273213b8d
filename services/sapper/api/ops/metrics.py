"""A reading in Prometheus's terms. Counters come from the database, so no restart resets them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from sapper.api.ops.causes import Cause
from sapper.api.ops.monitor import Reading
from sapper.api.ops.schemas import DailiesHealth, Figures, Spread
from sapper.store.counters import Counted
from sapper.supply.analyses import LATE, TIME_LABELS, TIME_LIMITS_MS

TRIES_LIMITS = (1, 2, 4, 8, 16, 32, 64, 128, 256)
BAND_STEP = 5

# For each count: the metric, its label and its help.
COUNTERS = {
    Counted.MADE: ("boards_made", "mode", "Boards that jobs stored."),
    Counted.HANDED_OUT: ("boards_handed_out", "mode", "Boards given to players."),
    Counted.ON_THE_SPOT: ("boards_on_the_spot", "mode", "Boards that no pool could supply."),
    Counted.CAP: ("cap_hits", "mode", "Searches that reached their cap."),
    Counted.DISAGREEMENT: ("disagreements", "mode", "Boards that the checker refused."),
    Counted.RECHECKED: ("rechecks", "store", "Stored boards checked again."),
    Counted.FAULT: ("recheck_faults", "store", "Stored boards that failed a re-check."),
    Counted.VERDICT: ("analysis_verdicts", "verdict", "Analyses by verdict."),
    Counted.BOUND: ("bounds_reached", "bound", "Connections and requests turned away."),
}


@dataclass(frozen=True)
class Metrics(Collector):
    reading: Reading

    def collect(self) -> Iterator[Metric]:
        figures = self.reading.figures
        found = Counter(finding.cause for finding in self.reading.findings)
        problems = {str(cause): found[cause] for cause in Cause}
        yield _gauges("problems", "Problems on the dashboard.", "cause", problems)
        yield from _jobs(figures)
        # With the database away, a zero would read as a reset.
        if figures.dailies:
            yield from _pools(figures)
            yield from _dailies(figures.dailies)
            yield from _totals(self.reading.totals)


def _jobs(figures: Figures) -> Iterator[Metric]:
    if figures.queue_length is not None:
        yield _gauge("queue_length", "Jobs waiting in Redis.", figures.queue_length)
    if (tick := figures.seconds_since_tick) is not None:
        yield _gauge("scheduler_idle_seconds", "Time since its last tick.", tick)
    idle = {worker.name: worker.seconds_since_job for worker in figures.workers}
    yield _gauges("worker_idle_seconds", "Time since its last finished job.", "worker", idle)
    rates = {worker.name: worker.boards_per_minute / 60 for worker in figures.workers}
    yield _gauges("worker_boards_per_second", "Its rate in the last minutes.", "worker", rates)


def _pools(figures: Figures) -> Iterator[Metric]:
    depths = {pool.mode: pool.depth for pool in figures.pools}
    yield _gauges("pool_depth", "Boards in stock.", "mode", depths)
    targets = {pool.mode: pool.target for pool in figures.pools}
    yield _gauges("pool_target", "Boards to keep in stock.", "mode", targets)


def _dailies(dailies: DailiesHealth) -> Iterator[Metric]:
    yield _gauge("dailies_ahead", "Days after today stored without a gap.", dailies.days_ahead)
    yield _gauge("dailies_gaps", "Dates missing before the last one stored.", dailies.gaps)
    yield _gauges("daily_rejections", "Layouts passed over.", "reason", dailies.rejections)
    tries = dailies.tries
    yield _spread("daily_tries", "Tries to find a Daily.", tries, [*TRIES_LIMITS, tries.high])
    for name, band in (("bbbv", dailies.bbbv), ("opening", dailies.opening)):
        limits = [*range(band.low - 1, band.high, BAND_STEP), band.high]
        yield _spread(f"daily_{name}", f"Its band is {band.low} to {band.high}.", band, limits)


def _totals(totals: Counter[tuple[str, str]]) -> Iterator[Metric]:
    for stored_as, (name, label, text) in COUNTERS.items():
        family = CounterMetricFamily(f"sapper_{name}", text, labels=[label])
        for (counted, value), amount in sorted(totals.items()):
            if counted == stored_as:
                family.add_metric([value], amount)
        yield family
    overruns = totals[Counted.ANALYSIS, "overruns"]
    yield CounterMetricFamily("sapper_analysis_overruns", "Unfinished or late.", overruns)
    limits = [*(str(ms / 1000) for ms in TIME_LIMITS_MS), LATE]
    counts = accumulate(totals[Counted.ANALYSIS_MS, label] for label in TIME_LABELS)
    yield HistogramMetricFamily(
        "sapper_analysis_seconds",
        "Time from a request's arrival to its answer.",
        list(zip(limits, counts, strict=True)),
        totals[Counted.ANALYSIS, "microseconds"] / 1e6,
    )


def _gauge(name: str, text: str, value: float) -> Metric:
    return GaugeMetricFamily(f"sapper_{name}", text, value)


def _gauges(name: str, text: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"sapper_{name}", text, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


def _spread(name: str, text: str, spread: Spread, limits: Iterable[int]) -> Metric:
    counts = spread.counts.items()
    buckets = [(str(limit), sum(n for value, n in counts if value <= limit)) for limit in limits]
    buckets.append(("+Inf", sum(spread.counts.values())))
    return HistogramMetricFamily(f"sapper_{name}", text, buckets, sum(v * n for v, n in counts))
