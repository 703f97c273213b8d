"""`sapper dailies fill` through the workers."""

from sapper.generator import backfill
from sapper.supply.queues import REQUESTED, queue_length
from tests.support.waiting import wait_for

DECADE = ("--from", "2026-11-01", "--days", 3650)
WEEK = ("--from", "2026-11-01", "--days", 7)


def test_overlapping_fills_on_two_workers_give_the_embedded_decade(cluster, sapper):
    workers = [cluster.start("worker"), cluster.start("worker")]
    assert sapper("dailies", "fill", *DECADE).status == 0
    embedded = sapper("dailies", "export", *DECADE).out

    cluster.wait_for_workers(2)
    fills = [
        cluster.start("dailies", "fill", "--from", "2026-11-01", "--days", 2500),
        cluster.start("dailies", "fill", "--from", "2027-01-01", "--days", 3650 - 61),
    ]
    assert [fill.wait() for fill in fills] == [0, 0]

    assert len(embedded.splitlines()) == 3650
    assert sapper("dailies", "export", *DECADE, **cluster.settings).out == embedded
    assert [worker.stop() for worker in workers] == [0, 0]
    shares = cluster.sql(
        "SELECT sum(amount) FROM counters WHERE name = 'worker_boards' GROUP BY label"
    )
    assert sum(share for (share,) in shares) == 3650
    assert len(shares) == 2
    assert cluster.sql("SELECT name FROM heartbeats") == []


def test_a_fill_says_when_no_worker_takes_it_up(cluster, sapper, monkeypatch):
    monkeypatch.setattr(backfill, "PATIENCE_SECONDS", 0.5)
    status, _, message = sapper("dailies", "fill", *WEEK, **cluster.settings)
    assert status == 1
    assert message.startswith("sapper: No worker has taken up the Dailies")
    assert "7 are still missing" in message


def test_a_fill_sends_lost_jobs_again_and_names_the_dates_that_reach_the_cap(cluster, redis):
    fill = cluster.start(
        *("dailies", "fill", *WEEK),
        prelude="from sapper.generator import backfill; backfill.PATIENCE_SECONDS = 600",
    )
    wait_for(lambda: queue_length(redis.url, REQUESTED), "its job to be queued")
    with redis.client() as client:
        client.flushall()
    cluster.start(
        "worker", prelude="from sapper.engine.generation import search; search.MAX_TRIES = 3"
    )

    assert fill.wait() == 1
    capped = cluster.sql("SELECT subject FROM alarms ORDER BY subject")
    assert f"The search reached its cap for {capped[0][0]}" in fill.output
    assert len(capped) + len(cluster.sql("SELECT day FROM dailies")) == 7


def test_a_fill_without_redis_in_reach_ends_in_one_line(cluster, redis, sapper):
    redis.stop()
    status, _, message = sapper("dailies", "fill", *WEEK, **cluster.settings)
    assert status == 1
    assert message.startswith("sapper: Cannot use Redis")
    assert message.count("\n") == 1
