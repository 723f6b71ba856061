"""What happens next."""

from collections.abc import Callable

from zombie_nb.engine.play import Steps
from zombie_nb.kit.grid.squares import Square

from ...state import Mall, MallPlay, Stage
from .. import combat
from . import (
    casting,
    choosing,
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
    "cast": choosing.choose_role,
    "roles": casting.deal_roles,
    "draft": draft.draft,
    "start": casting.start,
    "recover": recover.recover,
    "left-over": move.left_over,
    "spawn": spawn.new_zombies,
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
            foes = _next_phase(mall)
        if foes:
            yield from engage.engage(play, foes)
        else:
            yield from STAGES[mall.stage](play)
    turns.end_if_settled(play)


def _next_phase(mall: Mall) -> list[Square]:
    """Begin the next phase that has something in it, and give the zombies that it opens with."""
    turns.next_phase(mall)
    if mall.stage == "left-over":
        if (foes := engage.foes(mall)) or mall.has("long-arm"):
            return foes
        turns.next_phase(mall)
    elif mall.stage == "loot" and not mall.loot_at(mall.player.space):
        turns.next_phase(mall)
    return []
