from random import Random

import pytest

from tests.games.kit import ids, refused, state_after, state_of
from tests.games.zombie_plague.positions import (
    E,
    N,
    S,
    W,
    game_at,
    horde,
    horde_at,
    placed,
    play,
    position,
)
from zombie_nb.games.zombie_plague.content import layout
from zombie_nb.games.zombie_plague.content.layout import OUTER, SIDES
from zombie_nb.games.zombie_plague.content.scents import Scent
from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.positions.position import Position

MOB = [(7, 7, S), (7, 6, S), (8, 6, W), (8, 5, N)]
FAR_OFF = [(column, 24, N) for column in (3, 4, 5, 6, 7, 9, 10, 11)]
ARRIVALS = "phase = Zombies arrive; (14, 10): Ada"


@pytest.mark.rules("zombie.spawn", "zombie.points")
def test_two_spawn_and_act_at_once():
    game = game_at(ARRIVALS, 2, dice=[1])
    assert refused(game, "place:5,2:south") == "zombie.spawn"
    state = play(game, "place:5,1:south place:6,1:east zombie:1:forward zombie:1:left")
    assert horde(state) == [(5, 2, E), (6, 1, E)]
    assert refused(game, "zombie:1:forward") == "zombie.points"


@pytest.mark.rules("zombie.cap")
def test_none_spawn_past_the_cap_and_none_are_removed():
    assert len(state_of(game_at(f"{ARRIVALS}; {placed('zombie', *FAR_OFF)}")).zombies) == 8


@pytest.mark.rules("zombie.spawn-room")
def test_extra_zombies_do_not_count_and_one_short_brings_one():
    extra = "zombie 1: was = Ben; zombie 2: origin = Surprise!"
    game = game_at(f"{ARRIVALS}; {placed('zombie', *FAR_OFF[:5])}; {extra}")
    assert len(state_of(game).zombies) == 6


@pytest.mark.rules("zombie.spawn-room")
def test_a_crowded_edge_takes_as_many_as_fit():
    here = position(ARRIVALS)
    for at in SIDES[N][1:]:
        here = here.put("zombie", at, facing="south", origin="Dead Resident")
    assert len(state_of(here.game(seed=1, rolls=[1])).zombies) == 20


@pytest.mark.rules("zombie.points", "zombie.details")
def test_what_stops_a_zombie():
    game = horde_at(
        "(20, 24): Ada; (8, 7): zombie (facing = south); (14, 4): zombie; (14, 5): zombie; "
        "(3, 7): zombie (facing = south)"
    )
    assert refused(game, "zombie:1:forward") == refused(game, "zombie:2:forward") == "zombie.points"
    assert refused(game, "zombie:3:forward") == refused(game, "zombie:3:back") == "zombie.details"
    assert horde(play(game, "zombie:4:forward zombie:4:forward"))[3] == (3, 9, S)


@pytest.mark.rules("zombie.break")
def test_four_in_any_shape_break_a_barricade():
    def at_the_door(ada, zombies):
        return horde_at(f"{ada}; {placed('zombie', *zombies)}; front door: barricade")

    away = "(20, 24): Ada"
    state = play(at_the_door(away, MOB), "zombie:1:forward")
    assert (state.barricades, state.zombies[0].at) == ((), (7, 8))
    for ada, zombies in (
        (away, MOB[:3]),
        (away, [*MOB[:3], (9, 5, N)]),
        (away, [(7, 7, S), (8, 7, S), (8, 8, S), (8, 9, S)]),  # a wall parts them
        ("(7, 8): Ada (facing = east)", MOB),
    ):
        assert refused(at_the_door(ada, zombies), "zombie:1:forward") == "zombie.break"


def bitten(dice, more=""):
    figures = "(20, 12): Ada (facing = east); (1, 22): Ben; (20, 11): zombie (facing = south)"
    game = horde_at(f"{figures}; {more}", dice=dice)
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
    assert victim(bitten([6, 6], "(20, 13): Cleo")) == ((20, 12), 1, "alive")


@pytest.mark.rules("zombie.turned")
@pytest.mark.parametrize(("roll", "wounds"), [(1, 0), (6, 3)])
def test_a_one_or_a_fourth_wound_turns(roll, wounds):
    state = state_of(bitten([5, roll], f"Ada: wounds = {wounds}"))
    assert (state.humans[0].fate, horde(state)[1], state.zombies[1].ap) == (
        "turned",
        (20, 13, E),
        0,
    )


@pytest.mark.rules("zombie.turned", "win.sides")
def test_a_player_with_no_human_plays_on_as_the_zombie():
    figures = "(20, 12): Red (facing = south); (20, 14): Blue; (20, 11): zombie (facing = south)"
    game = game_at(f"phase = Zombies move; {figures}", 3, dice=[6, 1, 4, 6, 1], zombies="auto")
    play(game, "end")
    assert (game.prompt.seat, game.prompt.rule) == (0, "zombie.points")
    assert refused(game, "zombie:1:left") == "zombie.turned"
    play(game, "zombie:2:bite")
    assert (game.result.ending, game.result.winners) == ("zombies", (0,))


@pytest.mark.rules("zombie.turned")
@pytest.mark.parametrize(("earlier", "last"), [("Ada", "Ben"), ("Ben", "Ada")])
@pytest.mark.parametrize("players", [3, 2])
def test_humans_who_turned_earlier_stay_with_the_zombie_side(players, earlier, last):
    humans = "(20, 12): Ada (facing = south); (20, 20): Ben; (3, 2): Cleo; (5, 2): Dev"
    text = f"{humans}; {earlier}: fate = turned; {last}: fever; turn = {last}"
    game = game_at(text, players, dice=[1, 3], zombies="player" if players == 3 else "auto")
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
    text = """
        turn = Cleo
        (16, 10): Cleo (facing = south); Cleo: Shotgun; (17, 11): Ben (facing = south); (5, 2): Dev
        (16, 12): zombie; (3, 2): zombie (was = Ada)
    """
    game = game_at(text, 3, dice=[6, 3])
    state = play(game, "attack end end auto auto")
    assert (state.humans[1].fate, state.converts, game.prompt.seat) == ("dead", (), 2)
    assert game.rules.status(game.view()).seats[0].out


@pytest.mark.rules("card.med-pak")
def test_a_med_pak_cancels_the_bite():
    game = bitten([6], "Ada: Med Pak")
    assert game.prompt.seat == 0
    assert play(game, "use:med-pak").discards == ("med-pak",)
    assert victim(game) == ((20, 12), 0, "alive")
    game = bitten([6, 3], "Ada: Med Pak")
    assert play(game, "keep").humans[0].wounds == 1


@pytest.mark.rules("card.first-aid-kit", "card.first-aid-fever")
@pytest.mark.parametrize(("roll", "fate"), [(1, "turned"), (2, "alive")])
def test_a_first_aid_kit_puts_off_the_turning(roll, fate):
    game = bitten([6, 1, roll], "Ada: First Aid Kit")
    assert victim(game) == ((20, 13), 0, "alive")
    assert play(game, "end").humans[0].fate == fate


@pytest.mark.rules("card.chainmail")
def test_chainmail_stops_a_five():
    assert victim(bitten([5], "Ada: Chainmail Suit"))[1] == 0
    assert victim(bitten([6, 2], "Ada: Chainmail Suit"))[1] == 1


@pytest.mark.rules("card.riot-shield")
def test_the_riot_shield_guards_only_the_front():
    assert victim(bitten([6, 3], "Ada: Riot Shield, facing = north"))[1] == 0
    assert victim(bitten([6, 2, 2], "Ada: Riot Shield, facing = north"))[1] == 1
    assert victim(bitten([6, 3], "Ada: Riot Shield"))[1] == 1


@pytest.mark.rules("zombie.hunger")
def test_a_person_may_leave_zombies_standing_or_let_them_hunt():
    zombies = [(20, 5, S), (20, 20, N)]
    assert horde(play(horde_at(f"(20, 12): Ada; {placed('zombie', *zombies)}"), "end")) == zombies
    state = play(horde_at(f"(20, 12): Ada; {placed('zombie', *zombies)}"), "zombie:1:left auto")
    assert horde(state) == [(20, 5, S), (20, 18, N)]


def after_turns(count, text):
    """The zombies move that often, and every bite misses."""
    here = position(text)
    for _ in range(count):
        game = here.set(phase="Zombies move").game(seed=1, rolls=[2] * 40)
        here = Position(here.box, here.setup, state_of(game))
    return here.state


@pytest.mark.rules("zombie.auto")
def test_automatic_zombies_spawn_nearest_and_take_the_cheapest_way():
    game = game_at("phase = Zombies arrive; (12, 4): Ada", dice=[5, 2])
    assert horde(state_after(game, "zombie.spawn", 1)) == [(12, 1, S)]
    # The window straight ahead is barricaded, so the way is by the one beside it.
    state = after_turns(
        3, "(4, 9): Ada; (3, 7): zombie (facing = south); west kitchen window: barricade"
    )
    assert horde(state) == [(4, 8, S)]


def test_automatic_zombies_surround_rather_than_queue():
    queue = placed("zombie", (17, 11, S), (17, 10, S), (16, 10, S))
    state = after_turns(4, f"(17, 12): Ada; {queue}")
    assert {zombie.at for zombie in state.zombies} == {(17, 11), (16, 12), (18, 12)}


def test_with_no_path_they_gather_at_a_barricade_and_break_it():
    zombies = [f"({column}, 12): zombie (facing = west)" for column in (14, 16, 17, 19)]
    three = "; ".join(["(3, 16): Ada; house barricaded", *zombies[:3]])
    assert "side-door" not in after_turns(3, f"{three}; {zombies[3]}").barricades
    assert len(after_turns(3, three).barricades) == 8


def test_with_everyone_in_the_car_they_gather_at_its_door():
    ada = "car: Ada; Ada: Car Keys; east living room window: barricade"
    state = after_turns(4, f"{ada}; (12, 4): zombie (facing = south)")
    assert state.zombies[0].at == (15, 7)


@pytest.mark.parametrize("seed", range(10))
def test_scents_agree_with_a_plain_search(seed):
    luck = Random(seed)
    ways = layout.ways_for(luck.choice(layout.CELLAR_SITES), tuple(luck.sample(OUTER, seed % 9)))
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
