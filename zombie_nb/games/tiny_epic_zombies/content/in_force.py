"""Which lasting effects the cards on the table give a human. The rules ask at every step."""

from functools import lru_cache

from .effects import Effect
from .parts import CARDS, OBJECTIVE_SIDES, PLAYER_CARDS, SIDES


@lru_cache(maxsize=4096)
def in_force(
    among: frozenset[str],
    horde: tuple[tuple[str, int], ...],
    role: str,
    cards: tuple[str, ...],
    objectives: tuple[str, ...],
    mode: str,
) -> tuple[Effect, ...]:
    """Those with these ids. The zombies' come first, so a human's own cards have the last word."""
    powers = [PLAYER_CARDS[zombie].zombie for zombie, _marker in horde]
    powers += [PLAYER_CARDS[role].human] if role else []
    powers += [CARDS[card].power for card in cards]
    powers += [OBJECTIVE_SIDES[objective][SIDES[mode]] for objective in objectives]
    effects = [effect for power in powers for effect in power.effects if effect.id in among]
    return tuple(dict.fromkeys(effects))
