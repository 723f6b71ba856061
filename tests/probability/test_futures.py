"""`game.odds`, `position.odds` and `imagine`, on small cases whose answers are known."""

import sys
import warnings
from fractions import Fraction

import pytest

import zombie_nb as znb
from zombie_nb.probability.futures import answering

MALL = znb.position(
    "Mall of Horror: 3 players, talk = no; Restroom: Red Gunman, Blue Tough Guy;"
    "Megatoys: Red Pin-Up, Green Pin-Up; Supermarket: Blue Pin-Up, Green Gunman"
)
VOTE = MALL.change("phase = attack; Restroom: 3 zombies")
MOVING = MALL.change(
    "phase = zombies arrive; Red: destination = Megatoys; Blue: destination = Megatoys;"
    "Green: destination = Restroom"
)


def victim(end):
    return next((e.detail.seat for e in end.happened if e.rule == "attack.victim"), None)


def test_the_odds_of_a_position_start_before_its_first_roll():
    odds = MOVING.odds(lambda end: end.view().mall.zombies[1])
    assert odds.exact and odds == znb.odds("mall-of-horror/arrivals")
    assert odds.mean() == Fraction(4, 6) and odds.trials is None
    assert "bot" not in odds.assumes


def test_moves_are_made_first_and_bots_decide_the_rest():
    game = VOTE.game(seed=1)
    assert game.odds(victim, after="vote:1", until="phase") == {1: 1}
    assert game.odds(victim, after=[game.prompt.options[0], "vote:1"], until="round") == {0: 1}
    random = game.odds(victim, until="phase", bots="random")
    assert random == {0: 0.5, 1: 0.5} and "the random bot for every decision" in random.assumes
    assert game.moves == 0


def test_the_stop_is_that_of_the_round_in_which_the_question_is_asked():
    game = VOTE.game(seed=1)
    game.play("vote:1")
    clock = game.odds(lambda end: end.view().mall.round, after="vote:1", until="round")
    assert clock == {2: 1}


def test_a_function_may_read_events_in_full_whatever_it_catches():
    def texts(end):
        try:
            return " ".join(str(event) for event in end.happened if event.rule == "move.zombies")
        except Exception:
            return "hidden"

    odds = MOVING.odds(texts)
    assert odds.exact and len(odds) > 50 and "hidden" not in odds


def test_secrets_are_as_the_seat_knows_them_and_are_listed_only_when_read():
    game = VOTE.change("Red: Sprint; Blue: 3 Threats, Hidden; Green: 3 Hardware").game(seed=1)
    assert game.odds(lambda end: end.view().held, after="pass", exact=True) == {(1, 4, 3): 1}
    armed = game.odds(lambda end: "threat" in end.view(1).hand, seed=1)
    low, high = armed.interval(True)
    assert not armed.exact and low < 1 - Fraction(16 * 15 * 14, 20 * 19 * 18) < high
    assert "what Red has not seen is dealt at random" in armed.assumes
    assert game.odds(lambda end: "threat" in end.view(1).hand, seat=1) == {True: 1}


def test_an_estimate_says_so_and_repeats_with_its_seed():
    game = znb.new_game("mall-of-horror", seed=1)

    def ask(**how):
        return game.odds(lambda end: end.result.winners, until="end", bots="random", **how)

    odds = ask(trials=30, seed=1)
    assert (odds.exact, odds.trials, sum(odds.values())) == (False, 30, 1)
    assert odds == ask(trials=30, seed=1) != ask(trials=30, seed=2)
    assert repr(odds).endswith("from 30 trials") and "estimate from 30" in odds._repr_html_()
    assert odds.given(bool).trials == 30 - 30 * odds[()]
    assert 0 == odds.interval("never")[0] < odds.interval("never")[1] < 0.2
    with pytest.raises(znb.ZombieError, match="too many ways"):
        ask(exact=True)


def test_an_interrupt_keeps_the_trials():
    calls = []

    def outcome(end):
        calls.append(1)
        if len(calls) == 8:
            raise KeyboardInterrupt
        return victim(end)

    with pytest.warns(UserWarning, match="rests on 7 trials"):
        odds = VOTE.odds(outcome, until="phase", exact=False, trials=1000)
    assert odds.trials == 7


def test_out_of_time_there_is_still_a_first_estimate(monkeypatch):
    monkeypatch.setattr(answering, "EXACT_BY", 0)
    monkeypatch.setattr(answering, "ESTIMATE_BY", 0)
    with warnings.catch_warnings(action="error"):
        assert MOVING.odds(victim).trials == 1


def test_real_dice_are_luck_and_no_decision():
    game = MOVING.game(dice="manual")
    zombies = game.odds(lambda end: end.view().mall.zombies[1], after=["1", "1"], exact=True)
    assert zombies == {2: Fraction(25, 36), 3: Fraction(10, 36), 4: Fraction(1, 36)}


@pytest.mark.parametrize(
    ("how", "answer"),
    [
        ({"outcome": "victim"}, "as a function of the game"),
        ({"outcome": lambda end: [1]}, "cannot be counted"),
        ({"after": "vote:2"}, "Green has nobody in the Restroom"),
        ({"after": ["vote:1", "fly"]}, "Move 2 of after=, 'fly', is not always possible"),
        ({"after": 1.5}, "A move is one of"),
        ({"until": "dawn"}, "until must be"),
        ({"seat": 3}, "seat must be a whole number from 0 to 2"),
        ({"bots": "clever"}, "no bot called 'clever'"),
        ({"trials": 0}, "trials must be"),
    ],
)
def test_a_mistake_is_named(how, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        VOTE.game(seed=1).odds(**{"outcome": victim, **how})


def test_the_games_own_seed_does_not_bring_back_its_dice():
    def rest(game):
        game.play_out("random", "round")
        return game.events()

    game = znb.new_game("zombie-mall", seed=7)
    assert rest(game.imagine(seed=7)) == rest(game.imagine(seed=7)) != rest(game.fork())


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_an_imagined_game_is_saved_and_opened_whole(game_id, tmp_path):
    extra = {"zombie-mall": {"mall": "random"}, "tiny-epic-zombies": {"mode": "coop-vs-zombie"}}
    game = znb.new_game(game_id, 3, seed=1, **extra.get(game_id, {}))
    game.play_out("random", lambda now: len(now.happened) > 50)
    world = game.imagine(0, 1)
    world.save(tmp_path / "world.json")
    loaded = znb.load(tmp_path / "world.json")
    assert not loaded.notice and loaded.describe(1) == world.describe(1)


def test_a_bot_with_a_third_parameter_can_imagine_everywhere():
    seen = []

    def planner(view, prompt, imagine):
        one, other = imagine(), imagine()
        assert one.view(prompt.seat) == view and one.setup.seed != other.setup.seed
        seen.append(one.setup.seed)
        return prompt.options[0]

    def cautious(view, prompt, caution=3):
        assert caution == 3
        return prompt.options[0]

    run = znb.simulate("mall-of-horror", 1, 3, bots={0: planner, 1: cautious}, seed=1)
    played = seen[:]
    assert played and run.game(0).result == run.results[0] and seen == played * 2
    assert (
        run.steps
        == znb.simulate("mall-of-horror", 1, 3, bots=[cautious] * 2 + ["sensible"], seed=1).steps
    )
    assert not VOTE.odds(victim, until="phase", bots=planner, trials=3).exact
    znb.Table(VOTE.game(seed=1), {0: planner, 1: planner}).next_phase()
    assert len(seen) > len(played) * 2 + 6


def test_odds_and_samples_compose():
    odds = znb.odds(lambda dice: dice.pool(2))
    assert odds.map(sum).given(lambda total: total > 10) == {11: Fraction(2, 3), 12: Fraction(1, 3)}
    assert odds.map(sum).mean() == 7 and odds.map(lambda two: 6 in two).mean() == Fraction(11, 36)
    series = odds.to_series()
    assert len(series) == 21 and series.sum() == pytest.approx(1) and series.index[0] == (1, 1)

    sample = znb.sample(lambda dice: dice.roll(), 600, seed=1)
    assert sample.map(lambda face: face > 3)[True] == sum(sample.given(lambda f: f > 3).values())
    assert sample.mean() == sum(face * times for face, times in sample.items()) / 600
    assert sample.to_series().to_dict() == dict(sample)


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (lambda odds: odds.given(lambda _: False), "No outcome passes"),
        (lambda odds: odds.given(3), "given takes a function"),
        (lambda odds: odds.map(list), "cannot be an outcome"),
        (lambda odds: odds.mean(), "is not a number"),
    ],
)
def test_a_mistake_with_odds_is_named(mistake, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        mistake(znb.odds(lambda dice: dice.pool(2)))


def test_without_pandas_a_series_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(znb.ZombieError, match="pip install pandas"):
        znb.odds(lambda dice: dice.roll()).to_series()
