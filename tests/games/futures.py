"""What every game owes to `imagine` and `odds`. `test_futures.py` runs it."""

import random
from collections import Counter
from dataclasses import replace
from math import sqrt

import zombie_nb as znb
from tests.games.kit import state_of
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step


def sampled_prompts(game_id, setup, bot_name, seed, count):
    """A game at some of its prompts. Sealed ones are answered in any order."""
    game, rng, stops = znb.new_game(game_id, seed=seed, **setup), random.Random(seed), []
    bot = game.rules.bots[bot_name]
    while not game.result:
        stops.append(game.history())
        if said := bots.next_remark(game, dict.fromkeys(range(game.setup.players), bot)):
            game.say(*said)
        else:
            bots.move(game, rng.choice(list(game.prompts)), bot)
    for stop in rng.sample(stops, min(count, len(stops))):
        yield Game(game.rules, game.setup, stop)


def look(game, seat):
    """All that a seat can see."""
    prompt = game.prompts.get(seat)
    if (
        prompt and prompt.chance
    ):  # a person is shown the cards that are left among those that aren't
        prompt = prompt.text, {option.id for option in (*prompt.options, *prompt.decoys)}
    seen = game.view(seat), game.describe(seat), game.events(seat), game.remarks(seat)
    return prompt, list(game.prompts), game.result, *seen


def everything(game):
    steps = [(s.snapshot.state, s.entries, s.events) for s in game.history().forwards()]
    return game.setup, steps, state_of(game), game.prompts, game.moves, game.told


def twin(game, seat, seed):
    """A game with other secrets and another seed, in which the seat has seen all the same."""
    other, now = game.imagine(seat, seed).history(), game.history()
    # It keeps the true past, so that a look at any earlier secret would show.
    snapshot = now.snapshot._replace(state=other.snapshot.state)
    setup = replace(game.setup, seed=game.setup.seed + 1)
    return Game(game.rules, setup, Step(now.earlier, snapshot, other.entries))


def check_imagining(game, rng):
    before = everything(game)
    for seat in {game.prompt.seat, rng.randrange(game.setup.players)}:
        seed = rng.randrange(1000)
        world = game.imagine(seat, seed)
        assert look(world, seat) == look(game, seat)
        game.rules.check(world.history().snapshot.state, world.setup)
        for alike in twin(game, seat, seed + 1), game.imagine(seat, seed + 2):
            assert everything(alike.imagine(seat, seed)) == everything(world)
        for _ in range(5):
            if world.prompt:
                bots.move(world, world.prompt.seat, bots.RANDOM)
    assert everything(game) == before


def public(end):
    """An outcome that tells apart nearly all that a spectator can."""
    return end.describe(), end.result


def rules_cited(end):
    return tuple(event.rule for event in end.happened)


def check_odds(game, rng, trials):
    """Whether the odds were exact. If so, playing imagined games must agree with them."""
    seat, move = game.prompt.seat, rng.choice(game.prompt.options)
    until, players = rng.choice(["prompt", "prompt", "phase"]), rng.choice(["sensible", "random"])
    other = rng.randrange(game.setup.players)
    outcome = rng.choice([public, rules_cited, lambda end: end.describe(other)])
    # `play` would run on past the phase's end, and a real card may be one that someone else holds.
    if until == "phase" or (game.prompt.chance and game.prompt.decoys):
        move = None
    try:
        odds = game.odds(outcome, after=move, until=until, bots=players, exact=True)
    except znb.ZombieError as error:
        assert "too many ways" in str(error)
        return False
    assert odds.exact and sum(odds.values()) == 1

    counts = Counter()
    for seed in range(trials if len(odds) > 1 else 3):
        world = game.imagine(seat, seed)
        if move:
            world.play(move, seat)
        end = world.play_out(players, until)
        if outcome is rules_cited:
            counts[tuple(e.rule for e in end.events(seat)[len(game.events(seat)) :])] += 1
        else:
            counts[outcome(end)] += 1
    assert set(counts) <= set(odds), "play reached an outcome that the odds rule out"
    for each, chance in odds.items():
        expected = counts.total() * chance
        assert abs(counts[each] - expected) < 4.5 * sqrt(expected * (1 - chance)) + 3
    return True
