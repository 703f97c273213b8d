"""Two Celery workers beside one, storing Hard Expert boards in Postgres."""

import statistics
import time

from ops.bench._deployment import empty_cluster
from ops.bench.result import Result
from sapper.generator.broker import make_app, send
from sapper.settings import Settings
from sapper.supply.jobs import Job
from sapper.supply.pools import LARGEST_BATCH
from sapper.supply.queues import PLANNED
from tests.support.cluster import Cluster
from tests.support.waiting import wait_for

ROUNDS = 5
JOBS = 4
JOBS_DONE = "SELECT coalesce(sum(amount), 0) FROM counters WHERE name = 'worker_jobs'"


def boards_a_second(cluster: Cluster, jobs: int) -> float:
    """Timed by the last worker's heartbeat, so that looking seldom costs no accuracy."""
    cluster.sql("TRUNCATE pool, counters")
    with make_app(Settings.model_validate({"redis_url": cluster.settings["redis_url"]})) as app:
        started = time.time()
        send(app, [Job("stock_pool", "expert-hard")] * jobs, PLANNED)
    wait_for(lambda: cluster.sql(JOBS_DONE) == [(jobs,)], "the jobs", longest_pause=1)
    [(boards, ended)] = cluster.sql(
        "SELECT count(*), (SELECT max(seen_at) FROM heartbeats) FROM pool"
    )
    return float(boards / (ended - started))


def with_workers(cluster: Cluster, count: int) -> float:
    workers = [cluster.start("worker") for _ in range(count)]
    cluster.wait_for_workers(count)
    boards_a_second(cluster, 2)  # in which each worker connects
    rate = boards_a_second(cluster, JOBS)
    for worker in workers:
        worker.stop()
    return rate


def run() -> list[Result]:
    with empty_cluster(pool_size=JOBS * LARGEST_BATCH) as cluster:
        rounds = [(with_workers(cluster, 1), with_workers(cluster, 2)) for _ in range(ROUNDS)]
    one, two = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratios = [both / alone for alone, both in rounds]
    note = f"{two:,.0f} against {one:,.0f} boards a second"
    return [Result("Two workers, Hard Expert", ratios, "× one", at_least=1.7, note=note)]
