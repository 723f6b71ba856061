"""Thirty pupils writing to one class, and the delay from a pupil's click to the teacher's chart."""

import os
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from tests.browser.classes import enter_dice, open_class, predict, press
from tests.browser.pages import guarded_page, launched, open_app
from tests.hosting.servers import CLI, QUIETLY, running
from tests.sharing.classes.pupil import LIKELY, all_at_once
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.sharing.database import FOLDER_VARIABLE
from zombie_nb.teaching.lessons.library import find

PUPILS, WRITES, CLICKS = 30, 20, 30

# Both pages are on one machine, so their clocks agree.
WATCH = """
addEventListener("click", () => (window.clicked = Date.now()), true);
window.shown = (selector, text) => new Promise((resolve) => {
  const look = () => document.querySelector(selector).innerText.includes(text)
    ? requestAnimationFrame(() => resolve(Date.now())) : setTimeout(look, 2);
  look();
});
"""


def spread(milliseconds: list[float]) -> str:
    late = quantiles(milliseconds, n=20, method="inclusive")[-1]
    return f"median {median(milliseconds):.0f} ms, 95th percentile {late:.0f} ms"


def crowd(code: str) -> None:
    took = [1000 * each for each in all_at_once(code, PUPILS, WRITES)]
    kept = [work.dice[:2] for work in Classes().results(code)]
    lost = sum((LIKELY + number, 100 + WRITES) not in kept for number in range(PUPILS))
    print(f"{PUPILS} processes write {WRITES} times each, all at once: {lost} pupils' work lost")
    print(f"  One write: {spread(took)}, slowest {max(took):.0f} ms")


def delay(clicker: Page, button: str, watcher: Page, selector: str, text: str) -> float:
    watcher.evaluate("what => { window.seen = shown(...what) }", [selector, text])
    press(clicker, button)
    return watcher.evaluate("seen") - clicker.evaluate("clicked")


def pages(teacher: Page, pupil: Page) -> None:
    pooled, delays = PUPILS * (100 + WRITES), []
    for trials in range(10, 10 + CLICKS):
        enter_dice(pupil, trials // 2, trials, send=False)
        text = f"in {pooled + trials:,} trials"
        delays.append(delay(pupil, "Record my dice", teacher, ".znb-caption", text))
    print(f"A pupil's click to the teacher's chart of {PUPILS + 1}: {spread(delays)} (target 300)")
    delays = []
    for _ in range(CLICKS):
        delays.append(delay(teacher, "Show the answer", pupil, ".znb-onward", "Exact"))
        press(teacher, "Hide the answer")
        pupil.get_by_role("button", name="Next: Exact").wait_for(state="hidden")
    print(f"Show the answer to a pupil's page: {spread(delays)} (target 300)")


def main() -> None:
    chromium = shutil.which(os.environ.get("ZOMBIE_NB_CHROMIUM", "chromium"))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[FOLDER_VARIABLE] = f"{scratch}/classes"
        if not chromium:
            crowd(Classes().open(find("car")).code)
            print("Skipped the pages: Chromium is not on PATH.")
            return
        with (
            running([*CLI, *QUIETLY], Path(scratch)) as server,
            launched(chromium) as browser,
            guarded_page(browser) as teacher,
            guarded_page(browser) as pupil,
        ):
            for page in teacher, pupil:
                page.add_init_script(WATCH)
            code = open_class(teacher, server, "car")
            press(teacher, "3 Results")
            crowd(code)
            open_app(pupil, server, f"probability/02-car.ipynb?class={code}")
            predict(pupil, "2/3")
            press(pupil, "Enter real dice")
            pages(teacher, pupil)


if __name__ == "__main__":
    main()
