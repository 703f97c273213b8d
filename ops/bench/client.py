"""The client's first load, and the time to draw a move on the largest board."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Request

from ops.bench._presses import TIME_A_PRESS
from ops.bench.result import Result
from tests.support.browser import DESKTOP, PHONE, chromium
from tests.support.live import serving
from tests.support.player import Place, Player

REPEATS = 9


def first_load(browser: Browser, url: str) -> Iterator[Result]:
    """All that a new visitor's phone receives until the first board can be played."""
    with browser.new_context(**PHONE) as context:
        player = Player(context.new_page(), url).freeze_time()  # holds back what loads later
        requests: list[Request] = []
        context.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108
        player.open().page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
    bodies = sum(size["responseBodySize"] for size in sizes) / 1000
    headers = sum(size["responseHeadersSize"] for size in sizes) / 1000
    note = f"{len(sizes)} requests; HTTP/1.1 headers add {headers:.0f} KB"
    yield Result("First load, compressed", [bodies], "KB", at_most=100, note=note)


def moves(browser: Browser, url: str) -> Iterator[Result]:
    times: dict[str, list[float]] = {}

    def press(name: str, place: Place, button: int = 0) -> None:
        times.setdefault(name, []).append(player.tile(*place).evaluate(TIME_A_PRESS, button))

    with browser.new_context(**DESKTOP) as context:
        player = Player(context.new_page(), url)
        for _ in range(REPEATS):
            player.open("30x24x1")
            press("The largest opening, and the win", (12, 15))
            if player.covered("."):  # the one mine hid a corner, and the game would be resumed
                player.win()
            player.open("30x24x251").start()
            press("A dig", player.covered(".")[0])
            press("A flag", player.covered("*")[0], button=2)
            press("A loss that shows 251 mines", player.covered("*")[0])
    for name, samples in times.items():
        yield Result(f"{name}, 30 × 24", samples, "ms", at_most=16)
    slowest, name = max((max(samples), name) for name, samples in times.items())
    yield Result("The slowest of all those moves", [slowest], "ms", at_most=16, note=name)


def run() -> list[Result]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        chromium() as browser,
    ):
        return [*first_load(browser, server.url), *moves(browser, server.url)]
