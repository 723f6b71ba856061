"""A hint's figure is what the rules then do, and the hint says what it assumes."""

import re
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import game_at, position
from zombie_nb.engine import bots
from zombie_nb.engine.streams import Stream
from zombie_nb.games.mall_of_horror.bot.risk import prospect

BOX = znb.GAMES["mall-of-horror"]
ASSUMES = "(if nobody else moves or plays a card)"
#: The Supermarket draws the crowd's zombie and the Pin-Ups', wherever seat 0's Tough Guy goes.
CROWD = "Supermarket: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up, Blue Tough Guy, Green Tough Guy"


def hint(game, seat=0):
    return bots.advice(game, seat, BOX.sensible).reason


def cornered(*lines, **script):
    """Red is to choose a destination, with the Security HQ closed as well as Cachou."""
    return game_at("phase = approach", "Security HQ: closed", *lines, **script)


def test_a_full_room_is_given_the_risk_of_the_parking_lot():
    game = cornered(
        "elected",
        "Restroom: Blue Gunman, Green Gunman, Yellow Gunman",
        "Megatoys: closed",
        "Parking Lot: Red Tough Guy",
        CROWD,
        "Supermarket: Yellow Tough Guy",
        dice=[(4, 4, 2, 2)],
    )
    assert hint(game).startswith(
        "Go to the Restroom: it is full, so your Tough Guy stays in the Parking Lot, where the "
        f"risk of an attack is 100% by the dice that you saw {ASSUMES}, but "
    )


def test_the_last_place_goes_to_a_chief_who_has_announced_it():
    game = cornered(
        "chief = Yellow, elected",
        "Restroom: Green Gunman, Yellow Gunman",
        "Megatoys: closed",
        "Parking Lot: Red Tough Guy",
        CROWD,
        "Supermarket: Yellow Tough Guy",
    )
    game.play("go:1")
    assert prospect(game.view(0), 0, "tough-guy", 1) == (1, 1 - Fraction(5, 6) ** 4)
    assert "Yellow is taking its last place, so unless someone leaves it first" in hint(game)


def test_a_room_that_may_be_condemned_is_given_the_risk_of_both_places():
    game = game_at("phase = approach", "Restroom: 7 zombies", "Security HQ: Red Tough Guy", CROWD)
    no_one, neither = Fraction(5, 6) ** 4, Fraction(4, 6) ** 4
    # It is safe only when a die condemns the Restroom, and none shows the lot.
    assert prospect(game.view(0), 0, "tough-guy", 1) == (1 - no_one, 1 - (no_one - neither))


def test_a_certain_attack_is_advised_only_with_its_assumptions_and_a_reason():
    game = cornered(
        "Restroom: Red Gunman",
        "Megatoys: Blue Tough Guy, 5 zombies",
        "Parking Lot: 3 zombies",
        "Supermarket: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up",
        "Supermarket: Green Tough Guy, Yellow Tough Guy, Yellow Gunman",
    )
    assert hint(game) == (
        "Go to Megatoys: with your Gunman there, the risk of an attack is 100% by the odds of the "
        f"dice {ASSUMES}, but you would have the votes to choose the victim."
    )


def test_a_claim_gives_a_second_figure_and_is_never_mixed_into_the_first():
    game = cornered(
        "chief = Blue, elected", "Megatoys: closed", "Parking Lot: Red Tough Guy", CROWD
    )
    game.play("go:4")
    game.say("claim:1:0", 1)
    # Two or more of four dice: 171 throws in 1,296.
    assert "is 13% by the odds of the dice, or 0% if Blue told the truth" in hint(game)


def test_a_zombie_still_to_be_sent_is_among_the_assumptions():
    game = game_at(
        "phase = approach",
        "Parking Lot: Red Tough Guy",
        "Supermarket: Blue Pin-Up, Green Pin-Up, Blue Tough Guy, Green Tough Guy",
        "Yellow: last zombie",
    )
    assert "(if nobody else moves, sends a zombie or plays a card)" in hint(game)


TEN = [
    "Red Pin-Up",
    "Red Tough Guy",
    "Blue Pin-Up",
    "Blue Tough Guy",
    "Blue Gunman",
    "Green Pin-Up",
    "Green Tough Guy",
    "Green Gunman",
    "Yellow Pin-Up",
    "Yellow Gunman",
]


@pytest.mark.parametrize("seed", range(40))
def test_with_the_dice_seen_the_figure_is_what_happens_when_the_rest_stay_put(seed):
    luck, here = Stream(seed, "hints"), position("Megatoys: 7 zombies")
    for name in TEN:
        mall = here.state.mall
        at = luck.choice([n for n in (1, 4, 5, 6) if n == 4 or len(mall.inside(n)) < 3])
        here = here.put(name, at)
    for at in 1, 4, 5, 6:
        for _ in range(luck.below(4)):
            here = here.put("zombie", at)
    dice = tuple(sorted(1 + luck.below(6) for _ in range(4)))
    game = here.set(phase="approach", elected=True).game(seed=1, rolls=[dice])
    option, reason = bots.advice(game, 0, BOX.sensible)
    mover, figure = re.search(r"your (Pin-Up|Tough Guy).* is (\d+)%", reason).groups()

    here = here.set(phase="zombies arrive", dice=dice).set("Red", destination=option.value)
    played, kind = here.game(seed=1), mover.lower().replace(" ", "-")
    if played.prompt.rule == "move.character":
        played.play(f"move:{kind}")
    mall = next(
        step.snapshot.state.mall
        for step in played.history().forwards()
        if step.snapshot.state.mall.stage == "attack"
    )
    at = next(each.at for each in mall.alive(0) if each.kind == kind)
    assert int(figure) == 100 * mall.breached(at)
