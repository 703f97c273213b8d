"""The worker and the scheduler on other people's machines and networks."""

import json
import subprocess

import pytest

from sapper.generator.broker import make_app, send
from sapper.generator.scheduler import Planner
from sapper.supply.jobs import Job
from sapper.supply.presence import record_tick
from sapper.supply.queues import PLANNED, QueueError, queue_length
from tests.support.cluster import health, wait_for_health
from tests.support.processes import find_program, free_port
from tests.support.servers import Redis, answering, local_redis
from tests.support.waiting import wait_for

SPAWN = "import billiard; billiard.set_start_method('spawn', force=True)"  # as on macOS


@pytest.fixture(scope="module")
def tls_redis(tmp_path_factory):
    """The URL of a Redis whose certificate no authority signed, and that certificate."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [find_program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    options = ["--save", "", "--tls-port", port, "--tls-auth-clients", "no"]
    options += ["--tls-key-file", key, "--tls-cert-file", certificate]
    with answering(Redis, lambda plain_port: local_redis(plain_port, options)):
        yield f"rediss://127.0.0.1:{port}/0", certificate


@pytest.mark.parametrize(
    "query",
    [
        "ssl_cert_reqs=CERT_NONE",
        "ssl_cert_reqs=none",
        "ssl_ca_certs={certificate}",
        "ssl_ca_certs={certificate}&ssl_cert_reqs=CERT_REQUIRED",
    ],
)
def test_the_scheduler_takes_each_spelling_of_a_tls_url(open_context, tls_redis, query):
    url, certificate = tls_redis
    context = open_context(redis_url=f"{url}?{query.format(certificate=certificate)}")
    with make_app(context.settings) as app, app.connection_for_write() as connection:
        connection.default_channel.queue_purge(PLANNED)
        Planner(context, app).tick()
    assert queue_length(context.settings.redis_url.get_secret_value(), PLANNED) > 0


@pytest.mark.parametrize("query", ["", "?ssl_cert_reqs=CERT_REQUIRED"])
def test_an_unknown_certificate_is_refused_unless_the_url_allows_it(open_context, tls_redis, query):
    settings = open_context(redis_url=tls_redis[0] + query).settings
    with pytest.raises(QueueError, match="certificate verify failed"):
        queue_length(settings.redis_url.get_secret_value(), PLANNED)


def test_the_scheduler_outlives_a_redis_that_is_out_of_memory(open_context, redis, caplog):
    context = open_context(redis_url=redis.url)
    with make_app(context.settings) as app, redis.client() as client:
        planner = Planner(context, app)
        client.config_set("maxmemory", 1)
        planner.tick()
        assert "No jobs can be planned" in caplog.text
        client.config_set("maxmemory", 0)
        planner.tick()
    assert queue_length(redis.url, PLANNED) > 0


def test_a_worker_whose_processes_are_spawned_runs_jobs(cluster, open_context):
    worker = cluster.start("worker", prelude=SPAWN)
    with make_app(open_context(**cluster.settings).settings) as app:
        send(app, [Job("stock_pool", "beginner-ng")], PLANNED)
    finished = "SELECT name FROM heartbeats WHERE job = 'stock_pool'"
    [(name,)] = worker.wait_for(lambda: cluster.sql(finished), "it finished a job")
    assert name.endswith(f":{worker.pid}")
    assert cluster.sql("SELECT count(*) FROM pool") == [(40,)]
    assert "error" not in {json.loads(line)["level"] for line in worker.output.splitlines()}
    assert worker.stop() == 0


def test_no_restart_is_advised_while_a_worker_is_reconnecting(cluster, open_context, start_api):
    context = open_context(**cluster.settings)
    http, port = start_api(context), free_port()
    cluster.settings["redis_url"] = f"redis://127.0.0.1:{port}/0"  # so only the worker is cut off
    worker = cluster.start("worker")
    wait_for(lambda: cluster.sql("SELECT 1 FROM alarms"), "the worker to miss Redis")
    cluster.pass_a_minute()
    record_tick(context.database)

    report = wait_for_health(http, lambda report: report["workers"][0]["reconnecting"])
    assert f":{worker.pid}, where reconnecting goes on by itself" in report["problems"][0]
    assert "restart" not in str(report["problems"]).lower()

    assert worker.stop() == 0
    assert health(http)["workers"] == []
