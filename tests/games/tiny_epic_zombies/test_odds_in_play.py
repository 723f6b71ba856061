"""The questions, and the odds on buttons, against play itself under random packs."""

import random
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

import zombie_nb as znb
from tests.games.packed import module, mutant, with_content
from tests.games.tiny_epic_zombies.positions import GAME
from tests.games.tiny_epic_zombies.profile import QUICK
from tests.games.tiny_epic_zombies.test_packs import scrambled
from zombie_nb.engine import bots
from zombie_nb.engine.plain import clone
from zombie_nb.games.tiny_epic_zombies.content.parts import SYMBOLS
from zombie_nb.games.tiny_epic_zombies.content.plan import ENTRANCES, ROOM_IDS
from zombie_nb.storage.packs.schema import Mistake

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 24))]


def random_box(seed):
    """Half have a few changes of any kind, and half have every effect and number changed."""
    if seed % 2:
        return scrambled(seed)
    try:
        return with_content(GAME, mutant(GAME, seed)[0])
    except Mistake:
        return random_box(seed + 1000)


def told(end, rule):
    return any(event.rule == rule for event in end.happened)


def as_the_questions_assume(seed, symbols=()):
    """A random pack whose player cards do nothing. Its search deck may be just these symbols."""
    tables = deepcopy(random_box(seed).content.tables)
    for card in tables["players"].values():
        card["human"]["effects"] = card["zombie"]["effects"] = []
    if symbols:
        cards = tables["cards"].items()
        tables["cards"] = {id: c for id, c in cards if c["kind"] not in ("event", "pickup")}
        found = {"name": "Frequency", "kind": "pickup", "symbols": symbols, "effects": []}
        tables["cards"]["frequency"], tables["numbers"]["search_items"] = found, 0
    return with_content(GAME, tables)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_melee_question_agrees_with_a_turn_of_attacks(seed):
    box, rng = as_the_questions_assume(seed), random.Random(seed)
    parts = module(box, "content.parts")
    ammo = rng.randint(1, 4)
    wounds, kills = rng.randrange(ammo), min(parts.MOVES, 2)
    empty = znb.position(GAME, players=2, pack=box.pack)
    beside = empty.view().mall.plan.adjacent
    start, *route = rng.choice(
        [(a, b, c) for a, b, c in permutations(range(6), 3) if {a, c} <= set(beside[b])]
    )
    rooms = [ROOM_IDS[room] for room in route[:kills]]
    zombies = "; ".join(f"{room}: zombie" for room in rooms)
    here = empty.change(f"{ROOM_IDS[start]}: Red; {zombies}; Red: ammo = {ammo}, wounds = {wounds}")

    def attacker(view, prompt):
        return next((o.id for o in prompt.options if o.label.startswith("Melee")), None)

    played = here.odds(
        lambda end: told(end, "track.meet"),
        after=f"go:{rooms[0]}",
        bots=attacker,
        until=lambda end: told(end, "track.meet") or not end.view().mall.zombies,
        exact=True,
    )
    asked = znb.odds(f"{GAME}/melee", pack=box.pack, kills=kills, wounds=wounds, ammo=ammo)
    assert dict(asked) == dict(played)


def noise_as_turned_up(odds):
    played = odds(
        lambda end: end.view().mall.search.noise,
        until=lambda end: end.view().mall.search is not None,
        exact=True,
    )
    return played[True]


def searching_at(box, symbol, revealed=()):
    here = znb.position(GAME, players=2, pack=box.pack)
    plan = here.view().mall.plan
    door = ROOM_IDS[ENTRANCES[plan.stores_with(symbol)[0]]]
    cards = ", ".join(f"frequency-{each}" for each in revealed)
    return here.change(f"revealed = [{cards}]; {door}: Red; phase = Search")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_noise_question_agrees_with_a_search(seed):
    symbols = [*SYMBOLS, *random.Random(seed).choices(SYMBOLS, k=4)]
    box, matching = as_the_questions_assume(seed, symbols), symbols.count("moon")
    asked = znb.odds(f"{GAME}/noise", pack=box.pack, matching=matching, others=8 - matching)
    assert asked[True] == noise_as_turned_up(searching_at(box, "moon").odds)


@pytest.mark.parametrize("seed", SEEDS)
def test_noisy_turns_agree_with_a_deck_of_searches(seed):
    box = as_the_questions_assume(seed, [*SYMBOLS] * 2)

    @cache
    def noises_after(revealed):
        rarest = max(SYMBOLS, key=revealed.count)
        if revealed.count(rarest) == 2:
            return noise_as_turned_up(searching_at(box, rarest, revealed).odds)  # it stays safe
        searches = searching_at(box, rarest, revealed).odds(
            lambda end: end.view().mall.search, until="phase", exact=True
        )
        return sum(
            chance * (noise + noises_after(tuple(sorted((*revealed, card.split("-")[1])))))
            for (card, _, noise), chance in searches.items()
        )

    assert znb.odds(f"{GAME}/noisy-turns", pack=box.pack, each=2).mean() == noises_after(())


def eaten_by(game, id):
    """By playing the option with every face of the die."""
    here = game.rules.position(game.setup, game.history().snapshot.state)
    odds = here.odds(
        lambda end: told(end, "track.meet"),
        after=id,
        until=lambda end: bool(end.happened),
        bots="random",
        exact=True,
    )
    return odds[True]


def at_risk(game, rng):
    """The same turn, with its human a wound or two from being eaten."""
    state = clone(game.history().snapshot.state)
    human = state.mall.active
    human.wounds = max(human.ammo - rng.randint(1, 3), 0)
    return game.rules.position(game.setup, state).game(seed=1)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_on_buttons_agree_with_play(seed):
    """The answers are kept by a short key, so this fails if the key leaves out what matters."""
    box, rng, checked = random_box(seed), random.Random(seed), Counter()
    risk, noise = module(box, "odds.risk"), module(box, "odds.noise")
    for setup in QUICK[1], QUICK[3]:
        game = znb.new_game(GAME, seed=seed, pack=box.pack, **setup)
        while not game.result and game.moves < 60:
            if game.prompt.rule == "turn.moves":
                near = at_risk(game, rng)
                mall = near.view().mall
                for option in near.prompt.options if near.prompt else ():
                    if near.prompt.rule == "turn.moves" and risk.is_attack(mall, option):
                        assert risk.risk_of(mall, option) == eaten_by(near, option.id), option.id
                        checked["risk"] += 1
            bots.move(game, game.prompt.seat, box.bots["sensible"])
        for step in game.history().forwards():
            state = step.snapshot.state
            if state.mall.stage == "search":
                mall, here = state.mall, box.position(game.setup, state)
                shown = noise.noise_chance(mall, mall.active, mall.active.room)
                assert shown == noise_as_turned_up(here.odds)
                checked["noise"] += 1
    assert checked["risk"] and checked["noise"]


def test_a_ride_warns_of_the_melee_at_its_end():
    here = znb.position(GAME).change("n3: zombie; Red: Skateboard, ammo = 2")
    game = here.game(seed=1)
    game.play("play:skateboard")
    notes = {option.id: option.note for option in game.prompt.options if option.warning}
    assert notes == {"room:n3": "1/6 (17%) eaten"}
    eaten = game.odds(lambda end: told(end, "track.meet"), after="room:n3", exact=True)
    assert eaten[True] == Fraction(1, 6)
