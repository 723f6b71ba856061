"""Setting positions up in words."""

import random
from collections import Counter

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids
from tests.games.tiny_epic_zombies.positions import GAME, VERSUS
from tests.games.tiny_epic_zombies.profile import QUICK
from zombie_nb.engine import bots
from zombie_nb.engine.plain import clone
from zombie_nb.games.tiny_epic_zombies.content import parts
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS, STORE_IDS
from zombie_nb.games.tiny_epic_zombies.odds.noise import symbol_chance
from zombie_nb.games.tiny_epic_zombies.rules.decks import weights
from zombie_nb.games.tiny_epic_zombies.state import SETUP_SEQUENCE
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.words import Setting, Thing

EMPTY = znb.position(GAME)


def test_a_position_is_written_as_shortly_as_it_was_typed():
    text = """Tiny Epic Zombies: 2 players
Red: player card = Athlete
stores = [Pharmacy]
Pharmacy 3: Red
Red: Axe, Grenade (moon)
Parking: Uzi
zombies = [Pharmacy 1, Parking 1], turned up = Crowbar
Red: wounds = 2
turns left = 9"""
    assert str(znb.position(text)) == text


def test_the_order_in_which_cards_are_put_leaves_no_trace():
    items = ["Red: Uzi", "Parking: First Aid", "turns left = 15", "Blue: Axe"]
    assert EMPTY.change("; ".join(items)) == EMPTY.change("; ".join(reversed(items)))


@pytest.mark.parametrize("store", ["Sporting", "1st place sporting goods", "n", "Sporting 2"])
@pytest.mark.parametrize("card", ["Frequency (sun)", "frequency-sun", '"Frequency (sun)"'])
def test_a_card_and_a_store_go_by_any_name_that_the_board_or_the_log_gives(store, card):
    assert EMPTY.change(f"{store}: 2 {card}").state.mall.waiting[1] == ("frequency-sun",) * 2


def test_zombies_fill_a_store_from_its_entrance():
    assert EMPTY.change("Parking: 2 zombies") == EMPTY.set(zombies=["Parking 1", "e2"])


def test_a_card_that_someone_has_only_by_default_gives_way():
    mall = EMPTY.change("Red: player card = Janitor; Blue: Hippie").state.mall
    assert [each.role for each in (*mall.humans, *mall.horde)] == ["janitor", "hippie", "teacher"]


def test_the_card_turned_up_follows_the_human_who_searched():
    here = EMPTY.change("Parking 2: Red; turned up = Crowbar")
    assert "auto.spawn" in cited(here.game()) and not here.state.mall.search.noise
    mall = here.put("Red", "Crafts 3").state.mall
    assert (mall.stage, mall.waiting[0], mall.waiting[3]) == ("noise", ("crowbar-leaf",), ())


def test_a_position_can_go_back_to_setup_and_on_again():
    choosing = EMPTY.change("setting up = the humans, humans chosen = 1")
    assert (choosing.game().prompt.rule, choosing.game().prompt.seat) == ("setup.humans", 1)
    assert "go:north" in ids(choosing.set(phase="Moves").game())
    older = choosing.set(setup_order=["mall", "objectives", "humans", "zombie"])
    assert older.state.mall.objectives and znb.position(str(older)) == older


def test_a_weapon_that_was_turned_down_is_known_to_be_in_the_supplies():
    here = EMPTY.change("turned down = [Axe]")
    assert (here.state.supply.known, len(here.state.supply)) == ({"axe-sun": 1}, 8)
    taken = here.put("Axe", "Red")
    assert (len(taken.state.supply), taken.state.mall.turns_taken) == (7, 0)
    assert znb.position(str(taken)) == taken


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Parking: Red", "Name one room, such as 'Parking 1'"),
        ("Courtyard: Axe", "cannot go in the Courtyard"),
        ("Parking: 4 zombies", "No room holds two zombies"),
        ("Parkng 1: zombie", "Did you mean 'Parking 1'"),
        ("Red: Axe; Blue: Axe", "already out"),
        ("Red: Axe; discarded = [Axe]", "face up on the table"),
        ("discarded = [Axe, Axe]", "no more of Axe"),
        ("supplied = [First Aid]", "only weapons and backpack items"),
        ("phase = Zombies", "Set 'turned up' first"),
        ("phase = Search, overkill", "for the Moves phase"),
        ("turns left = 2, turned up = moon", "Nobody searches"),
        ("moves left = 9", "moves are miscounted"),
        ("stores = [Crafts, Books]", "its two sides"),
        ("objectives = [escape]; Parking 1: no van", "must be one van"),
        ("objectives = [army]; Courtyard north: soldier", "soldier is in no store"),
        ("objectives = [cure]; Discover a Cure: tokens = [sample in Crafts 3]", "too few samples"),
        ("Red: 2 parts", "can carry no more"),
    ],
)
def test_a_mistake_is_answered_in_a_sentence(text, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        EMPTY.change(text)


def check_cards_are_counted_truly(state):
    mall = state.mall
    shown = [card for each in (*mall.waiting, *(h.cards for h in mall.humans)) for card in each]
    out = Counter([*shown, *mall.discarded]) + Counter(state.supply.known)
    assert Counter(mall.revealed + mall.supplied) == out
    assert len(mall.revealed) == min(mall.turns_taken + bool(mall.search), parts.SEARCHES)
    assert state.supply.unseen == parts.SUPPLY_ITEMS - len(mall.supplied)
    chances = weights(state.search, state.items)
    if mall.zombie_seat is None and len(state.search):
        suns = sum(chances.get(card, 0) for card in parts.BEARING["sun"])
        assert symbol_chance(mall, "sun") * sum(chances.values()) == suns


@pytest.mark.parametrize("setup", QUICK, ids=lambda setup: setup["mode"])
def test_settling_leaves_alone_what_play_reaches(setup):
    game = znb.new_game(GAME, seed=5, **setup)
    bots.play_out(game, dict.fromkeys(range(game.setup.players), bots.RANDOM))
    for step in game.history().forwards():
        if not step.snapshot.result:
            game.rules.vocabulary.settle(settled := clone(step.snapshot.state))
            assert settled == step.snapshot.state


def some_value(rng, setting, names):
    """Mostly of the right sort, which is learnt by trying."""
    cards = rng.sample([*parts.CARDS, *parts.DESIGNS], rng.randint(0, 4))
    tables = parts.PLAYER_CARDS, parts.OBJECTIVE_SIDES, parts.STORES, ROOM_IDS
    values = [cards, rng.randint(0, 3), rng.randint(0, 28), rng.random() < 0.5, rng.choice(names)]
    values += [rng.sample([*table], rng.randint(1, 3)) for table in tables]
    values += [rng.choice([*table]) for table in (*tables, parts.CARDS, parts.SYMBOLS)]
    values += ["Moves", "Search", "Noise", "Zombies", "Deal", "use", "none", ["Motorcycle"]]
    values += [rng.choice([*SETUP_SEQUENCE, "hand"]), [rng.choice([*parts.CARDS]), "e"]]
    values += [[f"{kind} in Crafts 3"] for kind in ("part", "mast", "sample", "soldier", "van")]
    rng.shuffle(values)
    for value in values:
        try:
            setting.kind.read(setting.name, value)
        except znb.ZombieError:
            continue
        return value
    return values[0]


def changed_at_random(rng, here):
    draft = Draft(here.box.vocabulary, here.setup, here.state)
    things = list(draft.words(Thing))
    if things and rng.random() < 0.4:
        # The many cards would crowd out the few figures.
        thing = rng.choice(rng.choice([things, things[:12], things[-30:]]))
        place = thing.holder or rng.choice([*ROOM_IDS, *STORE_IDS])
        return rng.choice([here.put, here.put, here.remove])(thing.name, place)
    setting = rng.choice(list(draft.words(Setting)))
    return here.set(setting.holder, **{setting.name: some_value(rng, setting, here.setup.names)})


@pytest.mark.parametrize("setup", [*QUICK, VERSUS | {"players": 4}], ids=lambda each: each["mode"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 15))]
)
def test_any_change_is_refused_or_gives_a_position_that_reads_back_and_plays(setup, seed):
    rng, here, made = random.Random(f"{setup}{seed}"), znb.position(GAME, **setup), 0
    for _ in range(70):
        try:
            here = changed_at_random(rng, here)
        except znb.ZombieError:
            continue
        check_cards_are_counted_truly(here.state)
        made += 1
        if made % 6:
            continue
        assert znb.position(str(here)) == here
        try:
            game = here.game(seed=made)
        except znb.ZombieError:
            continue
        while game.prompt and game.moves < 40:
            bots.move(game, game.prompt.seat, bots.RANDOM if game.moves else game.rules.sensible)
        game.rules.check(game.history().snapshot.state, game.setup)
    assert made > 20
