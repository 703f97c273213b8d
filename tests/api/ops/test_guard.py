import pytest

from tests.support.cluster import BEARER
from tests.support.live import OPS_TOKEN
from tests.support.problems import detail_of

GUARDED = ["/api/v1/ops/health", "/metrics", "/ops"]


@pytest.fixture(autouse=True)
def _no_cookies(api):
    api.cookies.clear()


@pytest.mark.parametrize("path", GUARDED)
@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Authorization": "Bearer"},
        {"Authorization": f"Bearer {OPS_TOKEN[:-1]}"},
        {"Authorization": "Bearer é".encode()},
        {"Authorization": f"Basic {OPS_TOKEN}"},
        {"Cookie": "sapper_ops="},
        {"Cookie": "sapper_ops=é".encode()},
        {"X-Forwarded-For": "127.0.0.1"},
    ],
)
def test_a_missing_or_wrong_token_is_refused(api, path, headers):
    answer = api.get(path, headers=headers, params={"token": "wrong"})
    assert "ops token" in detail_of(answer, 401)
    assert answer.headers["www-authenticate"].startswith("Bearer")
    assert not api.cookies


@pytest.mark.parametrize("path", GUARDED)
def test_the_token_is_admitted_and_no_answer_is_cached(api, path):
    answer = api.get(path, headers=BEARER)
    assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store")


def test_the_link_leaves_a_cookie_that_opens_the_rest(api):
    answer = api.get("/ops", params={"token": OPS_TOKEN})
    assert "HttpOnly" in answer.headers["set-cookie"]
    assert OPS_TOKEN not in answer.headers["set-cookie"] + answer.text
    assert [api.get(path).status_code for path in GUARDED] == [200, 200, 200]
    assert api.get("/metrics", headers={"Authorization": "Bearer wrong"}).status_code == 401


def test_space_around_the_token_does_not_count(open_context, start_api):
    http = start_api(open_context(ops_token="pasted\n"))
    assert http.get("/ops", params={"token": " "}).status_code == 401
    assert http.get("/ops", params={"token": "\u00a0pasted \r\n"}).status_code == 200
