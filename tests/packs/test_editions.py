"""Editions are shared, bounded in number, and leave nothing behind."""

import gc
import subprocess
import sys

import pytest

import zombie_nb as znb
from tests.games.packed import module, packed
from zombie_nb.engine.content import Mistake, Pack
from zombie_nb.storage.packs.editions import KEPT, edition

GAME = "supply-run"


def imported():
    return {name for name in sys.modules if name.startswith("docs.supply_run@")}


def test_packs_with_the_same_content_share_an_edition(supply_run):
    one = packed(GAME, "[numbers]\nwakes_on = 4")
    assert packed(GAME, "# Again.\n[NUMBERS]\nwakes-on=4") is one
    assert packed(GAME, "[numbers]\nwakes_on = 3") is not one


def test_the_order_of_a_tables_keys_makes_no_other_edition(supply_run):
    keys = ['name = "Peas"', "points = 2", "copies = 3"]
    one, other = (
        packed(GAME, "\n".join(["[cards.beans]", *order, "[cards.new]", *order]), replace=["cards"])
        for order in (keys, keys[::-1])
    )
    assert one is other


def test_only_recent_editions_and_those_in_use_stay(supply_run, tmp_path):
    game = znb.new_game(GAME, pack=packed(GAME, name="In use").pack)
    gc.collect()
    before = {name for name in imported() if name.count(".") == 1}
    for number in range(3 * KEPT):
        packed(GAME, name=f"Pack {number}")
    assert len({name for name in imported() if name.count(".") == 1} - before) <= KEPT + 1
    assert module(game.rules, "state").State is game.rules.state_type
    game.save(tmp_path / "game.json")
    assert znb.load(tmp_path / "game.json").rules is game.rules


def test_an_edition_that_fails_leaves_nothing(supply_run):
    before = imported()
    with pytest.raises(Mistake, match="No game can be built"):
        edition(supply_run, Pack(GAME, "Unchecked", "{}"))
    assert imported() <= before


def test_a_game_without_a_pack_never_imports_pydantic():
    code = (
        "import sys, zombie_nb as znb\n"
        "for id in znb.GAMES: znb.new_game(id)._repr_svg_()\n"
        "sys.exit('pydantic' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
