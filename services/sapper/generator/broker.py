"""The Celery application, and sending jobs through it.

Nothing rests on delivery. Every job is safe to repeat, and one that is lost, with its worker or
with Redis, is planned again from what the database lacks.
"""

import ssl
from collections.abc import Iterable

from celery import Celery
from kombu import Queue
from kombu.exceptions import OperationalError

from sapper.settings import Settings, SettingsError
from sapper.supply.jobs import Job
from sapper.supply.queues import PATIENCE_SECONDS, PLANNED, REQUESTED, QueueError

TASK = "sapper.job"
JOB_LIMIT_SECONDS = 120


def redis_url(settings: Settings) -> str:
    if not settings.redis_url:
        raise SettingsError(
            "Set SAPPER_REDIS_URL to use workers. Without it, `sapper serve` runs the jobs itself."
        )
    return settings.redis_url.get_secret_value()


def make_app(settings: Settings) -> Celery:
    url = redis_url(settings)
    app = Celery("sapper")
    app.conf.update(
        # Unlike `broker_url`, these two do not give way to a stray CELERY_BROKER_URL.
        broker_read_url=url,
        broker_write_url=url,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={
            # Without these, a connection that died without closing is waited on for ever.
            "socket_timeout": PATIENCE_SECONDS,
            "socket_connect_timeout": PATIENCE_SECONDS,
            "health_check_interval": 5,
            # With it, an acknowledgement that fails as Redis dies keeps the worker's one prefetch
            # slot, so the worker never asks for another job, nor notices the lost connection.
            "ack_emulation": False,
        },
        task_queues=[Queue(name, routing_key=name) for name in (PLANNED, REQUESTED)],
        task_default_queue=PLANNED,
        task_ignore_result=True,
        task_publish_retry=False,
        # A hard limit, which replaces the process: a soft one cannot interrupt a kernel.
        task_time_limit=JOB_LIMIT_SECONDS,
        # A spawned child imports numba before it answers, which Celery's 4 s do not allow for.
        worker_proc_alive_timeout=60,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        # It concerns only late acknowledgement, but Celery warns at each outage unless it is on.
        worker_cancel_long_running_tasks_on_connection_loss=True,
    )
    if url.startswith("rediss://") and "ssl_cert_reqs" not in url:
        # Left alone, kombu would accept any certificate.
        app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
    return app


def send(app: Celery, jobs: Iterable[Job], queue: str) -> None:
    try:
        for job in jobs:
            app.send_task(TASK, args=tuple(job), queue=queue)
    except OperationalError as error:
        raise QueueError(f"Cannot use Redis: {error}") from error
