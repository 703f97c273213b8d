import json
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from sapper.engine.audit.report import CHECKS

PUBLISHED = Path(__file__).parents[2] / "services/sapper/web/numbers/audit.json"


def test_the_published_report_is_of_the_present_checks_at_full_size():
    """If this fails, run `make audit`."""
    report = json.loads(PUBLISHED.read_text())
    assert report["passed"]
    assert [(c["name"], c["title"], c["method"], c["cases"]) for c in report["checks"]] == [
        (check.name, check.title, check.method, check.count) for check in CHECKS
    ]


def test_the_page_shows_the_report_with_its_date_and_methods(player):
    report = json.loads(PUBLISHED.read_text())
    page = player.visit("numbers").page
    expect(page.get_by_text(f"sapper audit --seed {report['seed']}")).to_be_visible()
    day = date.fromisoformat(report["date"])
    expect(page.get_by_text("These figures are")).to_contain_text(f"on {day.day} {day:%B %Y}.")
    for check in report["checks"]:
        card = page.get_by_role("region", name=check["title"])
        expect(card).to_contain_text(check["method"])
        expect(card.locator("dd")).to_have_text([figure["value"] for figure in check["figures"]])
    assert player.accessibility_faults() == []
