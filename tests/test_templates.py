"""The loader of the package's templates."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from jinja2 import UndefinedError
from markupsafe import Markup

from zombie_nb import templates
from zombie_nb.engine.rules import Rule

PACKAGE = Path(str(files("zombie_nb")))
# Those under `share` are Voila's to load.
OURS = [path for path in PACKAGE.rglob("*.html") if "share" not in path.relative_to(PACKAGE).parts]


def filled(source, **data):
    return templates._environment().from_string(source).render(data)


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_a_template_compiles_once_and_trusts_no_text(path):
    name = path.relative_to(PACKAGE).as_posix()
    assert templates._environment().get_template(name) is templates._environment().get_template(
        name
    )
    assert "|safe" not in path.read_text(encoding="utf-8").replace(" ", "")


def test_a_macro_keeps_text_as_text_and_markup_as_markup():
    rule = Rule(id="a.b", title="<i>", text=Markup("<i>so</i>"), source="house")
    shown = templates.Macros("drawing/common.html").rule(rule)
    assert isinstance(shown, Markup)
    assert "<b>&lt;i&gt;</b>" in shown
    assert "<p><i>so</i></p>" in shown


def test_a_missing_value_is_an_error():
    with pytest.raises(UndefinedError):
        filled("<p>{{ nobody }}</p>")


def test_a_line_break_is_a_space_only_among_words():
    source = """
        <p class="a"
           title="b">
          One
          two {{ x }}
          three <b>four</b>
          {{ x }}
          {{ x }}
          {% if x %}
            five
          {% endif %}
        </p>
    """
    assert filled(source, x="a\nb") == (
        '<p class="a" title="b">One two a\nb three <b>four</b>a\nba\nbfive</p>'
    )


def test_playing_a_game_does_not_import_jinja():
    code = "import sys, zombie_nb; zombie_nb.new_game('zombie-plague'); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "zombie_nb.engine" in run.stdout.split()
    assert "jinja2" not in run.stdout.split()
