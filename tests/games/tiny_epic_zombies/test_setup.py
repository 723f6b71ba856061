"""The box, and setting up."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import ids, state_of
from tests.games.tiny_epic_zombies.positions import (
    mall_of,
    me,
)
from zombie_nb.games.tiny_epic_zombies.content import CONTENT, parts
from zombie_nb.games.tiny_epic_zombies.content.effects import USES
from zombie_nb.games.tiny_epic_zombies.content.plan import (
    CENTRE,
    ENTRANCES,
    RING,
    ROOMS,
    ROOMS_OF,
    FloorPlan,
)
from zombie_nb.games.tiny_epic_zombies.positions.stock import MALL
from zombie_nb.games.tiny_epic_zombies.rules import hooks

GAME = "tiny-epic-zombies"


def begun(players=None, **options):
    game = znb.new_game(GAME, players, seed=4, **options)
    while game.prompt.rule != "turn.moves":
        game.play(game.prompt.options[0])
    return game


@pytest.mark.rules("parts.box", "parts.die", "parts.symbols")
def test_the_box_is_full():
    assert (len(parts.STORES), len(parts.COURTYARDS)) == (16, 2)
    assert (len(parts.PLAYER_CARDS), len(parts.OBJECTIVE_SIDES)) == (14, 9)
    assert (sum(parts.STAPLES.values()), sum(parts.ITEMS.values())) == (12, 20)
    symbols = Counter(
        parts.CARDS[id].symbol for id in Counter(parts.STAPLES | parts.ITEMS).elements()
    )
    assert symbols == dict.fromkeys(parts.SYMBOLS, 8)
    assert dict(parts.DIE.weighted()) == {"overkill": 2, "blank": 2, "wound": 1, "wounds": 1}


def test_every_track_has_five_actions_and_never_gets_milder():
    for player in parts.PLAYER_CARDS.values():
        menace = [action.menace for action in player.track]
        assert len(menace) == 5 and menace == sorted(menace) and menace[0] < menace[-1]
    assert len({player.track for player in parts.PLAYER_CARDS.values()}) == 14


def test_every_effect_has_words_and_a_hook_and_the_turn_names_no_card():
    attached = {
        effect
        for hook in vars(hooks).values()
        if isinstance(hook, hooks.Hook)
        for effect in hook.attached
        if not effect.startswith("objective.")
    }
    assert attached | {"passage"} == set(USES) == set(CONTENT["effects"])
    for id, sentence in CONTENT["effects"].items():
        assert ("{amount" in sentence) == bool(USES[id].most), id
    for file in (Path(hooks.__file__).parent / "phases").glob("*.py"):
        assert not re.findall(r'"(?:card|human|passive|horde)\.[a-z]', file.read_text("utf-8")), (
            file
        )


@pytest.mark.rules("parts.rooms")
@pytest.mark.parametrize("face", parts.STORES)
def test_a_store_has_three_shapes_and_faces_out_wherever_it_lies(face):
    assert sorted(Counter("".join(parts.STORES[face].plan)).values()) == [2, 3, 4]
    for store, side in product(RING, parts.COURTYARDS):
        plan = FloorPlan((*MALL[:store], face, *MALL[store + 1 :]), side)
        door = [(1, 0), (4, 0), (8, 1), (8, 4), (7, 8), (4, 8), (0, 7), (0, 4)][store]
        assert plan.cells[door] == ENTRANCES[store]
        assert all(a in plan.adjacent[b] for a in ROOMS for b in plan.adjacent[a])
        assert plan.adjacent[CENTRE] == ROOMS_OF[8][:4]
        assert max(plan.distance[CENTRE]) <= 5


@pytest.mark.rules(
    "setup.mall",
    "setup.courtyard",
    "setup.humans",
    "setup.objectives",
    "setup.decks",
    "setup.tokens",
    "setup.first",
    "auto.setup",
)
def test_a_team_game_is_set_up():
    game = begun(3)
    state, mall = state_of(game), mall_of(game)
    assert sorted(mall.plan.symbols[:8]) == sorted(parts.SYMBOLS * 2)
    assert mall.zombies == set(ENTRANCES) and mall.supply == 10
    assert (mall.barricade, mall.survivors, len(set(mall.objectives))) == (2, 2, 3)
    assert {(each.room, each.wounds, each.ammo) for each in mall.humans} == {(CENTRE, 0, 9)}
    assert (len(state.search), len(state.supply), len(state.roles)) == (24, 8, 10)
    assert [len(spots) for spots in mall.plan.spots.values()] == [4, 4, 8]
    assert len(mall.plan.rooms_with("supplies")) == len(mall.plan.passages) == 2
    assert (game.prompt.seat, len(mall.horde), mall.turns_left) == (0, 1, 27)


@pytest.mark.rules("setup.sequence")
@pytest.mark.parametrize("mode", parts.MODES)
def test_the_zombies_card_comes_first_then_the_humans_and_only_then_the_objectives(mode):
    players = parts.MODES[mode].players[-1]
    game = znb.new_game(GAME, players, seed=2, mode=mode, objectives=["army"])
    mall, asked = mall_of(game), []
    while game.prompt.rule in ("setup.zombie", "setup.humans"):
        asked.append((game.prompt.rule, game.prompt.seat, len(mall.horde)))
        assert not mall.objectives and "Army" not in game.describe(game.prompt.seat)
        game.rules.check(game.history().snapshot.state, game.setup)
        game.play(game.prompt.options[0])
    zombie = [("setup.zombie", players - 1, 0)] * parts.MODES[mode].zombie_player
    assert asked == zombie + [("setup.humans", human.seat, 1) for human in mall.humans]
    assert len(mall.objectives) == 3


def test_a_human_keeps_one_of_three_cards():
    game = znb.new_game(GAME, 2, seed=1)
    assert len(ids(game)) == 3
    kept = ids(game)[1]
    game.play(kept)
    assert f"keep:{me(game).role}" == kept and kept not in ids(game)


@pytest.mark.rules("setup.zombie", "setup.hand")
def test_the_zombie_player_deals_from_eight_cards_that_nobody_else_sees():
    game = begun(5)
    state = state_of(game)
    assert (mall_of(game).mode, mall_of(game).horde[0].marker) == ("coop-vs-zombie", 1)
    assert (len(state.hand), list(state.dealt), len(state.search)) == (4, [0, 1, 2, 3], 16)
    assert dict(game.view(4).dealt) == state.dealt
    assert not game.view(0).dealt and not game.view(0).hand and game.view(0).held == 4
    assert "That card" not in str(game.events(0)) and "That card" in str(game.events(4))


@pytest.mark.parametrize(
    ("level", "survivors"), [("easy", 3), ("normal", 2), ("hard", 1), ("epic", 0)]
)
def test_difficulty_sets_the_survivors(level, survivors):
    assert mall_of(begun(2, difficulty=level)).survivors == survivors


@pytest.mark.rules("competitive.setup", "competitive.details")
@pytest.mark.parametrize(("players", "each"), [(2, 2), (3, 1), (4, 1)])
def test_in_a_race_each_human_has_survivors_and_progress_of_their_own(players, each):
    mall = mall_of(begun(players, mode="competitive"))
    assert [human.survivors for human in mall.humans] == [each] * players
    assert Counter(quest.owner for quest in mall.quests) == dict.fromkeys(range(players), 3)
    assert mall.plan.faces[8].source == "house" and not mall.survivors


@pytest.mark.rules("solo.two")
def test_a_lone_player_alternates_between_two_humans():
    game, order = begun(1), []
    while len(order) < 3:
        if order[-1:] != [mall_of(game).playing]:
            order.append(mall_of(game).playing)
        assert game.prompt.seat == 0
        game.play(game.prompt.options[0])
    assert order == [0, 1, 0]


@pytest.mark.parametrize(
    ("mode", "players", "seat", "words"),
    [
        ("solo", 1, 0, "^With your two humans, complete all three objectives"),
        ("coop", 2, 1, "^As a team, complete all three objectives"),
        ("coop", 2, None, "^As a team"),
        ("competitive", 2, 1, "be the first to complete"),
        ("coop-vs-zombie", 3, 0, "^As a team"),
        ("coop-vs-zombie", 3, 2, "^You play the zombies.*The humans must"),
        ("coop-vs-zombie", 3, None, "^The humans must.*Green plays the zombies"),
        ("competitive-vs-zombie", 3, 1, "be the first to complete"),
        ("competitive-vs-zombie", 3, 2, "^You play the zombies.*race each other"),
    ],
)
def test_the_goal_is_that_of_the_mode_and_the_side(mode, players, seat, words):
    game = znb.new_game(GAME, players, mode=mode)
    assert re.search(words, game.rules.goal(game.view(seat)))


def test_objectives_can_be_chosen():
    assert mall_of(begun(objectives=["army", "cure"])).objectives[:2] == ("cure", "army")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 5, "mode": "coop"}, "'coop-vs-zombie' or 'competitive-vs-zombie'"),
        ({"players": 2, "mode": "solo"}, "not for 2 players"),
        ({"players": 3, "mode": "competitive", "difficulty": "epic"}, "difficulty is for"),
        ({"objectives": ["cdc", "cure", "army", "source"]}, "three at most"),
        ({"difficulty": "nightmare"}, "'easy'"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, words):
    with pytest.raises(znb.ZombieError, match=words):
        znb.new_game(GAME, **options)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("barricade", 7),
        ("zombies", {CENTRE}),
        ("playing", 5),
        ("discarded", ("axe-sun",)),
        ("horde", ()),
        ("objectives", ("cure",)),
        ("stores", ("crafts",) * 8),
        ("turns_taken", 3),
    ],
)
def test_an_impossible_position_is_noticed(field, value):
    game = begun(2)
    game.rules.check(state_of(game), game.setup)
    setattr(mall_of(game), field, value)
    with pytest.raises(znb.ZombieError, match="impossible"):
        game.rules.check(state_of(game), game.setup)
