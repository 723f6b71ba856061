"""What is particular to Zombie Plague's guide. tests/teaching checks what all guides share."""

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import (
    E,
)
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.content.cards import CARDS
from zombie_nb.games.zombie_plague.content.layout import CAR, OUTER
from zombie_nb.kit.guides.pages import QUIZ, MoveTask, Prediction
from zombie_nb.teaching import reference
from zombie_nb.teaching.guides import modes_of, page_showing, pages_of
from zombie_nb.teaching.positions import Position

GAME = "zombie-plague"


def edited(*edits, players=1):
    """Each edit is a tool, with its place after a space."""
    position = Position(GAME, players)
    for edit in edits:
        position.put(*edit.split())
    return position


def cited(game):
    return [event.rule for event in game.events()]


def answers(players, topic):
    asked = (page.task for page in pages_of(GAME, players) if page.topic == topic)
    return [task.answer for task in asked if isinstance(task, Prediction)]


@pytest.mark.parametrize("players", BOX.players)
def test_the_guided_round_goes_the_same_way_at_every_count(players):
    assert answers(players, "A round") == ["2", "It is pushed back", "A wound"]
    last = [page for page in pages_of(GAME, players) if page.topic == "A round"][-1]
    assert (last.after.moment.view.state.round, last.after.moment.view.state.turn) == (6, 0)


def test_the_quiz_has_the_rulebooks_answers():
    *others, last = answers(1, QUIZ)
    assert others == ["0", "No", "No", "No", "Yes", "Becomes a zombie"]
    assert last == "A house with no zombie in it"


def test_a_task_that_says_click_can_be_done_by_clicking():
    for page in pages_of(GAME, 1):
        if isinstance(page.task, MoveTask) and "click" in page.task.text.lower():
            option = next(o for o in page.before.moment.prompt.options if o.id == page.task.ids[0])
            spots = page.scene(False, option.path).hotspots
            assert page.task.ids in [spot.play for spot in spots], page.title


def test_every_rule_and_card_has_a_page_to_show_it():
    assert [id for id in BOX.rules if not page_showing(pages_of(GAME, 1), id)] == []


def test_every_card_acts_on_a_page_of_its_own():
    for card in CARDS.values():
        page = page_showing(pages_of(GAME, 1), card.rule)
        assert page.rules[0] == card.rule and card.rule in page.cited, card.name


@pytest.mark.parametrize(
    ("rule", "point"),
    [
        ("card.surprise", "That kill earns Ada a card"),
        ("card.stench", "have 4 AP each"),
        ("card.double-barrel", "that fumble is ignored"),
        ("card.flamethrower", "Zombie 3 is destroyed"),
        ("card.molotov", "Zombie 3 is destroyed"),
        ("attack.fumble", "turn is over"),
        ("win.cellar", "barricaded into the cellar"),
        ("parts.cellar", "steps forward into the cellar"),
        ("variant.aftermath-fights", "Ben is killed"),
    ],
)
def test_show_me_shows_the_point(rule, point):
    assert any(point in event.text for event in page_showing(pages_of(GAME, 1), rule).events)


def test_no_two_rules_share_a_title():
    assert len({rule.title for rule in BOX.rules.values()}) == len(BOX.rules)


def test_the_reference_lists_only_what_is_in_play():
    listed = {
        mode: {entry.rule for entry in reference.entries(GAME, setup)}
        for mode, setup in modes_of(GAME, 4).items()
    }
    standard = listed["Standard"]
    assert listed["Short game"] - standard == {"variant.short"}
    assert "win.house" not in listed["Short game"]
    assert listed["Automatic zombies"] ^ standard == {"setup.roles", "setup.roles-auto"}
    assert "card.flamethrower" in standard - listed["Realistic deck"]
    assert "variant.aftermath" in listed["28 Days Later"] - standard


def test_four_zombies_break_the_barricade_unless_one_goes_or_a_human_holds_it():
    assert "zombie.break" in cited(edited().game(seed=1))
    assert "zombie.break" not in cited(edited("remove 7,6").game(seed=1))
    assert "zombie.break" not in cited(edited("human:0:south 7,8").game(seed=1))


def test_a_barricade_goes_on_by_its_name_or_a_square_beside_it_and_comes_off_again():
    position = edited("barricade study-door", "barricade 14,16", "barricade front-door")
    assert {*position.state.barricades} ^ {*OUTER} == {"study-door", "garage-door", "front-door"}


def test_a_barricaded_window_stops_a_shot():
    position = edited("human:0:north 9,9", "zombie:south 9,6", "barricade living-west", "acts:0")
    assert "attack" in [option.id for option in position.game().prompt.options]
    with pytest.raises(znb.IllegalMove, match="barricades"):
        position.put("barricade", "living-west").game().play("attack")


def test_a_win_can_be_set_up():
    game = edited("barricade front-door", "all-searched", "human:0:north 7,8", "acts:0").game()
    game.play("barricade")
    assert game.result.ending == "house"


def test_a_human_can_be_turned_with_their_cards_and_brought_back():
    position = edited("infect:0", players=4)
    assert (position.state.zombies[-1].was, position.state.converts) == (0, (0,))
    position.put("human:0:east", (3, 3))
    assert (len(position.state.zombies), position.state.converts) == (4, ())
    assert position.state.humans[0].pose == ((3, 3), E)
    assert position.state.humans[0].cards == ("pistol",)


def test_the_car_the_cellar_and_an_empty_gun():
    edits = "deal:1:car-keys", "human:1:north 17,7", "cellar 10,14", "barricade cellar-door"
    state = state_of(edited(*edits, "empty:0", "acts:0").game())
    assert (state.humans[1].at, state.cellar, state.humans[0].weapon.empty) == (
        CAR,
        "bedroom",
        True,
    )
    assert "cellar-door" in state.barricades


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (["zombie:north 2,9"], "obstacle"),
        (["zombie:north 7,10"], "Ada is at"),
        (["zombie:north front-door"], "That is the front door"),
        (["barricade 15,12"], "a door or a window"),
        (["barricade 7,14"], "a door or a window"),
        (["remove 1,1"], "no figure"),
        (["human:0:north 17,7"], "Car Keys"),
        (["deal:2:pistol"], "no Pistol left"),
        (["empty:1"], "Ben has no gun"),
        (["wound:0"] * 4, "would make a zombie of Ada"),
        (["cellar 17,5"], "car's boot"),
        (["cellar 2,8", "zombie:north 23,3", "cellar 2,8"], "Empty the cellar"),
        (["flare 2,9"], "flare cannot"),
        ([f"infect:{n}" for n in range(4)], "left alive"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(edits, reason):
    position = edited(*edits[:-1])
    with pytest.raises(znb.ZombieError, match=reason):
        position.put(*edits[-1].split())
