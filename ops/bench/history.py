"""The client with 20,000 Expert games and their moves, beside a device that has none."""

import json
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ops.bench._presses import TIME_A_PRESS
from ops.bench.result import Result
from tests.releases.browsing import offer_file
from tests.support.browser import DESKTOP, chromium
from tests.support.live import serving
from tests.support.player import Player
from tests.web.long_history import expert_games, records_file

GAMES = 20_000
REPEATS = 11
# A start, of the page or of a game, varies by far more than the difference that is looked for.
STARTS = 41
NOISE_MS = 1.0

PAINTED = """new Promise((done) => requestAnimationFrame(() =>
    scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" })))"""

NOTE_THE_FIRST_BOARD = """window.firstBoard = new Promise((done) => {
    const watch = new MutationObserver(() => {
        if (!document.querySelector("[role=grid][aria-busy=false]")) return;
        watch.disconnect();
        done(performance.now());
    });
    watch.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
})"""

# By itself, Records would chart the kind that was played last, and not the long history.
TIME_RECORDS = f"""async () => {{
    const began = performance.now();
    location.hash = "progress/expert-ng";
    while (!document.querySelector(".plot")) {{
        if (performance.now() - began > 30_000) throw new Error("Records drew no chart.");
        await new Promise(requestAnimationFrame);
    }}
    return (await {PAINTED}) - began;
}}"""

TIME_NEW = """async () => {
    const { app } = await import("./main.js");
    const began = performance.now();
    await app.launcher.startNew();
    return performance.now() - began;
}"""


def one_opening(player: Player) -> dict[str, float]:
    first_board = player.open("expert").page.evaluate("firstBoard")
    player.page.goto("about:blank")
    return {"The page's first board": first_board}


def one_visit(player: Player) -> dict[str, float]:
    page = player.page
    page.goto("about:blank")
    player.open("expert").start()
    page.wait_for_timeout(1500)  # The history is read while the next moves are made.
    times = {"A dig": player.tile(*player.covered(".")[0]).evaluate(TIME_A_PRESS, 0)}
    times["The last move"] = player.tile(*player.covered("*")[0]).evaluate(TIME_A_PRESS, 0)
    player.result.get_by_role("button", name="Star").wait_for()
    page.evaluate(TIME_NEW)
    times["The first dig"] = player.tile(8, 15).evaluate(TIME_A_PRESS, 0)
    page.evaluate(TIME_NEW)
    return times


def one_new(player: Player) -> dict[str, float]:
    player.start().hit_mine()
    player.result.get_by_role("button", name="Star").wait_for()
    return {"New": player.page.evaluate(TIME_NEW)}


def play(newcomer: Player, veteran: Player) -> Iterator[Result]:
    """The two take turns, so that the machine's noise falls on both."""
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for player in (newcomer, veteran):
        player.page.add_init_script(NOTE_THE_FIRST_BOARD)
        player.open("expert").page.wait_for_timeout(4000)  # for a first visit's caching
        player.page.goto("about:blank")
    for measure in STARTS * [one_opening] + REPEATS * [one_visit] + STARTS * [one_new]:
        without, beside = measure(newcomer), measure(veteran)
        for name in without:
            times[name].append((without[name], beside[name]))
    for name, pairs in times.items():
        none, many = (statistics.median(each) for each in zip(*pairs, strict=True))
        yield Result(
            f"{name}: more with {GAMES:,} games",
            [beside - without for without, beside in pairs],
            "ms",
            at_most=max(NOISE_MS, none / 10),
            note=f"{many:.1f} ms, and {none:.1f} ms with none",
        )


def records(player: Player) -> Iterator[Result]:
    """At once, the page has yet to load Records or read a game. It does both by itself later."""
    for when, wait_ms in (("as the page opens", 0), ("later", 2500)):
        samples = []
        for _ in range(REPEATS):
            player.page.goto("about:blank")
            player.open("expert").page.wait_for_timeout(wait_ms)
            samples.append(player.page.evaluate(TIME_RECORDS))
        yield Result(f"Records with {GAMES:,} games, {when}", samples, "ms", at_most=300)


def transfer(player: Player, file: Path) -> Iterator[Result]:
    """Leaves the player with the file's games. The time for reading the preview is left out."""
    file.write_text(json.dumps(records_file(expert_games(GAMES)), separators=(",", ":")))
    page = player.visit("records").page
    page.set_default_timeout(120_000)
    player.button("Export").wait_for()
    began = time.perf_counter()
    offer_file(player, file).get_by_role("button", name="Import").click()
    page.get_by_text("The file is imported.").wait_for()
    size = f"{file.stat().st_size / 1e6:.0f} MB"
    yield Result(f"Importing {GAMES:,} games", [time.perf_counter() - began], "s", note=size)
    began = time.perf_counter()
    with page.expect_download() as download:
        player.button("Export").click()
    download.value.path()
    yield Result(f"Exporting {GAMES:,} games", [time.perf_counter() - began], "s")


def run() -> list[Result]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        chromium() as browser,
    ):
        newcomer, veteran = (
            Player(browser.new_context(**DESKTOP).new_page(), server.url) for _ in range(2)
        )
        moved = list(transfer(veteran, Path(folder) / "records.json"))
        return [*moved, *play(newcomer, veteran), *records(veteran)]
