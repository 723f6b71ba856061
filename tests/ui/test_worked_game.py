"""The game of docs/adding-a-game.md, at the table and on its page."""

import re
from pathlib import Path

from ipywidgets import HTML

import zombie_nb as znb
from tests.games.packed import packed
from tests.ui.driver import Driver, walk

DOCS = Path(__file__).parents[2] / "docs"


def test_it_plays_to_its_end_by_clicks_and_hints(supply_run):
    driver = Driver(znb.new_game("supply-run", seed=1), {1: "sensible"})
    driver.click_board(290, 310)
    assert driver.game.events()[0].text.startswith("Red finds")
    while driver.mode != "over":
        driver.follow_hint()
    assert "The store is empty" in driver.text("ask")


def test_a_packs_text_stays_text_at_the_table(supply_run):
    body = '[cards.x]\nname = "<img src=x>"\npoints = 1\ncopies = 9'
    box = packed("supply-run", body, name="<img src=y>", replace=["cards"])
    driver = Driver(znb.new_game("supply-run", seed=1, pack=box.pack), {1: "sensible"})
    driver.click_board(290, 310)
    html = " ".join(each.value for each in walk(driver.table) if isinstance(each, HTML))
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


def test_the_page_shows_the_code_as_it_is():
    page = (DOCS / "adding-a-game.md").read_text("utf-8")
    shown = dict(re.findall(r"(?ms)^\[[^\n]+\]\(([^\n]+)\)\n\n```\w+\n(.*?)^```$", page))
    files = [*DOCS.glob("supply_run/**/*.py"), *DOCS.glob("supply_run/**/*.toml")]
    assert {file.relative_to(DOCS).as_posix() for file in files} <= set(shown)
    for name, code in shown.items():
        assert code == (DOCS / name).read_text("utf-8"), name
