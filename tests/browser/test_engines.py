"""The main journey in Firefox and WebKit, online and then with the server stopped and a damaged snapshot."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.snapshots import FLIP_A_BIT, KEYS, WHEN_SAVED, check_that_it_outlives_a_new_day
from tools.browser import PATIENCE_MS
from tools.programs import find_optional
from tools.visits import SUGGESTION

NO_BACKGROUND_TRAFFIC = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
}
# A GPU in software is slow. And as in Chromium, only the busiest WebAssembly is worth optimising for so short a visit.
LIGHT_WEBKIT = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    "JSC_thresholdForOMGOptimizeAfterWarmUp": "20000000",
}


def need(name, *commands):
    return find_optional(name, *commands) or pytest.skip(f"{name} is missing: see docs/developing.md")


def at_home(home):
    return {**os.environ, **dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(home))}


@pytest.fixture(autouse=True)
def _home_of_another_user(site_folder, monkeypatch, tmp_path_factory):
    """A container job on GitHub runs as root in a HOME that user 1001 owns, where Firefox refuses to start."""
    if os.geteuid() == 0:
        home = tmp_path_factory.mktemp("github-home")
        os.chown(home, 1001, 1001)
        monkeypatch.setenv("HOME", str(home))


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox", "firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in NO_BACKGROUND_TRAFFIC.items():
        options.set_preference(name, value)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(need("geckodriver"), env=at_home(home))
    ) as driver:
        yield driver


@contextmanager
def webkit(home):
    program = need("WebKitWebDriver")
    with virtual_screen() as display:
        service = WebKitService(program, env={**at_home(home), **LIGHT_WEBKIT, "DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def virtual_screen():
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def wait_for(driver, selector):
    waiting = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1, [StaleElementReferenceException])
    return waiting.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), f"Nothing is {selector}")


def words_left(driver, count):
    wait_for(driver, f'body[data-solver="ready"] #count[data-count="{count}"]')
    return {
        each.get_attribute("data-word")
        for each in driver.find_elements(By.CSS_SELECTOR, "#candidates [data-word]")
    }


def reload(driver):
    """Reload as a player does. The driver's own `refresh` is a hard one in Firefox, which skips the service worker."""
    driver.execute_script("document.body.dataset.old = ''; location.reload()")
    wait_for(driver, "body:not([data-old])")


def play(driver, url):
    driver.get(f"{url}#v=1&list=original&strategy=entropy")
    words_left(driver, 2315)
    webdriver.ActionChains(driver, duration=0).send_keys("soare", Keys.ENTER).perform()
    words_left(driver, 183)
    best = wait_for(driver, SUGGESTION)
    assert best.get_attribute("data-word") == "clint"
    assert "5.51" in best.get_attribute("textContent")
    best.click()
    for col in (1, 2, 4, 4):
        wait_for(driver, f'[data-row="1"][data-col="{col}"]:enabled').click()
    assert words_left(driver, 2) == {"light", "limit"}
    assert "rows=soare:00000,clint:01102" in driver.current_url


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_type_colour_suggestion_link_and_reload(engine, own_site, tmp_path):
    with engine(tmp_path) as driver:

        def run(script):
            return driver.execute_script(f"return ({script})()")

        play(driver, own_site.url)
        driver.set_script_timeout(PATIENCE_MS / 1000)
        [key] = run(WHEN_SAVED)
        wait_for(driver, 'body[data-offline="ready"]')
        check_that_it_outlives_a_new_day(run, own_site)
        assert run(KEYS) == [key]
        run(FLIP_A_BIT)
        own_site.stop()
        reload(driver)
        assert words_left(driver, 2) == {"light", "limit"}
        play(driver, own_site.url)
