"""A control for what a long history costs."""

from dataclasses import replace

from zombie_nb.engine.game import Game


def without_its_past(game: Game) -> Game:
    """The same position, with only the steps that one undo needs."""
    steps = game.history().forwards()
    last = game.history().before_last_move()
    kept = None
    for step in steps[len(last.forwards()) - 1 :]:
        kept = replace(step, earlier=kept)
    return Game(game.rules, game.setup, kept)
