"""What the game says: places in the log, tips, and how it ends."""

import re
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.zombie_plague.positions import game_at, horde_at, play
from zombie_nb.engine import bots
from zombie_nb.engine.events import Result
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.content.cards import CARDS
from zombie_nb.games.zombie_plague.content.whereabouts import where, whither
from zombie_nb.kit.panels.clicks import within
from zombie_nb.kit.panels.parts import Icon

COTTAGE = Path(__file__).with_name("packs") / "cottage.toml"


@pytest.mark.parametrize(
    ("square", "said"),
    [
        ((4, 9), "in the kitchen"),
        ((24, 3), "in the cellar"),
        ((7, 7), "outside the front door"),
        ((15, 7), "beside the car"),
        ((17, 7), "in the car"),
        ((16, 12), "on the drive"),
        ((3, 1), "on the road"),
        ((11, 20), "on the patio"),
        ((4, 5), "on the north lawn"),
        ((16, 23), "on the south-east lawn"),
    ],
)
def test_a_square_is_named_by_what_is_there(square, said):
    assert where(square) == said


def test_a_move_is_told_by_where_it_leads():
    assert whither((7, 5), (7, 7)) == "up to the front door"
    assert whither((7, 7), (7, 8)) == "into the living room"
    assert whither((7, 8), (7, 7)) == "out of the living room"
    assert whither((16, 11), (16, 13)) == "along the drive"


@pytest.mark.parametrize("pack", [None, COTTAGE])
def test_no_event_gives_coordinates_and_every_decision_has_a_tip(pack):
    game = znb.new_game("zombie-plague", 3, seed=2, rounds=10, pack=pack)
    box = game.rules
    while not game.result:
        assert box.tips[game.prompt.rule]
        bots.move(game, game.prompt.seat, box.sensible)
    log = " ".join(event.text for event in game.events())
    assert not re.search(r"\d, \d", log)
    assert f"into the {'parlour' if pack else 'kitchen'}" in log


def test_every_card_that_asks_something_has_a_tip():
    asking = "super-soaker pie ammo med-pak dead-resident smash lucky-coincidence"
    assert {CARDS[id].rule for id in asking.split()} <= BOX.tips.keys() <= BOX.rules.keys()


def headlines(game):
    seats = None, *range(game.setup.players)
    return [BOX.ending(game.view(seat), game.result).headline for seat in seats]


def test_a_getaway_is_headed_for_each_side_and_ticks_its_objectives():
    game = game_at("car: Ada; Ada: Car Keys", 3, dice=[6])
    play(game, "start-car")
    subjects = "The humans", "You", "The others", "Your prey"
    assert headlines(game) == [f"{who} got away in the car" for who in subjects]
    car = BOX.ending(game.view(0), game.result).objectives[-1].parts[-1]
    assert [part.says for part in within([car]) if isinstance(part, Icon)] == ["Done"] * 3


def test_the_zombies_win_is_headed_and_its_turning_point_is_the_turning():
    game = horde_at("(14, 12): Ada; (14, 11): zombie (facing = south)", dice=[6, 1])
    play(game, "zombie:1:bite")
    assert headlines(game) == [*["The zombies take the house"] * 2, "Your horde takes the house"]
    assert max(game.events(), key=BOX.importance).text.startswith("Ada becomes zombie 2 on the")


def test_each_way_to_end_has_a_headline_and_a_picture_of_its_own():
    view = game_at("(14, 12): Ada").view(0)
    ways = "house", "cellar", "car", "zombies", "last-alive", "stalemate", "room"
    endings = [BOX.ending(view, Result((), way, "")) for way in ways]
    assert len({each.headline for each in endings}) == len(ways)
    assert len({each.picture.backdrop for each in endings}) == len(ways) - 1  # a room is a house's


def test_only_the_search_that_completes_the_set_is_a_turning_point():
    rest = "living room cupboard, bedroom wardrobe, study desk, garage tool chest, car's boot"
    game = game_at(
        f"(3, 8): Ada (facing = west); (3, 9): Ben (facing = east, searched = [{rest}])",
        draws=["knife", "bat"],
    )
    play(game, "search back end left forward left search")
    (point,) = filter(BOX.importance, game.events())
    assert point.text == "Ada searches the kitchen larder, the last that nobody had tried."
