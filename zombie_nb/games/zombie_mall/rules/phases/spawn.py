"""Phase 3: new zombies."""

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.words import counted, spelled
from zombie_nb.kit.grid.squares import COMPASS, Facing, Square, ahead

from ...content.numbers import (
    D4,
    DISTANCE_DIE,
    EXTRA_SPAWN_ON,
    SPAWN_DIE,
    SPAWNS,
    WARY_BELOW,
    ZOMBIE_FIGURES,
    called,
)
from ...content.plan import name
from ...state import Mall, MallPlay
from ..details import Bonuses, Rolled, Spawned, summed, total

_HOW_MANY = f"Roll a {called(SPAWN_DIE)}: how many zombies?"
_HOW_FAR = f"Roll a {called(DISTANCE_DIE)} for the distance."


def new_zombies(play: MallPlay) -> Steps[None]:
    yield from _roll_spawns(play)
    while play.state.mall.turn.spawns:
        yield from spawn(play)


def _roll_spawns(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    die = yield from play.roll(SPAWN_DIE, "base.spawn", mall.active, _HOW_MANY)
    mall.turn.spawns = SPAWNS + (die >= EXTRA_SPAWN_ON) + mall.surge
    mall.turn.done = True
    _tell_how_many(play, die)


@narration
def _tell_how_many(play: MallPlay, die: int) -> None:
    mall, who = play.state.mall, play.names[play.state.mall.active]
    coming = counted(mall.turn.spawns, "zombie")
    purpose = f"{spelled(SPAWNS + mall.surge + 1).title()} spawn on {EXTRA_SPAWN_ON} or more"
    shown = Rolled(purpose, SPAWN_DIE.size, die, coming)
    text = f"{who} rolls {die} to spawn {coming}."
    also = ("base.surge",) if mall.surge else ("base.turn",)
    play.tell("base.spawn", text, also=also, detail=shown, beat=0.5)


def spawn(play: MallPlay) -> Steps[None]:
    """Place one of the zombies that are due."""
    mall = play.state.mall
    if len(mall.zombies) >= ZOMBIE_FIGURES:
        away = mall.plan.steps(mall.player.space)
        mall.zombies.remove(far := max(mall.zombies, key=away.__getitem__))
        text = f"All {ZOMBIE_FIGURES} zombies are out, so the one at {name(far)} is taken."
        play.tell("base.supply", text, beat=0.4)
    mall.turn.spawns -= 1
    surging = mall.stage == "spawn" and mall.turn.spawns < mall.surge  # they are placed last
    if play.setup.options["spawn_at"] == "entrances" and not surging:
        yield from _by_an_entrance(play)
    else:
        yield from _by_the_dice(play)


def _by_the_dice(play: MallPlay) -> Steps[None]:
    mall, seat, origin = play.state.mall, play.state.mall.active, play.state.mall.player.space
    facing = (yield from play.roll(D4, "base.spawn", seat, "Roll a d4 for the direction.")) - 1
    die = yield from play.roll(DISTANCE_DIE, "base.spawn", seat, _HOW_FAR)
    bonuses = mall.player.sources("wary") if die < WARY_BELOW else ()
    at = _place(mall, ahead(origin, facing, die + total(bonuses)))
    _tell_where(play, facing, die, bonuses, at)


@narration
def _tell_where(play: MallPlay, facing: Facing, die: int, bonuses: Bonuses, at: Square) -> None:
    text = f"A zombie appears at {name(at)}: {COMPASS[facing]}, distance {summed(die, bonuses)}."
    shown = Spawned(play.state.mall.player.space, facing, die, die + total(bonuses), at)
    play.tell("base.spawn", text, also=("base.d10",), detail=shown, beat=0.9)


def _by_an_entrance(play: MallPlay) -> Steps[None]:
    mall, rule = play.state.mall, "base.scenario-extras"
    die = yield from play.roll(D6, rule, mall.active, "Roll a d6 for the entrance.")
    doors = mall.plan.entrances
    door = doors[(die - 1) * len(doors) // D6.size]
    at, which = _place(mall, door), f"{mall.plan.areas[door].title} entrance"
    shown = Rolled("Which entrance?", D6.size, die, which, line=(door, at))
    play.tell(rule, f"A zombie comes in by the {which}, to {name(at)}.", detail=shown, beat=0.7)


def _place(mall: Mall, aim: Square) -> Square:
    taken = mall.undead()
    if mall.player.perks.wary:
        taken = [*taken, mall.player.space]
    for at in mall.plan.nearest_first(aim):
        if at not in taken:
            mall.zombies.append(at)
            return at
    raise AssertionError("a mall has more spaces than zombies")
