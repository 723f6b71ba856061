"""Dragging each lesson's slider: from the input to the repaint, measured in the browser."""

import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page

from tests.browser.pages import guarded_page, launched
from tests.browser.sliding import across, open_change, reveal
from tests.hosting.servers import CLI, QUIETLY, running
from zombie_nb.teaching.lessons.library import entries

REDRAWS = 60

# A task that is posted from a frame's callback runs once that frame has been laid out and painted.
WATCH = """
window.delays = [];
let moved;
for (const type of ["pointerdown", "pointermove"])
  addEventListener(type, (event) => (moved = event.timeStamp), true);
addEventListener("input", ({ target }) => {
  if (target.type !== "range") return;
  const [began, was] = [moved, document.querySelector(".znb-drawn svg")];
  const look = () => {
    if (was.isConnected) return requestAnimationFrame(look);
    setTimeout(() => delays.push(performance.now() - began));
  };
  requestAnimationFrame(look);
}, true);
"""


def drag(page: Page) -> list[float]:
    points = across(page.get_by_role("slider"), 30)
    page.mouse.move(*points[0])
    page.mouse.down()
    while len(delays := page.evaluate("delays")) < REDRAWS:
        for point in points:
            page.mouse.move(*point)
        points.reverse()
    page.mouse.up()
    return delays


def main() -> None:
    chromium = shutil.which("chromium")
    if not chromium:
        print("Skipped: Chromium is not on PATH.")
        return
    with (
        tempfile.TemporaryDirectory() as scratch,
        running([*CLI, *QUIETLY], Path(scratch)) as server,
        launched(chromium) as browser,
        guarded_page(browser) as page,
    ):
        page.add_init_script(WATCH)
        for entry in entries():
            open_change(page, server, entry.stem)
            began = perf_counter()  # with no time to think, in which a pupil's would be made
            stops = int(reveal(page).get_attribute("max")) + 1
            ready, delays = perf_counter() - began, drag(page)
            print(
                f"{entry.stem:12} {stops:3} stops, all ready in {ready:.1f} s; input to repaint, "
                f"median {median(delays):.0f} ms, 95th percentile "
                f"{quantiles(delays, n=20)[-1]:.0f} ms (target 50)"
            )
