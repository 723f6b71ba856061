"""From a click on one page of a shared table to the move showing on the others."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import uniform
from statistics import median
from time import monotonic

import zombie_nb as znb
from tests.browser.pages import guarded_page, launched
from tests.browser.party import at_the_table, host_a_table, sit
from tests.browser.table import TablePage
from tests.hosting.servers import CLI, QUIETLY, running

MOVES = 20
#: On a slow machine there are fewer moves.
SECONDS_A_GAME = 25

# The pages share a clock, since they are on one machine.
WATCH = """
addEventListener("click", () => (window.clicked = Date.now()), true);
new MutationObserver((changes) => {
  if (changes.some((change) => change.target.closest?.(".znb-ask"))) window.shown ||= Date.now();
}).observe(document, { childList: true, subtree: true });
"""


def delays(tables: list[TablePage]) -> list[float]:
    """For each move by the hint, how long the slowest of the other pages took to show it."""
    found, deadline = [], monotonic() + SECONDS_A_GAME
    while len(found) < MOVES and monotonic() < deadline and tables[0].mode != "over":
        mover = next((table for table in tables if table.mode == "asking"), None)
        if mover is None:
            tables[0].page.wait_for_timeout(100)
            continue
        others = [table.page for table in tables if table is not mover]
        button = mover.choices.first
        if mover.button("Hint").count():
            mover.press("Hint")
            button = mover.page.locator(".znb-choices .znb-primary")
        # For the last move to be over, and for this one to fall anywhere between two looks.
        mover.page.wait_for_timeout(uniform(200, 300))
        for page in others:
            page.evaluate("window.shown = 0")
        mover.push(button)
        if mover.labels() == ["Do it anyway"]:
            mover.choose(0)
            continue
        shown = [page.wait_for_function("window.shown").json_value() for page in others]
        found.append(max(shown) - mover.page.evaluate("window.clicked"))
    return found


def main() -> None:
    chromium = shutil.which(os.environ.get("ZOMBIE_NB_CHROMIUM", "chromium"))
    if not chromium:
        print("Skipped: Chromium is not on PATH.")
        return
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        data = {"ZOMBIE_NB_DATA": str(Path(scratch, "tables"))}
        server = stack.enter_context(running([*CLI, *QUIETLY], Path(scratch), env=data))
        browser = stack.enter_context(launched(chromium))
        pages = [stack.enter_context(guarded_page(browser)) for _ in range(3)]
        for page in pages:
            page.add_init_script(WATCH)
        for game in znb.GAMES:
            link, _ = host_a_table(pages[0], server, game, players=3, seed=1)
            for seat, page in enumerate(pages):
                if seat:
                    page.goto(link)
                sit(page, f"Player {seat}", seat)
            pages[0].get_by_role("button", name="Start the game").click()
            found = delays([at_the_table(page) for page in pages])
            print(
                f"{game:18} a move reaches both other pages in {median(found):.0f} ms at the "
                f"median and {max(found):.0f} ms at worst (target 300), over {len(found)} moves",
                flush=True,
            )
