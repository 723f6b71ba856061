"""A game's question on a teacher's own position, and the close-up that follows it."""

from fractions import Fraction as F

import pytest

import zombie_nb as znb
from tests.teaching.lessons.test_pictures import UNSUITABLE, texts
from zombie_nb.api import questions
from zombie_nb.drawing import svg
from zombie_nb.drawing.shapes import Group, Text, smallest_text
from zombie_nb.engine.streams import Stream
from zombie_nb.games.mall_of_horror.content.parts import LOCATIONS
from zombie_nb.games.zombie_mall.board import layout
from zombie_nb.games.zombie_plague.board import plan
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons.staging import TRAY

FIGHT = "Zombie Plague; (8, 9): Ada (facing = south); Ada: Baseball Bat, AP = 2; (8, 10): zombie"
DUEL = "Zombie Mall: 2 players; phase = Move; K8: Red; J8: Blue"
MALL = "Mall of Horror: 3 players; phase = approach; Megatoys: Red Tough Guy; Restroom: Blue Gunman"


def kills(here):
    return znb.Question("zombie-plague/fight", on=znb.position(here), score=lambda b: b == "kill")


def in_sight(stage, frame, point):
    board = stage.draw(frame).shapes[0]
    x, y = point[0] * board.scale + board.x, point[1] * board.scale + board.y
    edge = plan.SIZE / 2 * board.scale  # half a figure
    return edge < x < TRAY - edge and edge < y < HEIGHT - edge


def test_a_position_decides_the_parameters_and_a_change_keeps_the_rest():
    kill = kills(FIGHT)
    assert (kill.setting, kill.exact) == ({"weapon": "bat", "actions": 2}, F(1, 2))
    assert kill.where(actions=4).exact == F(5, 8)
    assert kill.where(actions=2) is kill
    bare = znb.position(FIGHT.replace("Baseball Bat, AP = 2", "AP = 1"))
    assert kill.where(on=bare).exact == kill.where(actions=4).where(on=bare).exact == F(1, 36)


def test_one_attack_is_one_attack_however_many_actions_are_left():
    assert znb.Question("zombie-plague/attack", on=znb.position(FIGHT)).odds["kill"] == F(1, 3)


def test_a_parameter_that_the_position_leaves_open_keeps_the_position():
    here = znb.position(f"{MALL}; Megatoys: 2 zombies")
    assert znb.Question("mall-of-horror/arrivals", on=here).where(dice=1).exact == 2 + F(1, 6)


@pytest.mark.parametrize(
    ("name", "here", "setting", "message"),
    [
        ("zombie-plague/fight", FIGHT, {"actions": 3}, "makes actions 2, not 3"),
        ("zombie-plague/start-car", FIGHT, {}, "cannot be played from this position"),
        ("zombie-plague/bites", FIGHT, {}, "needs a wall behind"),
        ("zombie-plague/bites", "Zombie Plague; (8, 9): Ada", {}, "must be next to Ada"),
        ("zombie-plague/keys", f"{FIGHT}; Ada: Car Keys", {}, "still be in the deck"),
        ("zombie-plague/keys", FIGHT, {}, "must face a search square"),
        ("zombie-mall/duel", DUEL.replace("J8", "C9"), {}, "must be next to a player"),
        ("zombie-mall/legal-hand", DUEL, {}, "sets up its own position"),
        ("tiny-epic-zombies/melee", "Tiny Epic Zombies; nw1: Red; se2: zombie", {}, "one line"),
        ("mall-of-horror/worst", MALL.replace("approach", "attack"), {}, "phase = approach"),
        ("mall-of-horror/warning", f"{MALL}; Megatoys: zombie", {}, "no zombies at"),
    ],
)
def test_a_position_that_does_not_fit_the_question_says_why(name, here, setting, message):
    with pytest.raises(znb.ZombieError, match=message):
        question = znb.Question(name, on=znb.position(here), **setting)
        assert question.odds and question.stage


@pytest.mark.parametrize("name", questions())
def test_every_games_question_has_a_board_with_neutral_labels(name):
    stage = znb.Question(name).stage
    frames = stage.trial(Stream(1, "test")).frames
    for frame in stage.opening, frames[0], frames[-1]:
        told = frame.event.text if frame.event else stage.about
        assert not UNSUITABLE.search(svg.picture(stage.draw(frame), told))


@pytest.mark.parametrize("squares", [[(1, 1), (1, 2)], [(20, 23), (20, 24)], [(1, 1), (20, 24)]])
def test_the_close_up_of_zombie_plague_has_every_figure(squares):
    here = znb.position("Zombie Plague; {}: Ada; {}: zombie".format(*squares))
    stage = znb.Question(here, lambda end: True).stage
    assert all(in_sight(stage, stage.opening, plan.centre(square)) for square in squares)


def test_the_close_up_widens_when_someone_walks_out_of_it():
    here = znb.position("Zombie Plague; (20, 12): Ada (facing = south)")
    stage = znb.Question(here, lambda end: True).stage
    assert not in_sight(stage, stage.opening, plan.centre((20, 22)))
    moved = stage.opening._replace(state=here.state)
    moved.state.active.at = 20, 22
    assert in_sight(stage, moved, plan.centre((20, 22)))


def test_the_close_up_of_zombie_mall_has_every_figure_and_the_players_names():
    here = znb.position(f"{DUEL}; zombies = [C9]".replace("Red", "Al"), names=["Al", "Blue"])
    stage = znb.Question("zombie-mall/duel", on=here).stage
    mall = here.state.mall
    for square in mall.player.at, *mall.zombies:
        assert in_sight(stage, stage.opening, layout.centre(square))
    assert "Al's adrenaline: 3" in {text.text for text in texts(stage.draw(stage.opening).shapes)}


@pytest.mark.parametrize("game", znb.GAMES)
def test_any_moment_of_a_real_game_can_be_a_lessons_board(game):
    played = znb.new_game(game, seed=1)
    for _ in range(3):
        here = played.position(earlier=True)
        stage = znb.Question(here, lambda end: True, until="prompt").stage
        assert stage.draw(stage.opening).shapes
        assert stage.draw(stage.trial(Stream(1, "test")).frames[-1]).shapes
        played.play_out(until="round")


def words_in_sight(stage):
    """Those of the board itself that its close-up leaves uncovered."""
    scene = stage.draw(stage.opening)
    board, left, _, top = scene.shapes[:4]
    return {
        words
        for words, x, y in placed_words([scene.backdrop[1], board])
        if left.w < x < TRAY - left.w and top.h < y < HEIGHT - top.h
    }


def placed_words(shapes):
    for each in shapes:
        if isinstance(each, Text):
            yield each.text, each.x, each.y
        elif isinstance(each, Group):
            for words, x, y in placed_words(each.shapes):
                yield words, each.x + x * each.scale, each.y + y * each.scale


@pytest.mark.parametrize(
    ("more", "rooms"),
    [
        ("", {"Megatoys"}),
        ("; Restroom: zombie; Supermarket: zombie", {"Restroom"}),
        ("; Restroom: zombie; Megatoys: zombie", {"Restroom", "Cachou", "Megatoys"}),
    ],
)
def test_mall_of_horror_shows_the_rooms_at_stake_or_else_the_first_players(more, rooms):
    stage = znb.Question(znb.position(MALL + more), lambda end: True).stage
    assert words_in_sight(stage) & {each.name for each in LOCATIONS.values()} == rooms


def test_tiny_epic_zombies_shows_the_humans_store_and_any_with_a_zombie_next_to_them():
    def stores(here):
        stage = znb.Question(znb.position(f"Tiny Epic Zombies; {here}"), lambda end: True).stage
        return words_in_sight(stage) & {"Crafts", "Sporting", "Galleria"}

    assert stores("Crafts 1: Red; Galleria: 3 zombies") == {"Crafts"}
    assert stores("Crafts 3: Red; Sporting: 3 zombies") == {"Crafts", "Sporting"}


def test_a_phone_can_read_every_lessons_board(lesson):
    frames = lesson.stage.trial(Stream(1, "test")).frames
    scenes = (
        lesson.board.draw(lesson.board.opening),
        *map(lesson.stage.draw, frames[:: 1 + len(frames) // 5]),
    )
    for scene in scenes:
        assert smallest_text((*scene.backdrop, *scene.shapes)) * 382 / scene.width >= 10
