"""A hint's figure is what the rules then do, and the hint says what it assumes."""

import re
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import game_at, position, start
from zombie_nb.engine import bots
from zombie_nb.engine.streams import Stream
from zombie_nb.games.mall_of_horror.bot.risk import prospect

BOX = znb.GAMES["mall-of-horror"]
ASSUMES = "(if nobody else moves or plays a card)"
#: The Supermarket draws the crowd's zombie and the Pin-Ups', wherever seat 0's Tough Guy goes.
CROWD = {6: "1P 2P 3P 1T 2T"}


def hint(game, seat=0):
    return bots.advice(game, seat, BOX.sensible).reason


def cornered(rooms, keep, **details):
    """Seat 0 is to choose a destination, and only those in `keep` are open."""
    closed = [n for n in range(1, 7) if n not in keep]
    return game_at("approach", rooms, closed=closed, **details)


def test_a_full_room_is_given_the_risk_of_the_parking_lot():
    rooms = {1: "1G 2G 3G", 4: "0T", 6: "1P 2P 3P 1T 2T 3T"}
    game = cornered(rooms, (1, 4, 6), elected=True, dice=[(4, 4, 2, 2)])
    assert hint(game).startswith(
        "Go to the Restroom: it is full, so your Tough Guy stays in the Parking Lot, where the "
        f"risk of an attack is 100% by the dice that you saw {ASSUMES}, but "
    )


def test_the_last_place_goes_to_a_chief_who_has_announced_it():
    rooms = {1: "2G 3G", 4: "0T", 6: "1P 2P 3P 1T 2T 3T"}
    game = cornered(rooms, (1, 4, 6), elected=True, chief=3)
    game.play("go:1")
    assert prospect(game.view(0), 0, "tough-guy", 1) == (1, 1 - Fraction(5, 6) ** 4)
    assert "Yellow is taking its last place, so unless someone leaves it first" in hint(game)


def test_a_room_that_may_be_condemned_is_given_the_risk_of_both_places():
    game = game_at("approach", {5: "0T", **CROWD}, zombies={1: 7})
    no_one, neither = Fraction(5, 6) ** 4, Fraction(4, 6) ** 4
    # It is safe only when a die condemns the Restroom, and none shows the lot.
    assert prospect(game.view(0), 0, "tough-guy", 1) == (1 - no_one, 1 - (no_one - neither))


def test_a_certain_attack_is_advised_only_with_its_assumptions_and_a_reason():
    rooms = {1: "0G", 3: "1T", 6: "1P 2P 3P 2T 3T 3G"}
    game = cornered(rooms, (1, 3, 4, 6), zombies={3: 5, 4: 3})
    assert hint(game) == (
        "Go to Megatoys: with your Gunman there, the risk of an attack is 100% by the odds of the "
        f"dice {ASSUMES}, but you would have the votes to choose the victim."
    )


def test_a_claim_gives_a_second_figure_and_is_never_mixed_into_the_first():
    state = position("approach", {4: "0T", **CROWD}, elected=True, chief=1, closed=[2, 3, 5])
    game = start(state)
    game.play("go:4")
    game.say("claim:1:0", 1)
    # Two or more of four dice: 171 throws in 1,296.
    assert "is 13% by the odds of the dice, or 0% if Blue told the truth" in hint(game)


def test_a_zombie_still_to_be_sent_is_among_the_assumptions():
    state = position("approach", {4: "0T", 6: "1P 2P 1T 2T"})
    state.mall.players[3].revenant = True
    assert "(if nobody else moves, sends a zombie or plays a card)" in hint(start(state))


@pytest.mark.parametrize("seed", range(40))
def test_with_the_dice_seen_the_figure_is_what_happens_when_the_rest_stay_put(seed):
    luck, rooms = Stream(seed, "hints"), {}
    for name in "0P", "0T", "1P", "1T", "1G", "2P", "2T", "2G", "3P", "3G":
        at = luck.choice([n for n in (1, 4, 5, 6) if n == 4 or len(rooms.get(n, "").split()) < 3])
        rooms[at] = f"{rooms.get(at, '')} {name}"
    zombies = {n: luck.below(4) for n in (1, 4, 5, 6)} | {3: 7}
    dice = tuple(sorted(1 + luck.below(6) for _ in range(4)))
    game = game_at("approach", rooms, zombies=zombies, closed=[2], elected=True, dice=[dice])
    option, reason = bots.advice(game, 0, BOX.sensible)
    mover, figure = re.search(r"your (Pin-Up|Tough Guy).* is (\d+)%", reason).groups()

    state = position("arrive", rooms, zombies=zombies, closed=[2])
    state.dice, state.destinations = dice, {0: option.value}
    played, kind = start(state), mover.lower().replace(" ", "-")
    if played.prompt.rule == "move.character":
        played.play(f"move:{kind}")
    mall = next(
        step.snapshot.state.mall
        for step in played.history().forwards()
        if step.snapshot.state.mall.stage == "attack"
    )
    at = next(each.at for each in mall.alive(0) if each.kind == kind)
    assert int(figure) == 100 * mall.breached(at)
