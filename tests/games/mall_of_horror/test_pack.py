"""What a pack changes in Mall of Horror."""

from pathlib import Path

import pytest

from tests.games.kit import ids
from tests.games.mall_of_horror.positions import game_at
from tests.games.packed import mistake
from zombie_nb.games import open_pack

GAME = "mall-of-horror"


@pytest.fixture(scope="module")
def box():
    return open_pack((Path(__file__).parent / "packs" / "house-rules.toml").read_bytes(), "house")


def test_an_added_weapon_kills_its_number(box):
    game = game_at(
        "phase = attack",
        "Toilets: Red Pin-Up, Blue Pin-Up, 6 zombies",
        "Red: Grenade",
        pack=box.pack,
    )
    game.play("play:grenade")
    assert game.view().mall.zombies[1] == 2


def test_a_longer_search_puts_the_rest_under_the_deck(box):
    found = ["bat", "sprint", "threat", "hidden"]
    game = game_at(
        "phase = truck",
        "Toilets: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up",
        "Car Park: Red Pin-Up",
        draws=found,
        pack=box.pack,
    )
    assert ids(game) == [f"keep:{card}" for card in found]
    game.play("keep:bat")
    assert game.prompt.text.endswith("The rest go under the deck.")
    assert "The Car Park votes on who searches the truck." in [e.text for e in game.events()]


def test_the_rules_and_the_primer_follow(box):
    texts = " ".join([*(r.title + r.text for r in box.rules.values()), *dict(box.primer).values()])
    assert not [old for old in ("Parking Lot", "Supermarket", "Restroom", "Four") if old in texts]
    assert "A Gunman scores 3 and has strength 2 and three votes." in texts
    assert box.rules["move.condemn"].source == "pack"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("[locations.parking-lot]\nholds = 3", "no key called 'holds'"),
        ('[locations.cachou]\nname = "Megatoys"', "Two locations are called"),
        ('[weapons.sprint]\nname = "Bat"\nkills = 1', "is the id of a card"),
        ('[weapons.bat]\nname = "Threat"\nkills = 1', "Two cards are called"),
    ],
)
def test_mistakes(body, words):
    assert words in mistake(GAME, body)


def test_the_deck_must_deal_six():
    body = "[cards]\nthreat = 0\ncamera = 0\nsprint = 0\nhardware = 2\n[weapons]"
    assert "The deck holds 5" in mistake(GAME, body, replace=["weapons"])
