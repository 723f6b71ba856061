"""What the board shows, and what clicks on it do."""

import random
from itertools import pairwise

import pytest

import zombie_nb as znb
from tests.games.zombie_mall.positions import (
    drafting,
    in_hall,
    in_mall,
    listing,
    mall,
    play,
    player,
)
from zombie_nb.drawing.shapes import Group, Path, Text
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.board import drafting as draft_screen
from zombie_nb.games.zombie_mall.board import icons, pieces
from zombie_nb.games.zombie_mall.board.layout import centre, fence
from zombie_nb.games.zombie_mall.board.portraits import portrait
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS, LOOT
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, SQUARES, name, plan_of
from zombie_nb.games.zombie_mall.rules.routes import routes
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.floor import outline
from zombie_nb.kit.grid.squares import apart


def scene_of(game, picked=(), event=None):
    return BOX.scene(Moment(game.view(game.prompt.seat), event, game.prompt, picked))


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Group) else [shape]


def words(scene):
    return " ".join(s.text for s in flat(scene.backdrop + scene.shapes) if isinstance(s, Text))


def click(game, space, picked=()):
    return scene_of(game, picked).at(*centre(SQUARES[space]))


def test_the_draft_says_why_a_hand_is_illegal_and_names_a_legal_one():
    game = drafting("Cat Burglar, Jr High Student, Lazy, Sleazy Exec., Video Store Clerk")
    x, y, _, _ = draft_screen.card_box(3, 5)
    assert scene_of(game, ("1",)).at(x + 9, y + 9).pick == ("1", "3")
    assert "Jr High Student is a Child, but Sleazy Exec." in words(scene_of(game, ("1", "3")))
    assert "Sleazy Exec. is forced" in words(scene_of(game, ("0", "2", "4")))
    legal = scene_of(game, ("0", "2", "3"))
    assert "The Lazy Cat Burglar and Sleazy Exec." in words(legal)
    assert legal.hotspots[-1].play == ("keep:cat-burglar+lazy+sleazy-exec",)


def test_every_screen_says_that_the_base_game_is_rebuilt():
    for draft in True, False:
        assert "reconstruction" in words(scene_of(znb.new_game("zombie-mall", draft=draft)))


def test_every_card_has_its_own_picture():
    assert len({portrait(card) for card in CHARACTERS}) == len(CHARACTERS)
    assert all(icons.loot_art(card) for card in LOOT)


@pytest.mark.parametrize("card", CHARACTERS)
def test_the_lines_of_a_card_keep_clear_of_each_other(card):
    def rows(shapes, top=0):
        for shape in shapes:
            if isinstance(shape, Text):
                yield top + shape.y
            elif isinstance(shape, Group):
                yield from rows(shape.shapes, top + shape.y)

    heights = sorted(set(rows(draft_screen.face(card))))
    assert min(below - above for above, below in pairwise(heights)) >= 13


def test_one_click_walks_round_a_zombie_if_the_points_allow():
    def route(left):
        game = in_hall(f"phase = Move, moves left = {left}; A5: Red (adrenaline = 0); C4: zombie")
        return click(game, "E5").play

    assert route(4) == ("step:B5", "step:C5", "step:D5", "step:E5")
    assert len(route(6)) == 6 and "step:C5" not in route(6)


def test_adrenaline_is_spent_on_the_dearest_step():
    game = in_mall("phase = Move, moves left = 1; K7: Red")
    assert click(game, "M7").play == ("rush:L7", "step:M7")


@pytest.mark.parametrize("seed", range(4))
def test_every_lit_route_can_be_walked_at_its_price(seed):
    rng = random.Random(seed)
    plan = plan_of(LAYOUTS["galleria"])
    start, *tokens = rng.sample([at for at in plan.floor.squares if at != plan.radio], 60)
    game = in_mall(
        f"phase = Move, moves left = 5; {name(start)}: Red; loot tokens = {listing(tokens)}"
    )
    ways = routes(mall(game), 2)
    assert len(ways) > 8
    for to, way in ways.items():
        after = play(game.fork(), " ".join(way.ids))
        assert (player(after).at, player(after).adrenaline) == (to, 3 - way.adrenaline)
        assert mall(after).turn.left == 5 - sum(way.costs)


def test_an_attack_shows_its_bonuses_and_odds_before_a_second_click_rolls_it():
    game = in_hall("phase = Move; E5: Red; Red: Police Chief; E6: Blue; Blue: Thief", 2)
    picked = click(game, "E6").pick
    shown = words(scene_of(game, picked))
    assert all(part in shown for part in ("+1 Police Chief", "+1 Baton", "+1 Thief", "45%", "10%"))
    assert click(game, "E6", picked).play == ("attack:1",)


def test_no_odds_are_shown_while_a_learner_predicts():
    game = in_hall("phase = Move; E5: Red; E6: zombie")
    assert "50%" in words(scene_of(game))
    assert "%" not in words(BOX.scene(Moment(game.view(0), None, game.prompt, riddle=True)))


def test_while_walking_the_nearest_things_are_listed():
    game = in_mall("phase = Move, moves left = 2; H12: Red; zombies = [H9, A1]")
    assert "The radio, H15 5 steps Zombie, H9 3 steps" in words(scene_of(game))


def test_while_walking_a_click_on_a_player_goes_to_their_space():
    game = in_hall("phase = Move, moves left = 2; E5: Red; E6: Blue", 2)
    assert click(game, "E6").play == ("step:E6",)


def test_a_zombie_with_two_ways_is_picked_and_then_sent():
    game = in_hall("phase = Zombies; A1: Red; zombies = [C3, K1]", dice=[1])
    assert click(game, "K1").play == ("zombie:K1:J1",)
    assert click(game, "B3", click(game, "C3").pick).play == ("zombie:C3:B3",)


def test_a_spawn_is_shown_as_a_direction_and_a_distance():
    game = in_hall("phase = Spawn; E5: Red", dice=[1, 2, 7])
    assert "east 7" in words(scene_of(game, event=game.events()[1]))


@pytest.mark.parametrize(
    ("scenario", "cards", "around"),
    [("field-trip", "Teacher", "N8"), ("escape", "Terrorist", "M7")],
)
def test_ranges_are_drawn(scenario, cards, around):
    game = in_hall(f"phase = Move; M7: Red; Red: {cards}; N8: Blue", 2, scenario=scenario)
    inside = [at for at in SQUARES.values() if apart(at, SQUARES[around]) <= 5]
    assert fence(outline(inside)) in [s.d for s in scene_of(game).shapes if isinstance(s, Path)]


def test_the_position_is_described_in_words():
    game = in_hall("phase = Move; E5: Red; Red: Lazy, Thief, Baseball bat; K9: zombie")
    assert "Red, the Lazy Thief: at E5, 3 bandages" in game.describe()
    assert f"Zombies: {name(mall(game).zombies[0])}." in game.describe()


def test_the_board_gives_no_answer_away_while_a_learner_predicts():
    def scenes(game):
        return (BOX.scene(Moment(game.view(), riddle=riddle)) for riddle in (False, True))

    plain, riddle = scenes(drafting("Stoner, Firefighter, Athletic, Nurse, Thief"))
    assert "Forced cards stay" in words(plain) and "Forced cards stay" not in words(riddle)
    game = in_hall("phase = Move, moves left = 1; E5: Red; H5: Blue", 2, scenario="field-trip")
    plain, riddle = scenes(game)
    outlines = list(pieces.ranges(mall(game)))
    assert [shape for shape in plain.shapes if shape not in riddle.shapes] == outlines != []
