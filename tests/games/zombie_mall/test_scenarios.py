"""The eight scenarios: alone, together, and added to Escape."""

import random
from itertools import combinations

import pytest

import zombie_nb as znb
from benchmarks.zombie_mall import tally
from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import in_hall, in_mall, listing, mall, option, play, player
from zombie_nb.engine import bots
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.streams import Stream
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS
from zombie_nb.kit.grid.squares import block
from zombie_nb.simulation.matchup import Matchup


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
    for round, baby in (2, ""), (3, "labour"):
        text = f"round = {round}; E5: Red; T1: Blue; zombies = [E4, E6]"
        assert player(in_hall(text, 2, scenario="push")).baby == baby


@pytest.mark.rules("scenario.push")
@pytest.mark.parametrize(("active", "die", "coach"), [(0, 9, 0), (1, 7, 10)])
def test_push_pays_the_coach_only_for_their_own_roll(active, die, coach):
    text = f"turn = {COLOURS[active]}, phase = End; E5: Red (in labour); E6: Blue"
    game = in_hall(text, 2, scenario="push", dice=[die])
    assert [each.points for each in state_after(game, "scenario.push").mall.players] == [15, coach]
    assert (game.result.ending, game.result.winners) == ("scenario-won", (0, 1))


def long_arm(text, dice):
    """Red is the police, and Blue the gangster."""
    return in_hall(text, 2, scenario="long-arm", pvp=False, dice=dice)


@pytest.mark.rules("scenario.long-arm")
@pytest.mark.parametrize("active", ["Red", "Blue"])
def test_long_arm_arrests_on_five_at_the_end_of_either_turn(active):
    text = f"turn = {active}, phase = End; E5: Red, Blue"
    assert outcome(long_arm(text, [5])) == ("scenario-won", (0,), [10, 0])
    assert not long_arm(text, [4]).result


@pytest.mark.rules("scenario.long-arm", "scenario.long-arm-fights")
@pytest.mark.parametrize(("active", "scores"), [(0, [15, 0]), (1, [0, 20])])
def test_long_arm_fights_use_starting_weapons_and_a_knock_out_kills(active, scores):
    armed = "Fire axe, Baseball bat, bandages = 1"
    sides = f"E5: Red; Red: Police Chief, {armed}; E6: Blue; Blue: Gang Leader, {armed}"
    game = long_arm(f"turn = {COLOURS[active]}, phase = Combat; {sides}", [9, 0])
    attack = f"attack:{1 - active}"
    assert "Baton" in option(game, attack).note and "axe" not in option(game, attack).note
    assert outcome(play(game, f"{attack} stand")) == ("scenario-won", (active,), scores)


def test_long_arm_the_gangster_wins_by_outliving_but_the_police_do_not():
    assert outcome(long_arm("Red: bitten; E5: Blue", [0])) == ("scenario-won", (1,), [0, 15])
    assert long_arm("turn = Blue; E5: Red; Blue: bitten", [0]).result.winners == ()


def manhunt(text, dice):
    """Red and Blue are the police, and Green the convict."""
    return in_hall(text, 3, scenario="manhunt", dice=dice)


@pytest.mark.rules("scenario.manhunt")
def test_manhunt_needs_a_roll_for_one_officer_and_none_for_two():
    one = "phase = End; E5: Red, Green; T1: Blue"
    won = ("scenario-won", (0, 1), [10, 10, 0])
    assert outcome(manhunt(one, [5])) == won
    assert not manhunt(one, [4]).result
    assert outcome(manhunt(f"{one}; E5: Blue", [0])) == won
    assert not manhunt(f"{one}; Red: knocked out; T2: zombie", [9]).result


@pytest.mark.rules("scenario.manhunt-details")
def test_manhunt_the_convict_scores_for_each_officer_and_wins_with_the_last():
    game = manhunt("Red: bitten; Blue: bitten; E5: Green", [0, 0])
    first = state_after(game, "scenario.manhunt-details").mall
    assert (first.players[2].points, first.plots[0].outcome) == (10, "open")
    assert outcome(game) == ("scenario-won", (2,), [0, 0, 20])


@pytest.mark.rules("scenario.amber-alert")
def test_amber_alert_needs_all_three_in_one_space_and_no_zombie_beside_them():
    def ends(santa, zombies=""):
        text = f"phase = End; E5: Red, Blue; {santa}: Green; zombies = [{zombies}]"
        return in_hall(text, 3, scenario="amber-alert")

    met = state_after(ends("E5"), "scenario.amber-alert").mall
    assert [each.points for each in met.players] == [0, 0, 0]
    assert outcome(ends("E5"))[:2] == ("scenario-won", (0, 1, 2))
    assert not ends("E6").result and not ends("E5", "E6").result


@pytest.mark.rules("scenario.broken-arrow", "scenario.bomb")
def test_broken_arrow_needs_ten_in_the_blast():
    def bomber(zombies):
        text = f"phase = Move; E5: Red; zombies = {listing(zombies)}"
        return in_hall(text, scenario="broken-arrow")

    ten = block((2, 6), (6, 7))
    game = play(bomber([*ten, (10, 4)]), "bomb")
    assert (*outcome(game), mall(game).zombies) == ("scenario-won", (0,), [10], ((10, 4),))
    short = bomber(ten[1:])
    assert "loses Broken Arrow" in option(short, "bomb").warning
    assert outcome(play(short, "bomb")) == ("scenario-lost", (), [0])


def test_broken_arrow_is_lost_with_the_bomb():
    text = "phase = Loot; E5: Red; E5: loot token"
    game = in_hall(text, draws=["butterfingers"], scenario="broken-arrow")
    assert game.result.reason == "Broken Arrow is lost: the bomb is lost."


@pytest.mark.rules("scenario.line-of-fire", "scenario.lost")
def test_line_of_fire_holds_the_police_in_range_and_is_won_when_the_politician_escapes():
    text = (
        "turn = Blue, phase = Move, moves left = 1; A1: Red; F1: Blue (adrenaline = 0); A1: Green"
    )
    game = in_hall(text, 3, scenario="line-of-fire")
    assert not option(game, "stop").warning and not option(game, "step:E1").warning
    assert "lose In the Line of Fire" in option(game, "step:G1").warning
    assert play(game, "step:G1").result.ending == "scenario-lost"
    game = in_hall("phase = End; T1: Red; Blue: escaped; T6: Green", 3, scenario="line-of-fire")
    assert not game.result

    text = "phase = Move, moves left = 1, help called; N1: Red; N2: Blue; N3: Green"
    game = in_mall(text, 3, scenario="line-of-fire")
    assert outcome(play(game, "escape")) == ("scenario-won", (0, 1, 2), [10, 10, 10])


@pytest.mark.rules("scenario.field-trip")
def test_field_trip_needs_both_out_and_ignores_a_partner_off_the_map():
    def trip(text, dice=()):
        return in_mall(f"help called; N1: Red; {text}", 2, scenario="field-trip", dice=dice)

    assert trip("phase = End; N7: Blue").result.ending == "scenario-lost"
    assert not trip("phase = End; Blue: bitten", [9]).result
    assert not play(trip("phase = Move, moves left = 1; N2: Blue"), "escape").result
    game = play(trip("phase = Move; Blue: escaped"), "escape")
    assert outcome(game) == ("scenario-won", (0, 1), [10, 10])


def test_a_run_in_phase_six_warns_if_it_would_leave_the_range():
    text = "phase = Zombies; F1: Red; A1: Blue; F3: zombie"
    game = in_hall(text, 2, scenario="field-trip", dice=[1])
    assert option(game, "flee:G1").warning and not option(game, "flee:E1").warning


@pytest.mark.rules("scenario.lawn")
@pytest.mark.parametrize(
    ("layout", "area"),
    [
        ("Cafe, Bathroom, Food Court, Electronics", "Food Court"),
        ("Cafe, Bathroom, Electronics", "Bathroom"),
        ("Cafe, Florist, Electronics", "Cafe walkway"),
    ],
)
def test_lawn_starts_in_the_food_court_or_else_the_bathroom_or_an_entrance(layout, area):
    game = in_mall(f"phase = Roles, layout = [[{layout}]]", scenario="lawn")
    assert player(game).cards == ("retired", "handicapped", "obnoxious")
    areas = [str(mall(game).plan.areas[each.value]) for each in game.prompt.options]
    assert set(areas) - {"Florist walkway"} == {area}


@pytest.mark.rules("scenario.lawn")
def test_lawn_pays_two_a_turn_and_has_no_winner():
    text = "phase = End; E5: Red (bandages = 0, adrenaline = 0, used up = [Cane]); E6: zombie"
    game = in_hall(text, scenario="lawn", dice=[0, 0])
    assert state_after(game, "scenario.lawn").mall.players[0].points == 2
    assert outcome(game) == ("last-stand", (), [2 * 3]), "Handicapped triples them"


@pytest.mark.rules("base.escape")
def test_added_to_escape_a_scenario_pays_and_play_goes_on():
    both = {"scenario": ("escape", "long-arm"), "pvp": False}
    text = "turn = Blue, phase = End, help called; N1: Red, Blue"
    game = in_mall(text, 2, dice=[9, 1, 3, 9], **both)
    assert (game.result, points(game), player(game, 1).fate) == (None, [10, 0], "arrested")
    assert outcome(play(game, "escape")) == ("escaped", (0,), [10, 0])

    early = in_mall("phase = Move, moves left = 1, help called; N1: Red; A9: Blue", 2, **both)
    assert "The Long Arm of the Law is lost" in option(early, "escape").warning


@pytest.mark.rules("base.escape")
def test_a_scenario_alone_has_no_escape_unless_it_says_so():
    game = in_mall("phase = Move; N1: Red", scenario="broken-arrow")
    assert (mall(game).radio, refused(game, "escape")) == (None, "base.escape")


def test_together_play_goes_on_until_every_scenario_is_settled():
    text = "phase = End; E5: Red, Blue, Green; T1: Yellow"
    game = in_hall(text, 4, scenario=("amber-alert", "broken-arrow"))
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
    players = len(SCENARIOS[scenario].roles) or 3
    counts, _ = tally(Matchup.checked(BOX.id, 200, players, "sensible", 1, {"scenario": scenario}))
    assert counts["round limit"] < 10
    if scenario != "lawn":
        assert counts["won"] and counts["lost"]
    assert bool(counts["hunted"]) == SCENARIOS[scenario].chase


AT_THE_DOOR = "phase = Move, moves left = 1, help called; A9: Red, Blue; N1: Green"


def test_manhunt_goes_on_until_the_last_officer_has_left():
    game = in_mall(AT_THE_DOOR, 3, scenario=("escape", "manhunt"))
    assert not option(game, "escape").warning
    assert mall(play(game, "escape")).plots[1].outcome == "open"

    game = in_mall(f"{AT_THE_DOOR}; Red: escaped; turn = Blue", 3, scenario=("escape", "manhunt"))
    assert "Manhunt is lost" in option(game, "escape").warning
    assert mall(play(game, "escape")).plots[1].outcome == "lost"


def test_manhunt_pays_nothing_for_an_officer_arrested_in_another_chase():
    text = """
        The Long Arm of the Law: roles = [Red, Blue]; Manhunt: roles = [Red, Blue, Green]
        phase = End; C3: Red, Blue; P9: Green
    """
    game = in_hall(text, 3, scenario=("long-arm", "manhunt"), dice=[9])
    assert (player(game, 1).fate, player(game, 2).points) == ("arrested", 0)


def test_zombie_players_do_not_win_once_somebody_has_escaped():
    text = "turn = Blue, help called; Red: escaped; Blue: bitten; C3: Green"
    game = in_hall(text, 3, scenario="field-trip", dice=[0], zombie_players=True)
    assert (game.result.ending, game.result.winners) == ("scenario-lost", ())


def test_lawn_is_not_won_by_turning_into_a_zombie():
    game = in_hall("Red: bitten; C3: Blue", 2, scenario="lawn", dice=[0], zombie_players=True)
    assert (game.result.ending, game.result.winners) == ("last-stand", ())


def test_a_sensible_officer_does_not_leave_the_manhunt_to_a_partner():
    game = in_mall(AT_THE_DOOR, 3, scenario=("escape", "manhunt"))
    assert BOX.sensible.advise(game.view(0), game.prompt, Stream(0, "bot")).option.id != "escape"
