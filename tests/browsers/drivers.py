"""The system's own Firefox and WebKit, which Playwright cannot drive."""

import shutil

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.enable_bidi = True  # for a viewport smaller than any window
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    return webdriver.WebKitGTK(service=WebKitService(shutil.which("WebKitWebDriver")))
