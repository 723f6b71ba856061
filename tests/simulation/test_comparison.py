import random

import pytest

import zombie_nb as znb
from zombie_nb.engine.events import Result
from zombie_nb.simulation.comparison import Comparison
from zombie_nb.simulation.matchup import Matchup

ALONE = [Result((seat,), "", "") for seat in range(6)]
ALL, NONE = Result((0, 1, 2, 3), "", ""), Result((), "", "")


def compared(first, second, players=4, **more):
    plan = Matchup.checked("mall-of-horror", 1, players, "random", 1, {})
    return Comparison(plan, plan, first, second, **more)


def alarms(comparison):
    return "luck is an unlikely cause" in repr(comparison)


def alarm_rate(results, games, players=4, second=None, times=400):
    draw = random.Random(0).choices
    found = (
        alarms(compared(draw(results, k=games), draw(second or results, k=games), players))
        for _ in range(times)
    )
    return sum(found) / times


def test_a_comparison_is_paired_and_says_when_it_could_be_luck():
    def simulate(bots):
        return znb.simulate("mall-of-horror", 30, bots=bots, seed=1)

    run = simulate("random")
    assert "could be luck" in repr(run.compare(simulate("random")))
    better = run.compare(simulate(["sensible", "random", "random", "random"]))
    assert better.differences[0][1] > 0
    assert "unlikely" in better._repr_html_()
    assert "allow for comparing 4 seats at once" in repr(better)


def test_the_paired_interval_is_agresti_and_mins():
    won, lost = ALONE[0], NONE
    first, second = [won] * 61 + [lost] * 25, [won] * 53 + [lost] * 8 + [won] * 16 + [lost] * 9
    # 16 gained and 8 lost of 86: 8/88 +- 1.96 * sqrt(25 - 64/88) / 88
    expected = pytest.approx((8 / 86, -0.0188, 0.2006), abs=1e-4)
    assert compared(first, second).differences[0] == expected


@pytest.mark.parametrize(("players", "games"), [(3, 10), (4, 20), (6, 100)])
def test_luck_alone_passes_for_a_difference_at_most_one_time_in_twenty(players, games):
    assert alarm_rate(ALONE[:players], games, players) <= 0.05


def test_a_real_difference_is_still_found():
    red_wins_half = [ALONE[0]] * 3 + ALONE[1:4]
    assert alarm_rate(ALONE[:4], 100, second=red_wins_half, times=200) > 0.8


@pytest.mark.parametrize(("won", "lost"), [(ALL, NONE), (ALONE[0], Result((1, 2, 3), "", ""))])
def test_seats_that_win_together_or_from_each_other_count_once(won, lost):
    one_seat = compared([NONE] * 9, [ALONE[0]] * 7 + [NONE] * 2)
    together = compared([lost] * 9, [won] * 7 + [lost] * 2)
    assert together.differences[0] == one_seat.differences[0]
    assert alarms(together) and "widened" not in repr(together)


def test_five_changed_games_settle_nothing():
    # Five heads or five tails come up one time in sixteen.
    assert "Too few games went differently" in repr(compared([NONE] * 5, [ALL] * 5))


@pytest.mark.full
def test_a_watcher_may_stop_at_any_game():
    draw = random.Random(0).choices

    def ever_alarmed(results, watched):
        first, second = draw([ALL, NONE], k=200), draw(results, k=200)
        looks = (compared(first[:n], second[:n], watched=watched) for n in range(10, 201, 10))
        return any(map(alarms, looks))

    assert sum(ever_alarmed([ALL, NONE], watched=False) for _ in range(100)) > 10
    assert sum(ever_alarmed([ALL, NONE], watched=True) for _ in range(100)) <= 5
    assert sum(ever_alarmed([ALL] * 3 + [NONE], watched=True) for _ in range(20)) >= 18


def test_a_change_rounds_its_half_up():
    assert "win 13 more in every 100" in repr(compared([NONE] * 8, [ALL] + [NONE] * 7))
