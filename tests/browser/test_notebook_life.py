"""Our widgets among a notebook's other cells: apart, saved, exported, and beside a user's own."""

import json
import re
import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.browser.pages import guarded_page, open_app, open_in_lab, wait_until_painted
from tests.browser.table import pixel
from tests.browser.test_table import SEED, first_room
from tests.hosting.samples import write_notebook
from tests.hosting.servers import CLI, QUIETLY, isolated_env, running
from zombie_nb.games.mall_of_horror.board.plan import ROOMS

TALL = {"viewport": {"width": 1366, "height": 2400}}
TABLE = f"""import zombie_nb as znb
game = znb.new_game("mall-of-horror", players=4, seed={SEED})
table = znb.Table(game, dict.fromkeys((1, 2, 3), "sensible"))"""
PANES = "table.board", "table.question", "table.log", "table.odds"
OWN = """import sys, ipywidgets as w
from IPython.display import Markdown
print("printed")
print("warned", file=sys.stderr)
display(
    w.IntSlider(3, description="Slider"), w.Label("Label"), w.HTML("HTML"),
    w.Text("typed", description="Text"), w.Textarea("typed"), w.IntText(4),
    w.Dropdown(options=["one"], description="Dropdown"), w.Select(options=["a", "b"], index=None),
    w.Checkbox(description="Checkbox"), w.RadioButtons(options=["radio"]),
    w.Button(description="Button"), w.ToggleButtons(options=["on", "off"]),
    w.Tab([w.Label("In a tab"), w.Label()], titles=["Tab", "Other"]),
    w.Accordion([w.Label("Folded")], titles=["Accordion"], selected_index=0),
    Markdown("Shown `code`"), {"a": "repr"},
)"""
PROSE = "# Heading\n\nProse, `code`.\n\n> Quoted\n\n    block\n\n|Head|\n|-|\n|odd|\n|even|"
#: The WCAG contrast of each piece of text that is not in a widget of ours.
CONTRASTS = """() => {
    const parts = (colour) => [...colour.match(/[\\d.]+/g).map(Number), 1].slice(0, 4);
    const over = ([r, g, b, a], under) => [r, g, b].map((c, n) => c * a + under[n] * (1 - a));
    const ground = (el) =>
        el ? over(parts(getComputedStyle(el).backgroundColor), ground(el.parentElement))
           : [255, 255, 255];
    const linear = (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    const outputs = ":is(.jp-OutputArea-output, .jp-RenderedMarkdown) :not(.znb-table *)";
    const found = [];
    for (const el of document.querySelectorAll(outputs)) {
        const own = [...el.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
        const typed = el.matches("select, textarea, [type=text], [type=number]") && el.value;
        const text = typed || own.map((node) => node.data).join("").trim();
        if (!text || !el.checkVisibility({ visibilityProperty: true })) continue;
        const colours = [over(parts(getComputedStyle(el).color), ground(el)), ground(el)];
        const [ink, paper] = colours.map((colour) => light(colour) + 0.05);
        found.push([text, Math.max(ink / paper, paper / ink)]);
    }
    return found;
}"""


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("life")


@pytest.fixture(scope="module")
def own_lab(chromium, scratch):
    with running([*CLI, "lab", "notebooks", *QUIETLY], scratch) as server:
        yield server


@pytest.fixture
def tall(browser):
    """JupyterLab draws only the cells that are near the window."""
    with guarded_page(browser, **TALL) as page:
        yield page


def write(scratch, name, *sources):
    write_notebook(path := scratch / "notebooks" / name, *map(new_code_cell, sources))
    return path


def save(page):
    with page.expect_response(lambda r: r.request.method == "PUT" and "api/contents" in r.url):
        page.keyboard.press("Control+s")


def shows_only_stills(page, count):
    expect(page.locator(".znb-still:visible")).to_have_count(count)
    board = page.locator(".znb-still img").first
    expect(board).to_be_visible()
    assert board.evaluate("image => image.naturalWidth") > 500
    for text in "model not found", "Loading widget", "<Table", "<BoardPane", "display: none":
        expect(page.get_by_text(text).locator("visible=true")).to_have_count(0)


def test_the_lone_board_and_question_play_with_no_table_on_show(tall, own_lab, scratch):
    write(scratch, "panes.ipynb", TABLE, *PANES)
    open_in_lab(tall, own_lab, "panes.ipynb")
    wait_until_painted(tall)
    expect(tall.locator(".znb-still")).to_have_count(4)
    expect(tall.locator(".znb-still:visible")).to_have_count(0)
    expect(tall.locator(".znb-ahead")).to_be_visible()
    question, log = tall.locator(".znb-question"), tall.locator(".znb-log")
    tall.mouse.click(*pixel(tall, *ROOMS[first_room()].centre))
    expect(log.get_by_text("Red's")).to_have_count(1)
    question.get_by_role("button", name="Undo").click()
    expect(log.get_by_text("Red's")).to_have_count(0)


@pytest.mark.full
def test_a_sheet_opens_at_the_table_if_that_is_on_show_and_else_under_the_question(
    tall, own_lab, scratch
):
    for name, cells, place in [("a", ["table"], ".znb-layout"), ("b", [], ".znb-lone")]:
        write(scratch, f"{name}.ipynb", f"{TABLE}\ngame.play_out();", *cells, "table.question")
        open_in_lab(tall, own_lab, f"{name}.ipynb")
        tall.locator(".znb-lone").get_by_role("button", name="Change seats").click()
        expect(tall.locator(f"{place} .znb-sheet")).to_be_visible()
        tall.get_by_role("button", name="Start the game").click()
        expect(tall.locator(".znb-lone .znb-ask")).to_contain_text("Your move")
        save(tall)


@pytest.mark.full
@pytest.mark.full
def test_a_lone_board_shows_the_ending(tall, own_lab, scratch):
    write(scratch, "ending.ipynb", f"{TABLE}\ngame.play_out();", "table.board")
    open_in_lab(tall, own_lab, "ending.ipynb")
    ending = tall.locator(".znb-lone-board").get_by_role("dialog")
    expect(ending).to_contain_text("Standings")
    ending.get_by_role("button", name="Close").click()
    expect(ending).to_be_hidden()
    tall.get_by_role("button", name="See the ending").click()
    ending.get_by_role("button", name="Rematch").click()
    expect(tall.locator(".znb-lone .znb-ask")).to_contain_text("Your move")
    expect(tall.locator(".znb-lone-board > [inert]")).to_have_count(0)


def test_a_saved_notebook_shows_its_last_board_trusted_or_not(tall, own_lab, scratch):
    path = write(scratch, "saved.ipynb", f"{TABLE}\ntable", "table.board")
    open_in_lab(tall, own_lab, "saved.ipynb")
    first = tall.locator(".znb-still img").first
    tall.locator(".znb-playback select").select_option(label="Instant")
    tall.locator(".znb-choices button").first.click()
    for picture in tall.locator(".znb-still img").all():
        expect(picture).to_have_attribute("alt", re.compile("Yellow's"))
    played = first.get_attribute("src")
    save(tall)
    # Any change from outside loses the notebook its signature.
    saved = json.loads(path.read_text("utf-8"))
    saved["cells"][0]["source"].append("\n")
    path.with_name("sent.ipynb").write_text(json.dumps(saved), "utf-8")
    for name, trusted in ("saved.ipynb", True), ("sent.ipynb", False):
        open_in_lab(tall, own_lab, name, run="none")
        expect(tall.get_by_text("model not found")).to_have_count(2 * trusted)
        shows_only_stills(tall, 2)
        expect(first).to_have_attribute("src", played)


@pytest.mark.full
@pytest.mark.parametrize("state", [False, True])
def test_an_export_shows_the_board(browser, tmp_path, state):
    path = write(tmp_path, "game.ipynb", f"{TABLE}\ntable", *PANES, "game.play_out();")
    export = [sys.executable, "-m", "nbconvert", "--to=html", "--execute", "--stdout", path]
    export.append(f"--ExecutePreprocessor.store_widget_state={state}")
    done = subprocess.run(export, env=isolated_env(tmp_path), capture_output=True, check=True)
    # Its scripts would come from other hosts.
    with guarded_page(browser, java_script_enabled=False) as page:
        page.set_content(done.stdout.decode())
        shows_only_stills(page, 5)
        expect(page.locator(".znb-still").first).to_contain_text("The game is over")


def assert_readable(page, *excused):
    wait_until_painted(page)
    expect(page.get_by_text("Folded", exact=True)).to_be_visible()
    found = page.evaluate(CONTRASTS)
    assert {"Slider", "3", "typed", "one", "printed", "Quoted", "Tab"} <= {t for t, _ in found}
    assert [(text, ratio) for text, ratio in found if ratio < 4.5 and text not in excused] == []


def write_mixed(scratch):
    cells = new_markdown_cell(PROSE), new_code_cell(OWN), new_code_cell(f"{TABLE}\ntable")
    write_notebook(scratch / "notebooks/mixed.ipynb", *cells)


@pytest.mark.full
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_users_widgets_are_readable_beside_ours_in_voila(browser, own_lab, scratch, scheme):
    write_mixed(scratch)
    with guarded_page(browser, color_scheme=scheme, **TALL) as page:
        open_app(page, own_lab, "mixed.ipynb")
        assert_readable(page)
        expect(page.locator(".znb-still")).to_have_count(0)


@pytest.mark.full
def test_a_users_widgets_are_readable_beside_ours_in_jupyterlab(tall, own_lab, scratch):
    write_mixed(scratch)
    open_in_lab(tall, own_lab, "mixed.ipynb")
    for theme in "JupyterLab Dark", "JupyterLab Light":
        tall.get_by_role("menuitem", name="Settings", exact=True).click()
        tall.locator(".lm-Menu").get_by_text("Theme", exact=True).click()
        tall.locator(".lm-Menu").get_by_text(theme, exact=True).click()
        expect(tall.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(tall.locator("#jupyterlab-splash")).to_have_count(0)
        assert_readable(tall, "Other")  # JupyterLab's own idle tab has 4.2
