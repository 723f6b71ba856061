"""What a page does when its kernel or its server goes."""

import shutil
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, open_app
from tests.hosting.samples import sample_checkout
from tests.hosting.servers import CLI, QUIETLY, ROOT, jupyter_lab, running, wait_for

STOPPED = "This page has stopped."
BLOCKED = "This page cannot connect."
#: Until `allowed` is set, websockets are refused, or open and carry nothing.
FILTER = """mode => window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
        const refused = mode === "refused" && !window.allowed;
        super(refused ? url.replace("/channels", "/refused") : url, protocols);
        const mute = event => window.allowed || event.stopImmediatePropagation();
        this.addEventListener("message", mute);
    }
    send(data) { if (window.allowed) super.send(data); }
}"""
#: The widget manager pauses 100 ms between looks for a model. Here they all come in one pause.
BUSY = """const wait = setTimeout;
window.setTimeout = (act, ms, ...rest) => {
    const late = () => wait(window.jupyterapp?.widgetManager?.restoredStatus ? act : late, 2100);
    return ms === 100 ? late() : wait(act, ms, ...rest);
};"""


@pytest.fixture(scope="module")
def checkout(chromium, tmp_path_factory):
    return sample_checkout(tmp_path_factory.mktemp("checkout"))


@pytest.fixture
def serve(checkout, tmp_path, data):
    return lambda *flags: running([*CLI, *QUIETLY, "--token", *flags], tmp_path, cwd=checkout)


def notice(page):
    return page.locator("#znb-notice")


def kernel_of(page, *, other_than=None):
    """The page's kernel, once its widgets work."""
    report = page.locator(".jp-OutputArea-output", has_text="pid=")
    if other_than:
        report = report.filter(has_not_text=f"pid={other_than.pid};")
    pid = int(report.inner_text().split("pid=")[1].split(";")[0])
    page.get_by_role("button", name="Count", exact=True).click()
    expect(page.get_by_role("button", name="Count!")).to_be_visible()
    expect(notice(page)).to_be_empty()
    return psutil.Process(pid)


def test_a_killed_kernel_is_announced_above_the_pages_own_way_out(phone, serve):
    with serve() as server:
        phone.goto(f"{server.url}voila/render/marked.ipynb?table=ABCD")
        assert_accessible(phone)
        phone.get_by_label("Token").fill(server.token.lower().replace("-", " "))
        phone.get_by_role("button", name="Come in").tap()
        kernel_of(phone).kill()
        assert phone.url == f"{server.url}voila/render/marked.ipynb?table=ABCD"
        expect(notice(phone)).to_contain_text(f"{STOPPED} Keep your <b>download</b>.")
        assert_accessible(phone, "#znb-notice")
        banner, content = (phone.locator(id).bounding_box() for id in ("#znb-notice", "#main"))
        assert banner["y"] + banner["height"] <= content["y"] + 1
        with phone.expect_download() as download:
            phone.get_by_role("link", name="Download").tap()
        assert download.value.path().read_text() == "saved"
        assert server.kernels == []


@pytest.mark.parametrize("mode", ["refused", pytest.param("muted", marks=pytest.mark.full)])
def test_blocked_websockets_are_named_with_what_to_try(phone, serve, mode):
    phone.add_init_script(f"({FILTER})({mode!r})")
    with serve() as server:
        open_app(phone, server, "marked.ipynb")
        phone.wait_for_function("window.jupyterapp?.widgetManager")
        # Its clock runs fast, so that the test need not wait as long as a person does.
        phone.evaluate("() => { const now = Date.now; Date.now = () => now() * 10; }")
        expect(notice(phone)).to_contain_text(BLOCKED)
        expect(notice(phone)).to_contain_text(f"WebSockets to {urlsplit(server.url).netloc}")
        assert_accessible(phone, "#znb-notice")
        if mode == "refused":
            phone.evaluate("allowed = true; void jupyterapp.widgetManager.kernel.reconnect()")
        else:
            phone.add_init_script("allowed = true")
            phone.get_by_role("button", name="Reload").tap()
        expect(notice(phone)).to_be_empty()
        kernel_of(phone)


@pytest.mark.full
def test_widgets_that_arrive_while_the_browser_is_busy_are_shown(page, serve):
    page.add_init_script(BUSY)
    with serve() as server:
        open_app(page, server, "marked.ipynb")
        kernel_of(page)
        expect(page.get_by_role("link", name="Download")).to_be_visible()


@pytest.mark.full
def test_a_table_rejoins_a_restarted_server_until_the_token_changes(page, serve):
    with serve() as server:
        open_app(page, server, "marked.ipynb?rejoin=1")
        first, cookies = kernel_of(page), {c["name"]: c["value"] for c in page.context.cookies()}
    expect(notice(page)).to_contain_text("The server does not answer.")
    port = str(urlsplit(server.url).port)
    with serve("--port", port):
        kernel_of(page, other_than=first)
        visitor = next(c for c in page.context.cookies() if c["name"] == "zombie-nb-visitor")
        assert visitor["value"] == cookies["zombie-nb-visitor"]
    page.evaluate("document.querySelector('[data-znb-rejoin]').remove()")
    with serve("--port", port, "--new-token"):
        page.get_by_role("button", name="Reload").click()
        expect(page.get_by_label("Token")).to_be_visible()


@pytest.mark.full
def test_a_page_whose_kernels_keep_dying_stops_reloading(page, serve):
    with serve() as server:
        open_app(page, server, "marked.ipynb?rejoin=1")
        kernel = kernel_of(page)
        for _ in range(3):
            kernel.kill()
            kernel = kernel_of(page, other_than=kernel)
        # However long that took, those were the last moment's reloads.
        page.evaluate(
            "sessionStorage['znb-rejoins'] = "
            "JSON.stringify(JSON.parse(sessionStorage['znb-rejoins']).map(Date.now))"
        )
        kernel.kill()
        expect(notice(page)).to_contain_text(STOPPED)
        page.wait_for_timeout(3000)
        assert server.kernels == []
        page.get_by_role("button", name="Reload").click()
        kernel_of(page, other_than=kernel)


@pytest.mark.full
def test_ten_reloads_leave_one_kernel(page, serve):
    with serve() as server:
        open_app(page, server, "marked.ipynb")
        # From before the page knows its kernel to after its widgets work.
        for part in ["#znb-notice", "#jupyter-config-data", "#main", "button", "#znb-notice"] * 2:
            page.reload(wait_until="commit")
            page.locator(part).first.wait_for(state="attached")
        kernel = kernel_of(page)
        wait_for(lambda: server.kernels == [kernel], "the other kernels to stop")


@pytest.mark.full
def test_a_short_loss_of_network_is_announced_and_then_forgotten(page, serve):
    with serve() as server:
        open_app(page, server, "marked.ipynb?rejoin=1")
        kernel = kernel_of(page)
        page.route("**/api/kernels/*", lambda route: route.abort())
        page.evaluate("jupyterapp.widgetManager.kernel._ws.close()")
        expect(notice(page)).to_contain_text("This page keeps trying.")
        page.unroute("**/api/kernels/*")
        expect(notice(page)).to_be_empty()
        page.get_by_role("button", name="Count!").click()
        expect(page.get_by_role("button", name="Count!!")).to_be_visible()
        assert server.kernels == [kernel]


@pytest.mark.full
@pytest.mark.parametrize("end", ["culled", "killed"])
def test_on_binder_an_idle_page_asks_nothing_and_rejoins_only_for_a_person(
    page, checkout, tmp_path, end
):
    (tmp_path / "config").mkdir()
    shutil.copy(ROOT / "binder/voila.py", tmp_path / "config")
    with jupyter_lab(sys.executable, checkout, tmp_path) as server:
        open_app(page, server, "notebooks/marked.ipynb?rejoin=1")
        kernel, asked = kernel_of(page), []
        page.on("request", lambda request: asked.append(request.url))
        page.wait_for_timeout(12_000)
        assert asked == []
        if end == "killed":
            kernel.kill()
        else:
            id = page.evaluate("jupyterapp.widgetManager.kernel.id")
            page.request.delete(server.link(f"api/kernels/{id}"))
        expect(notice(page)).to_contain_text(STOPPED)
        page.wait_for_timeout(3000)
        assert not [url for url in asked if "render" in url]
        page.keyboard.press("Shift")
        kernel_of(page, other_than=kernel)
        page.goto("about:blank")
