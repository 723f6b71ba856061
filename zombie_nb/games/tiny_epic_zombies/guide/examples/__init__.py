"""For each ability, card and objective, a position in which it makes a difference."""

from typing import NamedTuple


class Example(NamedTuple):
    #: What the reader is told of the position, and then the position.
    story: str
    text: str
    #: Option ids. The learner plays the first.
    moves: str = ""
    #: The faces of the die, and the ids of the cards, that are to come.
    dice: str = ""
    draws: str = ""
    #: The rule of the page's last event, if it is not to run on to the next question.
    until: str = ""
    #: A question, where the point is that the move is refused.
    may_you: str = ""


CHARGE = "Courtyard north: Red; Sporting 3: zombie"
ONE_NEXT_DOOR = "Sporting 3: Red; Sporting 1: zombie; moves left = 2"
