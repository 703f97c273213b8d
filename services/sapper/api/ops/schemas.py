"""The health report. It holds counts and dates, and never a board."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Minutes = Annotated[list[int], Field(description="A count a minute for an hour, up to this one.")]


class PoolHealth(BaseModel):
    mode: str
    depth: int
    target: int
    made: Minutes
    handed_out: Minutes
    on_the_spot: Minutes


class WorkerHealth(BaseModel):
    name: str
    working: Annotated[bool, Field(description="It has lately finished a job, or started.")]
    reconnecting: Annotated[bool, Field(description="It has lately tried to reach Redis.")]
    last_job: str | None
    seconds_since_job: float
    jobs_per_minute: float
    boards_per_minute: float


class Spread(BaseModel):
    """How many Dailies have each value of a measure, and the limits that it must keep to."""

    counts: dict[int, int]
    low: int
    high: int


class Searches(BaseModel):
    """How the stored Dailies were found."""

    stored: int
    tries: Spread
    rejections: Annotated[dict[str, int], Field(description="Layouts passed over, by reason.")]
    bbbv: Spread
    opening: Spread


class DailiesHealth(Searches):
    days_ahead: Annotated[int, Field(description="Stored without a gap after today at UTC+14.")]
    target: int
    gaps: Annotated[int, Field(description="Dates with no Daily before the last one stored.")]


class Alarms(BaseModel):
    """The counts are of the last hour. The lists stand until their cause is mended."""

    cap_hits: int
    disagreements: int
    faulty_pooled_boards: int
    capped: Annotated[list[str], Field(description="Modes and dates that cannot be made.")]
    faulty_dailies: list[str]


class Analyses(BaseModel):
    """Those of the last hour."""

    budget_ms: int
    times: Annotated[dict[str, int], Field(description="By the upper limit of their ms.")]
    overruns: int
    verdicts: dict[str, int]


class Figures(BaseModel):
    """While the database is away, what would come from it is empty or null."""

    embedded: Annotated[bool, Field(description="The jobs run inside `serve`, with no Redis.")]
    queue_length: Annotated[int | None, Field(description="Null with no Redis, or none in reach.")]
    seconds_since_tick: float | None = None
    workers: list[WorkerHealth] = []
    pools: list[PoolHealth] = []
    dailies: DailiesHealth | None = None
    alarms: Alarms | None = None
    analyses: Analyses | None = None
    bounds_reached: Annotated[
        dict[str, int] | None, Field(description="How often each was, in the last hour.")
    ] = None
    processes_by_secret: Annotated[
        list[list[str]], Field(description="A group for each secret in use. There should be one.")
    ] = []


class Health(Figures):
    """`down` means that the database is away, and `degraded` that there is another problem."""

    status: Literal["ok", "degraded", "down"]
    problems: Annotated[list[str], Field(description="Causes come first. Each says what to do.")]
