"""What the Odds switch says in each game: the chances ahead, and the luck behind."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import inf

import pytest

import zombie_nb as znb
from tests.games.kit import folder, profile, state_of
from tests.probability import settling
from zombie_nb.engine import bots
from zombie_nb.engine.plain import clone
from zombie_nb.games.zombie_mall.odds import forecast as mall_odds
from zombie_nb.games.zombie_mall.rules.phases import recover
from zombie_nb.games.zombie_plague.rules.phases import bites
from zombie_nb.probability.luck import reckon


def move(game, bot="sensible"):
    if game.prompt.chance:
        game.play(game.luck())
    else:
        bots.move(game, game.prompt.seat, game.rules.bots[bot])


def play_until(game, done):
    while game.prompt and not done(game):
        move(game)
    return game


def finished(id, **setup):
    return play_until(znb.new_game(id, **setup), lambda game: False)


def ahead(game, seat):
    forecasts = game.rules.forecaster.ahead(game.view(seat), game.prompts.get(seat))
    return {label: chance for each in forecasts for label, chance in each.chances}


def luck(game):
    measures = game.rules.forecaster.measures
    return dict(zip((each.title for each in measures), reckon(game, measures), strict=True))


def told(game, *words):
    return sum(any(word in event.text for word in words) for event in game.events())


def check_game(id, setup, seed, bot, enough=None):
    """Every moment has a forecast that can be shown, and play bears out those that it can."""
    game, forecaster = znb.new_game(id, seed=seed, dice="manual", **setup), znb.GAMES[id].forecaster
    settle, settled = getattr(settling, folder(id)), []
    while game.prompt and len(settled) < (enough or inf):
        seat = game.prompt.seat
        views = [(game.view(seat), game.prompt), (game.view(), None)]
        if step := game.history().earlier:
            # Playback shows the positions in the middle of a step too.
            views += [(game.rules.view(s, game.setup, seat), None) for s in game.moments(step)]
        for view, prompt in views:
            for forecast in forecaster.ahead(view, prompt):
                assert all(type(p) is Fraction and 0 <= p <= 1 for _, p in forecast.chances)
        if not game.prompt.chance:
            for claimed, real in settle(game, ahead(game, game.prompt.seat)):
                assert claimed == real, f"a forecast is wrong after move {game.moves}"
                settled += [real] if 0 < real < 1 else []
        move(game, bot)
    assert len(settled) >= (enough or 0), "too few forecasts were put to the test"
    for seats in luck(game).values():
        assert all(abs(t.got - t.expected) <= 5 * t.spread for t in seats.values())
    return len(settled)


@pytest.mark.parametrize("id", znb.GAMES)
def test_an_openings_forecasts_agree_with_play(id):
    check_game(id, profile(id).QUICK[0], 1, "sensible", enough=4)


@pytest.mark.parametrize("id", znb.GAMES)
def test_a_forecast_that_is_slightly_out_is_noticed(id, monkeypatch):
    true = znb.GAMES[id].forecaster

    def low(view, prompt):
        for each in true.ahead(view, prompt):
            chances = tuple((label, p * Fraction(99, 100)) for label, p in each.chances)
            yield each._replace(chances=chances)

    monkeypatch.setattr(type(znb.GAMES[id]), "forecaster", replace(true, ahead=low))
    with pytest.raises(AssertionError, match="a forecast is wrong"):
        check_game(id, profile(id).QUICK[0], 1, "sensible", enough=4)


@pytest.mark.full
@pytest.mark.parametrize("bot", ["sensible", "random"])
@pytest.mark.parametrize("id", znb.GAMES)
def test_every_modes_forecasts_agree_with_play(id, bot):
    settled = sum(check_game(id, setup, seed, bot) for seed, setup in enumerate(profile(id).QUICK))
    # Zombie Plague's random humans never come to a search or a fight.
    assert settled or (id, bot) == ("zombie-plague", "random")


def test_a_break_in_is_as_each_seat_knows_it():
    def chief_alone_has_looked(game):
        mall = game.view().mall
        return mall.stage == "destinations" and sum(p.looked for p in mall.players) == 1

    game = play_until(znb.new_game("mall-of-horror", 4, seed=7), chief_alone_has_looked)
    mall = game.view().mall
    chief, other = mall.chief, (mall.chief + 1) % 4
    assert set(ahead(game, chief).values()) <= {0, 1}
    assert ahead(game, other) == ahead(game, None) != ahead(game, chief)

    # The others' odds are the Chief's, averaged over every throw that the Chief might have seen.
    state, total = state_of(game), dict.fromkeys(ahead(game, other), 0)
    for state.dice, chance in znb.odds(lambda dice: dice.pool(4)).items():
        (forecast,) = game.rules.forecaster.ahead(game.rules.view(state, game.setup, chief), None)
        for label, falls in forecast.chances:
            total[label] += chance * falls
    assert total == ahead(game, other)


def test_once_everyone_has_moved_the_forecast_names_the_locations_that_fall():
    game, checked = znb.new_game("mall-of-horror", 4, seed=3), 0
    play_until(game, lambda game: False)
    steps = game.history().forwards()
    for step, following in pairwise(steps):
        if step.snapshot.state.mall.stage == "crowd":
            before, after = clone(step.snapshot.state), following.snapshot.state.mall
            before.mall.stage = "move"
            (forecast,) = game.rules.forecaster.ahead(game.rules.view(before, game.setup, 0), None)
            falls = [after.breached(number) for number in after.open_locations()]
            assert [chance for _, chance in forecast.chances] == falls
            checked += any(falls)
    assert checked


def test_only_the_zombie_player_knows_whether_the_dealt_card_is_noisy():
    def in_a_store(game):
        return 0 < ahead(game, 0).get("The search makes a noise", 0) < 1

    game = znb.new_game("tiny-epic-zombies", 3, seed=2, mode="coop-vs-zombie")
    play_until(game, in_a_store)
    assert ahead(game, 2)["The search makes a noise"] in (0, 1)
    state = state_of(game)
    profile("tiny-epic-zombies").reshuffle(state, 0, random.Random(1))
    other = game.rules.forecaster.ahead(game.rules.view(state, game.setup, 0), None)
    assert {label: p for each in other for label, p in each.chances} == ahead(game, 0)


def test_the_odds_follow_the_rules_numbers(monkeypatch):
    plague = play_until(znb.new_game("zombie-plague", seed=1), lambda game: ahead(game, 0))
    chances = ahead(plague, 0)
    assert chances["An attack kills"] == Fraction(1, 36)
    assert chances["A card is the Car Keys"] == Fraction(1, len(plague.view().state.deck))
    assert chances["A landed bite turns Ada"] == Fraction(1, 6)
    monkeypatch.setattr(bites, "TURNS_ON", 3)
    assert ahead(plague, 0)["A landed bite turns Ada"] == Fraction(1, 2)

    back = "Coming back from a bite"
    mall = play_until(znb.new_game("zombie-mall", 1, seed=1), lambda game: back in ahead(game, 0))
    before = ahead(mall, 0)[back]
    monkeypatch.setattr(recover, "RETURNS_ON", recover.RETURNS_ON + 1)
    monkeypatch.setattr(mall_odds, "comeback_chance", mall_odds.comeback_chance.__wrapped__)
    assert ahead(mall, 0)[back] == before - Fraction(1, 10)


def test_luck_in_zombie_plague_matches_its_log():
    game = finished("zombie-plague", players=2, seed=2, rounds=30)
    found = luck(game)
    taken, given = found["Bites on your humans"][0], found["Bites by your zombies"][1]
    assert taken == given and taken.got == told(game, " bites ") > 0
    assert taken.rolls == told(game, " bites ", " snaps at ", "cannot get through")
    if not told(game, "Chainmail"):
        assert taken.expected == Fraction(taken.rolls, 3)
        assert taken.variance == Fraction(2 * taken.rolls, 9)
    hits = found["Attacks that hit"][0]
    assert hits.rolls == told(game, "and rolls ") > 0
    assert hits.got == told(game, ": a head shot", ": a body shot", ": a hit")


def test_luck_in_zombie_mall_matches_its_log():
    game = finished("zombie-mall", players=2, seed=2, rounds=4)  # before the horde grows
    kills, spawns = (
        luck(game)[t] for t in ("Rolls that killed a zombie", "Zombies spawned in your turns")
    )
    assert sum(t.got for t in kills.values()) == told(game, "and kills the zombie") > 0
    assert sum(t.rolls for t in spawns.values()) == told(game, "to spawn")
    assert all(t.expected == Fraction(3 * t.rolls, 2) for t in spawns.values())


def test_luck_in_tiny_epic_zombies_matches_its_log():
    game = finished("tiny-epic-zombies", players=2, seed=2, mode="coop")
    noises, overkills = luck(game)["Noisy cards turned up"], luck(game)["Overkills rolled"]
    assert sum(t.got for t in noises.values()) == sum(
        e.rule == "noise.check" and "makes a noise" in e.text for e in game.events()
    )
    assert all(t.expected == Fraction(t.rolls, 3) > 0 for t in overkills.values())


def test_real_dice_are_measured_as_the_programs_are():
    game = finished("mall-of-horror", players=3, seed=4, dice="manual")
    (seats,) = luck(game).values()
    assert max(t.rolls for t in seats.values()) == told(game, "cover comes off", "first zombies")
    # Each die has one chance in six of each location held.
    assert all((t.expected * 6 / 4).denominator == 1 and t.got for t in seats.values())
