"""Zombie Plague, for the conformance test."""

QUICK = [
    {"players": 1, "rounds": 30},
    {"players": 2, "deck": "realistic", "rounds": 12},
    {"players": 6, "zombies": "auto", "short": True, "aftermath": True, "rise": True, "rounds": 12},
]
# A look at every prompt is slow, so only some of these games may run their full length.
SETUPS = [
    {"players": 1},
    {"players": 1, "short": True, "deck": "realistic", "rounds": 10},
    {"players": 3, "zombies": "auto", "aftermath": True, "rise": True},
    *({"players": players, "rounds": 6} for players in range(2, 7)),
    *({"players": players, "zombies": "auto", "rounds": 6} for players in (2, 4, 5, 6)),
]


def reshuffle(state, seat, rng):
    """Nothing is secret: cards are held face up, and the deck has no order."""
