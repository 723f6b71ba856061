"""The static site, opened from its files with no server."""

import re
import subprocess
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import PHONE, assert_accessible
from tests.games.kit import searches
from tests.hosting.servers import CLI, isolated_env
from zombie_nb.teaching.aids import called
from zombie_nb.teaching.guides import modes_of
from zombie_nb.teaching.reference import Reference


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "my site"
    subprocess.run([*CLI, "export", folder], env=isolated_env(folder.parent), check=True)
    return folder


@pytest.fixture
def offline(browser):
    context = browser.new_context(**PHONE, offline=True)
    faults = []
    context.on("weberror", lambda event: faults.append(event.error))
    context.on("requestfailed", lambda request: faults.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []


def test_every_link_and_picture_is_in_the_site(site):
    for file in site.rglob("*.html"):
        text = file.read_text("utf-8")
        for link in re.findall(r'(?:href="|src="|url\()([^")]+)', text):
            name, _, anchor = unquote(link).partition("#")
            target = file.parent / name if name else file
            assert target.is_file(), f"{file.name} links to {link}"
            assert not anchor or f'id="{anchor}"' in target.read_text("utf-8")


@pytest.mark.parametrize("game", znb.GAMES)
def test_a_phone_finds_a_rule_and_is_shown_it(site, offline, game):
    offline.goto((site / game / "rules.html").as_uri())
    question, rule = next(iter(searches(game).items()))
    offline.get_by_label("Search").fill(question)
    assert rule in offline.locator("#entries code").all_inner_texts()[:3]
    offline.get_by_label("Search").fill("")
    offline.get_by_role("link", name="Show me").nth(5).click()
    expect(offline.locator(":target")).to_be_in_viewport()
    offline.wait_for_function("document.querySelector(':target + p + div img').naturalWidth > 0")
    assert offline.evaluate("document.documentElement.scrollWidth <= innerWidth")


RANKINGS = """questions => questions.map((text) => {
  question.value = text;
  question.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("#entries b")].map((title) => title.textContent);
})"""
ODD = ["", "?", "what", "constructor", "__proto__", "<b>", "caf\u00e9 \u706b", "who\u2019s FIRST"]


@pytest.mark.parametrize("game", znb.GAMES)
def test_the_site_ranks_as_the_app_does(site, offline, game):
    offline.goto((site / game / "rules.html").as_uri())
    whole = [*searches(game), *searches(game, "HELD_OUT")]
    half_typed = [question[:-2] for question in whole[::2]]
    mistyped = [question[:-3] + question[-2:] for question in whole[1::2]]
    questions = whole + half_typed + mistyped + ODD
    for players in min(znb.GAMES[game].players), max(znb.GAMES[game].players):
        *_, (mode, setup) = modes_of(game, players).items()
        offline.get_by_label("Players and mode").select_option(label=called(game, setup, mode))
        app = Reference(game, setup)
        for question, titles in zip(questions, offline.evaluate(RANKINGS, questions), strict=True):
            assert titles == [entry.title for entry in app.search(question)], question


def test_the_reference_filters_by_player_count(site, offline):
    offline.goto((site / "mall-of-horror" / "rules.html").as_uri())
    for players, listed in ("4 players", 1), ("5 players", 0):
        offline.get_by_label("Players and mode").select_option(label=players)
        expect(offline.get_by_text("setup.closed", exact=True)).to_have_count(listed)


@pytest.mark.full
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_kind_of_page_is_accessible_fits_a_phone_and_leads_home(site, offline, scheme):
    offline.emulate_media(color_scheme=scheme)
    for name in "rules", "walkthrough", "aids":
        offline.goto((site / "mall-of-horror" / f"{name}.html").as_uri())
        assert_accessible(offline)
        assert offline.evaluate("document.documentElement.scrollWidth <= innerWidth")
        offline.get_by_role("link", name="zombie-nb").tap()
        expect(offline).to_have_title("zombie-nb")
    assert_accessible(offline)


@pytest.mark.full
def test_the_classroom_site_has_the_neutral_labels(site, tmp_path):
    command = [*CLI, "export", "--classroom", tmp_path / "site"]
    subprocess.run(command, env=isolated_env(tmp_path), check=True)

    def naming_the_pin_up(folder):
        files = [*folder.rglob("*.html"), *folder.rglob("*.svg")]
        return [file.name for file in files if "Pin-Up" in file.read_text("utf-8")]

    assert naming_the_pin_up(site) and not naming_the_pin_up(tmp_path / "site")


def sheets(page, file):
    page.goto(file.as_uri())
    return [len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) for size in ("A4", "Letter")]


@pytest.mark.parametrize("game", znb.GAMES)
def test_the_longest_aids_print_on_one_page(site, offline, game):
    for file in sorted((site / game).glob("aid-*.html"), key=lambda f: -f.stat().st_size)[:2]:
        assert sheets(offline, file) == [1, 1], file.name


@pytest.mark.full
@pytest.mark.parametrize("game", znb.GAMES)
def test_every_aid_prints_on_one_page(site, offline, game):
    for file in (site / game).glob("aid-*.html"):
        assert sheets(offline, file) == [1, 1], file.name


def test_the_command_refuses_a_folder_of_other_things_or_a_file(tmp_path):
    (tmp_path / "mine").mkdir()
    notes = tmp_path / "mine" / "index.html"
    notes.write_text("my notes")
    for target, cause in (notes.parent, "already holds other files"), (notes, "Cannot write"):
        done = subprocess.run(
            [*CLI, "export", target], env=isolated_env(tmp_path), capture_output=True, text=True
        )
        assert done.returncode and cause in done.stderr and "Traceback" not in done.stderr
    assert notes.read_text() == "my notes"
