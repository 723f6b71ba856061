"""Which lasting effects the cards on the table give a human."""

from .effects import Effect
from .parts import CARDS, OBJECTIVE_SIDES, PLAYER_CARDS, SIDES


def lasting(
    horde: tuple[tuple[str, int], ...],
    role: str,
    cards: tuple[str, ...],
    objectives: tuple[str, ...],
    mode: str,
) -> list[Effect]:
    """The zombies' come first, so a human's own cards have the last word."""
    powers = [PLAYER_CARDS[zombie].zombie for zombie, _marker in horde]
    powers += [PLAYER_CARDS[role].human] if role else []
    powers += [CARDS[card].power for card in cards]
    powers += [OBJECTIVE_SIDES[objective][SIDES[mode]] for objective in objectives]
    return [*dict.fromkeys([effect for power in powers for effect in power.effects])]
