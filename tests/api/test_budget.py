"""The promise of 150 ms from a request's arrival, on a clock that moves only when told."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from sapper.api.analysis import routes
from sapper.engine.kernels import analyser
from tests.support.busy import occupied
from tests.support.waiting import wait_for

POSITION = {"rows": ["??????", "121???"], "mines": 3}
MOVES = [{"ms": 0, "action": "dig", "row": row, "col": col} for row, col in ((2, 3), (3, 4))]
BODIES = {
    "analysis": POSITION | {"dig": {"row": 0, "col": 4}},
    "hint": POSITION,
    "review": {"rows": ["......", "......", "......", "....*.", "*....."], "moves": MOVES},
}
each_route = pytest.mark.parametrize("route", BODIES)


def ask(api, route):
    return api.post(f"/api/v1/{route}", json=BODIES[route]).raise_for_status().json()


@contextmanager
def waiting_request(api, route, monkeypatch):
    """A request that has arrived, and waits for a thread until the block ends."""
    queue = api.app.state.services.work_queue
    run, arrivals = queue.run, []
    with ThreadPoolExecutor(1) as pool, occupied(api):
        monkeypatch.setattr(queue, "run", lambda *a, **k: arrivals.append(1) or run(*a, **k))
        answer = pool.submit(ask, api, route)
        wait_for(lambda: arrivals, "the request to arrive")
        yield answer


@each_route
def test_the_analyser_must_stop_in_time_to_answer(api, route, stopped_clock, monkeypatch):
    count_layouts, deadlines = analyser.count_layouts, []

    def noting(grid, mines, deadline):
        deadlines.append(deadline)
        return count_layouts(grid, mines, deadline)

    monkeypatch.setattr(analyser, "count_layouts", noting)
    assert ask(api, route)["complete"]
    assert {round((deadline - stopped_clock.now) * 1000) for deadline in deadlines} == {135}


@each_route
@pytest.mark.parametrize(("waited_ms", "complete"), [(134, True), (136, False)])
def test_waiting_spends_the_budget(api, route, waited_ms, complete, stopped_clock, monkeypatch):
    with waiting_request(api, route, monkeypatch) as answer:
        stopped_clock.advance(waited_ms)
    assert answer.result()["complete"] is complete


@pytest.mark.usefixtures("stopped_clock")
def test_waiting_holds_up_nothing_else(api, monkeypatch):
    with waiting_request(api, "analysis", monkeypatch) as answer:
        assert api.get("/healthz").is_success
        assert api.get("/api/v1/boards/next?size=expert").is_success
        assert not answer.done()
    assert answer.result()["verdict"] == "safe_elsewhere"


@pytest.mark.parametrize(("took_ms", "verdict"), [(149, "safe_elsewhere"), (151, None)])
def test_a_verdict_that_comes_late_is_not_given(api, took_ms, verdict, stopped_clock, monkeypatch):
    analyze_position = routes.analyze_position

    def slow(*asked, **options):
        analysis = analyze_position(*asked, **options)
        stopped_clock.advance(took_ms)
        return analysis

    monkeypatch.setattr(routes, "analyze_position", slow)
    found = ask(api, "analysis")
    assert (found["complete"], found["verdict"]) == (verdict is not None, verdict)
    assert found["elapsed_ms"] == pytest.approx(took_ms)
