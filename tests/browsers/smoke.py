"""A game in the two other browser engines. `make test-browsers` runs this; `make test` does not."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browsers.drivers import firefox, webkit
from tests.support.player import code_of
from tests.support.waiting import wait_for
from tests.web.fields import START, WALL

OPAQUE_PIXELS = """
    const canvas = document.querySelector("#game .faces");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, at) => at % 4 === 3 && alpha === 255).length / (data.length / 4);
"""


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1000, 800)
        running.implicitly_wait(60)
        yield running


def tile(driver, row, col, state=""):
    """Waits for the tile to be in that state."""
    label = f"Row {row + 1}, column {col + 1}, {state}"
    return driver.find_element(By.CSS_SELECTOR, f'[aria-label^="{label}"]')


def find_text(driver, text):
    return driver.find_element(By.XPATH, f'//*[contains(text(), "{text}")]')


def retry(driver):
    driver.execute_script("arguments[0].focus()", find_text(driver, "Retry"))
    ActionChains(driver).send_keys(Keys.ENTER).perform()
    tile(driver, *START, "covered, start here").click()


def test_a_game_is_lost_retried_resumed_and_won(driver, live_server):
    driver.get(f"{live_server.url}/#board/{code_of(WALL, START)}")
    tile(driver, *START, "covered, start here").click()
    driver.find_element(By.ID, "tool-flag").click()
    for col in (0, 2):
        tile(driver, 5, col).click()
    tile(driver, 4, 1, "2").click()
    tile(driver, 5, 2, "wrong flag")
    find_text(driver, "A flag was wrong.")

    retry(driver)
    wait_for(lambda: driver.execute_script("return !!navigator.serviceWorker.controller"), "sw.js")
    driver.refresh()
    tile(driver, *START, "empty")
    assert driver.execute_script(OPAQUE_PIXELS) > 0.7

    safe = [(row, col) for row in range(5, 9) for col in range(9) if WALL[row][col] == "."]
    for place in safe:
        if tile(driver, *place).get_attribute("aria-label").endswith("covered"):
            tile(driver, *place).click()
    assert find_text(driver, "You won").tag_name == "h2"

    # Last, because WebKit's driver never lets go of the right button.
    retry(driver)
    ActionChains(driver).context_click(tile(driver, 5, 0)).perform()
    tile(driver, 5, 0, "flagged")
