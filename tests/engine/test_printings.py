"""After changing a game's content: `NEW_PRINTING=1 pytest tests/engine/test_printings.py`."""

import json
import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.storage.packs.printings import printing_of


@pytest.mark.parametrize("box", znb.GAMES.values(), ids=znb.GAMES)
def test_the_latest_printing_is_todays_content(box):
    folder, number = files(box.content.package) / "printings", printing_of(box)
    today = json.dumps(box.content.tables, ensure_ascii=False) + "\n"
    if not number or today != (folder / f"{number}.json").read_text("utf-8"):
        assert os.environ.get("NEW_PRINTING"), __doc__
        folder.mkdir(exist_ok=True)
        (folder / f"{(number or 0) + 1}.json").write_text(today, "utf-8")


LATER_RELEASE = """
import json, warnings, zombie_nb as znb
warnings.simplefilter("error")
new, old = znb.new_game("zombie-plague"), znb.load("old.json")
old.save("again.json")
again = znb.load("again.json")
print(json.dumps([[g.rules.content.at("numbers.human_ap"), g.moves] for g in (new, old, again)]))
assert old.rules.full_title == "Zombie Plague" and old.rules.pack is None
assert "pack" not in {rule.source for rule in old.rules.rules.values()}
"""


def test_a_save_keeps_its_content_when_a_later_release_tunes_it(tmp_path):
    game = znb.new_game("zombie-plague", players=1, seed=1)
    while game.moves < 60:
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.save(tmp_path / "old.json")
    ap = game.rules.content.at("numbers.human_ap")

    shutil.copytree(Path(znb.__file__).parent, tmp_path / "zombie_nb")
    folder = tmp_path / "zombie_nb" / "games" / "zombie_plague" / "content"
    numbers = folder / "numbers.toml"
    numbers.write_text(numbers.read_text().replace(f"human_ap = {ap}", f"human_ap = {ap - 1}"))
    (folder / "printings" / f"{printing_of(game.rules) + 1}.json").touch()
    later = subprocess.run(
        [sys.executable, "-c", LATER_RELEASE], cwd=tmp_path, capture_output=True, text=True
    )
    assert not later.stderr
    assert json.loads(later.stdout) == [[ap - 1, 0], [ap, 60], [ap, 60]]
