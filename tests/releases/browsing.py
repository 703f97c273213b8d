"""What a player's browser holds, and what the player sees of it."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

WHEN = datetime(2026, 11, 3, 12, tzinfo=UTC)
SAVED_GAMES = ("intermediate-ng", "daily")


def exported(player):
    player.visit("records")
    with player.page.expect_download() as download:
        player.button("Export").click()
    return json.loads(download.value.path().read_text())


def offer_file(player, file):
    """Choose a records file, given as a path or as its JSON. Returns the preview."""
    if isinstance(file, dict):
        file = {
            "name": "records.json",
            "mimeType": "text/json",
            "buffer": json.dumps(file).encode(),
        }
    player.page.get_by_label("Import", exact=True).set_input_files(file)
    return player.page.get_by_role("dialog", name="Import this file?")


def import_file(player, file):
    offer_file(player, file).get_by_role("button", name="Import").click()
    expect(player.page.get_by_text("Imported, with")).to_be_visible()


def seen(player):
    """The records as they are shown, and each unfinished game as it resumes."""
    page = player.visit("records").page
    daily = page.get_by_role("region", name="Daily Minefield")
    daily.wait_for()
    sights = {"daily": daily.locator("dd").all_inner_texts()}
    for kind in page.get_by_role("region", name="Free play").get_by_role("radio").all():
        kind.check()
        table = page.get_by_role("region", name="Free play").get_by_role("table")
        sights[table.get_attribute("aria-label")] = table.locator("td").all_inner_texts()
    for fragment in SAVED_GAMES:
        player.open(fragment)
        sights[f"#{fragment}"] = {
            "tiles": ",".join(player.states().values()),
            "clock": player.clock.inner_text(),
        }
    sights["dark"] = page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    return sights
