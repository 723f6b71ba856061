import pytest

import zombie_nb as znb
from tests.games.kit import refused, state_of
from tests.games.zombie_plague.positions import (
    N,
    S,
    W,
    game_at,
    horde,
    play,
    position,
)
from tests.ui.driver import Driver
from zombie_nb.games.zombie_plague.content import CONTENT, layout
from zombie_nb.games.zombie_plague.content.cards import CARDS, DECKS
from zombie_nb.games.zombie_plague.content.layout import OUTER, SIDES, SPOTS
from zombie_nb.games.zombie_plague.state import Zombie
from zombie_nb.kit.grid.paths import steps_from


@pytest.mark.rules("parts.board")
def test_the_map_is_the_published_one():
    assert (layout.COLUMNS, layout.ROWS, len(OUTER)) == (20, 24, 8)
    marked = {square for square, mark in layout.MARKS.items() if mark == "X"}
    assert marked == {spot.square for spot in SPOTS.values()}
    assert marked - layout.CELLAR == {(2, 8), (6, 13), (10, 14), (2, 16), (18, 20), (17, 5)}
    assert not layout.FLOOR.joins((9, 14), (10, 14))
    assert set(layout.SEALABLE) == {"bedroom", "study"}


def test_eight_barricades_seal_the_house_and_seven_do_not():
    def leaks(barricades):
        reached = steps_from([(1, 1)], layout.ways_for("", tuple(barricades)).beside)
        return bool(layout.HOUSE & reached.keys())

    assert not leaks(OUTER)
    assert all(leaks(set(OUTER) - {missing}) for missing in OUTER)


@pytest.mark.rules("parts.deck", "parts.copies")
def test_two_decks_of_40_come_from_a_pool_of_67():
    pool = {id: card["copies"]["box"] for id, card in CONTENT["cards"].items()}
    assert sum(pool.values()) == 67
    for deck in DECKS.values():
        assert sum(deck.values()) == 40
        assert deck["cellar"] == deck["car-keys"] == 1
        assert all(copies <= pool[id] for id, copies in deck.items())
    strong = {"flamethrower", "chainmail", "assault-rifle", "riot-shield", "molotov"}
    assert not strong & DECKS["realistic"].keys()
    assert DECKS["standard"].keys() | DECKS["realistic"].keys() == CARDS.keys()


@pytest.mark.rules("parts.open-hands")
def test_every_seat_sees_every_hand():
    game = game_at("(14, 10): Ada; Ada: Pistol, Ammo", 2)
    assert all("holds Pistol and Ammo" in game.describe(seat) for seat in (0, 1, None))


@pytest.mark.rules("setup.roles")
@pytest.mark.parametrize(
    ("players", "owners"),
    [(2, [0, 0, 0, 0]), (3, [0, 0, 1, 1]), (4, [0, 1, 2]), (6, [0, 1, 2, 3, 4])],
)
def test_the_last_seat_runs_the_zombies(players, owners):
    game = znb.new_game("zombie-plague", players, seed=1)
    assert [human.seat for human in state_of(game).humans] == owners
    assert game.prompt.seat == players - 1


@pytest.mark.rules("setup.roles-auto")
@pytest.mark.parametrize(
    ("players", "owners"), [(1, [0, 0, 0, 0]), (2, [0, 0, 1, 1]), (3, [0, 1, 2]), (6, [*range(6)])]
)
def test_with_automatic_zombies_everyone_is_human(players, owners):
    game = znb.new_game("zombie-plague", players, seed=1, zombies="auto")
    asked = []
    while not state_of(game).round:
        asked.append(game.prompt.seat)
        game.play(game.prompt.options[0])
    assert asked == owners


@pytest.mark.rules("setup.place")
@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_the_humans_start_opposite_the_first_zombie(face):
    game = znb.new_game("zombie-plague", 1, dice="manual")
    game.play(face)
    assert state_of(game).zombies[0].at in SIDES[face - 1]
    poses = {option.value for option in game.prompt.options if option.path}
    assert poses == {(at, facing) for at in SIDES[(face + 1) % 4] for facing in range(4)}
    assert refused(game, "place:10,10:north") == "setup.place"
    first = game.prompt.options[0]
    game.play(first)
    assert refused(game, first) == "setup.place"


@pytest.mark.rules("setup.wild")
def test_on_a_wild_the_zombie_player_picks_the_edge():
    game = znb.new_game("zombie-plague", 2, dice="manual")
    state = play(game, "5 edge:east place:20,3:south")
    assert horde(state) == [(20, 3, S)]
    assert game.prompt.options[0].value[0] in SIDES[W]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1, "zombies": "player"}, "nobody is left to run the zombies"),
        ({"rise": True}, "aftermath=True"),
        ({"rounds": 0}, "rounds must be"),
        ({"deck": "silly"}, "deck must be"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        znb.new_game("zombie-plague", **options)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"barricades": ("chimney",)}, "on no door or window"),
        ({"discards": ("bat",)}, "not those of the deck"),
        ({"zombies": [Zombie(1, (14, 10), N)]}, "share a square"),
        ({"zombies": [Zombie(1, (2, 9), N)]}, "no open square"),
        ({"wounds": 4}, "impossible wounds"),
        ({"turn": 4}, "nobody's turn"),
        ({"ap": 9}, "9 AP"),
    ],
)
def test_a_damaged_position_is_refused(damage, cause):
    """No words say these, but a save might."""
    here = position("(14, 10): Ada")
    state = here.state
    for field, value in damage.items():
        setattr(state.active if field == "wounds" else state, field, value)
    with pytest.raises(znb.ZombieError, match=cause):
        here.box.check(state, here.setup)


def turn_order(game):
    """Place whoever is left, and see who acts in the first round."""
    while not state_of(game).round:
        game.play(game.prompt.options[0])
    acted = []
    while state_of(game).round == 1 and game.prompt.rule == "human.points":
        acted.append((state_of(game).active.name, game.prompt.seat))
        game.play("end")
    return acted


@pytest.mark.rules("setup.order", "setup.order-placing")
def test_the_humans_choose_their_order_as_they_are_placed():
    game = znb.new_game("zombie-plague", 2, seed=1, zombies="auto")
    game.play("next:3")
    assert (game.prompt.seat, refused(game, "next:1")) == (1, "setup.place")
    game.play(game.prompt.options[0])
    assert [option.label for option in game.prompt.options[-2:]] == [
        "Let Ben play second",
        "Let Cleo play second",
    ]
    game.play("next:2")
    wanted = [("Dev", 1), ("Ben", 0), ("Ada", 0), ("Cleo", 1)]
    assert turn_order(game) == wanted
    told = [event.text for event in game.events() if event.rule == "setup.order"]
    assert told[-1] == "The humans play in this order: Dev, Ben, Ada and Cleo."
    game.rules.check(state_of(game), game.setup)


def test_the_usual_order_costs_no_move():
    game = znb.new_game("zombie-plague", 1, seed=1)
    assert [name for name, _ in turn_order(game)] == ["Ada", "Ben", "Cleo", "Dev"]
    assert game.moves == 4 + 4


def test_the_table_opens_with_the_goal_of_the_side_and_the_options():
    def opening(bots, **options):
        return Driver(znb.new_game("zombie-plague", 2, seed=1, **options), bots).text("notice")

    humans, zombies = opening({1: "sensible"}), opening({0: "sensible"})
    assert "barricade yourselves in," in humans
    assert "You run the zombies" in zombies
    assert "yourselves" not in zombies
    assert "You run the zombies" not in opening({0: "sensible"}, zombies="auto")
    for seat in 0, 1:
        assert "into one room" in opening({seat: "sensible"}, short=True)
        assert "the last alive wins" in opening({seat: "sensible"}, aftermath=True)
