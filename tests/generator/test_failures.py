"""Work resumes unaided after any one part dies, and the status tells what is wrong meanwhile."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from sapper.api.ops import figures
from sapper.generator.broker import make_app, send
from sapper.generator.scheduler import Planner
from sapper.supply.calendar import newest_public_day, span_to_keep
from sapper.supply.jobs import Job, plan
from sapper.supply.queues import PLANNED, queue_length
from tests.support.clock import stopped_clock_for_sapper
from tests.support.cluster import health, is_ok, is_stocked, names, wait_for_health
from tests.support.waiting import wait_for

NEXT = "/api/v1/boards/next?size=expert"


@pytest.fixture
def context(cluster, open_context):
    return open_context(**cluster.settings)


@pytest.fixture
def http(context, start_api):
    return start_api(context)


def lose_boards(cluster):
    cluster.sql("DELETE FROM pool; DELETE FROM dailies WHERE extract(day FROM day) = 9")


def assert_whole(cluster, context, http):
    wait_for_health(http, is_stocked)
    days = [day for (day,) in cluster.sql("SELECT day FROM dailies ORDER BY day")]
    assert days == span_to_keep(context.settings).days()
    assert cluster.sql("SELECT code FROM pool GROUP BY code HAVING count(*) > 1") == []


def test_work_resumes_after_a_worker_the_scheduler_and_redis_are_killed(
    cluster, context, http, redis
):
    scheduler, worker = cluster.start("scheduler"), cluster.start("worker")
    # The lock holds the worker inside a batch, with its boards found and not yet committed.
    with psycopg.connect(cluster.settings["database_url"]) as holder:
        holder.execute("LOCK dailies IN SHARE MODE")
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'dailies'::regclass"
        wait_for(lambda: cluster.sql(waiting), "the worker to be in mid-batch")
        worker.kill()
    cluster.pass_a_minute()
    wait_for_health(http, names("No worker is finishing jobs"))
    worker.start()
    assert_whole(cluster, context, http)
    assert len(health(http)["workers"]) == 1

    scheduler.kill()
    lose_boards(cluster)
    cluster.pass_a_minute()
    wait_for_health(http, names("The scheduler has not ticked"))
    scheduler.start()
    assert_whole(cluster, context, http)

    redis.kill()
    lose_boards(cluster)
    report = wait_for_health(http, names("Cannot use Redis"))
    assert (report["status"], report["queue_length"]) == ("degraded", None)
    wait_for(lambda: cluster.sql("SELECT 1 FROM alarms"), "the worker to miss Redis")
    cluster.pass_a_minute()
    assert len(health(http)["problems"]) == 1
    redis.start()
    assert_whole(cluster, context, http)

    assert (scheduler.stop(), worker.stop()) == (0, 0)
    assert [json.loads(line)["level"] for line in scheduler.output.splitlines()]


def test_a_stalled_worker_a_stopped_one_and_a_dry_pool_are_named(cluster, http, monkeypatch):
    cluster.start("scheduler")
    stalled, other = cluster.start("worker"), cluster.start("worker")
    cluster.wait_for_workers(2)
    wait_for_health(http, is_stocked)
    both_at_work = "SELECT min(seen_at) > max(started_at) FROM heartbeats WHERE role = 'worker'"
    wait_for(lambda: cluster.sql(both_at_work) == [(True,)], "a job from each worker")

    with monkeypatch.context() as patch:
        patch.setattr(figures, "SILENT_SECONDS", 4)
        stalled.freeze()
        is_silent = names(f":{stalled.pid} has finished no job")
        report = wait_for_health(http, lambda r: is_silent(r) and len(r["problems"]) == 1)
        assert report["status"] == "degraded"
        stalled.thaw()
        wait_for_health(http, is_ok)

    assert (stalled.stop(), other.stop()) == (0, 0)
    assert names("No worker is finishing jobs")(health(http))
    is_dry = names("The pool is dry for expert-ng,")
    wait_for(lambda: http.get(NEXT).raise_for_status() and is_dry(health(http)), "a dry pool")
    other.start()
    wait_for_health(http, is_stocked)


def test_a_forced_cap_is_named_until_a_search_succeeds(cluster, http):
    cluster.start("scheduler")
    capped = cluster.start(
        "worker", prelude="from sapper.engine.generation import search; search.MAX_TRIES=2"
    )
    report = wait_for_health(http, lambda report: {"expert-ng"} < set(report["alarms"]["capped"]))
    assert report["status"] == "degraded"
    assert names("The search reached its cap for")(report)

    capped.stop()
    cluster.start("worker")
    assert wait_for_health(http, is_stocked)["alarms"]["cap_hits"] > 0


def test_a_job_that_is_finished_while_redis_is_away_frees_the_worker(context, redis):
    with make_app(context.settings) as app, app.connection_for_read() as connection:
        send(app, [Job("prune", "")], PLANNED)
        channel = connection.default_channel
        channel.basic_qos(prefetch_count=1)
        message = channel.basic_get(PLANNED)
        assert not channel.qos.can_consume()
        redis.kill()
        message.ack()
        assert channel.qos.can_consume()


def test_without_workers_the_queue_stops_growing(context, redis):
    with make_app(context.settings) as app:
        planner, lengths = Planner(context, app), []
        for _ in range(3):
            planner.tick()
            lengths.append(queue_length(redis.url, PLANNED))
    assert lengths == [len(plan(context)) + 2] * 3  # with a re-check and a pruning


def test_two_api_processes_never_hand_out_one_board_twice(cluster):
    cluster.settings["pool_size"] = 300
    cluster.start("scheduler")
    cluster.start("worker")
    servers = [cluster.serve(), cluster.serve()]
    wait_for_health(servers[0].http, is_stocked)

    with ThreadPoolExecutor(8) as threads:
        boards = threads.map(lambda server: server.http.get(NEXT).json(), servers * 300)
    assert len({board["code"] for board in boards}) == 600

    def expert(report):
        return next(pool for pool in report["pools"] if pool["mode"] == "expert-ng")

    # Either process reports what both handed out.
    for server in servers:
        report = wait_for_health(server.http, lambda r: sum(expert(r)["handed_out"]) == 600)
    assert sum(expert(report)["on_the_spot"]) < 600


@pytest.mark.parametrize("outage", ["stop", "freeze"])
def test_players_are_served_with_postgres_away_and_all_find_it_again(
    cluster, context, http, postgres, outage
):
    cluster.start("scheduler")
    cluster.start("worker")
    wait_for_health(http, is_stocked)

    getattr(postgres, outage)()
    boards = [http.get(NEXT).json() for _ in range(100)]
    assert len({board["code"] for board in boards}) == 100
    assert {board["grade"] for board in boards} <= {"single", "pair"}
    today = str(newest_public_day())
    assert http.get(f"/api/v1/daily/{today}").json()["date"] == today
    position = {"rows": ["1????", *["?????"] * 4], "mines": 3}
    with stopped_clock_for_sapper():
        assert http.post("/api/v1/analysis", json=position).json()["complete"] is True
    report = health(http)
    assert report["status"] == "down"
    assert names("Cannot use the database")(report)

    postgres.start()
    lose_boards(cluster)
    assert_whole(cluster, context, http)
    # What was counted during the outage is not lost.
    wait_for_health(http, lambda r: sum(sum(pool["handed_out"]) for pool in r["pools"]) == 100)
