"""What a seat remembers of the cards, and that it is told nothing more."""

import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

import zombie_nb as znb
from tests.games.futures import sampled_prompts
from tests.games.kit import state_of
from zombie_nb.engine.secrets import Memory
from zombie_nb.games.mall_of_horror.secrets.counting import cases

SEARCH = znb.position(
    "Mall of Horror: 3 players, talk = no; Parking Lot: Red Gunman;"
    "Megatoys: Blue Gunman, Blue Pin-Up, Green Gunman; Restroom: Red Pin-Up, Green Pin-Up"
)


def searched():
    game = SEARCH.game(seed=1, draws=["threat", "sprint", "hardware"])
    game.play("keep:threat")
    game.play("give:sprint:1")
    return game


def test_a_card_given_away_or_put_under_the_deck_is_still_there():
    for seed in range(20):
        world = state_of(searched().imagine(0, seed))
        assert (world.hands, world.deck.under) == ([["threat"], ["sprint"], []], ["hardware"])


def test_those_who_did_not_see_it_do_not_know():
    game = searched()
    assert game.odds(lambda end: end.view(1).hand, seat=0) == {("sprint",): 1}
    as_blue = game.odds(lambda end: end.view(0).hand, seat=1)
    as_green = game.odds(lambda end: end.view(0).hand, seat=2)
    assert (as_blue["sprint",], as_green["sprint",]) == (Fraction(2, 20), Fraction(3, 21))


def test_a_sealed_ballot_is_drawn_afresh_for_all_but_its_voter():
    here = SEARCH.change("phase = attack; Restroom: 2 zombies")
    game = here.game(seed=1)
    game.play("vote:0", 2)

    def green_named(end):
        return next(e.detail.cast for e in end.happened if e.rule == "vote.ballot")[1][1]

    assert game.odds(green_named, after="vote:2", seat=0) == {0: 0.5, 2: 0.5}
    assert game.odds(green_named, after="vote:2", seat=2) == {0: 1}


@pytest.mark.parametrize("seed", range(6))
def test_the_truth_is_always_one_of_the_cases_that_a_seat_counts(seed):
    for game in sampled_prompts("mall-of-horror", {"players": 3 + seed % 4}, "sensible", seed, 25):
        step = game.history()
        truth = step.snapshot.state
        for seat in range(game.setup.players):
            since = [event for event in step.events if event.seen_by(seat)]
            before = game.events(seat)[: len(game.events(seat)) - len(since)]
            possible = cases(truth, Memory(seat, game.view(seat), before, since))
            assert any(fits(case, truth) for case in possible.outcomes)


def fits(case, truth):
    hands = zip(case.hands, truth.hands, strict=True)
    under = zip(case.under, truth.deck.under, strict=True)
    return all(Counter(filter(None, known)) <= Counter(hand) for known, hand in hands) and all(
        known in ("", card) for known, card in under
    )


@pytest.mark.parametrize("games", [24, pytest.param(150, marks=pytest.mark.full)])
def test_the_true_secrets_turn_up_no_oftener_than_those_of_another_imagined_game(games):
    """With random bots, whose choices tell nothing, the truth is just one more fair deal."""

    def secrets(game):
        state, entries = state_of(game), game.history().entries
        yield from (("hand", sorted(hand)) for hand in state.hands)
        yield from (("under", card) for card in state.deck.under)
        yield from (("destination", each) for each in state.destinations.values())
        yield from (("entry", each) for each in entries)
        yield "dice", state.dice

    leads = {kind: [] for kind in ("hand", "under", "destination", "entry", "dice")}
    for seed in range(games):
        rng, lead = random.Random(seed), Counter()
        for game in sampled_prompts("mall-of-horror", {"players": 4}, "random", seed, 20):
            seat = rng.randrange(4)
            one, two = (game.imagine(seat, rng.randrange(10**6)) for _ in range(2))
            for true, a, b in zip(*map(secrets, (game, one, two)), strict=True):
                lead[true[0]] += (a == true) - (a == b)
        for kind in leads:
            leads[kind].append(lead[kind])
    for kind, each in leads.items():
        assert abs(sum(each)) <= 3.2 * sqrt(sum(lead * lead for lead in each)), kind
