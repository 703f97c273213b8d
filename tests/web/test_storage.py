from playwright.sync_api import expect

from tests.releases.browsing import exported, import_file
from tests.web.fields import start_on_wall

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""

NOTE_STATUS = """(card) => {
    const status = card.querySelector("[role=status]");
    window.said = [];
    const watch = new MutationObserver(() => status.textContent && said.push(status.textContent));
    watch.observe(status, { childList: true });
}"""


def expect_played(player, count):
    player.visit("records")
    cells = player.page.get_by_role("row", name="Beginner").get_by_role("cell")
    expect(cells.first).to_have_text(str(count))


def test_blocked_storage_still_plays_and_says_so(player):
    player.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Denied", "SecurityError") },
        })"""
    )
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


def test_damaged_storage_loses_only_what_is_damaged(player):
    start_on_wall(player).win()
    damage = {
        "results/cut": '{"won": tr',
        "results/null": "null",
        "saves/free": '{"id": "x", "layout": {"rows": []}}',
        "unfinished/y": '{"id": "y"}',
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


def test_two_tabs_neither_lose_nor_double_a_result(player):
    player.open("beginner-ng").start()
    same_game = player.second_tab().open("beginner-ng")
    same_game.win()
    expect(player.result).to_contain_text("You won")
    for tab in (player, same_game):
        tab.button("New").click()
        tab.wait_for_board()
    for tab in (player, same_game):
        tab.wait_for_board().start()
    for tab in (player, same_game):
        tab.win()
    expect_played(same_game, 3)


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
    bring(text[:-9].encode(), "This records file is damaged. Nothing was changed.")
    bring(text.encode("utf-16"), "1 unfinished game")
    away.page.get_by_role("dialog").get_by_role("button", name="Import").click()
    expect(away.page.get_by_text("Imported, with 1 new result.")).to_be_visible()
    bring(text.encode("utf-8-sig"), "here already")
    expect_played(away, 1)
    away.button("Back to the game").click()
    away.expect_tile(5, 0, "flagged")


def test_an_import_says_that_it_is_at_work(new_player):
    home = start_on_wall(new_player())
    home.win()
    file = exported(home)
    away = new_player().visit("records")
    away.page.locator("section", has=away.button("Export")).last.evaluate(NOTE_STATUS)
    import_file(away, file)
    assert away.page.evaluate("said")[:2] == ["Reading the file…", "Importing…"]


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
    with player.page.expect_download():
        warning.get_by_role("button", name="Export").click()
    assert player.accessibility_faults() == []
    warning.get_by_role("button", name="Install").click()
    expect(warning).to_be_hidden()


def test_in_safari_the_warning_names_the_week_and_the_home_screen(player):
    warning = answer_persistence(player, "false")
    player.page.add_init_script("navigator.standalone = false")
    start_on_wall(player).visit("records")
    expect(warning).to_contain_text("after a week away, unless the site is on the Home Screen")
