import re

import pytest

import zombie_nb as znb
from tests.games.kit import refused, state_of
from tests.games.packed import packed
from tests.games.zombie_plague.positions import (
    AWAY,
    E,
    N,
    S,
    W,
    game_at,
    horde,
    horde_at,
    placed,
    play,
)
from zombie_nb.drawing import svg
from zombie_nb.drawing.shapes import Text
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.board import plan
from zombie_nb.games.zombie_plague.board.card_art import CARD_ART
from zombie_nb.games.zombie_plague.board.furniture import pieces
from zombie_nb.games.zombie_plague.content import layout
from zombie_nb.games.zombie_plague.content.cards import CARDS
from zombie_nb.games.zombie_plague.rules.phases.zombies import path_to
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import block


def scene(game, picked=()):
    return game.rules.scene(Moment(game.view(0), None, game.prompt, picked))


def words(shapes):
    return re.findall(r">([^<]+)</text>", svg.icon(shapes, 1, 1))


def panels(game, **more):
    return words(BOX.poster(Moment(game.view(0), None, game.prompt, **more)).shapes)


def click(game, square, picked=()):
    return " ".join(scene(game, picked).at(*plan.centre(square)).play)


def test_furniture_covers_the_indoor_obstacles_and_every_card_has_art():
    drawn = sorted(square for _, first, last in pieces() for square in block(first, last))
    assert drawn == sorted(at for at in layout.ROOM_AT if layout.MARKS[at] == "#")
    assert CARD_ART.keys() == CARDS.keys()


def test_a_lit_square_shows_the_cost_that_a_click_pays():
    game = game_at(
        f"(4, 6): Ada (facing = south); {AWAY}; (6, 6): zombie (facing = west); Ada: AP = 8"
    )
    shapes = scene(game).shapes
    costs = {(each.x, each.y): each.text for each in shapes if isinstance(each, Text)}
    lit = [at for at in layout.GROUND if plan.centre(at) in costs and costs[plan.centre(at)] != "8"]
    assert len(lit) > 30
    for square in lit:
        state = play(game.fork(), click(game, square))
        assert (state.humans[0].at, 8 - state.ap) == (square, int(costs[plan.centre(square)]))


@pytest.mark.parametrize("seed", [1, 2])
def test_every_lit_click_plays_to_its_end(seed):
    game = znb.new_game("zombie-plague", 2, seed=seed, rounds=12)
    while not game.result:
        if game.moves % 9 == 0:
            legal = {option.id for option in game.prompt.options}
            for spot in scene(game, game.prompt.options[1 % len(legal)].path).hotspots:
                if len(spot.play) > 1:
                    assert spot.play[0] in legal
                    fork = game.fork()
                    play(fork, " ".join(spot.play))
                    assert fork.moves == game.moves + len(spot.play)
        bots.move(game, game.prompt.seat, BOX.sensible)


@pytest.mark.parametrize(
    ("square", "rule"),
    [
        ((2, 10), "human.move"),
        ((20, 1), "human.points"),
        ((2, 16), "human.search"),
        ((17, 7), "win.car"),
        ((9, 9), "attack.chart"),
    ],
)
def test_an_unlit_click_is_refused_by_its_rule(square, rule):
    game = game_at("(4, 10): Ada; (9, 9): zombie")
    assert refused(game, click(game, square)) == rule


def test_a_target_shows_its_odds_before_the_click_that_attacks():
    game = game_at(
        "(14, 12): Ada (facing = east); (14, 9): zombie (facing = south); Ada: Assault Rifle"
    )
    assert click(game, (14, 9)) == "left"
    assert "1/2" not in panels(game)
    game.play("left")
    assert click(game, (14, 9)) == "attack"
    assert {"One attack: Assault Rifle", "1/2"} <= set(panels(game))
    assert "1/2" not in panels(game, riddle=True)


def test_arrow_keys_follow_the_picture():
    game = game_at("(14, 12): Ada")
    before = plan.centre((14, 12))
    for key in "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight":
        game.play(*scene(game).keys[key])
    assert plan.centre(state_of(game).humans[0].at) == (
        before[0] + plan.SIZE,
        before[1] - plan.SIZE,
    )


def test_clicks_go_down_the_cellar_and_into_the_car():
    game = game_at("kitchen larder: cellar door; (4, 8): Ada (facing = west)")
    assert play(game, click(game, (2, 8))).humans[0].at == layout.CELLAR_ENTRY
    assert play(game, click(game, (3, 8))).humans[0].at == (3, 8)
    game = game_at("(15, 8): Ada; Ada: Car Keys", dice=[6])
    play(game, click(game, (17, 7)))
    play(game, click(game, (17, 7)))
    assert game.result.ending == "car"


def click_sill(game, pose):
    return " ".join(scene(game).at(*plan.sill(pose)[:2]).play)


@pytest.mark.parametrize("id", [*layout.OPENINGS, layout.CELLAR_DOOR])
@pytest.mark.parametrize("side", ["inside", "outside"])
def test_a_click_on_a_door_barricades_it_from_the_side_that_the_human_is_on(id, side):
    pose = getattr(layout.ways_for("kitchen", ()).openings[id], side)
    for facing in N, E, S, W:
        game = game_at(f"kitchen larder: cellar door; {placed('Ada', (*pose[0], facing))}; {AWAY}")
        state = play(game, click_sill(game, pose))
        assert (state.humans[0].pose, state.barricades) == (pose, (id,))


def test_with_too_few_ap_to_turn_round_a_click_on_a_door_is_refused():
    game = game_at("(9, 18): Ada; Ada: AP = 2")
    assert refused(game, click_sill(game, ((9, 18), S))) == "human.barricade"


def test_a_window_is_not_barricaded_by_going_out_and_round():
    game = game_at("(7, 8): Ada; (8, 8): Ben; (7, 9): Cleo; Ada: AP = 7")
    assert refused(game, click_sill(game, ((9, 8), N))) == "human.barricade"


def test_lining_up_a_shot_stays_in_the_house_where_it_can():
    game = game_at("(7, 8): Ada; (9, 7): zombie; Ada: Pistol; Ada: AP = 8")
    assert play(game, click(game, (9, 7))).humans[0].pose == ((9, 8), N)
    game = game_at(
        "(7, 8): Ada (facing = south); (8, 8): Ben; (7, 9): Cleo; (9, 9): zombie; Ada: Pistol; "
        "Ada: AP = 7"
    )
    assert refused(game, click(game, (9, 9))) == "attack.friendly"


def test_a_click_on_the_car_gets_in_by_the_nearer_door():
    pack = packed(BOX.id, "[cards.power-drink]\namount = 12").pack  # enough AP for either door
    game = game_at("(16, 10): Ada (facing = west, AP = 12); Ada: Car Keys", pack=pack)
    assert len(click(game, (17, 7)).split()) == 7
    assert click(game, (16, 7)) == click(game, (17, 7)) != click(game, (18, 7))


def test_a_human_with_a_red_ring_is_attacked_and_not_traded_with():
    pair = "(8, 9): Ada (facing = east); Ada: Kitchen Knife; (9, 9): Ben (facing = west)"
    game = game_at(f"{pair}; house barricaded, refuge = house, fighting", aftermath=True)
    assert click(game, (9, 9)) == "attack"


def test_a_zombie_is_picked_and_then_sent():
    game = horde_at(
        "(20, 24): Ada; (7, 7): zombie (facing = south); (7, 6): zombie (facing = south); "
        "(8, 6): zombie (facing = west); (8, 5): zombie; front door: barricade"
    )
    assert scene(game).at(*plan.centre((7, 7))).pick == path_to(1)
    assert horde(play(game, click(game, (7, 8), path_to(1))))[0] == (7, 8, S)


def test_the_checklist_follows_the_position():
    game = game_at("""
        (9, 9): Ada (searched = [car's boot]); Ada: Car Keys; car: Ben; (4, 10): zombie
        front door: barricade; study door: barricade
    """)
    wanted = {"Searched 1/6", "Sealed 1/8", "Inside 1/2", "1 zombie in", "Keys held", "Aboard 1/2"}
    assert wanted <= set(panels(game))
