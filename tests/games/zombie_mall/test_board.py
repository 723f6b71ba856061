"""What the board shows, and what clicks on it do."""

import pathlib
import random
from dataclasses import replace
from itertools import product
from math import dist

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
    spaces,
)
from zombie_nb.drawing.changes import bounds
from zombie_nb.drawing.shapes import Group, Path, Text
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.board import icons, marks
from zombie_nb.games.zombie_mall.board.layout import CELL, centre, fence
from zombie_nb.games.zombie_mall.board.portraits import portrait
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS, LOOT
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, SQUARES, name, plan_of
from zombie_nb.games.zombie_mall.rules.routes import routes
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.floor import outline
from zombie_nb.kit.grid.squares import apart
from zombie_nb.kit.panels.parts import Chance, Line

PACKS = pathlib.Path(__file__).parent / "packs"


def moment_of(game, picked=(), event=None):
    return Moment(game.view(game.prompt.seat), event, game.prompt, picked)


def scene_of(game, picked=(), event=None):
    return BOX.scene(moment_of(game, picked, event))


def placed(game, place, picked=()):
    return [each for each in BOX.panels(moment_of(game, picked)) if each.place == place]


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Group) else [shape]


def lines(parts):
    for part in parts:
        if isinstance(part, Line):
            yield part.text
        elif isinstance(part, Chance):
            yield f"{part.label} {percent(part.chance)}"
        else:
            yield from lines((*getattr(part, "parts", ()), *getattr(part, "aside", ())))


def words(game, picked=(), event=None, **more):
    """All that the panels say."""
    return " ".join(lines(BOX.panels(replace(moment_of(game, picked, event), **more))))


def click(game, space, picked=()):
    return scene_of(game, picked).at(*centre(SQUARES[space]))


def test_the_draft_says_why_a_hand_is_illegal_and_names_a_legal_one():
    game = drafting("Cat Burglar, Jr High Student, Lazy, Sleazy Exec., Video Store Clerk")
    assert placed(game, "over", ("1",))[3].pick == ("1", "3")
    assert placed(game, "over", ("1", "3"))[3].pick == ("1",)
    assert "Jr High Student is a Child, but Sleazy Exec." in words(game, ("1", "3"))
    assert "Sleazy Exec. is forced" in words(game, ("0", "2", "4"))
    assert "Keep the Lazy Cat Burglar and Sleazy Exec." in words(game, ("0", "2", "3"))
    (keep,) = placed(game, "question", ("0", "2", "3"))
    assert keep.play == ("keep:cat-burglar+lazy+sleazy-exec",)


def test_a_draft_button_names_the_cards_that_it_keeps():
    game = drafting("Cat Burglar, Jr High Student, Lazy, Sleazy Exec., Video Store Clerk")
    assert game.prompt.options[0].short == "Cat Burglar, Lazy, Sleazy Exec."


def test_a_role_card_plays_its_role_until_it_is_taken():
    game = znb.new_game("zombie-mall", 3, scenario="long-arm")
    assert [card.play for card in placed(game, "over")] == [("cast:police",), ("cast:gangster",)]
    game.play("cast:gangster")
    assert [card.play for card in placed(game, "over")] == [("cast:police",), ()]
    assert "Taken by Red" in words(game)


def test_every_screen_says_that_the_base_game_is_rebuilt():
    for draft in True, False:
        assert "reconstruction" in words(znb.new_game("zombie-mall", draft=draft))


def test_every_card_has_its_own_picture():
    assert len({portrait(card) for card in CHARACTERS}) == len(CHARACTERS)
    assert all(icons.loot_art(card) for card in LOOT)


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
    shown = words(game, picked)
    assert all(part in shown for part in ("+1 Police Chief", "+1 Baton", "+1 Thief", "45%", "10%"))
    assert click(game, "E6", picked).play == ("attack:1",)


def test_no_odds_are_shown_while_a_learner_predicts():
    game = in_hall("phase = Move; E5: Red; E6: zombie")
    assert "50%" in words(game)
    assert "%" not in words(game, riddle=True)


def test_while_walking_the_nearest_things_are_listed():
    game = in_mall("phase = Move, moves left = 2; H12: Red; zombies = [H9, A1]")
    assert "The radio, H15 5 steps Zombie, H9 3 steps" in words(game)


def test_while_walking_a_click_on_a_player_goes_to_their_space():
    game = in_hall("phase = Move, moves left = 2; E5: Red; E6: Blue", 2)
    assert click(game, "E6").play == ("step:E6",)


def test_a_zombie_with_two_ways_is_picked_and_then_sent():
    game = in_hall("phase = Zombies; A1: Red; zombies = [C3, K1]", dice=[1])
    assert click(game, "K1").play == ("zombie:K1:J1",)
    assert click(game, "B3", click(game, "C3").pick).play == ("zombie:C3:B3",)


def test_a_spawn_is_shown_as_a_direction_and_a_distance():
    game = in_hall("phase = Spawn; E5: Red", dice=[1, 2, 7])
    shapes = flat(scene_of(game, event=game.events()[1]).shapes)
    assert "east 7" in [shape.text for shape in shapes if isinstance(shape, Text)]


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

    game = drafting("Stoner, Firefighter, Athletic, Nurse, Thief")
    assert "Forced cards stay" in words(game)
    assert "Forced cards stay" not in words(game, riddle=True)
    game = in_hall("phase = Move, moves left = 1; E5: Red; H5: Blue", 2, scenario="field-trip")
    plain, riddle = scenes(game)
    outlines = list(marks.ranges(mall(game)))
    assert [shape for shape in plain.shapes if shape not in riddle.shapes] == outlines != []


def pieces(scene):
    return [shape for shape in scene.shapes if isinstance(shape, Group) and shape.piece]


def after(game, rule, nth=0):
    """The board as playback shows it at an event."""
    found = [
        Moment(BOX.view(state, game.setup, 0), event)
        for step in game.history().forwards()
        for event, state in zip(step.events, game.moments(step), strict=True)
        if event.rule == rule
    ]
    return BOX.scene(found[nth])


@pytest.mark.parametrize("seat", range(6))
def test_in_a_shared_space_your_own_figure_is_whole_and_in_front(seat):
    game = in_hall("phase = Move; E5: Red, Blue, Green, Yellow, Pink, White, zombie", 6)
    *others, own = pieces(BOX.scene(Moment(game.view(seat))))
    assert own.piece == f"seat {seat}"
    assert len({(each.x, each.y) for each in (own, *others)}) == 7
    assert all(bounds(own).w > bounds(each).w for each in others)


def test_a_walk_says_its_cost_and_shows_its_route():
    game = in_hall("phase = Move, moves left = 2; A5: Red; D6: zombie; C5: loot token")
    spot = click(game, "A3")
    assert spot.says == "Go to A3, for 2 of your 2 points."
    assert spot.route == tuple(map(centre, spaces("A5 A4 A3")))
    rushed = click(game, "C5").says
    assert rushed == "Go to the loot at C5, for 1 of your 2 points and 1 adrenaline."
    assert click(game, "C6").says.endswith("You must fight 1 zombie.")


def test_the_reach_of_a_six_is_not_written_over_the_map():
    scene = scene_of(in_hall("phase = Move, moves left = 6; K5: Red"))
    assert sum(bool(spot.route) for spot in scene.hotspots) > 80
    assert not [s for s in flat(scene.shapes) if isinstance(s, Text) and s.text.isdigit()]


def test_a_kill_is_cued_once_and_its_die_tumbles_clear_of_the_fight():
    game = play(in_hall("phase = Move; E5: Red; E6: zombie", dice=[0, 9]), "fight:E6 bandage")
    miss, kill = after(game, "base.combat"), after(game, "base.combat", 1)
    assert not miss.cues
    assert [cue[:3] for cue in kill.cues] == [("kill", *centre(SQUARES["E6"]))]
    (first,), (second,) = ([p for p in pieces(s) if p.entry == "tumble"] for s in (miss, kill))
    assert first.piece != second.piece
    assert all(CELL < dist(second[1:3], centre(at)) < 4 * CELL for at in spaces("E5 E6"))


def test_a_bite_is_cued_and_followed_where_it_happened():
    game = play(in_hall("phase = Move; E5: Red; E6: zombie", dice=[0]), "fight:E6 bitten")
    scene = after(game, "base.bitten")
    assert [cue[:3] for cue in scene.cues] == [("bite", *centre(SQUARES["E5"]))]
    assert scene.focus == centre(SQUARES["E5"])


def test_a_pushed_zombie_slides_space_by_space():
    text = "phase = Move; E5: Red; Red: Sleazy Exec., points = 5; E6: zombie; G6: Blue"
    (route,) = after(play(in_hall(text, 2), "shove:E6:1"), "card.shove").routes
    assert route[:2] == tuple(map(centre, spaces("E6 F6")))
    assert route[-1] == pytest.approx(centre(SQUARES["G6"]), abs=CELL / 2)


def labels_on_walls(game):
    scene, plan = game.rules.scene(Moment(game.view())), game.view().mall.plan
    walls = [bounds(Path(fence([wall]))).inset(-2, -2) for wall in plan.walls]
    assert len(scene.signs) > plan.width + plan.height
    return [
        sign
        for sign in scene.signs
        for x, y, w, h in [bounds(sign.shape.shapes[0])]
        for wall in walls
        if wall.x - w < x + sign.shape.x < wall.x + wall.w
        and wall.y - h < y + sign.shape.y < wall.y + wall.h
    ]


@pytest.mark.parametrize(("mall", "seed"), [*product(LAYOUTS, [0]), *product(["random"], range(3))])
def test_no_label_lies_on_a_wall(mall, seed):
    assert not labels_on_walls(znb.new_game("zombie-mall", seed=seed, mall=mall))


@pytest.mark.parametrize("title", ["Pet Shop", "Exotic Pets and Aquaria", "Tierbedarfshandlungen"])
def test_nor_does_one_of_a_pack(title, tmp_path):
    text = (PACKS / "corner-shops.toml").read_text().replace("Pet Shop", title)
    narrow = '["Lo...", "ox...", "Do...", "oD...", "....."]'
    pack = tmp_path / "pack.toml"
    pack.write_text(text.replace('["LoxoL", "oooox", "xoDDo", ".....", "..,.."]', narrow))
    assert not labels_on_walls(znb.new_game("zombie-mall", pack=pack))


def test_a_standing_fits_its_place():
    game = in_hall("phase = Move; E5: Red; Red: Lazy, Enlisted Army Soldier, Jewel Thief")
    (standing,) = BOX.status(game.view()).seats
    assert standing.lines == ("Enlisted Army Soldier", "3 bandages, 3 adrenaline")
    crowded = BOX.status(in_hall("phase = Move; E5: Red", 6).view()).seats[0]
    assert crowded.lines == ("3 bandages", "3 adrenaline")
