"""What happens next."""

from collections.abc import Callable

from zombie_nb.engine.play import Steps

from .. import combat
from ..state import MallPlay, Stage
from . import (
    casting,
    draft,
    engage,
    horde,
    loot,
    move,
    recover,
    spawn,
    turns,
    undead,
)

STAGES: dict[Stage, Callable[[MallPlay], Steps[None]]] = {
    "roles": casting.deal_roles,
    "draft": draft.draft,
    "start": casting.start,
    "recover": recover.recover,
    "left-over": move.left_over,
    "spawn": spawn.roll_spawns,
    "move": move.move,
    "loot": loot.loot,
    "zombies": horde.move_zombies,
    "end": turns.end_turn,
    "rise": undead.rise,
    "shamble": undead.shamble,
}


def step(play: MallPlay) -> Steps[None]:
    """Fights and spawns interrupt whichever phase is under way."""
    mall = play.state.mall
    if fight := mall.fight:
        yield from combat.fight_on(play, fight, combat.bonuses_in(mall, fight))
    elif mall.turn.spawns:
        yield from spawn.spawn(play)
    else:
        foes = engage.foes(mall)
        if not foes and turns.phase_is_over(mall):
            turns.next_phase(mall)
            foes = engage.foes(mall)
        if foes:
            yield from engage.engage(play, foes)
        else:
            yield from STAGES[mall.stage](play)
    turns.end_if_settled(play)
