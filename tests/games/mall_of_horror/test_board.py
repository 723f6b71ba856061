"""The board, its panels and the end screen."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, game_at, position, vote
from zombie_nb.drawing.shapes import Group, Text, text_width
from zombie_nb.engine import bots
from zombie_nb.engine.events import Result
from zombie_nb.games.mall_of_horror import BOX
from zombie_nb.games.mall_of_horror.board.plan import UPRIGHT, WIDE
from zombie_nb.kit.box import Moment

PACK = Path(__file__).with_name("packs") / "house-rules.toml"
BESIEGED = "phase = attack", "Restroom: Red Pin-Up, Blue Gunman, 3 zombies", GUARDS


def texts(shapes, scale=1):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes, scale * shape.scale)
        elif isinstance(shape, Text):
            yield shape, scale


def words_in(scene, area):
    x, y, w, h = area
    inside = (s for s in scene.shapes if hasattr(s, "x") and x <= s.x < x + w and y <= s.y < y + h)
    return [text.text for text, _ in texts(inside)]


def told(game, seat=0):
    """Every event that a seat saw, with its view at the time."""
    for step in game.history().forwards():
        for event, state in zip(step.events, game.moments(step), strict=True):
            if event.seen_by(seat):
                yield Moment(game.rules.view(state, game.setup, seat), event)


def asked(game, seat=0, **more):
    return Moment(game.view(seat), None, game.prompts[seat], **more)


def pieces(scene):
    return [shape for shape in scene.shapes if getattr(shape, "piece", "")]


def with_the_question(moment):
    return str([panel for panel in BOX.panels(moment) if panel.place == "question"])


@pytest.mark.parametrize(("players", "pack"), [(3, PACK), (6, None)])
def test_a_whole_game_can_be_read_on_a_phone_and_every_decision_has_a_tip(players, pack):
    game = znb.new_game("mall-of-horror", players=players, seed=2, pack=pack)
    box, moments = game.rules, []
    while not game.result:
        assert box.tips[game.prompt.rule]
        moments.append(asked(game, game.prompt.seat))
        bots.move(game, game.prompt.seat, box.bots["random"])
    for moment in [*moments, *told(game)][::4]:
        for portrait in False, True:
            scene = box.scene(replace(moment, portrait=portrait))
            for text, scale in texts((*scene.backdrop, *scene.shapes)):
                assert text.size * scale >= 13, text
                wide = text_width(text.text, text.size, text.bold)
                assert (text.fit or wide) >= 0.8 * wide, text
            for spot in scene.hotspots:
                assert spot.says or not spot.play or spot.play[0] not in moment.options
    assert 13 * min(370 / scene.width, 350 / scene.height) >= 11


@pytest.mark.parametrize("plan", [WIDE, UPRIGHT])
def test_everyone_has_a_place_of_their_own_in_the_parking_lot(plan):
    floor = plan.sites[4].floor
    for count in range(1, 19):
        areas = [each.area.inset(0.01, 0.01) for each in plan.footings(4, count)]
        assert len(areas) >= count
        for x, y, w, h in areas:
            assert floor.x <= x <= floor.x + floor.w - w and floor.y <= y <= floor.y + floor.h - h
        for a, b in combinations(areas, 2):
            assert a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y


@pytest.mark.parametrize(
    ("line", "location", "plate"),
    [
        ("Restroom: Red Pin-Up, Red Gunman, 1 zombie", 1, ["Door holds", "Breaks at 2 zombies"]),
        ("Restroom: Red Pin-Up, 1 zombie", 1, ["Door won't hold", "Breaks at 1 zombie"]),
        ("Restroom: 2 zombies", 1, ["Nobody inside", "Closes at 8 zombies"]),
        ("Supermarket: 3 zombies", 6, ["Door holds", "Always breaks at 4"]),
        ("Parking Lot: Red Gunman", 4, ["No door", "Each zombie eats"]),
    ],
)
def test_a_plate_says_how_its_door_stands(line, location, plate):
    view = game_at("phase = destinations", line, GUARDS).view()
    for plan in WIDE, UPRIGHT:
        scene = BOX.scene(Moment(view, portrait=plan is UPRIGHT))
        assert words_in(scene, plan.sites[location].plate)[-2:] == plate


def test_a_door_that_hardware_saved_is_safe_only_for_this_round():
    game = game_at(
        "phase = attack",
        "Restroom: Red Pin-Up, zombie; Red: Hardware",
        "Parking Lot: Blue Pin-Up, Green Pin-Up, zombie",
        GUARDS,
    )
    game.play("play:hardware")
    assert "Safe this round" in words_in(BOX.scene(asked(game, 1)), WIDE.sites[1].plate)


def test_a_riddle_does_not_say_whether_the_door_holds():
    moment = next(told(game_at(*BESIEGED)))
    scene = BOX.scene(replace(moment, riddle=True))
    assert "Will it hold?" in words_in(scene, WIDE.sites[1].plate)
    assert not scene.cues and BOX.scene(moment).cues


def test_a_break_in_a_kill_and_a_victim_each_get_one_cue():
    game = game_at(*BESIEGED, "Red: Small Weapon")
    game.play("play:small-weapon")
    vote(game, {0: 1, 1: 0})
    cues = [cue.kind for moment in told(game) for cue in BOX.scene(moment).cues]
    assert cues == ["break-in", "kill", "bite"]


def test_ballots_turn_over_where_they_lay():
    game = game_at(*BESIEGED)
    sealed = [each for each in pieces(BOX.scene(asked(game))) if each.entry == "flip"]
    game.play("vote:0", 1)
    game.play("vote:1", 0)
    count = next(each for each in told(game) if each.event.rule == "vote.ballot")
    shown = [each for each in pieces(BOX.scene(count)) if each.entry == "flip"]
    assert [each[1:] for each in shown] == [each[1:] for each in sealed]
    assert [text.text for text, _ in texts(sealed)] == ["Red", "1 vote", "Blue", "2 votes"]
    assert [t.text for t, _ in texts(shown)] == ["Red", "1 against Blue", "Blue", "2 against Red"]


def test_characters_zombies_and_dice_are_pieces():
    here = position("phase = destinations, last roll = [1, 1, 1, 2]", *BESIEGED[1:])
    found = pieces(BOX.scene(Moment(here.game(seed=1).view())))
    assert sum(each.piece == "zombie at 1" for each in found) == 3
    assert sum(each.entry == "tumble" for each in found) == 4
    assert len({each.piece for each in found if " of " in each.piece}) == 6


def test_offers_and_claims_go_with_the_question():
    game = game_at(*BESIEGED)
    game.say("offer:0", 1)
    assert "Blue: “Vote with me against Red.”" in with_the_question(asked(game))
    game = game_at("phase = destinations", GUARDS, "Blue: claims = [2 to Megatoys]")
    claim = "Blue (did not see the dice): “Two are coming to Megatoys.”"
    assert claim in with_the_question(asked(game))


def test_players_who_say_the_same_share_a_line():
    claims = (f"{name}: claims = [2 to Megatoys]" for name in ("Blue", "Green"))
    game = game_at("phase = destinations", GUARDS, *claims)
    assert "Blue and Green (did not see the dice): “Two" in with_the_question(asked(game))


def test_a_tap_on_a_character_says_where_it_would_really_end_up():
    full = "Restroom: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up"
    red = "Megatoys: Red Gunman; Red: destination = Restroom"
    scene = BOX.scene(asked(game_at("phase = move", full, red, GUARDS), portrait=True))
    spot = next(each for each in scene.hotspots if each.play == ("move:gunman",))
    assert spot.says == "Move your Gunman to the Parking Lot"
    assert spot.route[-1] == UPRIGHT.sites[4].floor.centre


@pytest.mark.parametrize(
    ("seat", "winners", "headline"),
    [
        (0, (0,), "You fly out of the mall, and win"),
        (1, (0,), "You escape, but Red wins"),
        (2, (0,), "The zombies got you, and Red wins"),
        (1, (0, 1), "You and Red fly out and share the win"),
        (None, (0, 1), "The helicopter lifts off, and Red and Blue share the win"),
        (0, (), "The zombies take the mall"),
    ],
)
def test_the_ending_is_told_from_each_side(seat, winners, headline):
    game = game_at("phase = end of round", "Restroom: Red Pin-Up, Blue Gunman", players=4)
    ending = BOX.ending(game.view(seat), Result(winners, "few-left", ""))
    assert ending.headline == headline
    assert not list(texts(ending.picture.backdrop))
    assert "Red saved the Pin-Up." in str(ending.objectives)


def test_a_death_matters_more_than_a_broken_word_and_that_more_than_a_vote():
    game = game_at(*BESIEGED)
    game.say("offer:1", 1)
    vote(game, {0: 1, 1: 0})
    ranked = sorted(filter(BOX.importance, game.events()), key=BOX.importance, reverse=True)
    assert [event.rule for event in ranked] == ["attack.victim", "talk.word"]
