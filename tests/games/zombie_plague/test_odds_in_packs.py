"""Under random packs, each question against a game that is played from a position elsewhere."""

import random
from collections import Counter
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.packed import module, mutant, with_content
from tests.games.zombie_plague.positions import placed, position
from zombie_nb.engine.content import Mistake
from zombie_nb.kit.grid.squares import turned

ID = "zombie-plague"


def redrawn(seed):
    """A mutant whose rolls are all changed too, as few of a mutant's changes touch the odds."""
    rng, (tables, _) = random.Random(seed), mutant(ID, seed)
    numbers = {"human_ap": (2, 6), "zombie_ap": (1, 4), "bites_on": (2, 6), "turns_on": (1, 5)}
    numbers["starts_on"] = 2, 6
    tables["numbers"] |= {name: rng.randint(*ends) for name, ends in numbers.items()}
    for die in "attack", "bite":
        tables["dice"][die] = [*rng.choices(range(1, 7), k=rng.randint(1, 3)), 6]
    wear = rng.choice(
        [
            {"fumble": "empties", "spare": rng.randint(0, 1), "when_empty": "bat"},
            {"fumble": "empties"},
            {"fumble": "breaks"},
            {"fumble": "infects", "once": rng.random() < 0.5},
            {"once": rng.random() < 0.5},
        ]
    )
    chart = {"kills_on": rng.randint(3, 7), "pushes_on": rng.randint(2, 7)}
    tables["cards"] |= {
        "gadget": {"name": "Gadget", "kind": "weapon", "spins": rng.random() < 0.3} | chart | wear,
        "junk": {"name": "Junk", "kind": "item", "effect": "nothing", "copies": {"standard": 3}},
        "hush": {"name": "Hush", "kind": "event", "effect": "nothing", "copies": {"standard": 2}},
    }
    return with_content(ID, tables)


def asked(box, question, **parameters):
    return dict(znb.odds(f"{ID}/{question}", pack=box.pack, **parameters))


def played(box, text, moves, outcome, until, players=1):
    """The exact odds when each seat takes the first of `moves` that it can, or else anything."""

    def bot(view, prompt, *_):
        ids = [option.id for option in prompt.options]
        return next((id for id in moves if id in ids), ids[0])

    here = position(text, players, pack=box.pack)
    return dict(here.odds(outcome, until=until, bots=bot, exact=True, progress=False))


def face_to_face(box, rng, quarters=2):
    """Ada, and a zombie that faces her. She faces it too, unless she is turned otherwise."""
    layout = module(box, "content.layout")
    ways = layout.ways_for("", ())
    at = rng.choice(sorted(layout.GROUND - layout.CELLAR))
    foe, facing = rng.choice(ways.facing(at))
    ada = placed("Ada", (*at, turned(facing, quarters)))
    return f"{ada}; {placed('zombie', (*foe, facing))}"


def turn_over(end):
    return end.view().state.stage != "act"


def check_fights(box, rng):
    def blow(end):
        blows = (e.detail.outcome for e in end.happened if e.rule == "attack.chart")
        return next((each for each in blows if each != "miss"), "miss")

    def settled(end):
        return blow(end) != "miss" or turn_over(end)

    for weapon, actions in ("gadget", 1), ("gadget", 2), ("unarmed", 1):
        hand = "" if weapon == "unarmed" else weapon
        text = f"{face_to_face(box, rng)}; Ada: {hand}; Ada: AP = {actions}"
        real = played(box, text, ["attack"], blow, settled)
        assert asked(box, "fight", weapon=weapon, actions=actions) == real
        assert actions > 1 or asked(box, "attack", weapon=weapon) == real


def check_the_car(box, rng):
    tries = rng.randint(1, 2)
    text = f"car: Ada; Ada: car-keys, AP = {tries}"
    real = played(box, text, ["start-car"], lambda end: bool(end.result), turn_over)
    assert asked(box, "start-car", tries=tries) == real


def check_bites(box, rng):
    def one_bite(setting, quarters):
        """Of turning, of landing without that, and of not landing."""

        def fate(end):
            landed = any(event.rule == "zombie.infection" for event in end.happened)
            return landed and end.view().state.active.fate

        text = f"phase = zombies; {face_to_face(box, rng, quarters)}; zombie 1: AP = 1; {setting}"
        odds = Counter(played(box, text, ["zombie:1:bite", "keep"], fate, "round", players=2))
        return position(text, 2, pack=box.pack).state, 1 - odds[False], odds["turned"]

    most, chances = module(box, "state").HUMAN_AP, module(box, "odds.chances")
    first = rng.randrange(most)
    real, unturned = {}, Fraction(1)
    for bites, wounds in enumerate(range(first, most), 1):
        _, lands, turns = one_bite(f"Ada: wounds = {wounds}", 0)
        real[bites] = unturned * turns / lands
        unturned -= real[bites]
    assert asked(box, "bites", wounds=first) == real

    deck = module(box, "content.cards").DECKS["standard"]
    guards = [id for id in ("chainmail", "riot-shield", "first-aid-kit", "med-pak") if id in deck]
    cards = ", ".join([*rng.sample(guards, 2), f"wounds = {first}"])
    state, lands, turns = one_bite(f"Ada: {cards}", rng.choice([1, 2, 2]))
    assert chances.bite_chance(state.active, state.zombies[0].facing) == lands
    assert chances.turn_chance(state.active) == turns / lands


def check_the_keys(box, rng):
    one, other = rng.sample([*module(box, "content.layout").SPOTS.values()][:-1], 2)
    junk, events = rng.randint(1, 3), rng.randint(0, 2)
    cards = ", ".join(["car-keys", *["junk"] * junk, *["hush"] * events])
    places = (placed(name, (*s.pose[0], s.pose[1])) for name, s in (("Ada", one), ("Ben", other)))
    text = f"{'; '.join(places)}; cards left = [{cards}]; Ada: AP = 1"

    def holder(end):
        return next((h.name for h in end.view().state.humans if "car-keys" in h.items), None)

    real = played(box, text, ["search"], holder, lambda end: end.view().state.humans[1].searched)
    for search, name in enumerate(("Ada", "Ben"), 1):
        assert (
            asked(box, "keys", search=search, keepable=junk + 1, events=events)[True] == real[name]
        )
    first = module(box, "odds.chances").card_odds(position(text, pack=box.pack).state.deck)
    assert first["car-keys"] == Fraction(1, 1 + junk + events)


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 80), marks=pytest.mark.full)])
def test_no_question_disagrees_with_play(seeds):
    tried = 0
    for seed in seeds:
        try:
            box = redrawn(seed)
        except Mistake:
            continue
        tried += 1
        print("seed", seed)
        for check in check_fights, check_the_car, check_bites, check_the_keys:
            check(box, random.Random(seed))
    assert tried >= len(seeds) / 3
