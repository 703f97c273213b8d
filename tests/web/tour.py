"""A walk through every view and dialog, in any language."""

import json
import re

from playwright.sync_api import expect

from tests.support.player import SESSION
from tests.web.fields import fill_with_unfinished_games

ROWS, START = [".....", ".....", ".....", "**.*.", "....."], (0, 0)
ENTRY = {"id": 1, "mode": "expert", "week": "2025-W24", "rank": 1, "ms": 99_000}
RECORDS = {"format": "sapper-records", "version": 2, "games": []}
# The text that reaches beyond its box or the screen, or ends in an ellipsis.
CUT_OFF = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), cut = [];
    for (let text; (text = walker.nextNode()); ) {
        const parent = text.parentElement, range = new Range();
        const isExempt = parent.closest(".unseen, .grid, svg, textarea, option");
        if (isExempt || !text.data.trim() || !parent.checkVisibility({visibilityProperty: true}))
            continue;
        range.selectNode(text);
        const { left, right, bottom, width } = range.getBoundingClientRect();
        const box = parent.closest("button, .button, label, td, th, .card, dialog, body")
            .getBoundingClientRect();
        const [least, most] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
        const spills = left < least - 1 || right > most + 1;
        const isLow = parent.closest("button, .button") && bottom > box.bottom + 4;
        const isClipped = getComputedStyle(parent).textOverflow === "ellipsis"
            && parent.scrollWidth > parent.clientWidth;
        if (width > 1 && (spills || isLow || isClipped)) cut.push(text.data);
    }
    return cut;
}"""
ALL_TEXT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), all = [];
    for (let text; (text = walker.nextNode()); )
        if (!text.parentElement.closest("noscript, option[lang], kbd")) all.push(text.data);
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title"])
        for (const it of document.querySelectorAll(`[${name}]`)) all.push(it.getAttribute(name));
    return [document.title, ...all];
}"""


class Tour:
    """Stops at each screen, and gives its name. `say` words a message as the page does."""

    def __init__(self, player, say):
        self.player, self.page, self.say = player, player.page, say

    def __iter__(self):
        for part in (self.game, self.records, self.pages, self.stuck, self.other_games):
            yield from part()

    def press(self, message):
        self.page.get_by_text(self.say(message), exact=True).locator("visible=true").last.click()

    def dig(self, *places):
        for row, col in places:
            self.page.locator(".row:visible").nth(row).locator(".tile").nth(col).click()

    def play_out(self, fragment, hidden):
        """Dig each tile of that board that hides `*` or `.`."""
        self.player.open(fragment).page.locator("#game .ringed").click()
        self.player.grid.locator(".tile").evaluate_all(
            "(tiles, wanted) => tiles.forEach((tile, at) => wanted[at] && tile.click())",
            [it == hidden for it in "".join(self.player.game()["layout"]["rows"])],
        )

    def sheets(self, name):
        self.page.locator("dialog[open]").last.wait_for()
        yield name
        self.page.evaluate("document.querySelectorAll('dialog').forEach((it) => it.close())")
        expect(self.page.locator("dialog")).to_have_count(0)

    def view(self, fragment, sign):
        self.player.visit(fragment).page.locator(f"#view {sign}").first.wait_for()
        return re.sub(r"\W.*", "", fragment)

    def game(self):
        self.player.deal(ROWS, START, "boards/next?size=beginner").open("beginner-ng")
        yield "start"
        self.page.locator("[popovertarget]").click()
        yield "menu"
        self.page.keyboard.press("Escape")
        self.player.label.click()
        yield from self.sheets("settings")
        self.player.label.click()
        self.press("custom")
        self.page.locator(".fields").wait_for()
        yield from self.sheets("custom")

        self.dig(START)
        yield "playing"
        self.page.locator("#hint").click()
        yield from self.sheets("hint-question")
        self.page.evaluate(f"async () => {SESSION}.clock.catchUp(30_000)")
        self.page.locator("#new").click()
        yield from self.sheets("abandon")
        self.dig((3, 0))
        self.page.locator(".verdict .why").wait_for()
        self.press("details")
        yield "lost"
        self.press("share")
        yield from self.sheets("share-board")
        self.press("why")
        self.page.locator("#hint-card .proof-words").wait_for()
        yield "why"
        yield self.view("review", ".counts")

        self.player.open("intermediate").open("beginner-ng")
        self.dig(START, (3, 2), (3, 4), *((4, col) for col in range(5)))
        self.page.locator("#result.won .star").wait_for()
        yield "won"
        self.press("share")
        self.press("challenge-friend")
        link = self.page.locator("dialog input[readonly]").last
        expect(link).to_have_value(re.compile("#challenge/"))
        # Once the player has a nickname, the link without one is someone else's.
        rivals = link.input_value().partition("#")[2]
        self.page.locator("dialog .nickname input").fill("7")
        own = link.input_value().partition("#")[2]
        yield from self.sheets("challenge-sheet")
        yield self.view(rivals, ".comparison")
        self.player.visit(own).page.get_by_text(self.say("invitation-own")).wait_for()
        yield "own-challenge"

    def records(self):
        self.player.open("expert")
        self.dig((4, 4))
        yield self.view("records", ".finished-games li")
        self.page.locator(".finished-games li > button").nth(1).click()
        yield from self.sheets("game-sheet")
        self.page.locator(".finished-games li > button").nth(1).click()
        self.press("delete")
        self.page.get_by_role("dialog", name=self.say("delete-game-title")).wait_for()
        yield from self.sheets("delete-game")
        self.page.locator(".unfinished li button").first.click()
        yield from self.sheets("discard")
        records = RECORDS | {"sections": {"posts": {"a": {"key": "a", "entry": ENTRY}}}}
        file = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(records).encode()}
        self.page.locator("input[type=file]").set_input_files(file)
        self.page.locator("dialog[open]").wait_for()
        yield "import"
        self.press("import")
        self.page.get_by_text(self.say("imported")).wait_for()
        self.press("erase")
        yield from self.sheets("erase")

    def pages(self):
        self.page.route("**/leaderboard/entries?*", lambda call: call.fulfill(json={"ids": [1]}))
        yield self.view("leaderboard", ".no-times")
        self.press("delete")
        yield from self.sheets("delete-entry")
        yield self.view("help", "figure")
        yield self.view("numbers", "dl")
        yield self.view("privacy", ".card")
        yield self.view("learn", ".card p")
        yield self.view("train", ".lessons")
        yield self.view("train/1-3-1-corner", ".panel .primary") + "-lesson"
        self.press("see-why")
        self.page.locator(".proof-stepper").wait_for()
        yield "train-proof"
        yield self.view("train/daily", ".panel .segments") + "-daily"

    def stuck(self):
        yield self.view("solve", ".entry")
        self.page.locator(".entry textarea").fill("{")
        self.press("stuck-read")
        self.page.locator(".problems p").wait_for()
        yield "solve-refusal"
        self.page.locator(".entry textarea").fill("?????\n11211\n00000")
        self.press("stuck-read")
        self.page.locator(".answer .proof-stepper").wait_for()
        yield "solve-answer"
        self.press("share-answer")
        yield from self.sheets("solve-share")
        self.dig((1, 1))
        yield from self.sheets("solve-tile")

    def other_games(self):
        self.play_out("daily", "*")
        self.press("share")
        yield from self.sheets("share-run")
        self.play_out("beginner-hard", ".")
        self.press("post-time")
        yield from self.sheets("post")
        self.player.deal(ROWS, START, "daily/*").open("daily/2025-01-02")
        yield "past-daily"
        fill_with_unfinished_games(self.player)
        self.player.visit("intermediate")
        yield from self.sheets("make-room")
