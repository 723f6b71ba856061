"""Zombie Mall, for the conformance test."""

from zombie_nb.games.zombie_mall.content.parts import SCENARIOS

# Short games, but for the first: a scenario's rules are at work from the first turn.
_ALONE = [
    {"players": max(1, len(scenario.roles)), "scenario": id, "rounds": 8}
    for id, scenario in SCENARIOS.items()
    if scenario.roles
]
QUICK = [
    {"players": 2},
    {"players": 4, "zombie_players": True, "mall": "random", "draft": False, "rounds": 8},
    {"players": 3, "scenario": tuple(SCENARIOS), "mall": "arcade", "rounds": 3},
    {"players": 2, "scenario": "long-arm", "pvp": False, "spawn_at": "entrances", "rounds": 6},
]
SETUPS = [
    *QUICK,
    *_ALONE,
    {"players": 1, "most_kills": 5, "mall": "outlet", "rounds": 8},
    {"players": 5, "scenario": ("escape", "push", "manhunt"), "rounds": 3},
    {"players": 6, "scenario": ("amber-alert", "line-of-fire"), "rounds": 2},
]


def reshuffle(state, seat, rng):
    """Nothing is secret: cards lie face up, and a deck has no order."""
