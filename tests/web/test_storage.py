import pytest
from playwright.sync_api import expect

from tests.releases.browsing import exported, import_file
from tests.web.fields import start_on_wall
from tests.web.long_history import expert_games, records_file

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""

NOTE_PROGRESS = """(bar) => {
    window.shares = new Set();
    const watch = new MutationObserver(() => bar.hidden || shares.add(bar.position));
    watch.observe(bar, { attributes: true });
}"""

DENY = """Object.defineProperty(window, "%s", {
    get() { throw new DOMException("Denied", "SecurityError") },
})"""


def expect_played(player, count, size="Beginner"):
    player.visit("records")
    cells = player.page.get_by_role("row", name=size).get_by_role("cell")
    expect(cells.first).to_have_text(str(count))


@pytest.mark.parametrize(
    "blocked", [["localStorage"], ["indexedDB"], ["localStorage", "indexedDB"]]
)
def test_blocked_storage_still_plays_and_says_so(player, blocked):
    for name in blocked:
        player.page.add_init_script(DENY % name)
    start_on_wall(player).win()
    expect(player.notices).to_contain_text("Storage is blocked")
    expect_played(player, 1)


def test_full_storage_still_plays_says_so_and_keeps_what_it_had(player):
    start_on_wall(player).win()
    player.page.evaluate(FILL_STORAGE)
    player.button("New").click()
    player.wait_for_board().start().win()
    expect(player.notices).to_contain_text("Storage is full")
    expect_played(player, 2)


def test_with_the_database_full_a_game_waits_for_room(player):
    player.open("beginner-ng")
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": player.url, "quotaSize": 1})
    player.start().win()
    expect(player.notices).to_contain_text("Storage is full")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": player.url})
    player.visit("help").page.reload()
    expect_played(player, 1)


def test_a_game_that_ends_as_the_page_closes_is_kept(player):
    start_on_wall(player)
    row, col = player.covered("*")[0]
    player.tile(row, col).evaluate("tile => { tile.click(); location.replace('about:blank') }")
    player.page.wait_for_url("about:blank")
    expect_played(player, 1)


def test_damaged_storage_loses_only_what_is_damaged(player):
    start_on_wall(player).win()
    damage = {
        "results/cut": '{"won": tr',
        "results/null": "null",
        "saves/free": '{"id": "x", "layout": {"rows": []}}',
        "playing/y": '{"id": "y"}',
        "settings/theme": '"plaid"',
        "recent/mode": '"99x99x9"',
        "stock/x": "[]",
    }
    player.page.evaluate(
        "all => { for (const key in all) localStorage[`sapper/1/${key}`] = all[key] }",
        damage,
    )
    player.reload().start().win()
    expect(player.notices).to_contain_text("damaged")
    expect_played(player, 2)
    assert sorted(exported(player)["damaged"].values()) == sorted(damage.values())


def test_two_tabs_neither_lose_nor_double_a_result(player):
    player.open("intermediate-ng").start()
    same_game = player.second_tab().open("intermediate-ng")
    same_game.win()
    expect(player.result).to_contain_text("You won")
    for tab in (player, same_game):
        tab.button("New").click()
        tab.wait_for_board()
    for tab in (player, same_game):
        tab.wait_for_board().start()
    for tab in (player, same_game):
        tab.win()
    expect_played(same_game, 3, "Intermediate")


def test_an_export_carries_records_and_a_game_to_another_device(new_player, tmp_path):
    home, away = new_player(), new_player()
    start_on_wall(home).win()
    home.button("New").click()
    home.wait_for_board().start().flag(5, 0)
    with home.visit("records").page.expect_download() as download:
        home.button("Export").click()
    text = download.value.path().read_text()

    def bring(content, answer):
        (tmp_path / "records.json").write_bytes(content)
        away.page.get_by_label("Import", exact=True).set_input_files(tmp_path / "records.json")
        expect(away.page.get_by_text(answer)).to_be_visible()

    away.visit("records")
    bring(text[:-9].encode(), "it is not whole JSON. Nothing was changed.")
    bring(text.replace('"settings"', f'"{"W" * 200}":1,"settings"').encode(), "WWW")
    assert away.page.get_by_text("WWW").evaluate("it => it.scrollWidth <= it.clientWidth")
    bring(text.encode("utf-16"), "1 unfinished game")
    away.page.get_by_role("dialog").get_by_role("button", name="Import").click()
    expect(away.page.get_by_text("The file is imported.")).to_be_visible()
    bring(text.encode("utf-8-sig"), "here already")
    expect_played(away, 1)
    away.button("Back to the game").click()
    away.expect_tile(5, 0, "flagged")


def test_an_import_shows_how_far_it_has_come(player):
    player.visit("records").page.locator("progress").evaluate(NOTE_PROGRESS)
    import_file(player, records_file(expert_games(1250)))
    assert player.page.evaluate("[...shares]") == [-1, 0.8, 1]


def answer_persistence(player, answer):
    player.page.add_init_script(
        f"navigator.storage.persist = navigator.storage.persisted = async () => {answer}"
    )
    return player.page.get_by_role("region", name="Keep your records")


def test_records_warns_where_there_is_something_that_the_browser_may_clear(player):
    warning = answer_persistence(player, "Boolean(window.installed)")
    expect_played(player, 0)
    expect(warning).to_be_hidden()
    start_on_wall(player).win()
    player.page.evaluate(
        """() => {
            const prompt = async () => { window.installed = true };
            dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        }"""
    )
    player.visit("records")
    expect(warning).to_contain_text("Install the game, or export a copy.")
    with player.page.expect_download():
        player.button("Export").click()
    assert player.accessibility_faults() == []
    warning.get_by_role("button", name="Install").click()
    expect(warning).to_be_hidden()


def test_in_safari_the_warning_names_the_week_and_the_home_screen(player):
    warning = answer_persistence(player, "false")
    player.page.add_init_script("navigator.standalone = false")
    start_on_wall(player).visit("records")
    expect(warning).to_contain_text("after a week away, unless the site is on the Home Screen")
