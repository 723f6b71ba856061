from random import Random

import pytest

from tests.games.kit import ids, refused, state_after, state_of
from tests.games.zombie_plague.positions import (
    AWAY,
    SEARCHES,
    E,
    N,
    S,
    W,
    game_at,
    horde,
    horde_at,
    play,
    position,
    start,
)
from zombie_nb.engine.plain import clone
from zombie_nb.games.zombie_plague.content import layout
from zombie_nb.games.zombie_plague.content.layout import OUTER, SIDES
from zombie_nb.games.zombie_plague.content.scents import Scent
from zombie_nb.games.zombie_plague.guide.positions import make_zombie
from zombie_nb.kit.grid.paths import steps_from

MOB = [(7, 7, S), (7, 6, S), (8, 6, W), (8, 5, N)]
FAR_OFF = [(column, 24, N) for column in (3, 4, 5, 6, 7, 9, 10, 11)]


@pytest.mark.rules("zombie.spawn", "zombie.points")
def test_two_spawn_and_act_at_once():
    game = game_at([(14, 10, N)], players=2, stage="direction", dice=[1])
    assert refused(game, "place:5,2:south") == "zombie.spawn"
    state = play(game, "place:5,1:south place:6,1:east zombie:1:forward zombie:1:left")
    assert horde(state) == [(5, 2, E), (6, 1, E)]
    assert refused(game, "zombie:1:forward") == "zombie.points"


@pytest.mark.rules("zombie.cap")
def test_none_spawn_past_the_cap_and_none_are_removed():
    assert len(state_of(game_at([(14, 10, N)], FAR_OFF, stage="direction")).zombies) == 8


@pytest.mark.rules("zombie.spawn-room")
def test_extra_zombies_do_not_count_and_one_short_brings_one():
    state = position([(14, 10, N)], FAR_OFF[:5], stage="direction")
    state.zombies[0].origin, state.zombies[1].origin = "turned", "surprise"
    assert len(state_of(start(state)).zombies) == 6


@pytest.mark.rules("zombie.spawn-room")
def test_a_crowded_edge_takes_as_many_as_fit():
    state = position([(14, 10, N)], [(*at, S) for at in SIDES[N][1:]], stage="direction")
    for zombie in state.zombies:
        zombie.origin = "dead-resident"
    assert len(state_of(start(state, dice=[1])).zombies) == 20


@pytest.mark.rules("zombie.points", "zombie.details")
def test_what_stops_a_zombie():
    game = horde_at([AWAY], [(8, 7, S), (14, 4, N), (14, 5, N), (3, 7, S)])
    assert refused(game, "zombie:1:forward") == refused(game, "zombie:2:forward") == "zombie.points"
    assert refused(game, "zombie:3:forward") == refused(game, "zombie:3:back") == "zombie.details"
    assert horde(play(game, "zombie:4:forward zombie:4:forward"))[3] == (3, 9, S)


@pytest.mark.rules("zombie.break")
def test_four_in_any_shape_break_a_barricade():
    door = {"barricades": ["front-door"]}
    state = play(horde_at([AWAY], MOB, **door), "zombie:1:forward")
    assert (state.barricades, state.zombies[0].at) == ((), (7, 8))
    for humans, zombies in (
        ([AWAY], MOB[:3]),
        ([AWAY], [*MOB[:3], (9, 5, N)]),
        ([AWAY], [(7, 7, S), (8, 7, S), (8, 8, S), (8, 9, S)]),  # a wall parts them
        ([(7, 8, E)], MOB),
    ):
        assert refused(horde_at(humans, zombies, **door), "zombie:1:forward") == "zombie.break"


def bitten(dice, cards="", facing=E, others=(), **details):
    humans = [(20, 12, facing), (1, 22, N), *others]
    game = horde_at(humans, [(20, 11, S)], dice=dice, cards={0: cards}, **details)
    game.play("zombie:1:bite")
    return game


def victim(game):
    human = state_of(game).humans[0]
    return human.at, human.wounds, human.fate


@pytest.mark.rules("zombie.bite", "zombie.infection")
def test_a_bite_knocks_back_and_wounds():
    assert victim(bitten([4])) == ((20, 12), 0, "alive")
    game = bitten([5, 2])
    assert victim(game) == ((20, 13), 1, "alive")
    assert refused(game, "zombie:1:bite") == "zombie.bite"
    assert play(game, "end").ap == 3


@pytest.mark.rules("zombie.bite-blocked")
def test_a_bite_counts_with_no_room_to_fall():
    assert victim(bitten([6, 6], others=[(20, 13, N)])) == ((20, 12), 1, "alive")


@pytest.mark.rules("zombie.turned")
@pytest.mark.parametrize(("roll", "wounds"), [(1, 0), (6, 3)])
def test_a_one_or_a_fourth_wound_turns(roll, wounds):
    state = state_of(bitten([5, roll], first={"wounds": wounds}))
    assert (state.humans[0].fate, horde(state)[1], state.zombies[1].ap) == (
        "turned",
        (20, 13, E),
        0,
    )


@pytest.mark.rules("zombie.turned", "win.sides")
def test_a_player_with_no_human_plays_on_as_the_zombie():
    details = {"players": 3, "options": {"zombies": "auto"}, "stage": "shamble"}
    game = game_at([(20, 12, S), (20, 14, N)], [(20, 11, S)], dice=[6, 1, 4, 6, 1], **details)
    play(game, "end")
    assert (game.prompt.seat, game.prompt.rule) == (0, "zombie.points")
    assert refused(game, "zombie:1:left") == "zombie.turned"
    play(game, "zombie:2:bite")
    assert (game.result.ending, game.result.winners) == ("zombies", (0,))


@pytest.mark.rules("zombie.turned")
@pytest.mark.parametrize(("earlier", "last"), [(0, 1), (1, 0)])
@pytest.mark.parametrize("players", [3, 2])
def test_humans_who_turned_earlier_stay_with_the_zombie_side(players, earlier, last):
    details = {"players": players, "options": {"zombies": "player" if players == 3 else "auto"}}
    state = position([(20, 12, S), (20, 20, N), (3, 2, N), (5, 2, N)], stage="ready", **details)
    make_zombie(state, earlier)
    state.turn, state.humans[last].feverish = last, True
    game = start(state, **details, dice=[1, 3])
    play(game, "end end" + " auto auto" * (players == 3))
    assert game.prompt.seat == 0
    assert {option.value[0] for option in game.prompt.options} == {0, 2}
    assert refused(game, "zombie:1:left") == "zombie.turned"
    stood = horde(state_of(game))[0]
    play(game, "end")
    if players == 3:
        assert (game.prompt.seat, "zombie:1:left" in ids(game)) == (2, True)
    else:
        assert horde(state_of(game))[0] != stood


def test_a_player_whose_last_human_is_killed_takes_over_no_zombie():
    humans = [(3, 2, N), (17, 11, S), (16, 10, S), (5, 2, N)]
    state = position(humans, [(16, 12, N)], players=3, cards={2: "shotgun"}, turn=2)
    make_zombie(state, 0)
    game = start(state, 3, dice=[6, 3])
    state = play(game, "attack end end auto auto")
    assert (state.humans[1].fate, state.converts, game.prompt.seat) == ("dead", (), 2)
    assert game.rules.status(game.view()).seats[0].out


@pytest.mark.rules("card.med-pak")
def test_a_med_pak_cancels_the_bite():
    game = bitten([6], "med-pak")
    assert game.prompt.seat == 0
    assert play(game, "use:med-pak").discards == ("med-pak",)
    assert victim(game) == ((20, 12), 0, "alive")
    game = bitten([6, 3], "med-pak")
    assert play(game, "keep").humans[0].wounds == 1


@pytest.mark.rules("card.first-aid-kit", "card.first-aid-fever")
@pytest.mark.parametrize(("roll", "fate"), [(1, "turned"), (2, "alive")])
def test_a_first_aid_kit_puts_off_the_turning(roll, fate):
    game = bitten([6, 1, roll], "first-aid-kit")
    assert victim(game) == ((20, 13), 0, "alive")
    assert play(game, "end").humans[0].fate == fate


@pytest.mark.rules("card.chainmail")
def test_chainmail_stops_a_five():
    assert victim(bitten([5], "chainmail"))[1] == 0
    assert victim(bitten([6, 2], "chainmail"))[1] == 1


@pytest.mark.rules("card.riot-shield")
def test_the_riot_shield_guards_only_the_front():
    assert victim(bitten([6, 3], "riot-shield", N))[1] == 0
    assert victim(bitten([6, 2, 2], "riot-shield", N))[1] == 1
    assert victim(bitten([6, 3], "riot-shield", E))[1] == 1


@pytest.mark.rules("zombie.hunger")
def test_a_person_may_leave_zombies_standing_or_let_them_hunt():
    zombies = [(20, 5, S), (20, 20, N)]
    assert horde(play(horde_at([(20, 12, N)], zombies), "end")) == zombies
    state = play(horde_at([(20, 12, N)], zombies), "zombie:1:left auto")
    assert horde(state) == [(20, 5, S), (20, 18, N)]


def after_turns(count, humans, zombies, **details):
    state = position(humans, zombies, stage="shamble", **details)
    for _ in range(count):
        state.stage = "shamble"
        for zombie in state.zombies:
            zombie.ap = 2
        state = clone(state_of(start(state, dice=[2] * 40)))
    return state


@pytest.mark.rules("zombie.auto")
def test_automatic_zombies_spawn_nearest_and_take_the_cheapest_way():
    game = game_at([(12, 4, N)], stage="direction", dice=[5, 2])
    assert horde(state_after(game, "zombie.spawn", 1)) == [(12, 1, S)]
    # The window straight ahead is barricaded, so the way is by the one beside it.
    state = after_turns(3, [(4, 9, N)], [(3, 7, S)], barricades=["kitchen-west"])
    assert horde(state) == [(4, 8, S)]


def test_automatic_zombies_surround_rather_than_queue():
    state = after_turns(4, [(17, 12, N)], [(17, 11, S), (17, 10, S), (16, 10, S)])
    assert {zombie.at for zombie in state.zombies} == {(17, 11), (16, 12), (18, 12)}


def test_with_no_path_they_gather_at_a_barricade_and_break_it():
    zombies = [(14, 12, W), (16, 12, W), (17, 12, W), (19, 12, W)]
    assert "side-door" not in after_turns(3, [(3, 16, N)], zombies, barricades=OUTER).barricades
    assert len(after_turns(3, [(3, 16, N)], zombies[:3], barricades=OUTER).barricades) == 8


def test_with_everyone_in_the_car_they_gather_at_its_door():
    state = after_turns(4, ["car"], [(12, 4, S)], cards={0: "car-keys"}, barricades=["living-east"])
    assert state.zombies[0].at == (15, 7)


@pytest.mark.parametrize("seed", range(10))
def test_scents_agree_with_a_plain_search(seed):
    luck = Random(seed)
    ways = layout.ways_for(luck.choice(SEARCHES[:-1]), tuple(luck.sample(OUTER, seed % 9)))
    poses = sorted(ways.shambles_from)
    goals, barred = tuple(luck.sample(poses, 3)), frozenset(luck.sample(sorted(layout.GROUND), 15))
    plain = steps_from(
        (pose for pose in goals if pose[0] not in barred),
        lambda pose: [each for each in ways.shambles_from[pose] if each[0] not in barred],
    )
    scent = Scent(ways, goals).avoiding(barred)
    luck.shuffle(poses)  # the search goes only as far as each question needs
    assert [scent.ap(*pose) for pose in poses] == [plain.get(pose) for pose in poses]
    taken, *free = luck.sample(sorted({square for square, _ in plain}), 4)
    nearest = min(((at, facing) for at in free for facing in range(4)), key=plain.get)
    assert Scent(ways, goals, barred).nearest((taken, *free), {taken}) == nearest
