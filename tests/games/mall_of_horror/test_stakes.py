"""What "What if?" weighs, and how "What happens here?" sums a position up."""

import random
from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import game_at, position
from tests.games.mall_of_horror.profile import SETUPS
from zombie_nb.engine import bots
from zombie_nb.probability.futures.weighing import Weighing

BOX = znb.GAMES["mall-of-horror"]
SAFE = "Supermarket: Red Tough Guy, Blue Tough Guy, Green Tough Guy, Yellow Tough Guy"


def stakes_of(game, knower):
    return BOX.forecaster.stakes(game.view(knower), game.prompt)


def weighed(game):
    """The headings, and each option's chances under them."""
    seat = game.prompt.seat
    stakes = stakes_of(game, seat)
    options = stakes.distinct(game.prompt.options)
    job = Weighing(stakes.inquiries(game, seat, seat, options))
    while not all(job.answers):
        job.work_for(0.1)
    rows = {
        option.id: tuple(each[True] for each in stakes.chances(odds))
        for option, odds in zip(options, job.answers, strict=True)
    }
    return [concern.label for concern in stakes.concerns], rows


def summed_up(here, **effort):
    sequel = BOX.forecaster.sequel(here.view(None))
    return dict(here.odds(sequel.says, until=sequel.until, progress=False, **effort))


def test_a_card_that_holds_the_door_saves_a_character_and_the_lead():
    game = game_at(
        "phase = attack; Restroom: Red Pin-Up, 1 zombie; Megatoys: Blue Gunman",
        "Red: Hardware",
        SAFE,
    )
    rows = {"pass": (1, 0), "play:hardware": (0, 1)}
    assert weighed(game) == (["I lose one", "I still lead"], rows)


def test_someone_who_is_behind_gains_ground_when_the_leader_loses_a_character():
    game = game_at("phase = attack; Restroom: Red Gunman, Blue Pin-Up, 2 zombies", SAFE)
    assert weighed(game) == (["I lose one", "I gain ground"], {"vote:0": (1, 0), "vote:1": (0, 1)})


def test_in_the_lot_the_first_victim_decides_who_has_the_votes_for_the_second():
    game = game_at(
        "phase = attack; Parking Lot: Red Pin-Up, Red Gunman, Blue Pin-Up, 2 zombies", SAFE
    )
    game.play("vote:0", 0)
    game.play("vote:0", 1)
    labels, rows = weighed(game)
    assert labels[0] == "I lose another"
    assert rows["lose:pin-up"][0] == 0 < rows["lose:gunman"][0]


@pytest.mark.parametrize(
    ("vote", "labels"),
    [
        ("phase = truck; Parking Lot", ["I search", "I gain cards"]),
        ("phase = chief; Security HQ", ["I am elected", "Rival is elected"]),
    ],
)
def test_a_vote_for_a_prize_is_weighed_on_who_gets_it(vote, labels):
    found, rows = weighed(game_at(f"{vote}: Red Gunman, Blue Pin-Up", SAFE))
    assert (found, rows["vote:0"][0], rows["vote:1"][0]) == (labels, 1, 0)


def test_a_last_zombie_is_weighed_on_the_harm_that_it_does():
    game = game_at(
        "phase = destinations, closed = [1, 2, 3], elected, dice = [1, 1, 1, 1]",
        "Parking Lot: Red Pin-Up; Supermarket: Blue Tough Guy, Green Tough Guy",
        "Yellow: last zombie",
    )
    while game.prompt.rule != "destination.revenant":
        game.play(game.prompt.options[0].id, game.prompt.seat)
    assert weighed(game)[0] == ["Someone is eaten", "Leader loses one"]


def test_a_spectator_weighs_no_card_and_all_ways_to_stay_put_are_one():
    game = game_at("phase = move; Restroom: Red Pin-Up; Red: Sprint, destination = Megatoys", SAFE)

    def ids(knower):
        return [each.id for each in stakes_of(game, knower).distinct(game.prompt.options)]

    assert ids(None) == ids(1) == ["move:pin-up", "move:tough-guy"]
    assert {option.id for option in game.prompt.options} - set(ids(0)) == {"sprint:tough-guy:6"}


def test_nothing_hangs_on_the_setup_or_on_a_lone_option():
    assert stakes_of(znb.new_game(BOX.id, seed=1), 0) is None
    game = game_at("phase = attack; Restroom: Red Pin-Up, 1 zombie; Red: Sprint", SAFE)
    assert stakes_of(game, 0) is None


@pytest.mark.parametrize(
    "share", [0.04, pytest.param(1, marks=pytest.mark.full)], ids=["some", "all"]
)
@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_any_prompt_can_be_weighed_by_its_seat_or_by_a_spectator(seed, share):
    game, rng, tables = znb.new_game(BOX.id, seed=seed, **SETUPS[seed]), random.Random(seed), 0
    while prompt := game.prompt:
        knower = rng.choice([prompt.seat, None])
        if (stakes := stakes_of(game, knower)) and (not tables or rng.random() < share):
            assert len(stakes.concerns) in (1, 2)
            assert all(len(concern.label.split()) <= 3 for concern in stakes.concerns)
            options = stakes.distinct(prompt.options)
            job = Weighing(stakes.inquiries(game, knower, prompt.seat, options))
            while not all(job.answers):
                job.work_for(0.01)
            assert all(sum(odds.values()) == 1 for odds in job.answers)
            tables += 1
        bots.move(game, prompt.seat, BOX.bots["random"])
    assert tables


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("phase = truck; Parking Lot: Blue Gunman", "Blue searches the truck"),
        ("phase = truck; Security HQ: Green Gunman", "Green is elected Chief"),
        ("phase = attack; Restroom: Red Gunman", "Nobody is eaten"),
        ("phase = attack; Restroom: Red Gunman, 1 zombie", "Red's Gunman is eaten"),
        (
            "phase = attack; Restroom: Red Gunman, 1 zombie; Parking Lot: Blue Pin-Up, 1 zombie",
            "Red's Gunman and Blue's Pin-Up are eaten",
        ),
        (
            "phase = attack; Parking Lot: Red Gunman, Blue Gunman, Green Gunman, 3 zombies",
            "3 characters are eaten",
        ),
        ("phase = end of round; Restroom: Red Gunman", "The game goes on"),
        ("phase = end of round; Supermarket: Blue Gunman", "Won by Blue"),
    ],
)
def test_a_position_is_summed_up_by_what_is_next_at_stake(text, outcome):
    assert summed_up(position(text, SAFE), trials=10) == {outcome: 1}


def test_before_the_attack_only_the_first_victim_is_named():
    here = position(
        "phase = zombies arrive; Restroom: Red Gunman; Megatoys: Blue Gunman, 1 zombie",
        "Supermarket: Green Tough Guy, Yellow Tough Guy",
    )
    missed = Fraction(5, 6) ** 4
    first = {"Red's Gunman is eaten": 1 - missed, "Blue's Gunman is eaten": missed}
    assert summed_up(here, exact=True) == first


@pytest.mark.parametrize("seed", range(2))
def test_every_stage_of_a_game_can_be_summed_up(seed):
    game = znb.new_game(BOX.id, seed=seed, **SETUPS[seed])
    bots.play_out(game, dict.fromkeys(range(game.setup.players), BOX.bots["random"]))
    steps = game.history().earlier.forwards()  # the last snapshot is of a game that is over
    states = {step.snapshot.state.mall.stage: step.snapshot.state for step in steps}
    for here in [BOX.position(game.setup, state) for state in states.values()]:
        assert all(len(outcome.split()) < 10 for outcome in summed_up(here, trials=3, exact=False))
