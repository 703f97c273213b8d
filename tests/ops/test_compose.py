"""The Compose deployment, as local processes behind real nginx."""

import httpx2
import pytest

from sapper.api.client import WEB_FOLDER
from sapper.api.fairness.bodies import MEBIBYTE as MAX_BYTES
from sapper.api.http.headers import PROTECTIVE_HEADERS
from sapper.supply.calendar import newest_public_day
from tests.support.compose import compose_up
from tests.support.problems import detail_of
from tests.support.waiting import wait_for

NEXT = "/api/v1/boards/next?size=beginner"
TODAY = f"/api/v1/daily/{newest_public_day()}"


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with compose_up(
        tmp_path_factory.mktemp("compose"),
        SAPPER_FIRST_DAILY=str(newest_public_day()),
        SAPPER_DAYS_AHEAD="45",
        SAPPER_POOL_SIZE="40",
        SAPPER_RATE_LIMIT="30",
    ) as running:
        yield running


def client(stack, address="127.0.0.1"):
    transport = httpx2.HTTPTransport(local_address=address)
    return httpx2.Client(base_url=stack.url, transport=transport, timeout=120, trust_env=False)


@pytest.fixture
def http(stack):
    with client(stack) as opened:
        yield opened


def test_prometheus_reads_what_the_worker_stored(stack, http):
    def answer(query):
        found = http.get(f"{stack.prometheus_url}/api/v1/query", params={"query": query})
        return found.json()["data"]["result"]

    wait_for(lambda: answer("sapper_dailies_ahead == 45 and on() sum(sapper_problems) == 0"), "it")
    assert len(answer("sapper_pool_depth")) == 6


@pytest.mark.parametrize("path", ["/", "/sw.js", "/docs", "/ops", "/missing", NEXT, TODAY])
def test_every_answer_has_the_protective_headers_once(http, path):
    headers = http.get(path).headers
    assert {name: headers.get(name) for name in PROTECTIVE_HEADERS} == PROTECTIVE_HEADERS


def test_nginx_serves_every_file_of_the_client_as_the_api_would(http, api):
    kinds = {file.suffix: file for file in WEB_FOLDER.rglob("*.*")}
    for file in kinds.values():
        path = f"/{file.relative_to(WEB_FOLDER)}"
        ours, theirs = http.get(path), api.get(path)
        assert ours.content == file.read_bytes()
        for name in ("cache-control", "content-type"):
            assert ours.headers[name].split(";")[0] == theirs.headers[name].split(";")[0], path
    assert http.get("/").headers["content-encoding"] == "gzip"


def test_players_have_a_rate_limit_each_and_cannot_forge_an_address(stack):
    with client(stack, "127.0.0.2") as greedy, client(stack, "127.0.0.3") as other:
        forged = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(200))
        statuses = [greedy.get(NEXT, headers=headers).status_code for headers in forged]
        assert 429 in statuses
        assert len({other.get(NEXT).json()["code"] for _ in range(25)}) == 25


def test_an_oversized_body_gets_the_refusal_that_the_api_gives(http, api):
    body = b" " * (MAX_BYTES + 1)
    expected = detail_of(api.post("/api/v1/analysis", content=body), 413)
    assert detail_of(http.post("/api/v1/analysis", content=body), 413) == expected
    assert http.post("/api/v1/analysis", content=body[1:]).status_code == 422


def test_with_the_api_away_the_client_and_the_daily_remain_and_no_log_holds_a_secret(stack, http):
    link = f"/ops?token={stack.secret('ops-token')}"
    assert http.get(link).status_code == 200
    daily = http.get(TODAY).raise_for_status().json()

    api = stack.processes["api"]
    assert api.stop() == 0
    try:
        assert http.get("/").is_success
        assert http.get(TODAY).json() == daily
        assert http.get(link).status_code == 503
        assert http.delete("/api/v1/leaderboard/entries/1?key=an-entry-key").status_code == 503
        away = http.get(NEXT)
        assert "cannot be reached" in detail_of(away, 503)
        assert {"retry-after", "content-security-policy"} <= set(away.headers)
    finally:
        api.start()
        api.wait_for(lambda: stack.is_healthy("api"), "it was back")

    logs = "".join(process.output for process in stack.processes.values())
    assert '"path":"/ops"' in logs
    assert "an-entry-key" not in logs
    for name in ("ops-token", "secret", "postgres-password", "redis-password"):
        assert stack.secret(name) not in logs
