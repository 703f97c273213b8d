import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import Request
from fastapi.routing import APIRoute, iter_route_contexts
from fastapi.testclient import TestClient
from pydantic import BaseModel, field_validator

from sapper.api import services
from sapper.api.app import create_app
from sapper.api.fairness.routing import FairRoute, Router, in_turn
from sapper.api.files import routes as files
from sapper.engine.formats import lines
from tests.support.problems import detail_of
from tests.support.waiting import wait_for

JSON = {"Content-Type": "application/json"}


def test_no_route_reads_a_body_or_takes_a_thread_outside_the_shares(api):
    routes = [context.original_route for context in iter_route_contexts(api.app.routes)]
    routes = [route for route in routes if isinstance(route, APIRoute)]
    assert len(routes) > 15
    for route in routes:
        assert inspect.iscoroutinefunction(route.endpoint), route.path
        assert route.methods == {"GET"} or isinstance(route, FairRoute), route.path


def test_a_new_route_that_states_no_terms_is_covered(open_context):
    threads, router = [], Router("New")

    class Words(BaseModel):
        words: list[str]

        @field_validator("words")
        @classmethod
        def note_thread(cls, words):
            threads.append(threading.current_thread().name)
            return words

    @router.post("/api/v1/new")
    async def count(request: Request, body: Words):
        return await in_turn(request, lambda deadline: [len(body.words), deadline.seconds_left])

    app = create_app(open_context())
    app.include_router(router)
    with TestClient(app) as http:
        counted, seconds_left = http.post("/api/v1/new", json={"words": ["a"] * 5000}).json()
        too_many = http.post("/api/v1/new", json={"words": ["a"] * 50_000})
    assert (counted, seconds_left <= 1) == (5000, True)
    assert threads == ["work"]
    assert "65,536 bytes" in detail_of(too_many, 413)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("POST", "/", 405), ("POST", "/api/v1/missing", 404), ("GET", "/healthz", 200)],
)
def test_a_body_is_read_only_for_a_route_that_takes_one(api, method, path, status):
    read = []

    def body():
        read.append(True)
        yield b"[" * 100

    assert api.request(method, path, content=body(), headers=JSON).status_code == status
    assert not read


@pytest.mark.parametrize("route", ["analysis", "hint", "review"])
def test_a_body_of_the_largest_size_is_still_answered(api, route, stopped_clock):
    game = {"rows": ["*...."] * 5, "moves": []}
    document = game if route == "review" else {"rows": ["?1?"], "mines": 1}
    body = json.dumps(document).ljust(2**20)
    assert api.post(f"/api/v1/{route}", content=body, headers=JSON).json()["complete"]


def test_reading_a_file_stops_at_its_deadline(api, stopped_clock, monkeypatch):
    take, taken = lines.Lines.take, []

    def slow(self):
        taken.append(True)
        stopped_clock.advance(files.READING_SECONDS * 1000)
        return take(self)

    monkeypatch.setattr(lines.Lines, "take", slow)
    answer = api.post("/api/v1/boards/import", content=b"a line that is only a title\n" * 19_000)
    assert "in time" in detail_of(answer, 503)
    assert len(taken) < 1000


def test_one_client_cannot_take_every_connection_to_the_database(api):
    shared, release, running = api.app.state.services, threading.Event(), []

    async def query(client, work):
        services.current_client.set(client)
        return await shared.query(work)

    def stall():
        running.append(True)
        release.wait()

    with ThreadPoolExecutor(20) as pool:
        try:
            for _ in range(20):
                pool.submit(api.portal.call, query, "greedy", stall)
            wait_for(lambda: len(running) >= services.CLIENT_QUERIES, "the queries to start")
            assert api.portal.call(query, "player", lambda: "answered") == "answered"
            assert len(running) == services.CLIENT_QUERIES
        finally:
            release.set()
