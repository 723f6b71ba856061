"""The first board against a bare ipycanvas page, a click's repaint, and the frames of motion."""

import shutil
import tempfile
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter

import nbformat
from playwright.sync_api import Page

import zombie_nb as znb
from tests.browser.pages import PHONE, guarded_page, launched
from tests.browser.table import TablePage
from tests.hosting.servers import ROOT, Server, running, serving

CLICKS, LOADS, FRAMES = 60, 5, 200

BARE = """
from ipycanvas import Canvas
canvas = Canvas(width=1000, height=560)
def draw():
    canvas._canvas_manager._current_canvas = None
    canvas.fill_rect(0, 0, 500, 280)
canvas.on_client_ready(draw)
canvas
"""
# A canvas on the page is painted by copying the hidden one into it, and shows at the next frame.
WATCH = """
window.delays = [];
const copy = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...what) {
  copy.apply(this, what);
  const clicked = window.clicked;
  if (this.canvas.isConnected && clicked) {
    window.clicked = 0;
    requestAnimationFrame(() => delays.push(performance.now() - clicked));
  }
};
window.frames_ms = [];
let last;
const frame = (now) => {
  const moving = document.querySelector("[data-gliding]")
    || document.querySelector(".znb-stage")?.getAnimations({ subtree: true }).length;
  if (moving && last) frames_ms.push(now - last);
  last = moving ? now : 0;
  requestAnimationFrame(frame);
};
window.watchFrames = () => requestAnimationFrame(frame);
addEventListener("click", (event) => {
  window.clicked = event.target.matches(".znb-choices button") ? performance.now() : 0;
}, true);
"""
PAINTED = """() => document.querySelector("canvas")
    ?.getContext("2d").getImageData(40, 40, 1, 1).data[3]"""


def first_board(page: Page, server: Server, notebook: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(1000)  # for the last page's kernel to stop
    began = perf_counter()
    page.goto(server.link(f"voila/render/{notebook}"), wait_until="commit")
    page.wait_for_function(PAINTED, polling=25)
    return perf_counter() - began


def rematch_if_over(table: TablePage) -> None:
    if table.mode == "over":
        table.push(table.page.locator(".znb-farewell .znb-primary"))


def clicks(page: Page) -> list[float]:
    """Moves by the hint, at the default speed, with the playback between them skipped."""
    table = TablePage(page)
    while len(delays := page.evaluate("delays")) < CLICKS:
        rematch_if_over(table)
        if not table.button("Hint").count():
            table.choose(0)
            continue
        table.press("Hint")
        page.wait_for_timeout(100)
        page.locator(".znb-choices .znb-primary").click()
        page.wait_for_timeout(300)
        if table.mode == "animating":
            table.act(lambda: table.button("Skip").dispatch_event("click"))
        if table.labels() == ["Do it anyway"]:
            table.choose(0)
    return delays


def motion(page: Page) -> str:
    """Moves by the hint, with all that follows them watched at the default speed."""
    table = TablePage(page)
    page.evaluate("watchFrames()")
    while len(frames := page.evaluate("frames_ms")) < FRAMES:
        rematch_if_over(table)
        table.follow_hint()
    late = sum(each > 20 for each in frames) / len(frames)
    return f"{1000 / mean(frames):.0f} frames a second (target 50), {late:.0%} of them late"


def main() -> None:
    chromium = shutil.which("chromium")
    if not chromium:
        print("Skipped: Chromium is not on PATH.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(ROOT / "notebooks", Path(scratch, "notebooks")))
        bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
        nbformat.write(bare, folder / "bare.ipynb")
        with (
            running(serving(folder), Path(scratch)) as server,
            launched(chromium) as browser,
            guarded_page(browser) as page,
        ):
            page.add_init_script(WATCH)
            first_board(page, server, "bare.ipynb")
            for game in znb.GAMES:
                # In turns, so that both meet the same machine.
                pair = "bare.ipynb", f"play/{game}.ipynb"
                loads = [[first_board(page, server, each) for each in pair] for _ in range(LOADS)]
                peer, first = (median(each) for each in zip(*loads, strict=True))
                delays = clicks(page)
                print(
                    f"{game:18} first board {first:.2f} s, a bare page {peer:.2f} s: "
                    f"{first / peer:.2f}x (target 1.5); click "
                    f"to repaint, median {median(delays):.0f} ms (target 40), 95th percentile "
                    f"{quantiles(delays, n=20)[-1]:.0f} ms (target 120)"
                )
                first_board(page, server, pair[1])
                print(f"{'':18} motion on a laptop's screen: {motion(page)}")
                with guarded_page(browser, **PHONE) as phone:
                    phone.add_init_script(WATCH)
                    first_board(phone, server, pair[1])
                    print(f"{'':18} motion on a phone's screen: {motion(phone)}")
