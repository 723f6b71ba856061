"""How long `imagine` and `odds` take, at prompts from all through games between sensible bots."""

from statistics import median
from time import perf_counter

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.probability.futures.weighing import Weighing
from zombie_nb.ui.odds.what_if import MOST_OPTIONS
from zombie_nb.ui.odds.working import SLICE

SETUPS = {
    "mall-of-horror": {"players": 4},
    "zombie-plague": {},
    "zombie-mall": {},
    "tiny-epic-zombies": {"players": 3, "mode": "coop-vs-zombie"},
}
GAMES, EVERY = 3, 7


def prompts(game_id):
    for seed in range(GAMES):
        game = znb.new_game(game_id, seed=seed, **SETUPS[game_id])
        while game.prompt:
            if game.moves % EVERY == 0:
                yield game.fork()
            bots.move(game, game.prompt.seat, game.rules.sensible)


def timed(work, *args, **keywords):
    start = perf_counter()
    result = work(*args, **keywords)
    return perf_counter() - start, result


def report(name, runs):
    times = sorted(seconds * 1000 for seconds, _ in runs)
    answers = [odds for _, odds in runs if hasattr(odds, "exact")]
    exact = f", {sum(odds.exact for odds in answers)} exact" if answers else ""
    trials = [odds.trials for odds in answers if not odds.exact]
    print(
        f"  {name}: median {median(times):.2f} ms, 95th percentile "
        f"{times[int(len(times) * 0.95)]:.0f} ms, longest {times[-1]:.0f} ms ({len(times)} calls"
        f"{exact}{f', and a median of {median(trials):.0f} trials' if trials else ''})"
    )


def cited(end):
    return frozenset(event.rule for event in end.happened)


def slices(game):
    """Each stretch of work that "What if?" does before it listens for a click."""
    prompt = game.prompt
    if stakes := game.rules.forecaster.stakes(game.view(prompt.seat), prompt):
        options = stakes.distinct(prompt.options)[:MOST_OPTIONS]
        job = Weighing(stakes.inquiries(game, prompt.seat, prompt.seat, options))
        while not job.finished:
            yield timed(job.work_for, SLICE)


def main() -> None:
    for game_id in SETUPS:
        print(game_id)
        games = list(prompts(game_id))
        report("imagine", [timed(game.imagine, seed=1) for game in games])
        moves = [bots.advice(g, g.prompt.seat, g.rules.sensible).option for g in games]
        asked = list(zip(games, moves, strict=True))
        report("to the next prompt", [timed(g.odds, cited, after=m, seed=1) for g, m in asked])
        for until in "round", "end":
            some = games[:: len(games) // 8]
            report(f"to the {until}", [timed(g.odds, cited, until=until, seed=1) for g in some])
        report("a slice of What if?", [each for game in some[::2] for each in slices(game)])


if __name__ == "__main__":
    main()
