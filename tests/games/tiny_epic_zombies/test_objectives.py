"""Both sides of every objective."""

import pytest

import zombie_nb as znb
from tests.games.kit import ids, refused
from tests.games.tiny_epic_zombies.positions import (
    GAME,
    game_at,
    held,
    mall_of,
    me,
    option,
    play,
    room,
    rooms,
)

RACE = {"mode": "competitive"}


def working(objective, text, *, dice=(), **options):
    """Red has moves to spare."""
    text = f"objectives = [{objective}]; {text}; extra moves = 17"
    return game_at(text, dice=dice, draws=["axe-sun"], **options)


def quest(game, owner=0):
    return mall_of(game).quests[3 * owner]


def spots(game, kind):
    return {each.room for each in quest(game).tokens if each.kind == kind and each.holder is None}


@pytest.mark.rules("objective.helicopter.coop")
def test_each_helicopter_part_delivered_brings_out_the_next():
    game = working("helicopter", "n1: Red; nw3: zombie", dice=["blank"])
    assert spots(game, "part") == rooms("nw1")
    assert refused(play(game, "go:nw1"), "objective:helicopter:take") == "room.clear"
    play(game, "go:nw2 go:nw3 go:nw2 go:nw1 objective:helicopter:take go:n1 go:n3 go:north")
    assert refused(game, "objective:helicopter:deliver") == "objective.helicopter.coop"
    play(game, "go:centre objective:helicopter:deliver")
    assert (quest(game).progress, quest(game).need, spots(game, "part")) == (1, 4, rooms("ne1"))


@pytest.mark.rules("objective.helicopter.competitive")
def test_in_a_race_any_part_will_do_one_at_a_time_and_for_its_owner_alone():
    game = play(
        working("helicopter", "w3: Red", **RACE), "go:w1 objective:helicopter:take go:nw2 go:nw1"
    )
    assert "objective:helicopter:take" not in ids(game)
    play(game, "go:n1 go:n3 go:north go:centre objective:helicopter:deliver")
    assert (quest(game).progress, quest(game, 1).progress, len(quest(game, 1).tokens)) == (1, 0, 4)


@pytest.mark.parametrize(
    ("mode", "players", "winners"),
    [
        pytest.param("coop", 2, (0, 1), marks=pytest.mark.rules("end.objectives")),
        ("coop-vs-zombie", 3, (0, 1)),
        ("solo", 1, (0,)),
        ("competitive", 2, (0,)),
    ],
)
def test_the_third_objective_wins_at_once(mode, players, winners):
    here = znb.position(GAME, players, mode=mode)
    first, whose = "Teacher" if mode == "solo" else "Red", "Red's " * (mode == "competitive")
    for each in here.state.mall.quests[:3]:
        left = each.objective == "helicopter"
        here = here.set(whose + each.side.name, progress=each.need - left)
    game = here.put(first, "north").put("part", first).game(seed=1)
    play(game, "go:centre objective:helicopter:deliver")
    assert (game.result.winners, game.result.ending) == (winners, "objectives")


@pytest.mark.rules("objective.cdc.coop")
def test_only_the_radios_carrier_raises_signals():
    game = working("cdc", "north: Red; n: Frequency, Frequency")
    assert quest(play(game, "go:n3 take:frequency")).progress == 0
    play(game, "go:n1 objective:cdc:take take:frequency")
    assert quest(game).progress == 1 and spots(game, "mast") == rooms("e1 se3 sw1")
    play(game, "go:n3 go:ne2 go:e1 objective:cdc:signal")
    assert (quest(game).progress, me(game).ammo, spots(game, "mast")) == (2, 7, rooms("se3 sw1"))


@pytest.mark.rules("objective.cdc.competitive")
def test_in_a_race_any_hazard_spot_has_a_radio_and_no_signal_may_be_fatal():
    game = play(working("cdc", "e2: Red; Red: ammo = 2", **RACE), "go:e1 objective:cdc:take go:se3")
    assert not spots(game, "radio") and spots(game, "mast") == rooms("n1 se3 sw1")
    assert "objective:cdc:signal" not in ids(game)


@pytest.mark.rules("objective.cure.coop")
@pytest.mark.parametrize(("good", "progress"), [("yes", 1), ("no", 0)])
def test_a_sample_is_tested_once_and_ends_the_turn(good, progress):
    game = play(working("cure", "north: Red", dice=[good]), "go:n3")
    assert option(game, "objective:cure:test").note.startswith("Good ones left: 6 of 8.")
    play(game, "objective:cure:test")
    assert (quest(game).progress, len(spots(game, "sample")), game.prompt.seat) == (progress, 7, 1)
    assert mall_of(game).zombies == rooms("sw1 sw2 w1 w2"), "the test makes a noise"


def test_the_team_mixes_the_cure_in_the_courtyard():
    game = play(working("cure", "n2: Red; Discover a Cure: progress = 5"), "go:n3")
    assert "objective:cure:test" not in ids(game)
    assert quest(play(game, "go:north go:centre objective:cure:mix")).done


@pytest.mark.rules("objective.cure.competitive")
def test_in_a_race_the_last_ingredient_is_enough():
    assert quest(
        play(
            working(
                "cure",
                "north: Red; Red's Discover a Cure: progress = 4; n3: sample",
                dice=["yes"],
                **RACE,
            ),
            "go:n3 objective:cure:test",
        )
    ).done


@pytest.mark.parametrize(
    "mode",
    [
        pytest.param("coop", marks=pytest.mark.rules("objective.arsenal.coop")),
        pytest.param("competitive", marks=pytest.mark.rules("objective.arsenal.competitive")),
    ],
)
def test_the_arsenal_takes_one_gift_a_visit(mode):
    game = play(
        working("arsenal", "north: Red; Red: Axe, ammo = 6", mode=mode),
        "go:centre objective:arsenal:give:axe",
    )
    assert (quest(game).progress, held(game)) == (
        2,
        [],
    ) and "objective:arsenal:give:ammo" not in ids(game)
    play(game, "go:north go:centre objective:arsenal:give:ammo go:north go:centre")
    assert (quest(game).progress, me(game).ammo) == (
        3,
        3,
    ) and "objective:arsenal:give:ammo" not in ids(game)


@pytest.mark.rules("objective.source.coop")
def test_a_clue_clears_a_suspect_and_brings_zombies():
    game = play(working("source", "north: Red"), "go:centre")
    assert "objective:source:name" not in ids(game)
    play(game, "go:north go:n3 go:n1 objective:source:study")
    assert (quest(game).progress, mall_of(game).zombies, me(game).wounds) == (1, rooms("n1 n2"), 1)


@pytest.mark.rules("objective.source.competitive")
@pytest.mark.parametrize(
    ("right", "after"), [("yes", (0, 2, "turn.moves")), ("no", (2, 1, "search.reveal"))]
)
def test_a_wrong_guess_ends_the_turn_and_hits_the_barricade(right, after):
    game = play(
        working(
            "source", "north: Red; Red's Investigate the Source: progress = 3", dice=[right], **RACE
        ),
        "go:centre objective:source:name",
    )
    assert (
        quest(game).need - quest(game).progress,
        mall_of(game).barricade,
        game.prompt.rule,
    ) == after


@pytest.mark.rules("objective.escape.coop")
@pytest.mark.parametrize(("other", "starts"), [("e3", True), ("east", False)])
def test_the_van_starts_with_fuel_and_everyone_in_its_store(other, starts):
    game = play(
        working("escape", f"ne2: Red; {other}: Blue; Escape the Mall: progress = 3; ne1: can"),
        "go:ne1 objective:escape:take go:ne2 go:e1",
    )
    assert "objective:escape:start" not in ids(game)
    assert ("objective:escape:start" in ids(play(game, "objective:escape:deliver"))) == starts
    assert not starts or quest(play(game, "objective:escape:start")).done


@pytest.mark.rules("objective.escape.competitive")
def test_in_a_race_fuel_is_enough():
    game = play(
        working("escape", "ne2: Red; Red's Escape the Mall: progress = 2; ne1: can", **RACE),
        "go:ne1 objective:escape:take go:ne2 go:e1",
    )
    assert quest(play(game, "objective:escape:deliver")).done


@pytest.mark.rules("objective.stranded.coop")
def test_two_shoppers_can_be_led_at_once():
    game = play(
        working("stranded", "nw2: Red"),
        "go:nw3 objective:stranded:take go:n3 objective:stranded:take go:ne2",
    )
    assert "objective:stranded:take" not in ids(game)
    assert quest(play(game, "go:e2 go:east go:centre objective:stranded:deliver")).progress == 2


@pytest.mark.rules("objective.stranded.competitive")
def test_a_shopper_stays_behind_rather_than_meet_a_zombie():
    game = working("stranded", "north: Red; e2: zombie", dice=["blank"], **RACE)
    play(game, "go:n3 objective:stranded:take go:north go:e2")
    assert room("north") in spots(game, "shopper")
    assert "objective:stranded:take" in ids(play(game, "go:north"))


@pytest.mark.rules("objective.quarantine.coop")
def test_a_captive_is_dragged_to_the_pen_by_someone_who_cannot_shoot():
    game = working("quarantine", "east: Red; zombies = [e2, e1]", dice=["blank"])
    play(game, "go:e2 objective:quarantine:capture go:e3")
    assert refused(game, "shoot:e1") == "objective.quarantine.coop"
    assert quest(play(game, "go:se3 objective:quarantine:deliver")).progress == 1
    assert "shoot:e1" in ids(play(game, "go:e3"))


@pytest.mark.rules("objective.quarantine.competitive")
def test_in_a_race_there_are_two_pens_and_only_one_captive_at_a_time():
    game = working("quarantine", "west: Red; zombies = [w3, w1]", dice=["blank", "blank"], **RACE)
    assert "objective:quarantine:capture" not in ids(
        play(game, "go:w3 objective:quarantine:capture go:w1")
    )
    assert quest(play(game, "go:sw1 objective:quarantine:deliver")).progress == 1


@pytest.mark.parametrize(
    "mode",
    [
        pytest.param("coop", marks=pytest.mark.rules("objective.army.coop")),
        pytest.param("competitive", marks=pytest.mark.rules("objective.army.competitive")),
    ],
)
def test_a_briefed_soldier_marches_on_the_humans_moves_and_kills(mode):
    game = play(working("army", "nw2: Red; n3: zombie", mode=mode), "go:nw1 objective:army:brief")
    play(game, "objective:army:march:nw1 objective:army:march:n1")
    assert (mall_of(game).zombies, me(game).room, mall_of(game).turn.left) == (
        set(),
        room("nw1"),
        17,
    )
    assert quest(play(game, "objective:army:march:n3")).progress == 1 and not spots(game, "soldier")


def test_the_masts_come_back_so_the_call_can_always_be_made():
    game = working("cdc", "e2: Red; Red: radio; se3: no mast; sw1: no mast")
    assert spots(game, "mast") == rooms("e1")
    play(game, "go:e1 objective:cdc:signal")
    assert spots(game, "mast") == rooms("n1 se3 sw1")
