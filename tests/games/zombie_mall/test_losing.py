"""When a scenario is lost, and when it is not; ranges, and coming back into them."""

import pytest

from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import in_hall, in_mall, mall, option, play
from zombie_nb.engine.setup import COLOURS
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.games.zombie_mall.content.plan import SQUARES
from zombie_nb.games.zombie_mall.rules import scenarios


@pytest.mark.rules("scenario.lost")
@pytest.mark.parametrize(
    ("scenario", "outcomes"),
    [
        ("push", "lost open"),
        ("long-arm", "won lost"),
        ("manhunt", "open open lost"),
        ("amber-alert", "lost lost lost"),
        ("broken-arrow", "lost"),
        ("line-of-fire", "lost open open"),
        ("field-trip", "lost lost"),
    ],
)
def test_a_death_loses_a_scenario_only_if_it_makes_the_win_impossible(scenario, outcomes):
    seats = range(len(SCENARIOS[scenario].roles))

    def after_the_death_of(seat):
        party = "; ".join(f"E{5 + each}: {COLOURS[each]}" for each in seats)
        text = f"turn = {COLOURS[seat]}; {party}; {COLOURS[seat]}: bitten"
        game = in_hall(text, len(seats), scenario=scenario, dice=[0])
        return mall(game).plots[0].outcome

    assert [*map(after_the_death_of, seats)] == outcomes.split()


@pytest.mark.parametrize(
    ("fate", "winners"), [("out for good", (0, 1, 2)), ("zombie player", (0, 2))]
)
def test_the_politician_wins_without_a_guard_who_shares_unless_now_a_zombie(fate, winners):
    text = f"phase = Move, moves left = 1, help called; N1: Red; T9: Blue ({fate}); N3: Green"
    game = in_mall(text, 3, scenario="line-of-fire")
    assert scenarios.tethers(mall(game), 1) == []
    assert play(game, "escape").result.winners == winners
    assert [seat for seat, each in enumerate(mall(game).players) if each.points == 10] == [*winners]


def test_the_coach_may_escape_and_the_mother_still_have_the_baby():
    text = "turn = Blue, phase = Move, moves left = 1, help called; E5: Red (in labour); N1: Blue"
    game = in_mall(text, 2, scenario=("escape", "push"))
    assert not option(game, "escape").warning
    assert state_after(play(game, "escape"), "base.escape").mall.plots[1].outcome == "open"
    alone = "phase = End; E5: Red (in labour); Blue: out for good"
    assert in_hall(alone, 2, scenario="push", dice=[9]).result.winners == (0, 1)


def returning(scenario, text, players):
    return in_mall(text, players, scenario=scenario, dice=[9])


@pytest.mark.rules("scenario.escaping")
def test_a_partner_comes_back_on_the_nearest_empty_space():
    game = returning("field-trip", "Red: bitten; K8: Blue; K7: Green; J8: zombie", 3)
    assert ids(game) == ["return:K9", "return:L8"]
    assert refused(game, "return:A9") == "scenario.escaping"
    back = state_after(play(game, "return:K9"), "scenario.escaping").mall.players[0]
    assert (back.at, back.bandages) == (SQUARES["K9"], 3)


def test_a_guard_comes_back_by_the_politician_and_the_politician_by_either_guard():
    by_k8, by_a9 = {"return:J8", "return:K7", "return:K9", "return:L8"}, {"return:B9"}
    guard = returning("line-of-fire", "turn = Blue; K8: Red; Blue: bitten; A9: Green", 3)
    politician = returning("line-of-fire", "Red: bitten; K8: Blue; A9: Green", 3)
    assert set(ids(guard)) == by_k8
    assert set(ids(politician)) >= by_k8 | by_a9


def test_with_no_partner_on_the_map_or_no_range_the_way_back_is_an_entrance():
    doors = {"return:A9", "return:N1", "return:Q15"}
    assert set(ids(returning("field-trip", "Red: bitten; Blue: bitten", 2))) == doors
    assert set(ids(returning("push", "Red: bitten; K8: Blue", 2))) == doors


def test_a_run_that_ends_the_move_out_of_range_is_warned_of():
    text = "phase = Move, moves left = 0; F1: Red (adrenaline = 1); A1: Blue; F2: zombie"
    game = in_hall(text, 2, scenario="field-trip")
    assert "lose Field Trip" in option(game, "flee:G1").warning
    assert not option(game, "flee:E1").warning


def test_the_last_step_warns_even_if_the_range_was_out_of_reach_all_along():
    text = "phase = Move, moves left = 2; K1: Red (adrenaline = 0); A1: Blue"
    game = in_hall(text, 2, scenario="field-trip")
    assert not option(game, "step:J1").warning
    assert "lose Field Trip" in option(play(game, "step:J1"), "step:I1").warning
