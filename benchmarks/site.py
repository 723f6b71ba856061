"""A lesson on the static site, from a file host on loopback: how soon, and from how many bytes.

python -m benchmarks.site [FOLDER]    # a site that is built already; otherwise it builds one
"""

import gzip
import sys
import tempfile
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tests.browser.pages import DESKTOP, find_chromium, launched, wait_until_painted
from tests.browser.sites import hosted, wait_until_live
from zombie_nb.hosting.lite.build import build_site

LESSON, VISITS = "probability/02-car.html", 3

# The browser says when the dilemma's words were first painted.
WATCH = """
const words = () => document.querySelector(".znb-poster-words p");
new MutationObserver(() => words()?.setAttribute("elementtiming", "dilemma"))
  .observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => (window.readable ??= list.getEntries()[0].renderTime))
  .observe({ type: "element", buffered: true });
"""


class Counting(SimpleHTTPRequestHandler):
    """Notes each file that it sends whole."""

    def __init__(self, *arguments, sent: list[Path], **options) -> None:
        self.sent = sent
        super().__init__(*arguments, **options)

    def copyfile(self, source, output) -> None:
        self.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *_) -> None:
        pass


@cache
def compressed(path: Path) -> int:
    """As a host such as GitHub Pages sends it."""
    data = path.read_bytes()
    return min(len(data), len(gzip.compress(data, 6)))


def visit(page: Page, address: str) -> tuple[float, float]:
    """Seconds until the dilemma can be read, and until its board is drawn and its buttons work."""
    page.goto(address)
    wait_until_live(page)
    wait_until_painted(page)
    readable, live = page.evaluate("[readable, performance.now()]")
    page.get_by_role("button", name="Next: Predict").click()
    page.locator(".znb-entry").wait_for()
    page.goto("about:blank")
    return readable / 1000, live / 1000


def measure(folder: Path) -> None:
    sent: list[Path] = []
    first, again = [], []
    with (
        hosted(folder, partial(Counting, sent=sent)) as address,
        launched(find_chromium()) as browser,
    ):
        for _ in range(VISITS):
            with browser.new_context(**DESKTOP) as context:
                context.set_default_timeout(0)
                context.add_init_script(WATCH)
                sent.clear()
                first.append(visit(page := context.new_page(), address + LESSON))
                fetched = list(sent)
                again.append(visit(page, address + "probability/01-punch.html"))
    for name, visits in ("First visit", first), ("Another lesson after it", again):
        readable, live = map(median, zip(*visits, strict=True))
        print(f"{name}: dilemma in {readable:.2f} s (target 1), live in {live:.1f} s (target 10)")
    every = list(filter(Path.is_file, folder.rglob("*")))
    for name, files in ("A first visit fetches", fetched), ("The whole site is", every):
        size, packed = sum(each.stat().st_size for each in files), sum(map(compressed, files))
        print(f"{name} {len(files)} files, {size / 1e6:.1f} MB, {packed / 1e6:.1f} MB compressed")
    print("The target is a first visit of under 20 MB compressed.")


def main() -> None:
    if sys.argv[1:]:
        measure(Path(sys.argv[1]).resolve())
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch))
        measure(Path(scratch))


if __name__ == "__main__":
    main()
