import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from sapper.api import services as services_module
from sapper.api.analysis import routes, schemas
from sapper.api.fairness.queue import THREADS
from sapper.engine import warm
from sapper.engine.analysis.advice.advise import ROUTE_EFFORT, advise
from sapper.engine.position import Position
from tests.support.busy import occupied
from tests.support.positions import SAFEST_IS_DEAD, lattice
from tests.support.problems import detail_of
from tests.support.waiting import wait_for

STUCK = SAFEST_IS_DEAD.to_dict()


@pytest.fixture(autouse=True)
def _ready_and_in_no_hurry(api, stopped_clock):
    wait_for(lambda: api.app.state.services.can_advise, "the advisor to be compiled")


def ask(api, route, body):
    response = api.post(f"/api/v1/{route}", json=body).raise_for_status()
    assert response.headers["cache-control"] == "no-store"
    return response.json()


def test_the_route_gives_what_the_library_does(api):
    given = ask(api, "advice", STUCK)
    assert given == advise(SAFEST_IS_DEAD, effort=ROUTE_EFFORT).to_dict()
    assert given == schemas.Advice(**given).model_dump()
    assert given["exact"]


def test_a_hint_has_the_best_guess_beside_the_safest_only_when_it_is_stuck(api):
    stuck = ask(api, "hint", STUCK)
    assert stuck["best"] == ask(api, "advice", STUCK)
    assert stuck["best"]["probability"] > stuck["guess"]["probability"]
    assert ask(api, "hint", STUCK | {"tile": stuck["guess"]["tile"]})["best"] is None
    assert ask(api, "hint", {"rows": ["????", "11??"], "mines": 2})["best"] is None


def test_a_lattice_is_stopped_and_an_impossible_position_refused(api):
    given = ask(api, "advice", lattice().to_dict())
    assert (given["complete"], given["tile"], given["candidates"]) == (False, None, [])
    refused = api.post("/api/v1/advice", json={"rows": ["1?0"], "mines": 1})
    assert "No layout fits" in detail_of(refused, 422)


def test_a_search_that_gets_no_time_leaves_the_safest_tile(api, stopped_clock, monkeypatch):
    advise_by = routes.advise_by

    def late(position, effort, deadline):
        stopped_clock.advance(200 if effort else 0)
        return advise_by(position, effort, deadline)

    monkeypatch.setattr(routes, "advise_by", late)
    assert ask(api, "advice", STUCK) == advise(SAFEST_IS_DEAD, effort=0).to_dict()


def test_a_search_gives_way_to_a_verdict_and_still_answers(api, monkeypatch):
    """It would take hours, and the clock stands still: only the verdict can end it."""
    open_field = Position(("?" * 6,) * 5, 5)
    advise_by, searching = routes.advise_by, threading.Semaphore(0)

    def endless(position, effort, deadline):
        if effort:
            searching.release()
        return advise_by(position, effort * 10**5, deadline)

    monkeypatch.setattr(routes, "advise_by", endless)
    with ThreadPoolExecutor(1) as pool, occupied(api, THREADS - 1):
        advice = pool.submit(ask, api, "advice", open_field.to_dict())
        searching.acquire()
        assert ask(api, "analysis", STUCK)["complete"]
        assert (advice.result()["complete"], advice.result()["exact"]) == (True, False)


def test_the_server_is_ready_and_advises_before_the_advisor_is_compiled(
    open_context, start_api, monkeypatch
):
    compiled = threading.Event()
    monkeypatch.setattr(services_module, "are_extras_compiled", lambda: False)
    monkeypatch.setattr(services_module, "warm_up_extras_aside", lambda _: compiled.wait(60))
    http = start_api(open_context())
    assert ask(http, "advice", STUCK) == advise(SAFEST_IS_DEAD, effort=0).to_dict()
    compiled.set()
    wait_for(lambda: ask(http, "advice", STUCK)["exact"], "the search to join in")


def test_a_server_that_stops_ends_its_compiler(monkeypatch, tmp_path):
    started, popen = [], subprocess.Popen
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(warm, "are_extras_compiled", lambda: False)
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(popen(*a, **k)) or started[0]
    )
    warm.warm_up_extras_aside(lambda: True)
    assert started[0].returncode < 0
    assert not psutil.pid_exists(started[0].pid)
