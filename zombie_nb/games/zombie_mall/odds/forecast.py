"""For the Odds switch: the fights on offer or ahead, and whose dice were kind."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any

from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import counted
from zombie_nb.probability.forecasts import Forecast, Forecaster, Measure, Throw

from ..content.numbers import SPAWNS
from ..rules.combat import arms, weapon_name
from ..rules.details import Clash
from ..rules.phases.actions import Action
from ..rules.pvp import can_run, clash_of
from ..state import Fight, Mall, State
from ..view import View
from .fights import clash_odds, comeback_chance, fight_chance, next_roll, shot_roll
from .practice import position, watch
from .stakes import sequel, stakes

#: Off the map, so that it stands for an ordinary zombie.
_SOMEWHERE = (-1, -1)


def _ahead(view: View, prompt: Prompt[Any] | None) -> Iterator[Forecast]:
    mall = view.mall
    if not mall.round:
        return
    seat = prompt.seat if prompt else mall.active
    options = prompt.options if prompt else ()
    values = [option.value for option in options]
    if values and isinstance(clash := values[0], Clash):
        yield Forecast("If you stand", tuple(_duel(clash, view.names[mall.active], "defender")))
    if seat in mall.humans():
        yield _fights(view, seat, [each for each in values if isinstance(each, Fight)])
    actions = [option for option in options if isinstance(option.value, Action)]
    if offered := dict(_offered(view, actions)):
        runs = any(o.value.verb == "attack" and can_run(mall, o.value.seat) for o in actions)
        proviso = "If your enemy doesn't run." if runs else ""
        yield Forecast("On offer now", tuple(offered.items()), proviso)
    elif mall.players[seat].playing:
        yield Forecast("Other rolls", tuple(_others(mall, seat)))


def _fights(view: View, seat: int, offered: list[Fight]) -> Forecast:
    mall, player = view.mall, view.mall.players[seat]
    under_way = [mall.fight] if mall.fight and mall.fight.seat == seat else []
    # The last roll may have broken the weapon.
    under_way = [f if f.weapon in player.weapons() else f._replace(weapon="") for f in under_way]
    fights = offered or under_way or [Fight(seat, _SOMEWHERE, arms(player)[0])]
    chances = {}
    for fight in fights:
        foe = " on a player" if mall.zombie_player(fight.zombie) else ""
        label = f"One roll{foe}, {weapon_name(player, fight.weapon)}"
        chances[label] = next_roll(mall, fight).chance
    if player.bandages:
        best = max(fight_chance(mall, fight) for fight in fights)
        chances[f"With {counted(player.bandages, 'bandage')}"] = best
    spare = any(player.weapons().count(fight.weapon) > 1 for fight in fights)
    lasts = (
        f"{'A spare, then bare' if spare else 'Bare'} hands take over if the weapon fails."
        if player.bandages and any(f.weapon for f in fights)
        else ""
    )
    return Forecast(f"{view.names[seat]} beats a zombie", tuple(chances.items()), lasts)


def _offered(view: View, options: list[Option[Action]]) -> Iterator[tuple[str, Fraction]]:
    mall = view.mall
    for option in options:
        action = option.value
        if action.verb == "attack":
            clash = clash_of(mall, mall.active, action.seat)
            yield from _duel(clash, view.names[action.seat], "attacker")
        elif action.verb == "shoot":
            foe = "a player" if mall.zombie_player(action.at) else "a zombie"
            weapon = weapon_name(mall.player, action.card)
            yield f"Shoot {foe}, {weapon}", shot_roll(mall, option).chance


def _duel(clash: Clash, other: str, side: str) -> Iterator[tuple[str, Fraction]]:
    odds = clash_odds(clash)
    yield f"Beat {other}", odds[side]
    yield f"Lose to {other}", 1 - odds[side] - odds["tie"]


def _others(mall: Mall, seat: int) -> Iterator[tuple[str, Fraction]]:
    yield "Coming back from a bite", comeback_chance(mall.players[seat].cards)
    yield "An extra zombie spawns", _extra_spawn()


@cache
def _extra_spawn() -> Fraction:
    spawning = position("phase = Spawn; {here}: Red")
    return watch(spawning, lambda state, event: state.mall.turn.spawns)[SPAWNS + 1]


def _kills(throw: Throw[State]) -> dict[int, int]:
    if throw.before.mall.players[throw.seat].knocked_out:
        return {}
    return {throw.seat: len(throw.before.mall.undead()) - len(throw.after.mall.undead())}


def _movement(throw: Throw[State]) -> dict[int, int]:
    return {throw.seat: throw.after.mall.turn.remaining}


def _spawned(throw: Throw[State]) -> dict[int, int]:
    # The same rule rolls each zombie's place, which is not counted.
    counting = not throw.before.mall.turn.done
    return {throw.seat: throw.after.mall.turn.spawns} if counting else {}


FORECASTER = Forecaster(
    _ahead,
    (
        Measure("Rolls that killed a zombie", "kills", ("base.combat", "base.shoot"), _kills),
        Measure("Movement rolled", "movement points", ("base.move",), _movement),
        Measure("Zombies spawned in your turns", "zombies", ("base.spawn",), _spawned, False),
    ),
    stakes,
    sequel,
)
