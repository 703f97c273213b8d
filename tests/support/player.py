"""A person at the game's page. Tiles are (row, col) from zero, as they are drawn."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Locator, Page, Route, expect

from sapper.engine.board import Layout
from sapper.engine.code import encode
from sapper.engine.size import Tile
from tests.support.waiting import wait_for

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SESSION = "(await import('./main.js')).app.table.session"
# The saves are read first, since a finished game moves from its save to the database.
READ_GAMES = """async () => {
    const saves = Object.entries(localStorage)
        .filter(([key]) => key.startsWith("sapper/1/playing/"))
        .map(([, text]) => JSON.parse(text));
    const done = (request) => new Promise((go) => { request.onsuccess = () => go(request.result) });
    const database = await done(indexedDB.open("sapper"));
    const records = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return Object.fromEntries([...records, ...saves].map((game) => [game.id, game]));
}"""
Place = tuple[int, int]


def code_of(rows: Sequence[str], start: Place | None) -> str:
    return encode(Layout(tuple(rows), Tile(*start) if start else None))


class Player:
    def __init__(self, page: Page, url: str, faults: list[str] | None = None) -> None:
        self.page = page
        self.url = url
        self.faults = [] if faults is None else faults
        self.grid = page.get_by_role("grid")
        self.result = page.get_by_role("region", name="Result")
        self.notices = page.locator("#notices")
        self.label = page.locator("#label")
        self.counter = page.locator("#counter")
        self.clock = page.get_by_role("timer")
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("console", lambda message: self._note_console(message.text))
        page.on("request", lambda request: self._note_request(request.url))

    def _note_console(self, text: str) -> None:
        if "Content Security Policy" in text:
            self.faults.append(text)

    def _note_request(self, url: str) -> None:
        if url.startswith("http") and not url.startswith(self.url):
            self.faults.append(f"asked another site: {url}")

    # Getting to a game

    def visit(self, fragment: str = "") -> Self:
        self.page.goto(f"{self.url}/#{fragment}")
        return self

    def open(self, fragment: str = "") -> Self:
        """Go to a board, and wait until it can be played."""
        return self.visit(fragment).wait_for_board()

    def wait_for_board(self) -> Self:
        self.page.locator("#game [role=grid][aria-busy=false]").wait_for()
        return self

    def reload(self) -> Self:
        self.page.reload()
        return self.wait_for_board()

    def open_rows(self, rows: Sequence[str], start: Place | None) -> Self:
        """Open a known board by its link, as practice."""
        return self.open(f"board/{code_of(rows, start)}")

    def deal(self, rows: Sequence[str], start: Place, route: str = "boards/next*") -> Self:
        """Have the server seem to hand out a known board, for a game that is recorded."""
        board = {
            "rows": list(rows),
            "start": Tile(*start).to_dict(),
            "code": code_of(rows, start),
        }
        self.page.context.route(f"**/api/v1/{route}", lambda call: call.fulfill(json=board))
        return self

    def hold(self, route: str) -> Callable[[], Route]:
        """Keep such requests waiting. The function returned gives the next, to answer by hand."""
        held: list[Route] = []
        # Playwright cannot take a built-in method as a handler.
        self.page.route(f"**/api/v1/{route}", lambda call: held.append(call))  # noqa: PLW0108

        def take() -> Route:
            wait_for(lambda: self.page.evaluate("true") and held, f"a request for {route}")
            return held.pop(0)

        return take

    def without_webassembly(self) -> Self:
        """Its pages then have no engine of their own. Call it before opening one."""
        self.page.context.add_init_script("delete globalThis.WebAssembly")
        return self

    def second_tab(self) -> "Player":
        return Player(self.page.context.new_page(), self.url, self.faults)

    def freeze_time(self, when: datetime = datetime(2025, 6, 10, 12, tzinfo=UTC)) -> Self:
        """From now on, time passes only through `wait`. Call it before opening a page."""
        self.page.clock.install(time=when.timestamp() - 600)
        self.page.clock.pause_at(when.timestamp())
        return self

    def wait(self, ms: int) -> None:
        self.page.clock.run_for(ms)

    def set_hidden(self, hidden: bool) -> None:
        """A headless page is never really hidden, so this tells it that it is."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def choose(self, *settings: str) -> None:
        """Press these options and switches in Settings."""
        self.label.click()
        sheet = self.page.get_by_role("dialog", name="Settings")
        for name in settings:
            sheet.get_by_label(name, exact=True).click()
        self.answer("Close")

    def answer(self, name: str) -> None:
        """Close a sheet by this button. It loses its role at once, but acts as it is removed."""
        self.button(name).click()
        expect(self.page.locator("dialog")).to_have_count(0)

    # Looking

    def tile(self, row: int, col: int) -> Locator:
        return self.grid.locator(f'[aria-label^="Row {row + 1}, column {col + 1},"]')

    def expect_tile(self, row: int, col: int, state: str) -> None:
        label = f"Row {row + 1}, column {col + 1}, {state}"
        expect(self.tile(row, col)).to_have_attribute("aria-label", label)

    def states(self) -> dict[Place, str]:
        labels = self.grid.locator("[role=gridcell]").evaluate_all("c => c.map(e => e.ariaLabel)")
        found = (re.findall(r"Row (\d+), column (\d+), (.*)", label)[0] for label in labels)
        return {(int(row) - 1, int(col) - 1): state for row, col, state in found}

    def game(self) -> Any:
        """The game on the table: its `layout`, `moves`, `status` and so on."""
        return self.page.evaluate(f"async () => {SESSION}.game")

    def actions(self) -> list[str]:
        return [move["action"] for move in self.game()["moves"]]

    def stored(self, section: str) -> Any:
        """The entries of a section of storage, by id."""
        return self.page.evaluate(
            """(start) => Object.fromEntries(Object.entries(localStorage)
                .filter(([key]) => key.startsWith(start))
                .map(([key, text]) => [key.slice(start.length), JSON.parse(text)]))""",
            f"sapper/1/{section}/",
        )

    def stored_games(self) -> Any:
        """Every game by its id, finished or not, read without the client's help."""
        return self.page.evaluate(READ_GAMES)

    def unfinished(self) -> Any:
        return {id_: game for id_, game in self.stored_games().items() if "won" not in game}

    def results(self) -> Any:
        """The finished games that count, without what a review adds to them."""
        return {
            id_: {name: value for name, value in game.items() if name != "tallies"}
            for id_, game in self.stored_games().items()
            if "won" in game and not game["practice"]
        }

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def centre(self, row: int, col: int) -> tuple[float, float]:
        box = self.tile(row, col).evaluate("tile => tile.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def accessibility_faults(self) -> list[str]:
        """What axe-core finds on the page as it is. Time must not be frozen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]

    # Playing

    def dig(self, row: int, col: int) -> None:
        self.page.mouse.click(*self.centre(row, col))

    def flag(self, row: int, col: int) -> None:
        self.page.mouse.click(*self.centre(row, col), button="right")

    def press_keys(self, names: str) -> None:
        for name in names.split():
            self.page.keyboard.press(name)

    def start(self) -> Self:
        """Dig the ringed tile, or else the middle one.

        That wins a rare Beginner board at once, so a test that plays on needs another board.
        """
        states = self.states()
        ringed = [place for place, state in states.items() if state == "covered, start here"]
        rows, cols = max(states)
        self.dig(*(ringed[0] if ringed else (rows // 2, cols // 2)))
        return self

    def covered(self, holding: str) -> list[Place]:
        """The covered tiles that hide `*` or `.`."""
        rows, states = self.game()["layout"]["rows"], self.states()
        if max(states)[0] + 1 != len(rows):  # drawn turned
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        return [(r, c) for (r, c), s in states.items() if s == "covered" and rows[r][c] == holding]

    def dig_quickly(self, places: Iterable[Place]) -> None:
        """Click those still covered from inside the page: a whole board takes a moment."""
        self.grid.evaluate(
            """(grid, places) => { for (const [row, col] of places) {
                const cell = grid.children[row].children[col];
                if (cell.ariaLabel.endsWith("covered")) cell.click();
            } }""",
            [list(place) for place in places],
        )

    def win(self) -> None:
        """Clear a board that has been started."""
        self.dig_quickly(self.covered("."))
        expect(self.result).to_contain_text("You won")

    def hit_mine(self) -> Place:
        mine = self.covered("*")[0]
        self.dig(*mine)
        return mine
