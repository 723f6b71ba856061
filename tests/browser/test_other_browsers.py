"""The games and the static site in Firefox and in WebKit. Playwright drives only its own builds."""

import os
import shutil
from contextlib import contextmanager

import pytest

import zombie_nb as znb
from tests.hosting.servers import PATIENCE_SECONDS

pytestmark = [pytest.mark.browser, pytest.mark.full]

MOVES = 6
WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
window.moved = 0;
const count = (changes) => (window.moved += changes.some((each) => each.addedNodes.length));
new MutationObserver(count).observe(document.querySelector(".znb-stage"), { childList: true });
"""
PAINTED = """
const canvas = document.querySelector(".znb-stage[style] canvas");
if (!canvas?.width) return false;
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size > 100;
"""
MARKS = "return { ...document.querySelector('.znb-ask [data-mode]').dataset }"
LOG = "return document.querySelector('.znb-log')?.textContent"


def needed(name):
    if found := shutil.which(name):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{name} is not on PATH. .ci/full installs it.")


@contextmanager
def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # no name resolves
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(webdriver):
    from pyvirtualdisplay import Display

    needed("Xvfb")
    with Display(size=(1400, 1000)):
        service = webdriver.WebKitGTKService(needed("WebKitWebDriver"))
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param(pytest.importorskip("selenium.webdriver")) as driver:
        driver.set_window_size(1366, 900)
        yield driver


def until(driver, test):
    from selenium.common import StaleElementReferenceException
    from selenium.webdriver.support.wait import WebDriverWait

    wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
    return wait.until(lambda _: test())


def shown(driver, selector, text=""):
    found = driver.find_elements("css selector", selector)
    return [e for e in found if text in e.get_property("textContent") and e.is_displayed()]


def play_a_few_moves(driver):
    from selenium.webdriver import ActionChains

    def click(element):
        before = driver.execute_script(MARKS)["render"]
        # Unlike Playwright, Selenium would click a button that its panel has scrolled out of sight.
        driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        ActionChains(driver).move_to_element(element).pause(0.5).click().perform()
        marks = lambda: driver.execute_script(MARKS)  # noqa: E731
        until(driver, lambda: (now := marks())["render"] != before and now["mode"] != "animating")

    until(driver, lambda: driver.execute_script(PAINTED))
    driver.execute_script(WATCH)
    for _ in range(MOVES):
        if hint := shown(driver, ".znb-extras button", "Hint"):
            click(hint[0])
        choices = shown(driver, ".znb-choices .znb-primary") or shown(driver, ".znb-choices button")
        click(choices[0])
    click(shown(driver, ".znb-window")[0])
    assert len(driver.find_elements("css selector", ".znb-log details")) > 2
    assert driver.execute_script("return moved") and driver.execute_script(PAINTED)
    assert not shown(driver, ".znb-fault") and not driver.execute_script("return faults")


def wait_until_live(driver):
    until(
        driver, lambda: driver.execute_script("return document.body.dataset.znbSite") != "loading"
    )
    assert not [each.text for each in shown(driver, "#znb-progress")]


@pytest.mark.parametrize("game", znb.GAMES)
def test_a_few_moves(driver, voila, game):
    driver.get(voila.link(f"voila/render/play/{game}.ipynb"))
    play_a_few_moves(driver)
    driver.get("about:blank")


def test_on_the_site_a_game_outlasts_a_reload(driver, site):
    driver.get(f"{site}play/mall-of-horror.html")
    wait_until_live(driver)
    play_a_few_moves(driver)
    log = driver.execute_script(LOG)
    driver.refresh()
    wait_until_live(driver)
    until(driver, lambda: driver.execute_script(LOG) == log)


def test_on_the_site_a_lesson_outlasts_a_reload(driver, site):
    from selenium.webdriver import Keys

    def find(selector, text=""):
        return until(driver, lambda: shown(driver, selector, text))[0]

    driver.get(f"{site}probability/02-car.html")
    wait_until_live(driver)
    find("button", "2 Predict").click()
    find(".znb-question input").send_keys("90%", Keys.ENTER)
    find("button", "Run to 1,000").click()
    find(".znb-caption", "Of 1,000 trials")
    find("button", "Next: Exact").click()
    find(".znb-question", "671/1296")
    driver.refresh()
    wait_until_live(driver)
    find(".znb-question", "You predicted 90%")
