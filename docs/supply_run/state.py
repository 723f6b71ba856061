"""A position."""

from dataclasses import dataclass

from zombie_nb.engine.decks import Deck


@dataclass(slots=True)
class State:
    deck: Deck
    scores: list[int]
    #: Whose turn it is, and the points that they are carrying.
    turn: int = 0
    haul: int = 0
