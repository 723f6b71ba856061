"""What a pack does to a game, shown on the manual's worked game."""

import json
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.packed import module, pack_text, packed
from zombie_nb.engine import bots
from zombie_nb.games import open_pack, starter_pack

pytestmark = pytest.mark.usefixtures("supply_run")
GAME = "supply-run"


def sources(box):
    return {id for id, rule in box.rules.items() if rule.source == "pack"}


def test_one_number_changes_play_odds_and_its_rule_and_nothing_else(supply_run):
    box = packed(GAME, "[numbers]\nwakes_on = 5")
    assert znb.odds("supply-run/haul", searches=1, pack=box.pack)[0] == Fraction(5, 6)
    assert znb.odds("supply-run/haul", searches=1)[0] == Fraction(1, 3)
    assert box.rules["turn.noise"].text.startswith("On 5 or less")
    assert sources(box) == {"turn.noise"}
    assert sources(supply_run) == set()
    assert box.content["cards"] == supply_run.content["cards"]


def test_a_card_is_changed_added_and_removed():
    body = '[cards]\nbeans.copies = 1\naxe = { name = "Axe", points = 3, copies = 2 }'
    box = packed(GAME, body, remove=["cards.torch"])
    assert module(box, "content").DECK == {"beans": 1, "radio": 2, "axe": 2}
    credits = {id: card.get("source") for id, card in box.content["cards"].items()}
    assert credits == {"beans": "pack", "radio": None, "axe": "pack"}
    assert sources(box) == {"turn.search", "end.empty"}


def test_a_list_and_a_replaced_table_are_taken_whole():
    body = '[dice]\nnoise = [6, 6]\n[cards.axe]\nname = "Axe"\npoints = 3\ncopies = 2'
    box = packed(GAME, body, replace=["cards"])
    assert dict(znb.sample("supply-run/haul", 20, pack=box.pack)) == {6: 20}


def test_what_is_deleted_from_the_starter_is_gone_if_an_entry_and_kept_if_a_number():
    lines = starter_pack(GAME).splitlines()
    text = "\n".join(line for line in lines if not line.startswith(("torch", "wakes_on")))
    box = open_pack(text.encode(), "mine.toml")
    assert list(box.content["cards"]) == ["beans", "radio"]
    assert box.content["numbers"] == {"wakes_on": 2}


def test_a_pack_cannot_claim_the_rulebook():
    box = packed(GAME, '[cards.beans]\npoints = 9\nsource = "rulebook"')
    assert box.content["cards"]["beans"]["source"] == "pack"


def test_a_save_carries_its_pack_and_outlives_changes_to_ours(tmp_path, supply_run, monkeypatch):
    pack, save = tmp_path / "mine.toml", tmp_path / "game.json"
    pack.write_text(pack_text(GAME, "[cards.beans]\npoints = 7", remove=["cards.radio"]))
    game = znb.new_game(GAME, seed=1, pack=pack)
    for _ in range(6):
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.save(save)
    pack.unlink()

    ours = supply_run.content.tables
    monkeypatch.setitem(ours["numbers"], "wakes_on", 6)
    monkeypatch.setitem(ours["cards"], "new", {"name": "New", "points": 1, "copies": 9})
    loaded = znb.load(save)
    assert not loaded.notice
    assert loaded.rules.pack.name == "Test"
    assert loaded.rules.content.tables == game.rules.content.tables
    assert loaded.events() == game.events()


def test_a_save_with_a_damaged_pack_says_where(tmp_path):
    path = tmp_path / "game.json"
    znb.new_game(GAME, pack=packed(GAME).pack).save(path)
    save = json.loads(path.read_text())
    save["pack"]["cards"]["beans"]["copies"] = 10**9
    path.write_text(json.dumps(save))
    with pytest.raises(znb.ZombieError, match=r"pack is damaged at cards\.beans\.copies"):
        znb.load(path)


def test_runs_with_and_without_a_pack_compare():
    pack = packed(GAME, "[numbers]\nwakes_on = 6", name="Hopeless").pack
    plain, hopeless = (znb.simulate(GAME, 10, seed=1, pack=each) for each in (None, pack))
    assert {result.winners for result in hopeless.results} == {(0, 1)}
    assert "Supply Run (Hopeless)" in repr(hopeless)
    assert "In A, there is no pack. In B, the pack is Hopeless." in repr(plain.compare(hopeless))
    assert hopeless.game(3).rules.pack == pack


def test_blanks_are_filled_from_content(supply_run):
    fill = supply_run.content.fill
    assert fill("{numbers.wakes_on:Word die/dice}, {n die/dice}", n=1) == "Two dice, 1 die"
    assert fill("{dice.noise}; {cards.beans.name}") == "1, 2, 3, 4, 5 and 6; Beans"
    assert fill("{name}", name="{numbers.wakes_on}") == "{numbers.wakes_on}"
    loose = "{cards.__class__} {0} {cards}"
    assert supply_run.content.fill_loosely(loose) == loose
    with pytest.raises(KeyError):
        fill("{numbers.sleeps_on}")
