"""What a pack changes in Zombie Mall."""

from fractions import Fraction
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import ids
from tests.games.packed import mistake, module, packed, plays_out
from zombie_nb.games import open_pack
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS

GAME = "zombie-mall"


@pytest.fixture(scope="module")
def box():
    return open_pack((Path(__file__).parent / "packs" / "own-cards.toml").read_bytes(), "own")


def game_at(box, text, dice=()):
    return znb.position(GAME, 1, pack=box.pack).change(text).game(seed=1, rolls=dice)


def test_a_cards_text_follows_from_what_it_does(box):
    cards = module(box, "content.cards").CARDS
    assert cards["skater"].text == "Add 3 to your movement. Clutter costs you only 1."
    assert cards["cave-in"].text == "Lose 5 bandages. Spawn 1 zombie."
    assert cards["vet"].text == "A survivor, worth 4 at the end. +1, range 7; runs out on 1."
    athletic = cards["athletic"]
    assert (athletic.text, athletic.source) == ("Add 1 to your movement.", "pack")


def test_fights_odds_and_rules_use_the_packs_die(box):
    assert znb.odds(f"{GAME}/fight", bandages=0, bonus=1, pack=box.pack)[True] == Fraction(7, 12)
    assert box.rules["base.combat"].text.startswith("Roll a d12 and add your bonuses. With 7")
    game = game_at(
        box,
        "phase = Combat; K5: Red; Red: Serum, bandages = 0, adrenaline = 0; L5: zombie",
        dice=[6, 7],
    )
    assert game.prompt.options[0].label == "Use the Serum"
    game.play("antidote")
    assert game.view().mall.players[0].points == 2


def test_a_found_bomb_is_discarded(box):
    game = game_at(box, "phase = Move, moves left = 1; K5: Red; Red: Gas can; zombies = [M5, N5]")
    game.play("bomb:gas-can")
    mall = game.view().mall
    assert (len(mall.zombies), mall.players[0].loot, mall.discards) == (1, (), ("gas-can",))


def test_clutter_has_the_packs_cost(box):
    for left, affordable in (2, False), (3, True):
        game = game_at(box, f"phase = Move, moves left = {left}; K7: Red")
        assert ("step:L7" in ids(game)) == affordable
        ways = module(box, "rules.routes").routes(game.view().mall, 0)
        assert ((11, 6) in ways) == affordable


def test_a_scenario_needs_its_cards(box):
    with pytest.raises(znb.ZombieError, match="amber-alert"):
        znb.new_game(GAME, 3, scenario="amber-alert", pack=box.pack)
    thin = packed(GAME, "[characters.police-officer]\ncopies = 1")
    plays_out(thin, {"players": 3, "scenario": "manhunt", "rounds": 1})
    with pytest.raises(znb.ZombieError, match="too few Police Officer"):
        znb.new_game(GAME, 6, scenario="manhunt, line-of-fire", pack=thin.pack)


@pytest.mark.parametrize("bot", ["random", "sensible"])
def test_a_deck_with_no_legal_hand_still_ends_its_draft(bot):
    cops = "".join(
        f'[characters.cop-{n}]\nname = "Cop {n}"\ncareer = "Police"\ncopies = 10\n'
        for n in range(4)
    )
    box = packed(GAME, cops, replace=["characters"])
    game = plays_out(box, {"players": 6, "rounds": 1}, bot)
    assert {len(player.cards) for player in game.view().mall.players} == {1}


def test_a_die_that_cannot_win_or_move_still_ends():
    box = packed(GAME, "[dice]\nfight = [0, 0]\nmove = [0, 0]\nhorde = [0, 0]")
    assert not plays_out(box, {"players": 2, "rounds": 5}, "sensible").result.winners


def test_tiles_that_never_fit_give_a_listed_mall():
    box = packed(
        GAME, '[tiles.plaza]\nalways = true\nrows = ["R....", ".....", ".....", ".....", "....."]'
    )
    assert (
        module(box, "content.dealing").random_layout(1)
        in module(box, "content.plan").LAYOUTS.values()
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('[characters.nurse]\nweapon = "pistle"', "Did you mean 'pistol'?"),
        ('[characters.axe]\nname = "Axe"', "A loot card has this id"),
        ('[characters.medic]\nname = "Nurse"', "nurse is also called"),
        ('[characters.terrorist]\nweapon = "knife"', "Broken Arrow needs"),
        ("[weapons.bomb]\nbonus = 1", "has no bonus"),
        ('[loot.trap]\nkind = "item"\nname = "Trap"\nspawns = 1', "Only an event"),
        ('[loot.trap]\nkind = "event"', "It needs a name"),
        (
            '[tiles.cafe]\nrows = ["lo.E.", ".....", ".....", ".....", "....."]',
            "'l' is not a space",
        ),
        ('[malls.arcade]\nrows = ["cafe:0 toyz:0"]', "Did you mean 'toys'?"),
        ('[malls.arcade]\nrows = ["cafe:0 toys"]', "its quarter turns"),
        ('[malls.arcade]\nrows = ["cafe:0 cafe:1"]', "laid twice"),
        ('[malls.arcade]\nrows = ["cafe:0 toys:0"]', "no radios"),
        ('[malls.arcade]\nrows = ["cafe:0", "electronics:0"]', "There is no way from the entrance"),
        (
            '[malls.arcade]\nrows = ["cafe:0 electronics:0"]\n[numbers]\nzombie_figures = 60',
            "too few",
        ),
    ],
)
def test_mistakes(body, words):
    assert words in mistake(GAME, body)


def test_the_deck_must_be_enough_for_the_draft():
    gone = [f"characters.{id}" for id in list(CHARACTERS)[:20]]
    assert "the draft needs 40" in mistake(GAME, remove=gone)
