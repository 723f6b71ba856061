"""The kit for positions, on Mall of Horror. Each game's own words are tested with that game."""

import pytest

import zombie_nb as znb
from tests.games.packed import packed
from zombie_nb import classroom
from zombie_nb.kit.positions.position import Position

BOX = znb.GAMES["mall-of-horror"]
EMPTY = Position.empty(BOX, 4, phase="attack")
RESTROOM = EMPTY.put("Red Gunman", "Restroom").put("Blue Tough Guy", "Restroom")


def test_it_starts_empty_and_takes_the_games_options_beside_its_settings():
    here = Position.empty(BOX, 5, talk=False, round=3)
    assert (here.state.mall.alive(), sum(here.state.mall.zombies.values())) == ([], 0)
    assert (here.setup.players, here.setup.options["talk"], here.state.mall.round) == (5, False, 3)


def test_a_position_is_played_by_the_real_rules():
    game = RESTROOM.put("zombie", "Restroom", count=3).game(seed=1)
    assert "break into the Restroom: 3 zombies against strength 3" in game.events()[0].text
    assert game.setup.seed == 1


def test_nothing_changes_a_position():
    before = RESTROOM.state
    RESTROOM.put("zombie", 1).set(chief="Blue").remove("Red Gunman")
    RESTROOM.put("zombie", 1, count=3).game(seed=1)
    RESTROOM.state.mall.zombies[1] = 9
    assert RESTROOM.state == before


def test_removing_undoes_putting_and_equal_positions_are_one_key():
    more = RESTROOM.put("zombie", 5, count=2).put("Threat", "Blue").put("Green Pin-Up", 3)
    less = more.remove("zombie", 5, count=2).remove("Threat", "Blue").remove("Green Pin-Up")
    assert len({RESTROOM, more, less.put("shutter", 5).remove("shutter", 5)}) == 2
    assert less == RESTROOM != more


@pytest.mark.parametrize("thing", ["red pin up", "Red's Pin-Up", "RED\u2019S PIN_UP"])
@pytest.mark.parametrize("place", [5, "5", "the Security HQ", "security hq", "5 Security HQ"])
def test_a_name_may_be_typed_as_the_board_or_the_log_has_it(thing, place):
    assert [(c.seat, c.kind) for c in EMPTY.put(thing, place).state.mall.inside(5)] == [
        (0, "pin-up")
    ]


def test_a_classrooms_names_are_taken_and_offered(monkeypatch):
    monkeypatch.setattr(classroom, "is_on", lambda: True)
    name = classroom.neutral("Red Pin-Up")
    assert name != "Red Pin-Up" and EMPTY.put(name, 1) == EMPTY.put("Red Pin-Up", 1)
    with pytest.raises(znb.ZombieError, match=f"Did you mean '{name}'"):
        EMPTY.put(f"{name}x", 1)


def test_a_packs_names_are_taken():
    box = packed(BOX.id, '[locations.restroom]\nname = "Attic"')
    assert Position.empty(box).put("zombie", "attic").state.mall.zombies[1] == 1


def test_settings_are_the_games_or_one_holders():
    here = RESTROOM.set(chief="blue", round="4").set("Red Gunman", hidden=True)
    mall = here.set("Blue", heading="Megatoys").state.mall
    assert (mall.chief, mall.round, mall.players[1].heading) == (1, 4, 3)
    assert [each.seat for each in mall.exposed(1)] == [1]


def test_it_shows_only_what_a_seat_knows_and_draws_itself():
    here = RESTROOM.put("Security Camera", "Blue")
    assert (list(here.view(1).hand), list(here.view(0).hand)) == (["camera"], [])
    assert here._repr_svg_() == BOX.picture(here.view()) != EMPTY._repr_svg_()
    assert here.describe() == BOX.describe(here.view())


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (lambda here: here.put("zombi", 1), "no thing called 'zombi'. Did you mean 'zombie'?"),
        (lambda here: here.put("xyz", 1), "Try one such as 'zombie', 'shutter' or 'Red Pin-Up'."),
        (lambda here: here.put("zombie", 9), "no place called 9. Choose 'the Restroom', 'Cachou'"),
        (lambda here: here.put("zombie", None), "Say where to put 'zombie'."),
        (lambda here: here.put("zombie", "Red"), "'zombie' belongs to no player."),
        (lambda here: here.put("zombie", 1, count=0), "count must be a whole number from 1"),
        (lambda here: here.put("zombie", "Cachou"), "Cachou is closed, not empty"),
        (lambda here: here.put("shutter", "Cachou"), "has its shutter already"),
        (lambda here: here.put("Red Gunman", 3, count=2), "There is only one Red Gunman."),
        (lambda here: here.put("Threat", "Restroom"), "Choose 'Red', 'Blue', 'Green' or 'Yellow'"),
        (lambda here: here.put("Threat", "Red", count=4), "The deck has only 3 of Threat."),
        (lambda here: here.remove("zombie", 1), "There is no zombie at the Restroom to remove."),
        (lambda here: here.remove("zombie"), "Say where to remove 'zombie' from."),
        (lambda here: here.remove("Red Gunman", 1), "so name no place"),
        (lambda here: here.remove("Red Pin-Up"), "There is no Red Pin-Up on the board to remove."),
        (lambda here: here.remove("Threat", "Red"), "Red has no Threat to remove."),
        (lambda here: here.remove("Threat"), "Say whose 'Threat' you mean, such as 'Red'."),
        (lambda here: here.set(fase="truck"), "no setting called 'fase'. Did you mean 'phase'?"),
        (lambda here: here.set(phase="truk"), "no phase called 'truk'. Did you mean 'truck'?"),
        (lambda here: here.set(round=-1), "round must be a whole number from 0"),
        (lambda here: here.set(elected=2), "elected must be True or False"),
        (lambda here: here.set(phase="move").game(), "Everyone must have a destination."),
        (lambda here: here.remove("Red Gunman").game(), "The Chief must have a character."),
        (lambda here: EMPTY.set(phase="move").game(), "Someone must be left alive"),
    ],
)
def test_a_mistake_is_answered_in_a_sentence(mistake, answer):
    with pytest.raises(znb.ZombieError) as refusal:
        mistake(RESTROOM)
    assert answer in str(refusal.value)


def test_a_game_with_no_vocabulary_says_so(monkeypatch):
    monkeypatch.setattr(type(BOX), "vocabulary", None)
    with pytest.raises(znb.ZombieError, match="has no vocabulary"):
        Position.empty(BOX)


def test_a_long_list_goes_on_over_several_lines():
    names = [f"Player number {n}" for n in range(6)]
    here = Position.empty(BOX, 6, names=names)
    assert max(map(len, str(here).splitlines())) <= 88
    assert Position.read(BOX, str(here)) == here
