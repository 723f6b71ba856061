"""The eight scenarios: alone, together, and added to Escape."""

import random
from itertools import combinations

import pytest

import zombie_nb as znb
from benchmarks.zombie_mall import tally
from tests.games.kit import from_position, ids, refused, state_after
from tests.games.zombie_mall.positions import game_at, mall, option, play, player
from zombie_nb.engine import bots
from zombie_nb.engine.streams import Stream
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, plan_of
from zombie_nb.games.zombie_mall.guide.positions import GALLERIA, human
from zombie_nb.games.zombie_mall.rules.phases.casting import unbox
from zombie_nb.games.zombie_mall.state import Plot
from zombie_nb.kit.grid.squares import block


def started(scenario, players, seed=0, **options):
    """The position when everybody has been cast and placed at random."""
    game = znb.new_game("zombie-mall", players, seed=seed, scenario=scenario, **options)
    rng = random.Random(seed)
    while not mall(game).round:
        game.play(rng.choice(game.prompt.options))
    return state_after(game, "base.tokens", -1).mall


def points(game):
    return [each.points for each in mall(game).players]


def outcome(game):
    return game.result.ending, game.result.winners, points(game)


@pytest.mark.rules("scenario.mix", "scenario.escaping")
@pytest.mark.parametrize("layout", [*LAYOUTS, "random"])
def test_starting_distances_hold_wherever_the_players_choose(layout):
    def gaps(scenario, players, seed):
        now = started(scenario, players, seed, mall=layout, draft=False)
        at = [now.players[seat].at for seat in now.plots[0].seats]
        return [now.plan.steps(a)[b] for a, b in combinations(at, 2)]

    for seed in range(5):
        assert 10 <= gaps("long-arm", 2, seed)[0] <= 15
        police, *convict = gaps("manhunt", 3, seed)
        assert police <= 5 and 10 <= min(convict) <= 15
        assert min(gaps("amber-alert", 3, seed)) >= 15
        assert gaps("line-of-fire", 3, seed) + gaps("field-trip", 2, seed) == [0] * 4


@pytest.mark.rules("scenario.casting")
@pytest.mark.parametrize("players", range(3, 7))
def test_any_scenarios_can_be_cast_together(players):
    for chosen in tuple(SCENARIOS), *combinations(list(SCENARIOS)[1:], 2):
        now = started(chosen, players, players, draft=len(chosen) > 2)
        for plot in now.plots:
            assert len(set(plot.seats)) == len(plot.seats)
            for seat, role in zip(plot.seats, SCENARIOS[plot.id].roles, strict=True):
                cards = set(now.players[seat].cards)
                assert set(role.cards) <= cards and (not role.either or cards & set(role.either))


def test_bots_share_roles_only_when_players_run_short():
    def cast_by_bots(players):
        game = znb.new_game("zombie-mall", players, scenario=("push", "field-trip"), draft=False)
        while game.prompt.rule == "scenario.mix":
            bots.move(game, game.prompt.seat, BOX.sensible)
        return mall(game)

    assert [p.seats for p in cast_by_bots(4).plots] == [(0, 1), (2, 3)]
    mother, coach = cast_by_bots(2).players
    assert (mother.cards, coach.cards) == (
        ("pregnant", "teacher"),
        ("lamaze-coach", "jr-high-student"),
    )


def test_too_few_players_is_an_error_that_says_so():
    with pytest.raises(znb.ZombieError, match="'manhunt' needs at least 3 players, not 2"):
        znb.new_game("zombie-mall", 2, scenario=["escape", "manhunt"])


@pytest.mark.rules("scenario.lost")
def test_officer_or_chief_and_banger_or_leader_are_the_players_choice():
    game = play(znb.new_game("zombie-mall", 2, scenario="long-arm"), "cast:police")
    assert ids(game) == ["role:police-officer", "role:police-chief"]
    assert ids(play(game, "role:police-chief")) == ["role:gang-banger", "role:gang-leader"]
    play(game, "role:gang-leader")
    assert (player(game).cards, len(mall(game).draw.cards)) == (("police-chief",), 4)


@pytest.mark.rules("scenario.push")
def test_push_labour_starts_on_the_third_turn():
    for turns, baby in (1, ""), (2, "labour"):
        players = human("E5", "pregnant", turns=turns), human("T1", "lamaze-coach")
        assert player(game_at("recover", *players, zombies="E4 E6", scenario="push")).baby == baby


@pytest.mark.rules("scenario.push")
@pytest.mark.parametrize(("active", "die", "coach"), [(0, 9, 0), (1, 7, 10)])
def test_push_pays_the_coach_only_for_their_own_roll(active, die, coach):
    players = human("E5", "pregnant", baby="labour"), human("E6", "lamaze-coach")
    game = game_at("end", *players, scenario="push", active=active, dice=[die])
    assert [each.points for each in state_after(game, "scenario.push").mall.players] == [15, coach]
    assert (game.result.ending, game.result.winners) == ("scenario-won", (0, 1))


def long_arm(stage, police, gangster, scenario="long-arm", **more):
    sides = human(**police, cards="police-chief"), human(**gangster, cards="gang-leader")
    return game_at(stage, *sides, scenario=scenario, options={"pvp": False}, **more)


@pytest.mark.rules("scenario.long-arm")
@pytest.mark.parametrize("active", [0, 1])
def test_long_arm_arrests_on_five_at_the_end_of_either_turn(active):
    here = {"at": "E5"}
    assert outcome(long_arm("end", here, here, active=active, dice=[5])) == (
        "scenario-won",
        (0,),
        [10, 0],
    )
    assert not long_arm("end", here, here, active=active, dice=[4]).result


@pytest.mark.rules("scenario.long-arm", "scenario.long-arm-fights")
@pytest.mark.parametrize(("active", "scores"), [(0, [15, 0]), (1, [0, 20])])
def test_long_arm_fights_use_starting_weapons_and_a_knock_out_kills(active, scores):
    armed = {"loot": "axe bat", "bandages": 1}
    police, gangster = {"at": "E5", **armed}, {"at": "E6", **armed}
    game = long_arm("left-over", police, gangster, active=active, dice=[9, 0])
    attack = f"attack:{1 - active}"
    assert "Baton" in option(game, attack).note and "axe" not in option(game, attack).note
    assert outcome(play(game, f"{attack} stand")) == ("scenario-won", (active,), scores)


def test_long_arm_the_gangster_wins_by_outliving_but_the_police_do_not():
    here, bitten = {"at": "E5"}, {"at": None, "fate": "bitten"}
    assert outcome(long_arm("recover", bitten, here, dice=[0])) == ("scenario-won", (1,), [0, 15])
    assert long_arm("recover", here, bitten, active=1, dice=[0]).result.winners == ()


def manhunt(stage, first, second, convict, **more):
    roles = zip(
        (first, second, convict), ("police-chief", "police-officer", "escaped-convict"), strict=True
    )
    players = (human(cards=card, **each) for each, card in roles)
    return game_at(stage, *players, scenario="manhunt", **more)


@pytest.mark.rules("scenario.manhunt")
def test_manhunt_needs_a_roll_for_one_officer_and_none_for_two():
    here, away = {"at": "E5"}, {"at": "T1"}
    won = ("scenario-won", (0, 1), [10, 10, 0])
    assert outcome(manhunt("end", here, away, here, dice=[5])) == won
    assert not manhunt("end", here, away, here, dice=[4]).result
    assert outcome(manhunt("end", here, here, here, dice=[0])) == won
    assert not manhunt("end", here | {"knocked_out": 1}, away, here, zombies="T2", dice=[9]).result


@pytest.mark.rules("scenario.manhunt-details")
def test_manhunt_the_convict_scores_for_each_officer_and_wins_with_the_last():
    bitten = {"at": None, "fate": "bitten"}
    game = manhunt("recover", bitten, bitten, {"at": "E5"}, dice=[0, 0])
    first = state_after(game, "scenario.manhunt-details").mall
    assert (first.players[2].points, first.plots[0].outcome) == (10, "open")
    assert outcome(game) == ("scenario-won", (2,), [0, 0, 20])


@pytest.mark.rules("scenario.amber-alert")
def test_amber_alert_needs_all_three_in_one_space_and_no_zombie_beside_them():
    def ends(santa, zombies=""):
        players = human("E5"), human("E5"), human(santa)
        return game_at("end", *players, zombies=zombies, scenario="amber-alert")

    assert outcome(ends("E5")) == ("scenario-won", (0, 1, 2), [0, 0, 0])
    assert not ends("E6").result and not ends("E5", "E6").result


@pytest.mark.rules("scenario.broken-arrow", "scenario.bomb")
def test_broken_arrow_needs_ten_in_the_blast():
    def bomber(zombies):
        return game_at("move", human("E5", "terrorist"), zombies=zombies, scenario="broken-arrow")

    ten = block((2, 6), (6, 7))
    game = play(bomber([*ten, (10, 4)]), "bomb")
    assert (*outcome(game), mall(game).zombies) == ("scenario-won", (0,), [10], ((10, 4),))
    short = bomber(ten[1:])
    assert "loses Broken Arrow" in option(short, "bomb").warning
    assert outcome(play(short, "bomb")) == ("scenario-lost", (), [0])


def test_broken_arrow_is_lost_with_the_bomb():
    bomber = human("E5", "terrorist")
    game = game_at("loot", bomber, tokens="E5", draws=["butterfingers"], scenario="broken-arrow")
    assert game.result.reason == "Broken Arrow is lost: the bomb is lost."


@pytest.mark.rules("scenario.line-of-fire", "scenario.lost")
def test_line_of_fire_holds_the_police_in_range_and_is_won_when_the_politician_escapes():
    party = human("A1"), human("F1", adrenaline=0), human("A1")
    game = game_at("move", *party, scenario="line-of-fire", active=1, left=1)
    assert not option(game, "stop").warning and not option(game, "step:E1").warning
    assert "lose In the Line of Fire" in option(game, "step:G1").warning
    assert play(game, "step:G1").result.ending == "scenario-lost"
    assert not game_at(
        "end", human("T1"), human(None, fate="escaped"), human("T6"), scenario="line-of-fire"
    ).result

    party = human("N1"), human("N2"), human("N3")
    game = game_at("move", *party, scenario="line-of-fire", layout=GALLERIA, called=True, left=1)
    assert outcome(play(game, "escape")) == ("scenario-won", (0, 1, 2), [10, 10, 10])


@pytest.mark.rules("scenario.field-trip")
def test_field_trip_needs_both_out_and_ignores_a_partner_off_the_map():
    trip = {"scenario": "field-trip", "layout": GALLERIA, "called": True}
    assert game_at("end", human("N1"), human("N7"), **trip).result.ending == "scenario-lost"
    assert not game_at("end", human("N1"), human(None, fate="bitten"), dice=[9], **trip).result
    assert not play(game_at("move", human("N1"), human("N2"), left=1, **trip), "escape").result
    game = play(game_at("move", human("N1"), human(None, fate="escaped"), **trip), "escape")
    assert outcome(game) == ("scenario-won", (0, 1), [10, 10])


def test_a_run_in_phase_six_warns_if_it_would_leave_the_range():
    pair = human("F1"), human("A1")
    game = game_at("zombies", *pair, zombies="F3", scenario="field-trip", dice=[1])
    assert option(game, "flee:G1").warning and not option(game, "flee:E1").warning


@pytest.mark.rules("scenario.lawn")
@pytest.mark.parametrize(
    ("layout", "area"),
    [
        (GALLERIA, "Food Court"),
        ("cafe:0 bathroom:0", "Bathroom"),
        ("cafe:0 florist:0", "Cafe walkway"),
    ],
)
def test_lawn_starts_in_the_food_court_or_else_the_bathroom_or_an_entrance(layout, area):
    game = from_position("zombie-mall", unbox(layout, 1, ("lawn",)), 1, scenario="lawn")
    assert player(game).cards == ("retired", "handicapped", "obnoxious")
    areas = [str(mall(game).plan.areas[each.value]) for each in game.prompt.options]
    assert set(areas) - {"Florist walkway"} == {area}


@pytest.mark.rules("scenario.lawn")
def test_lawn_pays_two_a_turn_and_has_no_winner():
    game = game_at(
        "end", human("E5", bandages=0, adrenaline=0), zombies="E6", scenario="lawn", dice=[0, 0]
    )
    assert outcome(game) == ("last-stand", (), [2])


@pytest.mark.rules("base.escape")
def test_added_to_escape_a_scenario_pays_and_play_goes_on():
    here = {"at": "N1"}
    both = {"scenario": ("escape", "long-arm"), "layout": GALLERIA, "called": True}
    game = long_arm("end", here, here, active=1, dice=[9, 1, 3, 9], **both)
    assert (game.result, points(game), player(game, 1).fate) == (None, [10, 0], "arrested")
    assert outcome(play(game, "escape")) == ("escaped", (0,), [10, 0])

    early = long_arm("move", here, {"at": "A9"}, left=1, **both)
    assert "The Long Arm of the Law is lost" in option(early, "escape").warning


@pytest.mark.rules("base.escape")
def test_a_scenario_alone_has_no_escape_unless_it_says_so():
    game = game_at("move", human("N1", "terrorist"), layout=GALLERIA, scenario="broken-arrow")
    assert (mall(game).radio, refused(game, "escape")) == (None, "base.escape")


def test_together_play_goes_on_until_every_scenario_is_settled():
    players = [human("E5"), human("E5"), human("E5"), human("T1", "terrorist")]
    game = game_at("end", *players, scenario=("amber-alert", "broken-arrow"))
    assert [plot.outcome for plot in mall(game).plots] == ["won", "open"]
    assert not game.result


@pytest.mark.parametrize("bot", ["random", "sensible", "first"])
def test_every_scenario_plays_to_an_end_alone_and_with_escape(bot):
    first = bots.Bot("first", lambda view, prompt, luck: bots.Advice(prompt.options[0], ""))
    for seed, id in enumerate(SCENARIOS):
        for scenario in (id,), (id, "escape"):
            options = {"scenario": scenario, "zombie_players": seed % 2 == 0, "rounds": 12}
            game = znb.new_game("zombie-mall", 3, seed=seed, mall="random", **options)
            bots.play_out(game, dict.fromkeys(range(3), BOX.bots.get(bot, first)))
            assert all(plot.outcome != "open" for plot in mall(game).plots)
            for step in game.history().forwards():
                BOX.check(step.snapshot.state, game.setup)


@pytest.mark.full
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_sensible_bots_both_win_and_lose_in_200_games(scenario):
    counts, _ = tally(scenario, 200)
    assert counts["round limit"] < 10
    if scenario != "lawn":
        assert counts["won"] and counts["lost"]
    assert bool(counts["hunted"]) == SCENARIOS[scenario].chase


def test_manhunt_goes_on_until_the_last_officer_has_left():
    door, far_door, _ = plan_of(GALLERIA).entrances
    police = human(door, "police-chief"), human(door, "police-officer")
    convict = human(far_door, "escaped-convict")
    at_the_door = {"layout": GALLERIA, "scenario": ("escape", "manhunt"), "called": True, "left": 1}
    game = game_at("move", *police, convict, **at_the_door)
    assert not option(game, "escape").warning
    assert mall(play(game, "escape")).plots[1].outcome == "open"

    gone = human(None, "police-chief", fate="escaped")
    game = game_at("move", gone, human(door, "police-officer"), convict, active=1, **at_the_door)
    assert "Manhunt is lost" in option(game, "escape").warning
    assert mall(play(game, "escape")).plots[1].outcome == "lost"


def test_manhunt_pays_nothing_for_an_officer_arrested_in_another_chase():
    plots = (Plot("long-arm", (0, 1)), Plot("manhunt", (0, 1, 2)))
    players = (
        human("C3", "police-chief"),
        human("C3", "police-officer gang-leader"),
        human("P9", "escaped-convict"),
    )
    game = game_at("end", *players, scenario=("long-arm", "manhunt"), plots=plots, dice=[9])
    assert (player(game, 1).fate, player(game, 2).points) == ("arrested", 0)


def test_zombie_players_do_not_win_once_somebody_has_escaped():
    teacher = human(None, "teacher", fate="escaped")
    student = human(None, "jr-high-student", fate="bitten")
    rest = {"called": True, "active": 1, "dice": [0], "options": {"zombie_players": True}}
    game = game_at("recover", teacher, student, human("C3"), scenario="field-trip", **rest)
    assert (game.result.ending, game.result.winners) == ("scenario-lost", ())


def test_lawn_is_not_won_by_turning_into_a_zombie():
    retiree = human(None, "retired handicapped obnoxious", fate="bitten")
    options = {"zombie_players": True}
    game = game_at("recover", retiree, human("C3"), scenario="lawn", dice=[0], options=options)
    assert (game.result.ending, game.result.winners) == ("last-stand", ())


def test_a_sensible_officer_does_not_leave_the_manhunt_to_a_partner():
    door, far_door, _ = plan_of(GALLERIA).entrances
    police = human(door, "police-chief"), human(door, "police-officer")
    rest = {"layout": GALLERIA, "scenario": ("escape", "manhunt"), "called": True, "left": 1}
    game = game_at("move", *police, human(far_door, "escaped-convict"), **rest)
    assert BOX.sensible.advise(game.view(0), game.prompt, Stream(0, "bot")).option.id != "escape"
