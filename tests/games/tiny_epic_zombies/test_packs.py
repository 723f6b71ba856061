"""What a pack can change, and what it is refused for."""

import random
from copy import deepcopy
from fractions import Fraction
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.packed import mistake, module, packed, plays_out, with_content
from tests.games.tiny_epic_zombies.positions import game_at, me, option, play
from tests.games.tiny_epic_zombies.profile import SETUPS
from zombie_nb.games import open_pack
from zombie_nb.games.tiny_epic_zombies.content import CONTENT
from zombie_nb.games.tiny_epic_zombies.content.effects import FIXTURES, USES
from zombie_nb.games.tiny_epic_zombies.content.plan import ENTRANCES
from zombie_nb.probability.forecasts import odds_from

GAME = "tiny-epic-zombies"


def sample(name):
    return open_pack((Path(__file__).parent / "packs" / f"{name}.toml").read_bytes(), name)


def game_in(box, text, draws=()):
    return game_at(f"horde = [Zombie Greaser]; {text}", draws=draws, objectives=None, pack=box.pack)


def test_an_added_card_does_each_of_its_effects_and_says_so():
    box = sample("own-box")
    game = play(game_in(box, "Red: Energy Bar, wounds = 2"), "play:energy-bar")
    assert (me(game).wounds, me(game).cards) == (1, ())
    assert game.prompt.text == "You have 4 moves left."
    rule = box.rules["card.energy-bar"]
    assert rule.text == "Heal 1 wound. You may make one more move this turn."
    assert (rule.source, box.rules["card.axe"].source) == ("pack", "house")


def test_an_effect_moves_from_a_player_card_to_a_weapon():
    game = play(
        game_in(sample("own-box"), "north: Red; zombies = [n1, nw2]; Red: Nail Gun"),
        "go:n3 shoot:n1",
    )
    assert me(game).ammo == 9
    assert "card.nail-gun" in game.events()[-1].also
    with pytest.raises(znb.IllegalMove, match="Nail Gun"):
        play(game, "go:n1 shoot:nw2")


def test_the_rest_of_an_event_is_not_for_the_survivor_who_steps_in():
    box = packed(GAME, '[cards.zombie]\neffects = ["wound 1", "lose-ammo 2"]')
    game = game_in(box, "n3: Red; Red: wounds = 3, ammo = 4; phase = Search", ["zombie-sun"])
    assert (me(game).wounds, me(game).ammo, game.view().mall.survivors) == (0, 9, 1)


def test_the_die_reaches_the_buttons_the_odds_and_the_rules():
    box = packed(GAME, '[dice]\nmelee = ["wounds", "blank", "wound", "wounds", "blank"]')
    game = game_in(box, "north: Red; n3: zombie; Red: wounds = 2, ammo = 4")
    assert option(game, "go:n3").note == "2/5 (40%) eaten"
    odds = znb.odds(f"{GAME}/melee", pack=box.pack, kills=1, wounds=2, ammo=4)
    assert odds[True] == Fraction(2, 5)
    assert "two show nothing, one shows 1 wound and two show 2" in box.rules["parts.die"].text


@pytest.mark.parametrize(
    ("body", "chance"),
    [
        ("", "1/4"),
        ("[numbers]\nsearch_items = 5", "1/4"),
        ("[numbers]\nsearch_items = 0", "1/4"),
        ('[cards.zombie]\nsymbols = ["leaf", "leaf", "leaf"]', "9/25"),
        ('[cards.axe]\nsymbols = ["leaf"]', "11/40"),
    ],
)
def test_the_noise_questions_defaults_give_the_chance_in_play(body, chance):
    box = packed(GAME, body)
    state = module(box, "rules.phases.opening").unbox("solo", 1)
    plan, human = state.mall.plan, state.mall.active
    human.room = ENTRANCES[plan.stores_with("leaf")[0]]
    turn_up = module(box, "rules.phases.search").turn_up
    searches = odds_from(state, lambda play: turn_up(play, play.state.mall.active))
    in_play = sum(each for search, each in searches.items() if search.noise)
    assert znb.odds(f"{GAME}/noise", pack=box.pack)[True] == in_play == Fraction(chance)


@pytest.mark.parametrize(("items", "each"), [(0, 3), (5, 4), (7, 5), (20, 8)])
def test_the_whole_deck_is_the_even_one_nearest_to_the_packs(items, each):
    box = packed(GAME, f"[numbers]\nsearch_items = {items}")
    assert dict(znb.odds(f"{GAME}/noisy-turns", pack=box.pack, counting=False)) == {each: 1}


def test_house_rules_reach_play_the_rules_and_the_primer():
    box = sample("house-rules")
    game = znb.new_game(GAME, seed=1, pack=box.pack)
    while game.prompt.rule != "turn.moves":
        game.play(game.prompt.options[0])
    mall = game.view().mall
    assert (mall.turn.moves, mall.active.ammo, mall.barricade, len(mall.quests)) == (4, 12, 3, 2)
    assert (mall.supply, mall.turns_left) == (4, 18)
    assert box.rules["turn.moves"].title == "Four moves"
    assert "both objectives" in box.primer[0][1]
    assert "2 ammo to fill one" in box.rules["objective.arsenal.coop"].text


def test_a_changed_floor_plan_changes_what_is_adjacent():
    box = packed(GAME, '[stores.sports]\nplan = ["111", "322", "322"]')
    assert "go:n2" in [each.id for each in game_in(box, "north: Red").prompt.options]


@pytest.mark.parametrize(
    ("body", "place", "fix"),
    [
        ('[cards.axe]\neffects = ["long-rang"]', "cards.axe.effects", "long-range"),
        ('[cards.axe]\neffects = ["heal 1"]', "cards.axe.effects", "not for a melee weapon"),
        ('[cards.toolbox]\neffects = ["repair"]', "cards.toolbox.effects", "from 1 to 9"),
        ('[cards.toolbox]\neffects = ["quiet 2"]', "cards.toolbox.effects", "takes no number"),
        ('[cards.toolbox]\neffects = ["heal two"]', "cards.toolbox.effects", "'heal 2'"),
        ('[cards.toolbox]\neffects = ["quiet", "quiet"]', "cards.toolbox.effects", "twice"),
        ('[cards.toolbox]\neffects = ["blast", "quiet"]', "cards.toolbox.effects", "only effect"),
        ('[horde.bite]\neffects = ["scavenge", "card-or-wound 1"]', "horde.bite", "Keep one"),
        ('[cards.axe]\nsymbols = ["sun", "sun"]', "cards.axe.symbols", "another symbol"),
        ('[cards.axe]\nname = "Uzi"', "cards.uzi.name", "cards.axe has the same"),
        ("[numbers]\nsearch_items = 21", "numbers.search_items", "only 20"),
        ("[numbers]\nbarricade = 7", "numbers.barricade", "strongest_barricade"),
        ("[numbers]\ningredients = 4", "objectives.cure.coop.need", "numbers.ingredients"),
        ('[stores.toys]\nplan = ["112", "333", "122"]', "stores.toys.plan", "two pieces"),
        ('[stores.toys]\nplan = ["111", "222", "223"]', "stores.toys.plan", "too small"),
        ('[stores.toys]\nplan = ["122", "122", "333"]', "stores.toys.plan", "door"),
        ('[stores.toys]\nabilities.1 = "police-car"', "stores.toys.abilities", "one police car"),
        ("[stores.toys]\nspots.gear-1 = 2", "stores.toys.spots", "same card"),
        ('[courtyards.coop]\nabilities.1 = "passage"', "courtyards.coop", "Only a store"),
        ('[abilities.rest]\neffects = ["supplies"]', "abilities.rest", "abilities.supplies"),
    ],
)
def test_a_mistake_names_its_place_and_the_fix(body, place, fix):
    message = mistake(GAME, body)
    assert place in message and fix in message


def scrambled(seed):
    """Every card, room and player gets other effects, and every number another value."""
    rng, tables = random.Random(seed), deepcopy(CONTENT.tables)
    things = [(card, card["kind"]) for card in tables["cards"].values()]
    things += [(each, "ability") for id, each in tables["abilities"].items() if id not in FIXTURES]
    things += [(action, "horde") for action in tables["horde"].values()]
    things += [(card[side], side) for card in tables["players"].values() for side in _SIDES]
    for thing, kind in things:
        fitting = [id for id, use in USES.items() if kind in use.on and id not in FIXTURES]
        first, *more = rng.sample(fitting, rng.randint(1, 3))
        more = [id for id in more if not (USES[first].alone or USES[id].alone or USES[id].asks)]
        thing["effects"] = [
            f"{id} {rng.randint(1, USES[id].most)}" if USES[id].most else id
            for id in (first, *more)
        ]
        if kind in ("melee", "ranged"):
            thing["symbols"] = rng.sample(["leaf", "moon", "drop", "sun"], rng.randint(1, 2))
        if kind == "ability":
            thing["stopping"] = rng.random() < 0.3
    for face in tables["courtyards"].values():
        face["abilities"] = {room: rng.choice(["ammo", "rest", "lumber"]) for room in "125"}
    tables["numbers"] |= {name: rng.randint(*bounds) for name, bounds in _BOUNDS.items()}
    tables["numbers"]["survivors"]["normal"] = rng.randint(2, 6)
    faces = ["overkill", "blank", "wound", "wounds"]
    tables["dice"]["melee"] = rng.choices(faces, k=rng.randint(2, 8))
    return with_content(GAME, tables)


_SIDES = "human", "zombie"
_BOUNDS = {
    "moves": (1, 6), "ammo": (4, 12), "zombies": (8, 24), "traps": (0, 6), "objectives": (1, 3),
    "barricade": (1, 6), "search_items": (0, 20), "cards_offered": (1, 3), "arrivals": (0, 2),
    "first_hand": (5, 10), "next_hand": (1, 10), "largest_horde": (1, 3), "mast_ammo": (1, 4),
    "crate_ammo": (1, 4), "weapon_crates": (1, 4), "shoppers_led": (1, 4),
}  # fmt: skip


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 30))]
)
def test_any_mix_of_effects_plays_to_its_end(seed):
    box, setup = scrambled(seed), SETUPS[seed * 7 % len(SETUPS)]
    for bot in "random", "sensible":
        assert plays_out(box, setup, bot, seed).result.reason
