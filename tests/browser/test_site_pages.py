"""The static site's pages before Python runs, and what a newer build does to a browser's copies."""

import json
import os
import re
import shutil
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PATIENCE_MS, assert_accessible, guarded_page
from tests.browser.sites import hosted
from tests.hosting.servers import wait_for
from zombie_nb.hosting.lite import notebooks
from zombie_nb.storage.notebooks import TEACHER, read_cells, shipped_notebooks

pytestmark = pytest.mark.full

LESSON = "probability/02-car.html"
DILEMMA = "Ada has the keys"

_IS_STORED = """async (path) => {
    const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
    const every = await indexedDB.databases();
    const { name } = every.find(({ name }) => name.startsWith("JupyterLite"));
    const database = await done(indexedDB.open(name));
    const stored = await done(database.transaction("files").objectStore("files").get(path));
    database.close();
    return Boolean(stored);
}"""


def our_pages(folder):
    return [path for path in folder.rglob("*.html") if not path.is_relative_to(folder / "lite")]


def test_every_link_is_relative_and_leads_somewhere(built_site):
    pages = our_pages(built_site)
    assert len(pages) > 100
    broken = []
    for page in pages:
        for address in re.findall(r'\b(?:href|src)="(?!data:|#|https?:)([^"]+)"', page.read_text()):
            target = (page.parent / unquote(urlsplit(address).path)).resolve()
            if not (target.is_relative_to(built_site) and target.is_file()):
                broken.append(f"{page.relative_to(built_site)}: {address}")
    assert broken == []


def test_no_page_or_notebook_has_the_teachers_notes(built_site):
    cells = (cell for path in shipped_notebooks().rglob("*.ipynb") for cell in read_cells(path))
    notes = [max(re.split(r"[^\w ]", c.source), key=len) for c in cells if TEACHER in c.tags]
    texts = {p: p.read_text() for p in [*our_pages(built_site), *built_site.rglob("*.ipynb")]}
    assert len(notes) >= 12
    assert [(p.name, note) for p, text in texts.items() for note in notes if note in text] == []
    assert "The keys are not on this site" in texts[built_site / "teacher/01-punch.html"]


def test_the_way_to_a_lesson_needs_no_python_and_keeps_the_classroom_switch(site, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site}?classroom")
    expect(page.get_by_role("link", name="Join")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("link", name="Your teacher").click()
    expect(page.get_by_role("link", name="Two sixes")).to_be_visible()
    page.goto(f"{site}?classroom")
    page.get_by_role("link", name="Take a lesson").click()
    expect(page.locator("#znb-classroom")).to_be_attached()
    assert not [url for url in fetched if re.search("/(lite|python)/", url)]
    page.route("**/lite/**", lambda route: route.abort())
    page.get_by_role("link", name="starting the car").click()
    expect(page).to_have_url(f"{site}{LESSON}?classroom=")


def assert_told(page, words):
    """The lesson can still be read, and so can the pages that need no Python."""
    expect(page.locator("#znb-progress")).to_contain_text(words, use_inner_text=True)
    expect(page.locator(".znb-poster")).to_contain_text(DILEMMA)
    expect(page.locator(".znb-poster img")).to_be_in_viewport()
    page.get_by_role("link", name="Read the rules and worksheets").click()
    page.get_by_role("link", name="starting the car").click()
    expect(page.locator("body")).to_contain_text(DILEMMA)


def test_an_unfit_browser_is_told_so_and_given_the_plain_pages(site, phone):
    phone.add_init_script("delete window.WebAssembly")
    phone.goto(site + LESSON)
    assert_accessible(phone, excuse=["page-has-heading-one"])
    assert_told(phone, "This browser cannot run the games and lessons")


def test_so_is_one_without_javascript(site, browser):
    with guarded_page(browser, java_script_enabled=False) as page:
        page.goto(site + LESSON)
        assert_told(page, "needs JavaScript")


def test_so_is_one_that_crashed_while_starting(site, page):
    page.goto(site)
    page.evaluate("sessionStorage.setItem('znb-starting', '1')")
    page.goto(site + LESSON)
    assert_told(page, "short of memory")


def test_a_download_that_fails_is_owned_up_to(site, browser):
    with browser.new_context() as context:  # unguarded, since the kernel throws
        context.route("**/*.zst", lambda route: route.fulfill(status=404))
        (page := context.new_page()).goto(site + LESSON)
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
        assert_told(page, re.compile(r"could not start.*\.zst could not be fetched \(404\)"))


@pytest.fixture
def copy(built_site, tmp_path):
    """A site to build again. It was published long ago, so a browser trusts its cache for days."""
    folder = shutil.copytree(built_site, tmp_path / "site")
    for path in folder.rglob("*"):
        os.utime(path, (10**9, 10**9))
    return folder


def publish_again(folder, scratch, old, new):
    """As a build would, with one change of wording in every notebook and on the home page."""
    for path in shutil.copytree(shipped_notebooks(), scratch).rglob("*.ipynb"):
        path.write_text(path.read_text().replace(old, new))
    notebooks.copy_ours(scratch, files := folder / "lite/files", keys=False)
    record = json.loads((folder / "build.json").read_text())
    home = (folder / "index.html").read_text()
    (folder / "index.html").write_text(home.replace(old, new).replace(record["id"], "newer"))
    record |= {"id": "newer", "editions": notebooks.editions(files)}
    (folder / "build.json").write_text(json.dumps(record))


# These are unguarded, since routing turns the browser's cache off.
def test_a_cached_page_gives_way_to_a_newer_build(copy, browser, tmp_path):
    with hosted(copy) as address, browser.new_context() as context:
        (page := context.new_page()).goto(address)
        page.goto("about:blank")
        publish_again(copy, tmp_path / "newer", "Know the odds", "Newer words")
        page.goto(address)
        expect(page.locator("body")).to_contain_text("Newer words")


def test_a_newer_notebook_is_never_hidden_and_never_overwrites_changes(copy, browser, tmp_path):
    def opened(path):
        page.goto(f"{address}lite/lab/index.html?path={path}")
        expect(cells := page.locator(".jp-Notebook:visible .jp-CodeCell")).to_have_count(1)
        return cells

    def save(path):
        page.keyboard.press("Control+s")
        wait_for(lambda: page.evaluate(_IS_STORED, path), f"{path} to be stored")

    changed, only_run = "probability/lab.ipynb", "play/continue.ipynb"
    with hosted(copy) as address, browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        opened(changed).locator(".cm-content").click()
        page.keyboard.insert_text("  # my idea")
        save(changed)
        opened(only_run).click()
        save(only_run)
        expect(opened(changed)).to_contain_text("my idea")

        publish_again(copy, tmp_path / "newer", "as znb", "as znb  # newer")
        expect(opened(changed)).to_contain_text("# newer")
        told = page.get_by_text("has a newer version")
        expect(told).to_have_text(re.compile(r"Yours is kept as probability/lab \(my changes\)"))
        expect(opened(only_run)).to_contain_text("# newer")
        expect(opened("probability/lab (my changes).ipynb")).to_contain_text("my idea")
        assert not page.evaluate(_IS_STORED, "play/continue (my changes).ipynb")
