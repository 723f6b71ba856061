import json
import os
import re
import subprocess
import sys

import nbformat
import pytest
from markupsafe import Markup

import zombie_nb as znb
from tests.hosting.servers import ROOT
from zombie_nb import classroom
from zombie_nb.drawing.shapes import text_width, wrap
from zombie_nb.hosting.classroom import prepare_for_classroom
from zombie_nb.teaching import reference
from zombie_nb.teaching.guides import modes_of, pages_of

#: Written out here, so that a spelling that a game's list lacks is caught.
UNFIT = re.compile(
    r"\b(pin.?up|gunm[ae]n|terroris|stoner|handicap|sleaz|gang|pregnant|molotov|greaser|bomb"
    r"|head.?shot|body.?shot)",
    re.IGNORECASE,
)
#: Ids, which classroom.css hides, and addresses.
UNSEEN = re.compile(r'<code>[\w.-]+</code>|(href|src)="[^"]*"')


def unfit(texts):
    seen = (UNSEEN.sub("", text) for text in texts)
    return {t[max(0, m.start() - 30) : m.end() + 30] for t in seen for m in UNFIT.finditer(t)}


def run(*arguments, **env):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0 and "A handler failed" not in done.stderr, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Red's Pin-Up, and most Pin-Ups", "Red's Singer, and most Singers"),
        ("a Gunman's votes; two Gunmen", "a Detective's votes; two Detectives"),
        ("A Pregnant player, or a Stoner", "An Expectant player, or a Daydreamer"),
        ("Move\nPin-Up", "Move\nSinger"),
        ("HEAD SHOT", "DIRECT HIT"),
        ("Anna Stoner", "Anna Daydreamer"),
        ("the bomb's blast", "the charge's blast"),
        ("place:pin-up:2 scenario.bomb bombard", "place:pin-up:2 scenario.bomb bombard"),
        ('<a href="data:,x+Bomb/y">Bomb</a>', '<a href="data:,x+Bomb/y">Charge</a>'),
    ],
)
def test_labels_change_and_ids_and_files_do_not(before, after):
    assert classroom.relabelled(before) == after


def test_no_label_is_markup_or_is_itself_relabelled():
    for label in classroom.labels().values():
        assert classroom.relabelled(label) == label == Markup.escape(label)
    assert isinstance(classroom.relabelled(Markup("<b>Stoner</b>")), Markup)


def test_the_switch_is_the_variable_or_the_query(monkeypatch):
    monkeypatch.delenv(classroom.VARIABLE, raising=False)
    assert all(map(classroom.asked_for, ["classroom", "token=x&classroom=", "classroom=1"]))
    assert not any(map(classroom.asked_for, ["", "classroom=0", "code=classroom"]))
    monkeypatch.setenv(classroom.VARIABLE, "1")
    assert classroom.asked_for("classroom=0")


def test_a_label_is_measured_and_wrapped_as_it_is_shown(monkeypatch):
    wide = text_width("Demolition Expert", 13)
    monkeypatch.setattr(classroom, "is_on", lambda: True)
    assert text_width("Terrorist", 13) == wide
    assert wrap("Gang Banger", 13, 50) == ["Bandit", "Rookie"]


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_rule_card_and_step_has_neutral_words(game):
    box, texts = znb.GAMES[game], set()
    for setup in modes_of(box, box.usual_players).values():
        texts |= {f"{each.title} {each.text}" for each in reference.entries(box, setup)}
    for page in pages_of(game, box.usual_players):
        texts |= {page.title, page.text, *(event.text for event in page.events)}
    assert unfit(texts)
    assert not unfit(map(classroom.relabelled, texts))


def test_a_pages_prose_is_relabelled_and_its_code_is_not():
    cells = [nbformat.v4.new_markdown_cell("Pin-Up"), nbformat.v4.new_code_cell("'Pin-Up'")]
    notebook = nbformat.v4.new_notebook(cells=cells)
    prepare_for_classroom(notebook, "seed=1")
    assert [cell.source for cell in notebook.cells] == ["Pin-Up", "'Pin-Up'"]
    prepare_for_classroom(notebook, "classroom")
    assert [cell.source for cell in notebook.cells[:2]] == ["Singer", "'Pin-Up'"]


def test_a_table_shows_neutral_labels():
    tour = "-m", "tests.ui.classroom_tour", "quick", "mall-of-horror"
    shown = json.loads(run(*tour, QUERY_STRING="classroom"))
    assert not unfit(shown)
    assert any(text.startswith("Singer") for text in shown)


def test_a_save_is_the_same_either_way(tmp_path):
    game = znb.new_game("mall-of-horror", seed=1)
    game.play(game.prompt.options[0])
    game.save(tmp_path / "off.json")
    again = (
        "import sys, zombie_nb as z; g = z.new_game('mall-of-horror', seed=1); z.Table(g); "
        "g.play(g.prompt.options[0]); g.save(sys.argv[1])"
    )
    run("-c", again, tmp_path / "on.json", ZOMBIE_NB_CLASSROOM="1")
    assert "Pin-Up" in (tmp_path / "on.json").read_text()
    assert (tmp_path / "on.json").read_text() == (tmp_path / "off.json").read_text()


@pytest.mark.full
@pytest.mark.parametrize("game", znb.GAMES)
def test_no_page_of_any_game_guide_or_odds_shows_an_unfit_word(game):
    shown = json.loads(run("-m", "tests.ui.classroom_tour", "full", game, ZOMBIE_NB_CLASSROOM="1"))
    assert len(shown) > 500
    assert not unfit(shown)
