"""Takes one reading of the whole deployment, whatever part of it is away."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from sapper.api.ops.dailies import DailiesSurvey
from sapper.api.ops.diagnosis import Cause, Finding, diagnose
from sapper.api.ops.figures import LastHour
from sapper.api.ops.schemas import Figures, Health
from sapper.context import Context
from sapper.store import statistics
from sapper.store.database import StoreError
from sapper.supply.queues import PLANNED, REQUESTED, QueueError, queue_length


@dataclass(frozen=True)
class Reading:
    figures: Figures
    findings: list[Finding]
    totals: Counter[tuple[str, str]]

    @property
    def status(self) -> Literal["ok", "degraded", "down"]:
        if any(finding.cause is Cause.DATABASE for finding in self.findings):
            return "down"
        return "degraded" if self.findings else "ok"

    def health(self) -> Health:
        problems = [finding.sentence for finding in self.findings]
        return Health(**dict(self.figures), status=self.status, problems=problems)


class Monitor:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._dailies = DailiesSurvey(context.settings)

    def read(self, *, with_totals: bool = False) -> Reading:
        settings = self._context.settings
        figures = Figures(embedded=not settings.redis_url, queue_length=None)
        outages, totals = [], Counter[tuple[str, str]]()
        try:
            if url := settings.redis_url:
                figures.queue_length = queue_length(url.get_secret_value(), PLANNED, REQUESTED)
        except QueueError as error:
            advice = "No job reaches a worker until it is back: start it, or check its URL."
            outages.append(Finding(Cause.REDIS, f"{error} {advice}"))
        try:
            with self._context.database.read() as connection:
                hour = LastHour(connection)
                figures.seconds_since_tick = hour.seconds_since_tick()
                figures.workers = hour.workers()
                figures.pools = hour.pools(settings.pool_size)
                figures.dailies = self._dailies.read(connection)
                figures.alarms = hour.alarms()
                figures.analyses = hour.analyses()
                if with_totals:
                    totals = statistics.totals(connection)
        except StoreError as error:
            advice = "Bring it back. Until then, the API makes boards on the spot."
            outages.append(Finding(Cause.DATABASE, f"{error} {advice}"))
        return Reading(figures, [*outages, *diagnose(figures)], totals)
