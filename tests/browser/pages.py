"""Open notebooks in Chromium, on pages that may neither fail nor call another host."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, Locator, Page, Route, WebError, expect, sync_playwright

from tests.hosting.servers import PATIENCE_SECONDS, Server

PATIENCE_MS = PATIENCE_SECONDS * 1000
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
BOARD = ".znb-table canvas"
#: No name resolves, which also stops what routing cannot see: Chromium's own traffic.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

#: anywidget says so on a slow machine. Our scripts run all the same.
_SLOW_TO_LOAD = "[anywidget] Failed to initialize model."
_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_LISTEN = """voice => {
    window.heard = [];
    const hear = (change) => change.addedNodes.forEach((line) => heard.push(line.textContent));
    new MutationObserver((changes) => changes.forEach(hear)).observe(voice, { childList: true });
}"""
_IS_PAINTED = """selector => [...document.querySelectorAll(selector)].some(canvas => {
    if (!canvas.width || !canvas.height) return false;
    const image = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(image.data.buffer);
    return pixels.some(pixel => pixel !== pixels[0]);
})"""


def find_chromium() -> str:
    """Chromium's path. Without one the test is skipped, or under CI fails."""
    if chosen := os.environ.get("ZOMBIE_NB_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"ZOMBIE_NB_CHROMIUM: cannot run {chosen}")
    for name in _BROWSER_NAMES:
        if found := shutil.which(name):
            return found
    reason = "Chromium is not on PATH. Install it, or set ZOMBIE_NB_CHROMIUM to its path."
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason)
    pytest.skip(reason)


@contextmanager
def launched(chromium: str) -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=[OFFLINE, "--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def guarded_page(browser: Browser, **options: object) -> Iterator[Page]:
    """A page tied to the first server it visits. Page errors and foreign requests fail it."""
    context = browser.new_context(**{**DESKTOP, **options})
    context.set_default_timeout(PATIENCE_MS)
    faults: list[str] = []
    own_server = None

    def allowed(url: str) -> bool:
        nonlocal own_server
        parts = urlsplit(url)
        if own_server is None and parts.hostname == "127.0.0.1":
            own_server = parts.netloc
        if parts.netloc != own_server:
            faults.append(f"foreign request: {url}")
        return parts.netloc == own_server

    def screen(route: Route) -> None:
        if allowed(route.request.url):
            route.continue_()
        else:
            route.abort()

    def fail(event: WebError) -> None:
        if event.error.message != _SLOW_TO_LOAD:
            faults.append(f"page error: {event.error.stack or event.error}")

    context.route("**/*", screen)
    context.on("page", lambda page: page.on("websocket", lambda socket: allowed(socket.url)))
    context.on("weberror", fail)
    try:
        page = context.new_page()
        yield page
        if not page.is_closed():
            page.evaluate("0")  # Events still on their way arrive before the answer does.
        assert not faults, "\n".join(faults)
    finally:
        try:
            # Leaving frees Voila's kernels; closing the context does not.
            for tab in context.pages:
                tab.goto("about:blank")
        finally:
            context.unroute_all(behavior="ignoreErrors")
            context.close()


def open_app(page: Page, server: Server, notebook: str) -> None:
    """Open `notebook` in Voila, and wait until its cells have run. Widgets follow shortly."""
    response = page.goto(server.link(f"voila/render/{notebook}"))
    assert response.ok, f"{notebook} answered {response.status}:\n{server.log}"
    expect(page.locator("#rendered_cells")).not_to_have_css("display", "none")
    expect(page.locator("#loading")).to_have_count(0)
    _assert_no_cell_raised(page)


def open_in_lab(page: Page, server: Server, notebook: str, *, run: str = "all") -> None:
    """Open `notebook` alone in JupyterLab, on a new kernel, and run "all" its cells.

    Or run only the "first" cell of code, or "none".
    """
    token = {"Authorization": f"token {server.token}"}
    for session in page.request.get(f"{server.url}api/sessions", headers=token).json():
        page.request.delete(f"{server.url}api/sessions/{session['id']}", headers=token)
    page.goto(server.link(f"lab/tree/{notebook}?reset"))
    # The toolbar's indicator shows "idle" before there is a kernel, when Run does nothing.
    idle = page.locator("#jp-main-statusbar").get_by_text("(ipykernel) | Idle")
    expect(idle).to_be_visible()
    if run == "none":
        return
    prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
    if run == "first":
        prompts.first.click()
        page.keyboard.press("Control+Enter")
    else:
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    if prompts.count():
        expect(prompts.filter(has_text=re.compile(r"\d")).first).to_be_attached()
    expect(prompts.filter(has_text="*")).to_have_count(0)
    expect(idle).to_be_visible()
    _assert_no_cell_raised(page)


def _assert_no_cell_raised(page: Page) -> None:
    outputs = page.locator(".jp-OutputArea-output", has_text="Traceback (most recent call last)")
    tracebacks = outputs.all_text_contents()
    assert not tracebacks, "\n".join(tracebacks)


def assert_accessible(page: Page, selector: str = "html", *, excuse: Sequence[str] = ()) -> None:
    """Run axe-core over what `selector` matches, as it stands now, less the rules in `excuse`."""
    expect(page.locator(selector).first).to_be_visible()
    rules = {id: {"enabled": False} for id in excuse}
    options = {"resultTypes": ["violations"], "rules": rules, "preload": False}
    faults = [
        f"{violation['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for violation in Axe().run(page, selector, options).response["violations"]
        for node in violation["nodes"]
    ]
    assert not faults, "\n\n".join(faults)


def listen(page: Page) -> None:
    """From now on keep each line for screen readers in `window.heard`, since lines soon go."""
    page.locator(".znb-voice[aria-live]").evaluate(_LISTEN)


def wait_until_heard(page: Page, text: str) -> None:
    page.wait_for_function("text => heard.some((line) => line.includes(text))", arg=text)


def wait_until_suited(page: Page) -> None:
    """On a phone a board is drawn a second time, once the kernel has heard of the screen."""
    wait_until_painted(page)
    if page.viewport_size["width"] <= 720:
        expect(page.locator(".znb-window[data-legible*='.']").first).to_be_attached()
        page.wait_for_timeout(300)  # for the rest of that repaint


def wait_until_painted(page: Page, selector: str = BOARD) -> Locator:
    """Wait until a canvas under `selector` holds more than one colour."""
    page.wait_for_function(_IS_PAINTED, arg=selector, polling=200)
    return page.locator(selector).first
