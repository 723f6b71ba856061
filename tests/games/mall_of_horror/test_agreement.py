"""With any pack, the questions, the forecast and a hint's figure are what play then gives."""

import random
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import position
from tests.games.packed import module, mutant, with_content
from zombie_nb.engine.setup import COLOURS
from zombie_nb.storage.packs.schema import Mistake

GAME = "mall-of-horror"
LOT, ROOMS = 4, (1, 2, 3, 5, 6)
CAST = [f"{name} {kind}" for name in COLOURS[:4] for kind in ("Pin-Up", "Tough Guy", "Gunman")]


def boxes(seeds):
    """Few mutants touch the numbers that these odds turn on, so those are drawn afresh."""
    for seed in seeds:
        tables, rng = mutant(GAME, seed)[0], random.Random(seed)
        tables["numbers"] |= {
            "arrival_dice": rng.randint(1, 4 if seed < 20 else 5),
            "condemned_at": rng.randint(1, 4),
            "supermarket_falls_at": rng.randint(1, 4),
        }
        try:
            yield with_content(GAME, tables), rng
        except Mistake:
            continue


def reaching(stage):
    return lambda end: end.view().mall.stage == stage


def check_questions(box, rng):
    def asked(name, **parameters):
        return dict(znb.odds(f"{GAME}/{name}", pack=box.pack, **parameters))

    shut = rng.sample(ROOMS, rng.randint(0, 5))
    guards = [f"{at}: {CAST[at - LOT]}" for at in (*ROOMS, LOT) if at not in shut]
    here = position(f"phase = zombies arrive, closed = {shut}", *guards, pack=box.pack)
    came = here.odds(
        lambda end: tuple(end.view().mall.zombies.values()), until=reaching("move"), exact=True
    )
    at = rng.choice(here.state.mall.open_locations())
    assert asked("arrivals") == dict(came.map(lambda zombies: zombies[at - 1]))
    assert asked("worst", closed=len(shut)) == dict(came.map(max))

    strength, bluff = rng.randint(1, 5), Fraction(rng.randint(1, 4), 4)
    coming = came.map(lambda zombies: zombies[at - 1] >= strength)[True]
    true = asked("warning", strength=strength, bluff=bluff).get(True, 0)
    assert true == coming / (coming + (1 - coming) * bluff)


def check_forecast_and_hint(box, rng):
    here = position("phase = zombies arrive, closed = []", f"{LOT}: Red Gunman", pack=box.pack)
    for name in rng.sample([each for each in CAST if each != "Red Gunman"], 7):
        here = here.put(name, rng.choice([*filter(here.state.mall.has_room, (*ROOMS, LOT))]))
    for at in rng.choices(ROOMS, k=4):
        here = here.put("zombie", at)

    (forecast,) = box.forecaster.ahead(here.view(None), None)
    falls = here.odds(
        lambda end: tuple(map(end.view().mall.breached, range(1, 7))),
        until=reaching("attack"),
        exact=True,
    )
    assert [p for _, p in forecast.chances] == [
        falls.map(lambda fell, n=n: fell[n])[True] for n in range(6)
    ]

    mover = rng.choice(here.state.mall.alive(0))
    goal = rng.choice([at for at in (*ROOMS, LOT) if at != mover.at])

    def fate(end):
        mall = end.view().mall
        at = mall.character(0, mover.kind).at
        return at == LOT, mall.breached(at)

    played = here.set("Red", destination=goal).odds(
        fate, until=reaching("attack"), bots=lambda *_: f"move:{mover.kind}", exact=True
    )
    hinted = module(box, "bot.risk").prospect(here.view(0), 0, mover.kind, goal)
    assert hinted == tuple(played.map(lambda fate, n=n: fate[n])[True] for n in range(2))


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 80), marks=pytest.mark.full)])
def test_no_odds_disagree_with_play(seeds):
    checked = 0
    for box, rng in boxes(seeds):
        check_questions(box, rng)
        check_forecast_and_hint(box, rng)
        checked += 1
    assert checked > len(seeds) / 3
