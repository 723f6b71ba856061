"""Starts and plays positions of Mall of Horror from lines of their text."""

import zombie_nb as znb
from zombie_nb.engine.setup import COLOURS
from zombie_nb.games.mall_of_horror.guide.staging import GUARDS

SPREAD = f"Restroom: Red Pin-Up, Blue Pin-Up; Megatoys: Green Pin-Up, Yellow Pin-Up; {GUARDS}"


def position(*lines, **chosen):
    return znb.position("\n".join(["Mall of Horror", *lines]), **chosen)


def game_at(*lines, dice=(), draws=(), manual=False, **chosen):
    return position(*lines, **chosen).game(
        seed=1, dice="manual" if manual else "auto", rolls=dice, draws=draws
    )


def where(known, name):
    """The location of a character such as "Red Pin-Up", in a state or a view."""
    everyone = known.mall.characters
    return next(each.at for each in everyone if f"{COLOURS[each.seat]} {each.name}" == name)


def vote(game, ballots):
    assert set(game.prompts) == set(ballots)
    for seat, named in ballots.items():
        game.play(f"vote:{named}", seat)
