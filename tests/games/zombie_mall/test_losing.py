"""When a scenario is lost, and when it is not; ranges, and coming back into them."""

import pytest

from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import game_at, mall, option, play
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.games.zombie_mall.content.plan import SQUARES
from zombie_nb.games.zombie_mall.guide.positions import GALLERIA, human
from zombie_nb.games.zombie_mall.rules import scenarios


def bitten():
    return human(None, fate="bitten")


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
        players = [bitten() if each == seat else human((4, 4 + each)) for each in seats]
        game = game_at("recover", *players, scenario=scenario, active=seat, dice=[0])
        return mall(game).plots[0].outcome

    assert [*map(after_the_death_of, seats)] == outcomes.split()


@pytest.mark.parametrize(("fate", "winners"), [("turned", (0, 1, 2)), ("zombie", (0, 2))])
def test_the_politician_wins_without_a_guard_who_shares_unless_now_a_zombie(fate, winners):
    party = human("N1"), human("T9" if fate == "zombie" else None, fate=fate), human("N3")
    game = game_at("move", *party, scenario="line-of-fire", layout=GALLERIA, called=True, left=1)
    assert scenarios.tethers(mall(game), 1) == []
    assert play(game, "escape").result.winners == winners
    assert [seat for seat, each in enumerate(mall(game).players) if each.points == 10] == [*winners]


def test_the_coach_may_escape_and_the_mother_still_have_the_baby():
    players = human("E5", "pregnant", baby="labour"), human("N1", "lamaze-coach")
    both = {"scenario": ("escape", "push"), "layout": GALLERIA, "called": True}
    game = game_at("move", *players, active=1, left=1, **both)
    assert not option(game, "escape").warning
    assert state_after(play(game, "escape"), "base.escape").mall.plots[1].outcome == "open"
    gone = human(None, "lamaze-coach", fate="turned")
    assert game_at("end", players[0], gone, scenario="push", dice=[9]).result.winners == (0, 1)


def returning(scenario, *players, **more):
    seat = [each.fate for each in players].index("bitten")
    return game_at(
        "recover", *players, scenario=scenario, active=seat, layout=GALLERIA, dice=[9], **more
    )


@pytest.mark.rules("scenario.escaping")
def test_a_partner_comes_back_on_the_nearest_empty_space():
    game = returning("field-trip", bitten(), human("K8"), human("K7"), zombies="J8")
    assert ids(game) == ["return:K9", "return:L8"]
    assert refused(game, "return:A9") == "scenario.escaping"
    back = state_after(play(game, "return:K9"), "scenario.escaping").mall.players[0]
    assert (back.at, back.bandages) == (SQUARES["K9"], 3)


def test_a_guard_comes_back_by_the_politician_and_the_politician_by_either_guard():
    by_k8, by_a9 = {"return:J8", "return:K7", "return:K9", "return:L8"}, {"return:B9"}
    assert set(ids(returning("line-of-fire", human("K8"), bitten(), human("A9")))) == by_k8
    assert set(ids(returning("line-of-fire", bitten(), human("K8"), human("A9")))) >= by_k8 | by_a9


def test_with_no_partner_on_the_map_or_no_range_the_way_back_is_an_entrance():
    doors = {"return:A9", "return:N1", "return:Q15"}
    assert set(ids(returning("field-trip", bitten(), bitten()))) == doors
    assert set(ids(returning("push", bitten(), human("K8")))) == doors


def test_a_run_that_ends_the_move_out_of_range_is_warned_of():
    pair = human("F1", adrenaline=1), human("A1")
    game = game_at("move", *pair, zombies="F2", scenario="field-trip", left=0)
    assert "lose Field Trip" in option(game, "flee:G1").warning
    assert not option(game, "flee:E1").warning


def test_the_last_step_warns_even_if_the_range_was_out_of_reach_all_along():
    game = game_at("move", human("K1", adrenaline=0), human("A1"), scenario="field-trip", left=2)
    assert not option(game, "step:J1").warning
    assert "lose Field Trip" in option(play(game, "step:J1"), "step:I1").warning
