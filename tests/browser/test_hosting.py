"""Serving, as a browser sees it. The notebooks are tiny ones: no game is needed."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, guarded_page, open_app, open_in_lab
from tests.hosting.samples import plant_broken_kernelspec, sample_checkout
from tests.hosting.servers import CLI, QUIETLY, ROOT, jupyter_lab, running, wait_for

COUNTER = "play/counter.ipynb"
IMPATIENT_SERVER = """
from zombie_nb.hosting.address import choose_address
from zombie_nb.hosting.app import serve_app
from zombie_nb.storage.notebooks import shipped_notebooks

address = choose_address("127.0.0.1", 0, default_port=0)
serve_app(shipped_notebooks(), address, on_ready=lambda url: print(url, flush=True),
          abandoned_after=30)
"""


@pytest.fixture(scope="module")
def checkout(chromium, tmp_path_factory):
    return sample_checkout(tmp_path_factory.mktemp("check$out"))


def awkward_server(arguments, checkout, scratch):
    """The package is found through the working folder alone, and "python3" is a broken kernel."""
    env = {**plant_broken_kernelspec(scratch), "PYTHONPATH": ""}
    return running([*CLI, *arguments, *QUIETLY], scratch, env=env, cwd=checkout)


@pytest.fixture(scope="module")
def app(checkout, tmp_path_factory):
    with awkward_server([], checkout, tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture(scope="module")
def own_lab(checkout, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("lab")
    with awkward_server(["lab", scratch / "copy"], checkout, scratch) as server:
        yield server


@pytest.fixture(scope="module")
def binder(checkout, tmp_path_factory):
    """Plain JupyterLab under a base URL, with Binder's settings."""
    scratch = tmp_path_factory.mktemp("binder")
    (scratch / "config").mkdir()
    shutil.copy(ROOT / "binder/voila.py", scratch / "config")
    with jupyter_lab(sys.executable, checkout, scratch) as server:
        yield server


def reported(page, name):
    """What the counter notebook printed about its kernel."""
    text = page.locator(".jp-OutputArea-output", has_text="pid=").last.inner_text()
    return re.search(f"{name}=(.*?);", text)[1]


def count(page):
    page.get_by_role("button", name="Count", exact=True).click()
    expect(page.get_by_role("button", name="Count!")).to_be_visible()


def page_config(page):
    return json.loads(page.locator("#jupyter-config-data").text_content())


def test_the_printed_address_leads_home_and_links_lead_on(page, app):
    page.goto(app.address)
    expect(page.get_by_role("heading", name="Front page")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    count(page)
    page.get_by_role("link", name="Back home").click()
    expect(page).to_have_url(f"{app.url}voila/render/home.ipynb")


def test_links_and_formulas_work_under_a_base_url(page, binder):
    open_app(page, binder, "notebooks/home.ipynb")
    expect(page.locator("mjx-container")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    count(page)
    assert page.url == f"{binder.url}voila/render/notebooks/{COUNTER}"


def test_a_missing_page_says_so_without_another_host(page, app):
    assert page.goto(app.link("voila/render/nowhere.ipynb")).status == 404
    expect(page.get_by_role("heading", name="no such page")).to_be_visible()
    assert_accessible(page)
    expect(page.get_by_role("link", name="home page")).to_have_attribute("href", "/")


@pytest.mark.parametrize(("server", "visit"), [("app", open_app), ("own_lab", open_in_lab)])
def test_kernels_run_the_servers_python_and_package(page, request, checkout, server, visit):
    visit(page, request.getfixturevalue(server), COUNTER)
    count(page)
    assert reported(page, "python") == sys.executable
    assert Path(reported(page, "package")) == checkout / "zombie_nb"


def test_a_closed_tab_frees_its_kernel(page, app):
    open_app(page, app, COUNTER)
    count(page)
    kernel = app.link(f"api/kernels/{page_config(page)['kernelId']}")
    assert page.request.get(kernel).ok
    page.close(run_before_unload=True)
    assert wait_for(lambda: page.request.get(kernel).status == 404, "the kernel to stop")


@pytest.mark.full
def test_an_abandoned_kernel_is_culled_and_an_open_page_keeps_its_own(page, checkout, tmp_path):
    with running([sys.executable, "-c", IMPATIENT_SERVER], tmp_path, cwd=checkout) as server:
        open_app(page, server, COUNTER)
        expect(page.get_by_role("button", name="Count")).to_be_visible()
        # Fetched but never shown. The open page has been idle for longer.
        html = page.request.get(server.link(f"voila/render/{COUNTER}")).text()
        kernel = server.link("api/kernels/" + re.search(r'"kernelId": "(.*?)"', html)[1])
        assert wait_for(lambda: page.request.get(kernel).status == 404, "the kernel to be culled")
        count(page)
        page.goto("about:blank")


def test_lab_opens_at_the_home_notebook(page, own_lab):
    page.goto(own_lab.address)
    expect(page.get_by_role("heading", name="Front page")).to_be_visible()


def test_lab_needs_its_token(page, own_lab):
    assert page.request.get(f"{own_lab.url}api/contents").status == 403
    assert page.request.get(own_lab.link("api/contents")).ok


@pytest.mark.full
def test_lab_fetches_no_news_updates_or_extensions(page, own_lab):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_in_lab(page, own_lab, COUNTER)
    assert not [url for url in asked if re.search("lab/api/(news|update)", url)]
    expect(page.get_by_text("official Jupyter news")).to_have_count(0)
    assert page_config(page)["news"] == {"disabled": True}
    assert not page_config(page)["extensionManager"]["can_install"]


def test_dashboards_inside_lab_ask_nothing_of_another_host(page, own_lab):
    open_app(page, own_lab, "home.ipynb")
    expect(page.locator("mjx-container")).to_be_visible()


@pytest.mark.parametrize(
    ("server", "visit"),
    [("app", open_app), pytest.param("own_lab", open_in_lab, marks=pytest.mark.full)],
)
def test_a_cell_that_raises_is_noticed_and_its_cause_given(page, request, server, visit):
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        visit(page, request.getfixturevalue(server), "broken.ipynb")


def test_the_frame_fits_a_phone_and_follows_its_theme(phone, app):
    open_app(phone, app, COUNTER)
    phone.get_by_role("button", name="Count").tap()
    expect(phone.get_by_role("button", name="Count!")).to_be_visible()
    assert phone.evaluate("innerWidth") < 400
    for scheme, paper in ("dark", "rgb(33, 33, 33)"), ("light", "rgb(255, 255, 255)"):
        phone.emulate_media(color_scheme=scheme)
        expect(phone.locator("#rendered_cells")).to_have_css("background-color", paper)
        assert_accessible(phone, excuse=["page-has-heading-one"])


def test_the_guard_fails_a_page_that_throws(browser, app):
    with pytest.raises(AssertionError, match=r"page error.*boom"), guarded_page(browser) as page:
        page.goto(app.link("voila/render/nowhere.ipynb"))
        page.add_script_tag(content="throw new Error('boom')")


def test_the_guard_fails_a_page_that_calls_another_server(browser, app, own_lab):
    with pytest.raises(AssertionError, match="foreign request"), guarded_page(browser) as page:
        page.goto(app.link("voila/render/nowhere.ipynb"))
        fetch = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'aborted')"
        outcome = page.evaluate(fetch, f"{own_lab.url}api")
    assert outcome == "aborted"


def test_without_a_token_the_app_answers_only_to_loopback_names(page, app):
    script = app.link("voila/static/voila.js")
    assert page.request.get(script, headers={"Host": "localhost:1"}).ok
    assert page.request.get(script, headers={"Host": "other.invalid"}).status == 403
