"""Build the static site, and serve it as a plain file host would."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Page, expect

from tests.hosting.servers import CLI, ROOT


def build(folder: Path, own: Path) -> None:
    """With a teacher's own lesson, which is written in `own`."""
    subprocess.run([*CLI, "new-lesson", own / "two-sixes"], cwd=ROOT, check=True)
    subprocess.run([*CLI, "site", folder, "--lessons", own], cwd=ROOT, check=True)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder: Path, handler=_Quiet) -> Iterator[str]:
    """Gives the address of `folder`, ending in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def visit(page: Page, address: str) -> None:
    assert page.goto(address).ok
    wait_until_live(page)


def reload(page: Page) -> None:
    page.reload()
    wait_until_live(page)


def wait_until_live(page: Page) -> None:
    """Until then, what is on the page is only a picture of it."""
    expect(page.locator("body")).not_to_have_attribute("data-znb-site", "loading")
    assert not (strip := page.locator("#znb-progress")).count(), strip.inner_text()
    expect(page.locator(".znb-fault, .znb-failed, .jp-CodeCell .highlight:visible")).to_have_count(
        0
    )
