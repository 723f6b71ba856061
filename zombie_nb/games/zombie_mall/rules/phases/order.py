"""What happens next."""

from collections.abc import Callable
from itertools import pairwise

from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps

from ...state import Mall, MallPlay, Stage, State
from .. import combat
from . import casting, choosing, draft, engage, horde, loot, move, recover, spawn, turns, undead

STAGES: dict[Stage, Callable[[MallPlay], Steps[None]]] = {
    "cast": choosing.choose_role,
    "roles": casting.deal_roles,
    "draft": draft.draft,
    "start": casting.start,
    "recover": recover.recover,
    "left-over": engage.left_over,
    "spawn": spawn.new_zombies,
    "move": move.move,
    "loot": loot.loot,
    "zombies": horde.move_zombies,
    "end": turns.end_turn,
    "rise": undead.rise,
    "shamble": undead.shamble,
}
_PHASE_AFTER = dict(pairwise(turns.HUMAN_PHASES))


def step(play: MallPlay) -> Steps[None]:
    """A fight, a spawn that is due, or a zombie alongside interrupts the phase under way."""
    mall = play.state.mall
    if mall.fight:
        yield from combat.fight_on(play, mall.fight)
    elif mall.turn.spawns:
        yield from spawn.spawn(play)
    elif engage.foes(mall):
        yield from engage.engage(play)
    else:
        if mall.stage in _PHASE_AFTER:
            _move_on(mall)
        yield from STAGES[mall.stage](play)
    turns.end_if_settled(play)


def about_to_step(state: State) -> State:
    """A phase that is over is left only as the next step begins, unless that is an interruption."""
    mall = state.mall
    if mall.stage in _PHASE_AFTER and not (mall.fight or mall.turn.spawns or engage.foes(mall)):
        _move_on((state := clone(state)).mall)
    return state


def _move_on(mall: Mall) -> None:
    """If a human's phase is over, begin the next that has something in it."""
    if not mall.player.at and (mall.turn.done or mall.stage != "recover"):
        mall.begin("end")  # whoever has left the map, or failed to come back, skips to the last
    elif mall.turn.done:
        mall.begin(_PHASE_AFTER[mall.stage])
        if _nothing_to_do(mall):
            mall.begin(_PHASE_AFTER[mall.stage])


def _nothing_to_do(mall: Mall) -> bool:
    if mall.stage == "left-over":
        return not engage.foes(mall) and not mall.has("long-arm")
    return mall.stage == "loot" and not mall.loot_at(mall.player.space)
