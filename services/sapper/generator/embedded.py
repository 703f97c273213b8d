"""Runs the jobs inside `sapper serve`, where there is no Redis to send them through."""

from sapper.engine.warm import warm_up
from sapper.supply import jobs
from sapper.supply.context import Supply
from sapper.supply.loop import Loop

TICK_SECONDS = 1


def embedded_runner(supply: Supply) -> Loop:
    def tick() -> None:
        if not runner.has_tried:
            warm_up()
        for job in jobs.plan(supply):
            if runner.stopping:
                return
            jobs.run(supply, job)

    runner = Loop("Making boards", tick, TICK_SECONDS)
    return runner
