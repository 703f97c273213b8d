"""A publisher's site: the Daily on a slow connection, a return visit, and a decade's report."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import playwright.sync_api
from playwright.sync_api import Browser

from ops.bench.dailies import DECADE, seconds_for
from ops.bench.result import Result
from sapper.engine.warm import warm_up
from sapper.supply.calendar import newest_public_day
from tests.support.browser import PHONE, chromium
from tests.support.compose import Stack, compose_up
from tests.support.live import environment
from tests.support.player import Player

REPEATS = 7
BYTES_A_SECOND = 1_600_000 // 8
SLOW = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
SETTLE_MS = 5000  # the page looks for a new version 1.5 s after it starts

# From the start of the navigation to the frame in which the board can be played.
WATCH = """new MutationObserver(() => {
    const board = document.querySelector("[role=grid][aria-busy=false]");
    if (board) requestAnimationFrame(() => { window.playable ??= performance.now(); });
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] })"""
PROTOCOL = "performance.getEntriesByType('navigation')[0].nextHopProtocol"


def first_visits(browser: Browser, url: str) -> list[float]:
    """Now and then Chromium's throttle holds answers for good. Such a visit is left out."""
    samples: list[float] = []
    for _ in range(2 * REPEATS):
        with suppress(playwright.sync_api.TimeoutError):
            samples.append(seconds_to_play(browser, url))
        if len(samples) == REPEATS:
            return samples
    raise RuntimeError(f"Most visits to {url} never became playable.")


def seconds_to_play(browser: Browser, url: str) -> float:
    with browser.new_context(**PHONE, ignore_https_errors=True) as context:
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.add_init_script(WATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW)
        page.goto(url, wait_until="commit")
        seconds = float(page.wait_for_function("() => window.playable").json_value()) / 1000
        if page.evaluate(PROTOCOL) != "h2":
            raise RuntimeError("The page did not come over HTTP/2.")
        return seconds


def return_visit(browser: Browser, stack: Stack) -> Result:
    """By nginx's log, which also has the service worker's requests."""

    def files_asked() -> list[str]:
        lines = stack.processes["nginx"].output.splitlines()
        paths = (json.loads(line)["path"] for line in lines if line.startswith("{"))
        return [path for path in paths if not path.startswith("/api/")]

    with browser.new_context(**PHONE) as context:
        page = Player(context.new_page(), stack.url).open("daily").page
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.wait_for_timeout(SETTLE_MS)
        page.close()
        before = len(files_asked())
        Player(context.new_page(), stack.url).open("daily").page.wait_for_timeout(SETTLE_MS)
    asked = files_asked()[before:]
    return Result("A return visit", [len(asked)], "files", at_most=4, note=" ".join(asked[:5]))


def visits(folder: Path) -> Iterator[Result]:
    first = str(newest_public_day() - timedelta(2))
    few = {"SAPPER_FIRST_DAILY": first, "SAPPER_DAYS_AHEAD": "2", "SAPPER_POOL_SIZE": "40"}
    with compose_up(folder, **few) as stack, stack.https(), chromium() as browser:
        yield return_visit(browser, stack)
        note = "HTTP/2 through Caddy and nginx, at 150 ms and 1.6 Mbit/s"
        for name, query, most in (("The Daily playable", "", 1.2), ("Embedded", "?embed", None)):
            url = f"{stack.https_url}/{query}#daily"
            samples = first_visits(browser, url)
            yield Result(f"{name}, first visit", samples, "s", at_most=most, note=note)


def report(folder: Path) -> Result:
    env = environment(folder)
    seconds_for("dailies", "fill", *DECADE, env=env)
    samples = [seconds_for("dailies", "report", *DECADE, env=env) for _ in range(3)]
    return Result("Report on 3,650 Dailies", samples, "s", at_most=10, note="with start-up")


def run() -> list[Result]:
    warm_up()
    with tempfile.TemporaryDirectory() as stack, tempfile.TemporaryDirectory() as data:
        return [*visits(Path(stack)), report(Path(data))]
