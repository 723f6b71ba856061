"""`step`, `next_phase`, `story`, `position` and `play_out`, and the pictures that they leave."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import zombie_nb as znb
from zombie_nb.drawing.changes import bounds, marked
from zombie_nb.drawing.palette import LOOK_HERE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect
from zombie_nb.engine import bots

BREAK_IN = (
    "Mall of Horror: 3 players, talk = no; phase = attack;"
    "Restroom: Red Gunman, 3 zombies; Megatoys: Red Pin-Up, Blue Tough Guy, Blue Gunman, 1 zombie;"
    "Parking Lot: Green Gunman, Green Pin-Up, Blue Pin-Up"
)


def pictures(html):
    return [b64decode(each).decode() for each in re.findall(r'base64,([^"]*)', html)]


def test_a_game_from_a_position_is_stepped_from_its_first_event():
    game = znb.position(BREAK_IN).game(seed=1)
    moments = list(iter(game.step, None))
    assert [(m.rule, m.text) for m in moments] == [(e.rule, e.text) for e in game.events()]
    assert moments == game.story() and game.step() is None
    assert (moments[0].phase, moments[-1].phase) == ("Attack", "Truck")
    eaten = next(each for each in moments if each.rule == "attack.victim")
    assert len(moments[0].view.mall.alive()) == len(eaten.view.mall.alive()) + 1


def test_next_phase_stops_before_the_next_and_step_goes_on_from_there():
    game = znb.position(BREAK_IN).game(seed=1)
    strip = game.next_phase()
    assert {each.phase for each in strip} == {"Attack"}
    assert game.step() == game.story()[len(strip)]
    assert not game.next_phase() and repr(game.next_phase()) == "Nothing is left to show."


def test_steps_follow_moves_undo_and_forks():
    game = znb.new_game("zombie-mall", seed=1)
    while game.step():
        pass
    told = len(game.events())
    game.play(game.prompt.options[0])
    fork, first = game.fork(), game.step()
    assert first.event == game.events()[told] and fork.step() == first
    game.undo()
    assert game.step() is None
    game.redo()
    assert game.step() == first


def test_a_story_keeps_secrets_unless_a_seat_is_named():
    game = znb.new_game("mall-of-horror", seed=1)
    assert "You are dealt" not in repr(game.story()) + game.story()._repr_html_()
    assert repr(game.story(1)).count("You are dealt") == 1
    assert all(each.view.hand == () for each in game.story())


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_a_moment_is_a_still_picture_with_its_sentence_and_rule(game_id):
    game = znb.new_game(game_id, 3, seed=1, names=["<i>", "B&B", "C"])
    game.play_out("random", until=lambda now: len(now.happened) > 60)
    moments = game.story()[40:52]
    for moment in moments:
        html = moment._repr_html_()
        (picture,) = pictures(html)
        assert ElementTree.fromstring(picture).tag.endswith("svg")
        assert moment.rule in html and "<i>" not in html and "<script" not in html
    assert 0 < len(strip := pictures(moments._repr_html_())) <= 12
    assert any(LOOK_HERE in each for each in strip)


def test_a_long_story_is_shown_in_words():
    game = znb.new_game("mall-of-horror", seed=1)
    game.play_out()
    html = game.story()._repr_html_()
    assert not pictures(html) and "too many to draw" in html and "helicopter" in html


def test_only_what_changed_is_marked():
    stays, moves = Rect(10, 10, 20, 20, "#ffffff"), Group((Rect(-5, -5, 10, 10, "#000000"),))
    before = Scene(500, 500, (), (stays, moves._replace(x=100, y=100)))
    after = Scene(500, 500, (), (stays, moves._replace(x=300, y=200, scale=2)))
    marks = {bounds(each).centre for each in marked(after, before, after).shapes[2:]}
    assert marks == {(100, 100), (300, 200)}
    assert marked(after, after, after) == after


def test_another_picture_altogether_is_not_marked():
    cards = Scene(500, 500, (), tuple(Rect(x, 100, 90, 200, "#ffffff") for x in range(0, 500, 100)))
    assert marked(cards, Scene(500, 500, (), ()), cards) == cards


def test_a_picture_is_captioned_with_its_own_phase():
    game = znb.position("Zombie Mall: 1 player; K8: Red").game(seed=1)
    assert game.story()[0].rule == "base.spawn"
    assert "Round 1, Spawn." in game.story()[0]._repr_html_()


def test_a_game_between_steps_gives_its_position():
    here = znb.position(BREAK_IN).set(phase="truck")
    game = here.game(seed=5)
    assert game.position() == here
    game.play(game.prompt.options[0])
    with pytest.raises(znb.ZombieError, match="in the middle of a step"):
        game.position()
    assert game.position(earlier=True) == here
    game.play_out()
    with pytest.raises(znb.ZombieError, match="is over"):
        game.position()
    assert game.position(earlier=True).game(seed=1).result == game.result


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_playing_out_in_stages_is_the_game_that_a_simulation_plays(game_id):
    run = znb.simulate(game_id, 1, bots="random", seed=3)
    game = znb.new_game(game_id, seed=run.game(0).setup.seed)
    for until in "prompt", "phase", "round", "round", "end":
        end = game.play_out("random", until)
    assert end.result == game.result == run.results[0]
    game.undo()
    assert game.prompt


def test_play_out_returns_the_game_at_the_stop_and_runs_on_to_a_prompt():
    game = znb.new_game("mall-of-horror", seed=1)
    game.play_out(until="round")
    told = len(game.events())
    end = game.play_out(until="round")
    assert (end.view().mall.round, end.view().mall.stage, end.prompt) == (2, "truck", None)
    assert end.happened == end.events()[told:] and game.prompt
    assert game.play_out(until=lambda now: now.prompt.seat == 2).prompt == game.prompts[2]


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_a_step_is_of_the_phase_that_the_table_shows_at_its_prompts(game_id):
    game = znb.new_game(game_id, seed=2)
    while game.prompt and game.moves < 150:
        shown = game.rules.clock(game.view())
        assert game.rules.clock_of_step(game.history().snapshot.state, game.setup) == shown
        bots.move(game, game.prompt.seat, game.rules.sensible)


def test_a_phase_of_zombie_mall_ends_before_the_next_ones_first_roll():
    here = znb.position("Zombie Mall: 1 player; L8: Red; phase = spawn")
    cited = here.odds(lambda end: frozenset(e.rule for e in end.happened), until="phase", seed=1)
    assert all("base.spawn" in each and "base.move" not in each for each in cited)
    game = here.game(seed=1)
    assert {each.phase for each in game.story() if each.rule == "base.move"} <= {"Move"}


def test_a_bot_that_fails_leaves_the_game_as_it_was():
    game = znb.new_game("mall-of-horror", seed=1)
    with pytest.raises(znb.IllegalMove, match="must return one of prompt"):
        game.play_out({2: lambda view, prompt: "nonsense"})
    assert game.moves == 0
    with pytest.raises(znb.ZombieError, match="until must be 'prompt', 'phase'"):
        game.play_out(until="turn")
