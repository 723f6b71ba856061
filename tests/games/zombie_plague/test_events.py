import pytest

from tests.games.kit import refused, state_after
from tests.games.zombie_plague.positions import (
    AWAY,
    E,
    N,
    game_at,
    horde,
    placed,
    play,
)
from zombie_nb.games.zombie_plague.content import layout
from zombie_nb.games.zombie_plague.content.layout import CELLAR_ENTRY, OUTER, SPOTS

LARDER = "(3, 8): Ada (facing = west)"


@pytest.mark.rules("card.surprise", "human.extra-cards")
def test_surprise_brings_a_zombie_that_is_worth_a_card():
    draws = ["surprise", "bat", "cellar"]
    game = game_at(f"{LARDER}; (4, 8): Ben; (3, 7): Cleo", draws=draws, dice=[6])
    state = play(game, "search")
    assert (horde(state), state.capped()) == ([(3, 9, N)], 0)
    state = play(game, "left attack")
    assert not state.zombies
    assert (state.cellar, state.deck.bag["cellar"]) == ("", 1), "no square was being searched"
    game = game_at(
        f"{LARDER}; (4, 8): Ben; (3, 7): Cleo", draws=["surprise", "bat", "ammo"], dice=[6]
    )
    assert play(game, "search left attack").humans[0].items == ("ammo",)


@pytest.mark.parametrize(
    ("others", "where"),
    [
        ("(3, 7): Ben", "in the kitchen"),
        ("(4, 8): Ben; (3, 9): Cleo", "outside the west kitchen window"),
    ],
)
def test_a_surprise_reads_well_indoors_and_out(others, where):
    game = game_at(f"{LARDER}; {others}", draws=["surprise", "bat"])
    play(game, "search")
    assert any(event.text.endswith(f" lurches into view {where}.") for event in game.events())


@pytest.mark.rules("card.dead-resident")
def test_the_dead_resident_needs_an_empty_room():
    game = game_at(f"{LARDER}; (9, 9): zombie", 2, draws=["dead-resident", "ammo"])
    play(game, "search")
    rooms = {layout.ROOM_AT[option.value[0]].id for option in game.prompt.options[1:]}
    assert (game.prompt.seat, rooms) == (1, {"bathroom", "bedroom", "study"})
    state = play(game, "place:4,16:east")
    assert (horde(state)[1], state.capped()) == ((4, 16, E), 1)
    crowd = [(9, 9, N), (3, 13, N), (9, 16, N), (4, 16, N)]
    game = game_at(f"{LARDER}; {placed('zombie', *crowd)}", draws=["dead-resident", "ammo"])
    assert horde(play(game, "search")) == crowd


@pytest.mark.rules("card.stench")
def test_the_stench_doubles_the_zombies_ap_for_one_turn():
    game = game_at(
        f"{LARDER}; (20, 7): zombie (facing = west)", 2, draws=["stench", "ammo"], dice=[1, 1]
    )
    assert [zombie.ap for zombie in play(game, "search end auto auto").zombies] == [4, 4, 4]
    assert {zombie.ap for zombie in play(game, "end end auto").zombies} == {2}


@pytest.mark.rules("card.smash")
def test_smash_takes_the_barricade_that_helps_the_zombies_most():
    sealed, draws = f"{LARDER}; house barricaded", ["smash", "ammo"]
    state = play(game_at(f"{sealed}; (4, 6): zombie (facing = south)", draws=draws), "search")
    assert set(OUTER) - set(state.barricades) == {"kitchen-east"}
    state = play(game_at(sealed, 2, draws=draws), "search smash:patio-door")
    assert set(OUTER) - set(state.barricades) == {"patio-door"}
    assert play(game_at(LARDER, draws=["smash", "ammo"]), "search").humans[0].items == ("ammo",)


@pytest.mark.rules("card.lucky-coincidence")
def test_luck_barricades_anywhere():
    game = game_at(LARDER, draws=["lucky-coincidence", "ammo"])
    state = play(game, "search barricade:garage-door")
    assert (state.barricades, state.ap) == (("garage-door",), 3)


@pytest.mark.rules("card.eureka")
def test_eureka_draws_two_cards_and_the_search_goes_on():
    state = play(game_at(LARDER, draws=["eureka", "ammo", "stench", "flare"]), "search")
    assert (state.humans[0].items, state.stench) == (("ammo", "flare"), True)


@pytest.mark.rules("card.false-alarm")
def test_a_false_alarm_does_nothing():
    calm = play(game_at(LARDER, draws=["false-alarm", "ammo"], deck="realistic"), "search")
    plain = play(
        game_at(f"{LARDER}; discards: False Alarm", draws=["ammo"], deck="realistic"), "search"
    )
    assert calm == plain


@pytest.mark.rules("card.cellar", "win.cellar", "parts.cellar")
@pytest.mark.parametrize("id", ["kitchen", "living-room", "bedroom", "study", "garage"])
def test_the_searched_square_becomes_the_cellar_door(id):
    at, facing = SPOTS[id].pose
    game = game_at(f"{placed('Ada', (*at, facing))}; {AWAY}", draws=["cellar", "ammo"])
    state = play(game, "search")
    assert "cellar" in state.unsearched()
    assert id not in state.unsearched()
    assert refused(game, "search") == "win.cellar"
    assert play(game, "forward").humans[0].pose == (CELLAR_ENTRY, facing)
    state = play(game, "back")
    assert (state.humans[0].at, state.ap) == (at, 1)
    assert play(game, "barricade").barricades == ("cellar-door",)


@pytest.mark.rules("win.cellar-return")
def test_at_the_boot_the_cellar_goes_back_after_the_search():
    game = game_at("(17, 4): Ada (facing = south)", draws=["cellar", "ammo"])
    state = play(game, "search")
    assert (state.cellar, state.deck.bag["cellar"], state.discards) == ("", 1, ())
    assert state_after(game, "card.ammo").deck.bag["cellar"] == 0
