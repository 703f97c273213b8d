"""Checking that an answer is a problem document."""

import httpx2


def detail_of(response: httpx2.Response, status: int) -> str:
    """The `detail` of an answer, which must be a problem document of this status."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    assert response.headers["cache-control"] == "no-store"
    assert response.json()["status"] == status
    return str(response.json()["detail"])
