"""Firefox and WebKit, driven by Selenium. Each is given its driver's path, so none is fetched."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.support.requirements import require


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return require(found, f"{names[0]} is not on PATH.")


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            yield f":{display.stdout.readline().strip()}"
        finally:
            display.terminate()


@contextmanager
def webkit(environment):
    driver_path = program("WebKitWebDriver")
    with virtual_display() as display:
        without_gpu = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=environment | without_gpu)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}


@contextmanager
def launch(name, home):
    """The browser, with whatever it keeps in a home folder of its own."""
    with BROWSERS[name]({**os.environ, "HOME": str(home)}) as driver:
        driver.set_window_size(1280, 860)
        yield driver
