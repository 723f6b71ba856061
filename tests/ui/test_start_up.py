"""In a browser every import costs several times what it does on a server."""

import subprocess
import sys

import pytest

from tests.hosting.servers import ROOT

UNWANTED = {"cloudpickle", "loky", "psutil", "pydantic", "segno", "tqdm"}
UNWANTED |= {"snowballstemmer", "zombie_nb.games.zombie_mall", "zombie_nb.ui.lessons.projector"}


@pytest.mark.parametrize(
    "page",
    ["znb.Lesson, znb.pages.LessonPage('car')", "znb.Table(znb.new_game('zombie-plague'))"],
    ids=["lesson", "table"],
)
def test_a_page_opens_without_what_only_others_use(page):
    code = f"import sys, zombie_nb as znb; {page}; print(*sys.modules)"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    imported = set(said.split())
    assert "ipywidgets" in imported and not imported & UNWANTED
