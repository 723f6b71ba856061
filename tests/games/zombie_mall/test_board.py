"""What the board shows, and what clicks on it do."""

import random
from dataclasses import replace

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
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.board import icons, pieces
from zombie_nb.games.zombie_mall.board.layout import centre, fence
from zombie_nb.games.zombie_mall.board.portraits import portrait
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS, LOOT
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, SQUARES, name, plan_of
from zombie_nb.games.zombie_mall.rules.routes import routes
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.floor import outline
from zombie_nb.kit.grid.squares import apart
from zombie_nb.kit.panels.parts import Chance, Line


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
    outlines = list(pieces.ranges(mall(game)))
    assert [shape for shape in plain.shapes if shape not in riddle.shapes] == outlines != []
