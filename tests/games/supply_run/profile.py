"""Supply Run, for the conformance test."""

QUICK = SETUPS = [{"players": 2}, {"players": 4}]


def reshuffle(state, seat, rng):
    """Change, in place, all that `seat` cannot know. Here that is nothing."""
