"""The workers' one task, which runs any of the supply's jobs.

Where processes are spawned, as on macOS, each child starts with nothing but the application's
configuration, and imports this module by name.
"""

import logging
from functools import cache

from celery import Celery, current_app, shared_task, signals

from sapper.context import Context
from sapper.generator.broker import TASK
from sapper.generator.liveness import show_life
from sapper.logs import configure_logs
from sapper.settings import Settings
from sapper.store.database import StoreError
from sapper.supply import jobs
from sapper.supply.presence import Presence

log = logging.getLogger(__name__)


def add_task(app: Celery, settings: Settings, presence: Presence) -> None:
    app.conf.update(imports=[__name__], sapper_settings=settings, sapper_presence=presence)


@signals.setup_logging.connect
def _set_up_logs(**_: object) -> None:
    """With a receiver here, Celery leaves logging alone."""
    configure_logs()


@cache
def _own_context() -> Context:
    """Each child connects for itself, at its first job."""
    return Context.open(current_app.conf["sapper_settings"])


@shared_task(name=TASK)
def run_job(name: str, subject: str) -> None:
    presence: Presence = current_app.conf["sapper_presence"]
    try:
        presence.work(_own_context(), jobs.Job(name, subject))
    except StoreError as error:
        log.warning("A job was dropped: %s", error, extra={"job": name})
    else:
        show_life(_own_context().settings)
