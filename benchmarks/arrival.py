"""How long a class waits for its lesson, on the first release and now.

    python -m benchmarks.arrival [PUPILS] [SECONDS_AHEAD] [LESSON]

The class is opened ahead, and then every pupil comes at once, with an empty cache. Each fetches the
page and all the files that Chromium did, connects, and is sent the widgets. No browser draws them,
since that is work for the pupils' own computers.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from urllib.parse import urlsplit

import psutil

from benchmarks.release import checked_out
from tests.browser.pages import PATIENCE_MS, launched, wait_until_painted
from tests.hosting.servers import CLI, QUIETLY, ROOT, Server, running
from tests.hosting.visitors import Visitor, widget_states
from zombie_nb.hosting.reserve import SIZE_VARIABLE, USUAL_SIZE
from zombie_nb.teaching.lessons.library import find

TARGET = 0.25

OPEN_A_CLASS = """
import sys
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons import find
print(Classes().open(find(sys.argv[1])).code)
"""
FETCHED = "performance.getEntriesByType('resource').map((each) => each.name)"


def files_of(server: Server, chromium: str, page: str) -> list[str]:
    """The scripts and styles that a new browser fetches for a page."""
    with launched(chromium) as browser:
        tab = browser.new_page()
        tab.set_default_timeout(PATIENCE_MS)
        tab.goto(server.link(f"voila/render/{page}"))
        wait_until_painted(tab)
        found = [url for url in tab.evaluate(FETCHED) if url.startswith(f"{server.url}voila/")]
        tab.goto("about:blank")
    return [url.removeprefix(server.url[:-1]) for url in found]


def fetch(visitor: Visitor, files: list[str]) -> int:
    """Returns how many bytes came. `requests` would take more processor time than the server."""
    cookies = "; ".join(map("=".join, visitor.session.cookies.items()))
    size = 0
    with closing(HTTPConnection(urlsplit(visitor.server.url).netloc)) as connection:
        for file in files:
            connection.request("GET", file, headers={"Cookie": cookies, "Accept-Encoding": "gzip"})
            response = connection.getresponse()
            assert response.status == 200, file
            size += len(response.read())
    return size


def cpu_seconds(server: Server) -> tuple[float, float]:
    """The server's, and its kernels'."""
    own = sum(psutil.Process(server.process.pid).cpu_times()[:2])
    return own, sum(sum(each.cpu_times()[:2]) for each in server.kernels)


def last_wait(source: Path, chromium: str, pupils: int, ahead: float, lesson: str) -> float:
    page = f"probability/{find(lesson).stem}.ipynb"
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        env = {
            "PYTHONPATH": str(source),
            "ZOMBIE_NB_DATA": f"{scratch}/ours",
            SIZE_VARIABLE: str(USUAL_SIZE - 30 + pupils),
        }
        server = stack.enter_context(running([*CLI, *QUIETLY, "--token"], Path(scratch), env=env))
        files = files_of(server, chromium, page)
        teacher = Visitor(server)
        if source == ROOT:
            teacher.unlock()
        stack.enter_context(teacher.open("teacher/class.ipynb", lesson=lesson).connect())
        opening = [sys.executable, "-c", OPEN_A_CLASS, lesson]
        code = subprocess.check_output(opening, cwd=scratch, env=os.environ | env, text=True)
        sleep(ahead)

        def arrive(_: int) -> tuple[float, float, int, object]:
            tab = (pupil := Visitor(server)).open(page, **{"class": code.strip()})
            sent, size = perf_counter() - began, fetch(pupil, files)
            states = widget_states(stack.enter_context(tab.connect()))
            return sent, perf_counter() - began, size, states

        ready, before, began = len(server.kernels) - 1, cpu_seconds(server), perf_counter()
        with ThreadPoolExecutor(pupils) as pool:
            sent, live, sizes, pages = zip(*pool.map(arrive, range(pupils)), strict=True)
        own, kernels = ((b - a) / pupils for a, b in zip(before, cpu_seconds(server), strict=True))
        assert all(code.strip() in str(each) for each in pages), "A pupil is not in the class."
    print(
        f"  The first waits {min(live):.1f} s, the median {median(live):.1f} s and the last "
        f"{max(live):.1f} s, of which {max(sent):.1f} s is for the page itself.\n"
        f"  Each takes {own:.2f} s of the server and {kernels:.2f} s of a kernel, and fetches "
        f"{len(files)} files of {sizes[0] / 1e6:.1f} MB. {ready} kernels were ready."
    )
    return max(live)


def main(pupils: int = 30, ahead: float = 60, lesson: str = "car") -> None:
    chromium = shutil.which(os.environ.get("ZOMBIE_NB_CHROMIUM", "chromium"))
    if not chromium:
        print("Skipped: Chromium is not on PATH.")
        return
    with checked_out() as release:
        print(f"{pupils} pupils at once on the release, which does nothing ahead:")
        then = last_wait(release, chromium, pupils, 2, lesson)
    print(f"The same now, with the class opened {ahead:.0f} s before:")
    now = last_wait(ROOT, chromium, pupils, ahead, lesson)
    print(f"The last waits {now / then:.2f} times as long as on the release (target {TARGET})")


if __name__ == "__main__":
    main(*(kind(each) for kind, each in zip((int, float, str), sys.argv[1:], strict=False)))
