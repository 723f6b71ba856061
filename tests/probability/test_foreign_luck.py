"""No rule gets an answer that doesn't follow from its dice."""

import cProfile
import functools
import itertools
import logging
import os
import random
import secrets
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from fractions import Fraction
from random import random as chance

import numpy as np
import pytest

import zombie_nb as znb
from zombie_nb.ui.odds.lab import Simulation
from zombie_nb.ui.odds.tree import tree

#: So rare that calling the rule again would never show it.
RARE = 1e-12
OWN, NUMPYS = random.Random(), np.random.default_rng()
bound = functools.partial(random.random)
everywhere = pytest.mark.parametrize("ask", [znb.odds, znb.sample, tree, Simulation])


def helper():
    return random.random()


class Bag:
    def __init__(self):
        self.luck = np.random.RandomState()

    def draw(self):
        return self.luck.rand()


def hides_the_refusal(dice):
    try:
        return helper() < RARE
    except BaseException:
        return False


def imports_its_own(dice):
    import numpy

    return bool(numpy.random.rand() < RARE)


BAG = Bag()
LUCKY = {
    "directly": (lambda dice: random.random() < RARE, "random module"),
    "comprehension": (lambda dice: min([random.random() for _ in "ab"]) < RARE, "random module"),
    "helper": (lambda dice: helper() < RARE, "random module"),
    "alias": (lambda dice: chance() < RARE, "random module"),
    "partial": (lambda dice: bound() < RARE, "random module"),
    "default": (lambda dice, die=random.randint: die(1, 6), "random module"),
    "own generator": (lambda dice: OWN.random() < RARE, "random module"),
    "seeded anew": (lambda dice: random.Random(1).random() < 0.5, "random module"),
    "caught": (hides_the_refusal, "random module"),
    "numpy": (lambda dice: bool(np.random.rand() < RARE), "numpy"),
    "numpy, imported within": (imports_its_own, "numpy"),
    "numpy's generator": (lambda dice: bool(NUMPYS.random() < RARE), "numpy"),
    "numpy, in an object": (lambda dice: bool(BAG.draw() < RARE), "numpy"),
    "numpy, made anew": (lambda dice: np.random.default_rng().random() < RARE, "takes luck"),
    "secrets": (lambda dice: secrets.randbits(60) == 0, "takes luck"),
    "urandom": (lambda dice: os.urandom(8) == b"", "computer's own"),
    "uuid": (lambda dice: uuid.uuid4().int == 0, "computer's own"),
    "time": (lambda dice: time.time() // 86400 % 2, "the clock"),
    "date": (lambda dice: datetime.now().year % 2, "the clock"),
    "unseeded sample": (lambda dice: len(znb.sample("zombie-mall/pvp", 1)), "takes luck"),
}


@everywhere
@pytest.mark.parametrize("way", LUCKY)
def test_luck_from_elsewhere_is_refused(way, ask):
    rule, source = LUCKY[way]
    with pytest.raises(znb.ZombieError, match=source):
        ask(rule)


@pytest.mark.parametrize("draw", [chance, NUMPYS.random, time.time])
def test_luck_on_the_last_of_many_ways_is_found(draw):
    def rule(dice, draw):
        if dice.roll(1000) == 1000:
            return draw() < RARE
        return False

    with pytest.raises(znb.ZombieError, match="takes luck"):
        znb.odds(rule, draw=draw)


def test_a_tree_that_reaches_no_outcome_is_refused_too():
    with pytest.raises(znb.ZombieError, match="random module"):
        tree(lambda dice: helper() + sum(dice.roll(2) for _ in range(9)))


def takes_turns():
    turns = itertools.cycle([0, 1])
    return lambda dice: dice.roll(2) + next(turns)


def keeps_a_record():
    rolls = []
    return lambda dice: rolls.append(dice.roll(6)) or max(rolls)


def uses_up_a_deck():
    deck = list(range(2000))
    return lambda dice: dice.roll(2) + deck.pop()


def changes_its_die():
    sides = itertools.count(2)
    return lambda dice: dice.chance(Fraction(1, next(sides)))


def changes_its_cards():
    cards = itertools.count()
    return lambda dice: dice.pick([next(cards), -1])


@everywhere
@pytest.mark.parametrize(
    "make", [takes_turns, keeps_a_record, uses_up_a_deck, changes_its_die, changes_its_cards]
)
def test_a_rule_that_remembers_is_refused(make, ask):
    if ask is znb.sample:
        ask = functools.partial(ask, seed=1)
    with pytest.raises(znb.ZombieError, match="went two ways on the same dice"):
        ask(make())


@functools.cache
def score(face):
    return sum(range(face)) % 2


def logs_and_caches(dice):
    logging.getLogger(__name__).warning("a roll")
    return score(dice.roll(2))


def has_a_variable_called_random(dice):
    dice.random = dice.roll(2)
    return dice.random - 1


def holds_a_generator_unused(dice):
    return dice.roll(2) - 1 if dice else NUMPYS.random() + random.random()


def changes_what_it_picks(dice):
    hands = [[], [object()]]
    hand = dice.pick(hands)
    hand.append(1)
    return len(hands[1]) - 1


def lets_others_draw(dice):
    OTHERS.submit(eval, "random.random(), np.random.rand()", globals()).result()
    return dice.roll(2) - 1


OTHERS = ThreadPoolExecutor(1)


@pytest.mark.parametrize(
    "rule",
    [
        logs_and_caches,
        has_a_variable_called_random,
        holds_a_generator_unused,
        changes_what_it_picks,
        lets_others_draw,
        lambda dice: int(np.sum([dice.roll(2), -1])),
    ],
)
def test_an_honest_rule_is_answered(rule):
    assert znb.odds(rule) == {0: Fraction(1, 2), 1: Fraction(1, 2)}
    assert set(znb.sample(rule, 50, seed=1)) == {0, 1}


def test_other_cells_may_draw_luck_between_a_simulations_runs():
    simulator = Simulation(holds_a_generator_unused).simulator
    before = simulator.studies[0].trials
    NUMPYS.random(), random.random()
    simulator.run(10)
    assert simulator.studies[0].trials == before + 10


def test_beside_a_profiler():
    with cProfile.Profile() as profile:
        assert len(znb.odds(lambda dice: dice.roll(6))) == 6
        with pytest.raises(znb.ZombieError, match="random module"):
            znb.odds(lambda dice: helper() < RARE)
        "afterwards".title()
    assert "title" in str(profile.getstats())


def test_a_tree_names_the_items_picked():
    assert "keys: 4, 1/2" in tree(lambda dice: len(dice.pick(["keys", "bat"])))
