"""Runs the jobs inside `sapper serve`, where there is no Redis to send them through."""

import socket

from sapper.context import Context
from sapper.engine.warm import warm_up
from sapper.supply import jobs
from sapper.supply.loop import Loop
from sapper.supply.presence import Presence, record_tick
from sapper.supply.upkeep import Upkeep

TICK_SECONDS = 1


def embedded_runner(context: Context) -> Loop:
    # A name that outlasts the process, so that a restart takes over its entry.
    presence, upkeep = Presence(socket.gethostname()), Upkeep()

    def tick() -> None:
        if not runner.has_tried:
            warm_up()
        if round_of_jobs := jobs.plan(context) + upkeep.due(context):
            record_tick(context.database)
        for job in round_of_jobs:
            if runner.stopping:
                return
            presence.work(context, job)

    runner = Loop("Making boards", tick, TICK_SECONDS)
    return runner
