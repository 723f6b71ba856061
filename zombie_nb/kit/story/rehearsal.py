"""Starts a game whose first luck is fixed, for a test, a guide or a notebook."""

from collections.abc import Iterable
from typing import TypeVar

from zombie_nb.classroom import neutral
from zombie_nb.engine.errors import IllegalMove, ZombieError
from zombie_nb.engine.fixed import Fixed
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Move
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup

S = TypeVar("S")
V = TypeVar("V")


class Rehearsal(Game[S, V]):
    """A game that is not strict, so that its written moves outlast a change to its position."""

    def play(self, option: Move, seat: int | None = None) -> None:
        """As for any game, but a move that is refused is printed with the reason."""
        try:
            super().play(option, seat)
        except IllegalMove as refusal:
            print(neutral(f"Refused: {refusal}"))


def begin(
    rules: Ruleset[S, V],
    setup: Setup,
    state: S | None,
    rolls: Iterable[object],
    draws: Iterable[str],
    strict: bool,
) -> Game[S, V]:
    """A game from a position, or with None from the start."""
    excuse = None if strict else _left_to_chance
    script = {"dice": Fixed("rolls", rolls, excuse), "deck": Fixed("draws", draws, excuse)}
    if setup.manual and any(each.given for each in script.values()):
        raise ZombieError('With dice="manual" you type in the luck, so leave out rolls and draws.')
    kind = Game if strict else Rehearsal
    return kind.at_position(rules, setup, state, script)


def _left_to_chance(misfit: ZombieError) -> None:
    print(neutral(f"Left to chance: {misfit}"))
