"""How long a game against sensible bots takes one person, from their questions and the playback.

python benchmarks/person.py mall-of-horror --players 4
"""

import argparse
from statistics import median, quantiles

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.engine.events import Event
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.playback import SPEEDS

#: Assumed, not measured: reading a question, thinking, and clicking.
SECONDS_A_QUESTION = 6


def one_game(game_id: str, players: int | None, seed: int) -> tuple[int, float]:
    """Questions put to seat 0, who follows the hints, and seconds of playback at normal speed."""
    game = znb.new_game(game_id, players, seed=seed)
    model = TableModel(game, dict.fromkeys(range(1, game.setup.players), "sensible"))
    questions, playback, dwell = 0, 0.0, 0.0
    while True:
        while shown := model.advance():
            if isinstance(shown, Event):
                playback, dwell = playback + dwell, shown.beat * SPEEDS["Normal"]
        if game.result:
            return questions, playback
        questions, dwell = questions + 1, 0
        model.play((bots.advice(game, 0, model.box.sensible).option.id,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=znb.GAMES)
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=100)
    asked = parser.parse_args()
    games = [one_game(asked.game, asked.players, seed) for seed in range(asked.games)]
    minutes = [(count * SECONDS_A_QUESTION + playback) / 60 for count, playback in games]
    low, *_, high = quantiles(minutes, n=10)
    print(f"Median questions: {median(count for count, _ in games):.0f}")
    print(f"Median playback: {median(playback for _, playback in games) / 60:.1f} minutes")
    print(f"Median game: {median(minutes):.1f} minutes; 80% take {low:.1f} to {high:.1f}")


if __name__ == "__main__":
    main()
