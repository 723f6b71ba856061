from fractions import Fraction

import icepool
import pytest

import zombie_nb as znb
from zombie_nb.engine.streams import Stream
from zombie_nb.games.mall_of_horror.rules.details import Arrived, Said
from zombie_nb.teaching import lessons


def test_the_lessons_values():
    assert sum(
        p for n, p in znb.odds("mall-of-horror/arrivals", dice=4).items() if n >= 2
    ) == Fraction(19, 144)
    worst = znb.odds("mall-of-horror/worst", dice=4, closed=0)
    assert sum(p for n, p in worst.items() if n >= 2) == Fraction(13, 18)
    assert worst[0] == 0
    assert znb.odds("mall-of-horror/warning", strength=2, bluff=0.25)[True] == Fraction(76, 201)


def as_fractions(die):
    return {outcome: Fraction(n, die.denominator()) for outcome, n in die.items() if n}


@pytest.mark.parametrize("dice", range(8))
def test_arrivals_agree_with_icepool(dice):
    assert dict(znb.odds("mall-of-horror/arrivals", dice=dice)) == as_fractions(
        dice @ icepool.coin(1, 6)
    )


@pytest.mark.parametrize("closed", range(6))
@pytest.mark.parametrize("dice", [1, 4, 5])
def test_worst_agrees_with_icepool(dice, closed):
    def worst(*faces):
        return max(faces.count(face) for face in range(1, 7 - closed))

    expected = as_fractions(icepool.map(worst, *[icepool.d6] * dice))
    assert dict(znb.odds("mall-of-horror/worst", dice=dice, closed=closed)) == expected


@pytest.mark.parametrize("bluff", [0.1, Fraction(1, 3), "3/4", 1])
@pytest.mark.parametrize("strength", range(6))
def test_a_warning_follows_bayes_rule(strength, bluff):
    coming = (4 @ icepool.coin(1, 6)).probability(">=", strength)
    expected = coming / (coming + (1 - coming) * Fraction(str(bluff)))
    assert znb.odds("mall-of-horror/warning", strength=strength, bluff=bluff)[True] == expected


@pytest.mark.parametrize("ask", [znb.odds, znb.sample])
def test_a_warning_that_never_comes_is_an_error(ask):
    with pytest.raises(znb.ZombieError, match="never happens"):
        ask("mall-of-horror/warning", strength=5, bluff=0)


@pytest.mark.parametrize("name", ["arrivals", "worst", "warning"])
def test_a_sample_is_close_to_the_exact_odds(name):
    exact, counts = (
        znb.odds(f"mall-of-horror/{name}"),
        znb.sample(f"mall-of-horror/{name}", 4000, 1),
    )
    assert sum(counts.values()) == 4000
    assert set(counts) <= set(exact)
    assert all(abs(counts[outcome] / 4000 - p) < 0.035 for outcome, p in exact.items())


def test_the_odds_follow_the_rule_that_plays_the_game(monkeypatch):
    from zombie_nb.engine.chances import evenly
    from zombie_nb.games.mall_of_horror.rules.phases import approach

    monkeypatch.setattr(approach, "D6", evenly([1, 2, 3, 4, 4, 4]))
    assert znb.odds("mall-of-horror/arrivals", dice=1)[1] == Fraction(1, 2)


def test_the_odds_follow_the_whole_step_and_not_only_its_roll(monkeypatch):
    from zombie_nb.games.mall_of_horror.rules.phases import move

    monkeypatch.setattr(move, "condemn", lambda play: move.send_zombies(play.state.mall, (4,)))
    assert znb.odds("mall-of-horror/arrivals", dice=1)[2] == Fraction(1, 6)


def test_the_lessons_pupil_hears_the_warning_before_seeing_the_dice():
    dice = Stream(1, "test")
    for trial in [lessons.lesson("warning").stage.trial(dice) for _ in range(20)]:
        events = [frame.event for frame in trial.frames]
        assert all(event.seen_by(0) for event in events)
        assert [type(event.detail) for event in events[-3:-1]] == [Said, Arrived]
        chief = trial.frames[-1].state.mall.players[1]
        assert (chief.kept, chief.broken) == (trial.outcome, not trial.outcome)
