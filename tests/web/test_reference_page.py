from playwright.sync_api import expect


def test_the_api_reference_works_under_the_policy_on_a_phone(phone):
    phone.page.goto(f"{phone.url}/docs")
    phone.page.get_by_role("link", name="next").first.click()
    route = phone.page.locator("#next_board")
    expect(route).to_be_in_viewport()
    expect(route).to_have_css("border-top-style", "solid")
    # Not `innerWidth`, which on a phone grows with what overflows.
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    route.get_by_role("link", name="Try it").click()
    expect(phone.page.locator("body")).to_contain_text('"mines":99')
