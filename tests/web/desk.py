"""A mouse, a keyboard and a screen, in terms that any browser's driver can provide."""

from abc import ABC, abstractmethod

from tests.support.player import SESSION, code_of
from tests.support.waiting import wait_for
from tests.web.fields import START, WALL
from tests.web.looking import COLOUR_SHARES, IS_CLEAR

# A control by its name, or a tile by the start of its label.
FIND = """(name) => [...document.querySelectorAll("a, button, textarea, [role=gridcell]")].find(
    (part) => part.checkVisibility() && (part.ariaLabel?.startsWith(name)
        || (part.labels?.[0] ?? part).textContent.trim() === name))"""


def tile(row, col, state=""):
    return f"Row {row + 1}, column {col + 1}, {state}"


class Desk(ABC):
    def __init__(self, url):
        self.url = url

    @abstractmethod
    def go(self, url): ...

    @abstractmethod
    def run(self, function, argument=None):
        """The result of a JavaScript function, which may be async."""

    @abstractmethod
    def click_at(self, x, y, button="left", times=1): ...

    @abstractmethod
    def press(self, keys):
        """Keys by Playwright's names, such as "Control+a Enter"."""

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def screenshot(self): ...

    def until(self, function, argument=None):
        return wait_for(lambda: self.run(function, argument), f"{function} {argument}", seconds=60)

    def open(self, fragment):
        self.go(f"{self.url}/#{fragment}")
        self.until("() => !!document.querySelector('#game [role=grid][aria-busy=false]')")
        return self

    def start_on_wall(self):
        self.open(f"board/{code_of(WALL, START)}").click(tile(*START, "covered, start here"))
        return self

    def box(self, name):
        """Where it is, once it is at rest and nothing lies over it."""
        return self.until(
            f"""(name) => {{
                const part = ({FIND})(name);
                const isAtRest = !part?.closest("#result, dialog")?.getAnimations().length;
                if (!part || !isAtRest || !({IS_CLEAR})(part)) return null;
                return part.getBoundingClientRect().toJSON();
            }}""",
            name,
        )

    def middle(self, name):
        box = self.box(name)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def click(self, name, button="left", times=1):
        self.click_at(*self.middle(name), button, times)

    def expect_focus(self, name):
        self.until(f"(name) => ({FIND})(name) === document.activeElement", name)

    def expect_gone(self, name):
        self.until(f"(name) => !({FIND})(name)", name)

    def game(self):
        return self.run(f"async () => {SESSION}.game")

    def actions(self):
        return [move["action"] for move in self.game()["moves"]]

    def set_clock(self, ms):
        self.run(f"async (ms) => {SESSION}.clock.catchUp(ms)", ms)

    def covered(self, holding):
        """The covered tiles that hide `*` or `.`, from the top of the screen down."""
        return self.run(
            """async (holding) => {
                const { board: { view }, table } = (await import("./main.js")).app;
                return [...view.grid.querySelectorAll("[aria-label$=covered]")]
                    .map((cell) => view.tileOf(cell))
                    .filter(({ row, col }) => table.session.game.layout.rows[row][col] === holding)
                    .map((tile) => `${view.placeName(tile)},`);
            }""",
            holding,
        )

    def win(self):
        self.run(
            """(names) => names.map((name) => document.querySelector(`[aria-label^="${name}"]`))
                .forEach((cell) => cell.ariaLabel.endsWith("covered") && cell.click())""",
            self.covered("."),
        )
        assert self.game()["status"] == "won"

    def colour_shares(self, name, *colours):
        """How much of it, on the screen, has each `#rrggbb`."""
        box, levels = self.box(name), [list(bytes.fromhex(colour[1:])) for colour in colours]
        return self.run(COLOUR_SHARES, [list(self.screenshot()), box, levels])


class PlaywrightDesk(Desk):
    def __init__(self, player):
        super().__init__(player.url)
        self.player, self.page = player, player.page

    def go(self, url):
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def click_at(self, x, y, button="left", times=1):
        self.page.mouse.click(x, y, button=button, click_count=times)

    def press(self, keys):
        self.player.press_keys(keys)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self.page.screenshot()
