"""The questions and the forecasts, against every way that the dice can fall in a real game."""

from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import (
    AWAY,
    game_at,
)
from zombie_nb.games import box_of

ID = "zombie-plague"
PACKS = Path(__file__).with_name("packs")
FIGHTER, FOE = "(16, 11): Ada (facing = south)", "(16, 12): zombie"

every_edition = pytest.mark.parametrize("name", ["", "brittle", "armoury"])


@cache
def edition(name):
    return box_of(ID, PACKS / f"{name}.toml" if name else None)


def by_hand(box, text, players=1):
    return game_at(text, players, manual=True, pack=box.pack)


def asked(box, question, **parameters):
    return dict(znb.odds(f"{ID}/{question}", pack=box.pack, **parameters))


def forecast(game):
    (ahead,) = game.rules.forecaster.ahead(game.view(0), game.prompt)
    return dict(ahead.chances)


def played(game, move, outcome):
    """The odds of what `outcome` reads from a game, making `move` until that is not None."""
    if (found := outcome(game)) is not None:
        return {found: 1}
    ways = [(move, 1)]
    if game.prompt.chance:
        die = game.runner._request.spread
        ways = [(face, Fraction(weight, die.total)) for face, weight in die.weighted()]
    odds = Counter()
    for answer, chance in ways:
        fork = game.fork()
        fork.play(answer)
        odds.update({end: chance * each for end, each in played(fork, move, outcome).items()})
    return dict(odds)


def fight(game):
    blows = [event.detail.outcome for event in game.events() if event.rule == "attack.chart"]
    return blows[-1] if blows and (blows[-1] != "miss" or state_of(game).turn) else None


def test_a_weapon_of_one_swing_leaves_bare_hands_for_the_rest():
    answer = asked(edition("brittle"), "fight", weapon="hockey-stick", actions=4)
    assert answer["kill"] == Fraction(34477, 93312)


@pytest.mark.parametrize(
    ("name", "weapons"),
    [
        ("", "molotov double-barrel pie"),
        ("brittle", "hockey-stick chainsaw super-soaker axe rifle"),
        ("armoury", "molotov crossbow hose"),
    ],
)
def test_fights(name, weapons):
    box = edition(name)
    for weapon in weapons.split():
        game = by_hand(box, f"{FIGHTER}; {AWAY}; {FOE}; Ada: {weapon}; Ada: AP = 2")
        real = played(game, "attack", fight)
        assert asked(box, "fight", weapon=weapon, actions=2) == real, weapon
        assert forecast(game)["A kill in 2 attacks"] == real.get("kill", 0), weapon


@every_edition
def test_starting_the_car(name):
    box = edition(name)
    game = by_hand(box, "car: Ada; Ada: Car Keys; Ada: AP = 2")
    real = played(game, "start-car", lambda g: bool(g.result) or (None if g.moves < 4 else False))
    assert asked(box, "start-car", tries=2) == real
    assert forecast(game)["It starts within 2 AP"] == real[True]


@every_edition
@pytest.mark.parametrize("cards", ["", "chainmail", "riot-shield", "first-aid-kit"])
def test_bites(name, cards):
    box = edition(name)
    game = by_hand(box, f"phase = Zombies move; {FIGHTER}; {AWAY}; {FOE}; Ada: {cards}", 2)

    def bite(game):
        if not game.moves or game.prompt.chance:
            return None
        human = state_of(game).humans[0]
        return "turned" if human.fate == "turned" else human.at != (16, 11)

    real = played(game, "zombie:1:bite", bite)
    lands, told = 1 - real[False], forecast(by_hand(box, f"{FIGHTER}; Ada: {cards}"))
    assert told.get("A zombie's bite lands from in front", told["A zombie's bite lands"]) == lands
    assert told["A landed bite turns Ada"] == real.get("turned", 0) / lands
    if not cards:
        assert asked(box, "bites")[1] == real["turned"] / lands
