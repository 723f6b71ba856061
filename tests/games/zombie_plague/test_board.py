import re
from itertools import pairwise
from math import dist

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
from zombie_nb.drawing import motion, svg
from zombie_nb.drawing.shapes import Group, smallest_text
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.board import figures, plan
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
    drawn = scene(game)
    costs = {(each.x, each.y): words([each]) for each in drawn.shapes if isinstance(each, Group)}
    lit = [
        at
        for at in layout.GROUND - layout.CELLAR
        if drawn.at(*plan.centre(at)).says.startswith("Walk")
    ]
    assert len(lit) > 30
    for square in lit:
        spot = drawn.at(*plan.centre(square))
        state = play(game.fork(), click(game, square))
        paid = 8 if state.turn else 8 - state.ap
        assert (state.humans[0].at, [str(paid)]) == (square, costs[plan.centre(square)])
        assert spot.says.endswith(f": {paid} AP")
        assert (spot.route[0], spot.route[-1]) == (plan.centre((4, 6)), plan.centre(square))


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
                    assert spot.says, "a first tap would name only the first step"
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
    assert click(game, plan.STAIRS["kitchen"]) == click(game, (3, 8))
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


def test_the_checklist_counts_no_share_of_nobody():
    game = znb.new_game("zombie-plague", 1, seed=1)
    game.play_out("random")
    assert not game.view().state.living() and "Inside: none" in panels(game)


@pytest.mark.parametrize("players", [1, 3, 6])
def test_no_two_humans_look_alike(players):
    state = znb.new_game("zombie-plague", players).view(0).state
    discs = [figures.likeness(state, human)[0].shapes for human in state.humans]
    assert len({disc.fill for disc, _ in discs}) == len({mark for _, mark in discs}) == len(discs)


def test_every_number_on_the_map_is_a_cost():
    game = game_at("(3, 8): Ada (facing = west); (9, 9): zombie")
    assert not any(map(str.isdigit, words(BOX.scene(Moment(game.view(0))).shapes)))
    assert any(map(str.isdigit, words(scene(game).shapes)))


def test_a_door_takes_a_click_from_a_third_of_a_square_away_but_only_if_it_is_lit():
    x, y, _ = plan.sill(layout.OPENINGS["front-door"].inside)
    for off in -8, 8:
        near = scene(game_at("(7, 9): Ada")).at(x + off, y)
        assert near.says == "Barricade the front door: 2 AP"
    assert scene(game_at("(7, 9): Ada; Ada: AP = 1")).at(x + 8, y).play == ("forward",)


def test_the_cellar_is_drawn_only_once_it_is_found():
    hidden, found = (
        scene(game_at(f"(7, 9): Ada{more}")) for more in ("", "; study desk: cellar door")
    )
    assert hidden.width < plan.centre(layout.CELLAR_ENTRY)[0] < found.width
    assert "Cellar" in set(words(found.backdrop)) - set(words(hidden.backdrop))


def test_a_rooms_name_gives_way_to_costs_and_no_text_is_tiny():
    game = game_at("(10, 10): Ada; Ada: AP = 8")
    assert "Living room" in words(BOX.scene(Moment(game.view(0))).shapes)
    drawn = scene(game)
    assert "Living room" not in words(drawn.shapes)
    assert smallest_text((*drawn.backdrop, *drawn.shapes)) >= 13
    assert {"Living room", "20", "24"} <= set(words(sign.shape for sign in drawn.signs))


def film(game, moves):
    """By event, the scenes before it and at it, while these moves are played."""
    scenes, told = [scene(game)], game.told
    play(game, moves)
    events = []
    for step in game.history().forwards():
        events += zip(step.events, game.moments(step), strict=True)
    scenes += [BOX.scene(Moment(BOX.view(at, game.setup, 0), each)) for each, at in events[told:]]
    return list(pairwise(scenes))


def cues(game, moves):
    return [(cue.kind, (cue.x, cue.y)) for _, now in film(game, moves) for cue in now.cues]


def test_a_kill_a_bite_and_a_broken_barricade_each_flash_once_where_they_happen():
    game = game_at("(14, 12): Ada; Ada: Pistol; (14, 9): zombie", dice=[6])
    assert cues(game, "attack") == [("kill", plan.centre((14, 9)))]
    game = horde_at("(14, 12): Ada; (14, 11): zombie (facing = south)", dice=[6, 4])
    assert cues(game, "zombie:1:bite") == [("bite", plan.centre((14, 12)))]
    mob = placed("zombie", (7, 7, S), (7, 6, S), (8, 6, S), (8, 5, S))
    game = horde_at(f"(20, 24): Ada; {mob}; front door: barricade")
    door = plan.sill(layout.OPENINGS["front-door"].inside)[:2]
    assert cues(game, "zombie:1:forward") == [("break-in", door)]


def test_the_same_roll_twice_tumbles_twice_and_hides_neither_fighter():
    game = game_at("(14, 12): Ada; Ada: Pistol; (14, 11): zombie", dice=[3, 3])
    for before, now in film(game, "attack attack"):
        (thrown,) = (move.piece for move in motion.moves(before, now) if move.how == "tumble")
        for square in (14, 12), (14, 11):
            assert plan.SIZE < dist(plan.centre(square), (thrown.x, thrown.y)) < 4 * plan.SIZE


def test_zombies_slide_by_their_squares_and_the_view_follows_only_those_near_a_human():
    game = horde_at("(14, 12): Ada; (14, 9): zombie (facing = south); (20, 24): zombie")
    near, far = film(game, "auto")[:2]
    (slide,) = motion.moves(*near)
    assert (slide.how, slide.by) == ("slide", (plan.centre((14, 10)),))
    assert (near[1].focus, far[1].focus) == (plan.centre((14, 11)), None)


def test_the_die_of_a_bite_lands_clear_of_its_flash():
    game = horde_at("(14, 12): Ada; (14, 11): zombie (facing = south)", dice=[6, 4])
    _, bitten = film(game, "zombie:1:bite")[0]
    (thrown,) = (each for each in motion.pieces(bitten) if each.entry == "tumble")
    assert dist((thrown.x, thrown.y), plan.centre((14, 12))) > 2 * plan.SIZE


def test_after_a_wild_a_click_chooses_the_edge():
    game = znb.new_game("zombie-plague", 2, seed=4)
    middles = (10, 1), (20, 12), (10, 24), (1, 12)
    assert [click(game, at) for at in middles] == [option.id for option in game.prompt.options]
