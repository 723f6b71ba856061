import pytest

from tests.games.kit import cited, ids, refused, state_of
from tests.games.zombie_plague.positions import (
    AWAY,
    SEARCHES,
    E,
    N,
    S,
    W,
    game_at,
    horde_at,
    play,
)
from zombie_nb.games.zombie_plague.content.layout import CELLAR_ENTRY, OUTER, SPOTS

DONE = {"searched": SEARCHES}
ALL_BUT_FRONT = set(OUTER) - {"front-door"}
AT_FRONT = (7, 8, N)


def last_barricade(humans=(), zombies=(), **details):
    details = {"first": DONE, "barricades": ALL_BUT_FRONT} | details
    game = game_at([AT_FRONT, *humans], zombies, **details)
    game.play("barricade")
    return game


@pytest.mark.rules("win.house", "win.together")
def test_the_house_needs_every_condition_at_once():
    result = last_barricade([(9, 16, N)], [(17, 17, N)], players=4).result
    assert (result.ending, result.winners) == ("house", (0, 1))
    assert not last_barricade([(17, 17, N)]).result, "the garage is not the house"
    assert not last_barricade([], [(3, 13, N)]).result
    assert not last_barricade(first={"searched": SEARCHES[1:]}).result
    assert not last_barricade(barricades=ALL_BUT_FRONT - {"study-window"}).result
    assert not last_barricade(cellar="study").result, "the cellar is still to be searched"


def test_the_last_kill_wins_too():
    details = {"first": DONE, "barricades": OUTER, "cards": {0: "bat"}, "dice": [5]}
    game = game_at([(8, 9, N)], [(8, 8, S)], **details)
    play(game, "attack")
    assert game.result.ending == "house"


@pytest.mark.rules("win.cellar")
def test_the_cellar_wins_whatever_is_upstairs():
    def sealed(zombies, searched):
        humans = [(*CELLAR_ENTRY, E), (23, 3, N)]
        game = game_at(humans, zombies, cellar="kitchen", first={"searched": searched})
        game.play("barricade")
        return game.result

    assert sealed([(9, 9, N)], tuple(SPOTS)).ending == "cellar"
    assert not sealed([(23, 5, N)], tuple(SPOTS))
    assert not sealed([], SEARCHES)


@pytest.mark.rules("win.cellar-garage")
def test_a_cellar_under_the_garage_must_be_shut_to_count_as_the_house():
    details = {"cellar": "garage", "first": {"searched": tuple(SPOTS)}}
    assert last_barricade(**details).result.ending == "house"
    assert not last_barricade([(23, 3, N)], **details).result
    shut = {*ALL_BUT_FRONT, "cellar-door"}
    assert last_barricade([(23, 3, N)], barricades=shut, **details).result.ending == "house"


@pytest.mark.rules("win.car", "card.car-keys")
def test_the_key_holder_starts_the_car_on_a_six():
    assert refused(game_at([(15, 7, E)]), "get-in") == "win.car"
    assert refused(game_at(["car", AWAY], cards={0: "car-keys"}), "start-car") == "win.car"
    assert refused(game_at(["car", "car"], cards={1: "car-keys"}), "start-car") == "win.car"
    game = game_at([(19, 7, W), "car"], cards={0: "car-keys"}, dice=[5, 6])
    assert play(game, "get-in start-car").ap == 2
    play(game, "start-car")
    assert (game.result.ending, game.result.winners) == ("car", (0,))


@pytest.mark.rules("win.car-doors")
def test_the_cars_doors():
    cards = {0: "rifle car-keys"}
    assert refused(game_at([(15, 7, N)], cards=cards), "get-in") == "win.car-doors"
    game = game_at(["car"], [(15, 7, E)], cards=cards)
    for id in "attack", "get-out:west", "discard:car-keys":
        assert refused(game, id) == "win.car-doors"
    state = play(game, "get-out:east")
    assert (state.humans[0].pose, state.ap) == (((19, 7), E), 3)
    assert "zombie:1:bite" not in ids(horde_at(["car"], [(15, 7, E)], cards=cards))


@pytest.mark.rules("win.car-swarm", "win.car-swarm-when")
def test_the_fourth_zombie_at_a_car_door_turns_everyone_inside():
    zombies = [(15, 7, E), (14, 7, E), (14, 8, N), (14, 10, N)]
    game = horde_at(["car", "car", AWAY], zombies, cards={0: "car-keys"})
    assert len(state_of(game).living()) == 3
    state = play(game, "zombie:4:forward")
    assert [human.fate for human in state.humans[:3]] == ["turned", "turned", "alive"]
    assert len(state.figures()) == 7
    game = game_at([(19, 7, W)], [*zombies[:3], (14, 9, N)], cards={0: "car-keys"})
    assert play(game, "get-in").humans[0].fate == "alive"
    play(game, "end")
    assert game.result.ending == "zombies"


@pytest.mark.rules("win.zombies")
def test_the_zombies_win_with_the_last_human():
    game = horde_at([(20, 12, N)], [(20, 11, S)], dice=[6, 1])
    play(game, "zombie:1:bite")
    assert (game.result.ending, game.result.winners) == ("zombies", (1,))
    assert game_at([(20, 12, N)], [(20, 11, S)], dice=[6, 1], stage="shamble").result.winners == ()


@pytest.mark.rules("win.stalemate")
def test_the_last_round_ends_in_a_draw():
    game = game_at([(9, 9, N)], options={"rounds": 2})
    play(game, "end")
    assert not game.result
    play(game, "end")
    assert (game.result.ending, game.result.winners) == ("stalemate", ())


@pytest.mark.rules("variant.short")
def test_the_short_game_is_won_in_one_room():
    def sealed(other, zombies=(), short=True):
        details = {"first": DONE, "barricades": ["patio-door"], "options": {"short": short}}
        game = game_at([(8, 14, W), other], zombies, **details)
        game.play("barricade")
        return game.result

    assert sealed((9, 16, N)).ending == "room"
    assert not sealed((9, 16, N), short=False)
    assert not sealed((9, 9, N))
    assert not sealed((9, 16, N), [(9, 9, N)])


def later(dice, rise=False, **details):
    options = {"aftermath": True, "rise": rise, "zombies": "auto"}
    humans = [(7, 9, N), (7, 11, N)]
    return last_barricade(humans, [(7, 6, S)], players=3, options=options, dice=dice, **details)


@pytest.mark.rules("variant.aftermath", "variant.aftermath-fights")
def test_28_days_later_the_last_alive_wins():
    game = later([4, 5, 6, 6], cards={2: "pistol"})
    assert (game.result, state_of(game).zombies) == (None, [])
    assert refused(game, "unbarricade") == "variant.aftermath"
    play(game, "end")
    assert refused(game, "attack") == "variant.aftermath"
    state = play(game, "end attack")
    assert [human.fate for human in state.humans] == ["alive", "dead", "alive"]
    play(game, "attack")
    assert (game.result.ending, game.result.winners) == ("last-alive", (2,))


@pytest.mark.parametrize(("roll", "fate"), [(1, "turned"), (2, "dead")])
def test_the_killed_may_rise_and_move_themselves(roll, fate):
    game = later([4, 5, 6, roll, 2, 2], rise=True, cards={2: "pistol"})
    state = play(game, "end end attack end")
    assert (state.humans[1].fate, len(state.zombies)) == (fate, fate == "turned")
    assert game.prompt.rule == "human.points"
    assert ("zombie.bite" in cited(game)) == (fate == "turned")


def test_a_lone_survivor_wins_at_once():
    assert last_barricade(options={"aftermath": True}).result.ending == "last-alive"


@pytest.mark.rules("variant.aftermath-events")
def test_searching_goes_on_without_zombies():
    draws = ["smash", "surprise", "dead-resident", "bat"]
    game = game_at([(3, 8, W), (9, 9, N)], barricades=OUTER, sealed=OUTER, draws=draws)
    state = play(game, "search")
    assert (len(state.barricades), state.zombies, state.humans[0].cards) == (8, [], ("bat",))


def test_a_win_in_the_zombies_turn_stops_them_all():
    details = {"first": DONE, "barricades": OUTER, "options": {"aftermath": True}, "dice": [6, 1]}
    humans = [(9, 9, N), (4, 10, N), (20, 12, N)]
    game = game_at(humans, [(20, 11, S), (8, 3, S)], stage="shamble", **details)
    assert state_of(game).sealed
    assert "zombie.auto" not in cited(game)


def test_the_last_zombie_walking_out_of_the_house_wins_the_short_game_at_once():
    game = game_at(
        [(10, 16, N)],
        [(7, 8, N)],
        players=2,
        stage="shamble",
        options={"short": True},
        barricades=["bedroom-door", "patio-door"],
        first={"searched": SEARCHES},
    )
    game.play("zombie:1:forward")
    assert game.result.ending == "room"
