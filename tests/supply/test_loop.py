import logging

from sapper.store.database import StoreError
from sapper.supply.loop import Loop
from tests.support.waiting import wait_for


def test_a_loop_outlives_failures_and_logs_each_one_once(caplog):
    caplog.set_level(logging.INFO)
    failures = [StoreError("away"), StoreError("away"), StoreError("away"), KeyError("a bug")]

    def step():
        if failures:
            raise failures.pop(0)

    with Loop("Work", step, seconds=0.001):
        wait_for(lambda: len(caplog.records) == 3, "the loop to recover")
    assert [(record.getMessage(), bool(record.exc_info)) for record in caplog.records] == [
        ("Work failed: away", False),
        ("Work failed: 'a bug'", True),
        ("Work works again", False),
    ]


def test_a_loop_steps_when_woken_and_once_more_as_it_ends():
    steps = []
    with Loop("Work", lambda: steps.append(1), seconds=3600, finish_with_step=True) as loop:
        wait_for(lambda: loop.has_tried, "the first step")
        loop.wake()
        wait_for(lambda: len(steps) == 2, "the second step")
    wait_for(lambda: len(steps) >= 3, "the last step")
    assert len(steps) == 3
