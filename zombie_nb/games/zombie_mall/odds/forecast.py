"""For the Odds switch: the fights on offer or ahead, and whose dice were kind."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.words import counted
from zombie_nb.probability.forecasts import (
    Forecast,
    Forecaster,
    Measure,
    Throw,
    odds_from,
    until_told,
)

from ..content.numbers import SPAWNS
from ..rules.combat import arms, bonuses_in, weapon_name
from ..rules.details import Clash, total
from ..rules.phases.actions import Action
from ..rules.phases.recover import recover
from ..rules.phases.spawn import roll_spawns
from ..rules.pvp import can_run, clash_of
from ..state import Fight, Mall, MallPlay, State
from ..view import View
from .questions import clash_odds, fight_chance, kill_chance

#: Off the map, so that it stands for an ordinary zombie.
_SOMEWHERE = (-1, -1)


def _ahead(view: View, prompt: Prompt[Any] | None) -> Iterator[Forecast]:
    mall = view.mall
    if not mall.round:
        return
    seat = prompt.seat if prompt else mall.active
    values = [option.value for option in prompt.options] if prompt else []
    if values and isinstance(clash := values[0], Clash):
        yield Forecast("If you stand", tuple(_duel(clash, view.names[mall.active], "defender")))
    if seat in mall.humans():
        yield _fights(view, seat, [each for each in values if isinstance(each, Fight)])
    actions = [each for each in values if isinstance(each, Action)]
    if offered := dict(_offered(view, actions)):
        runs = any(each.verb == "attack" and can_run(mall, each.seat) for each in actions)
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
        chances[label] = kill_chance(total(bonuses_in(mall, fight)))
    if player.bandages:
        best = max(fight_chance(mall, fight) for fight in fights)
        chances[f"With {counted(player.bandages, 'bandage')}"] = best
    lasts = (
        "Bare hands take over if the weapon fails."
        if player.bandages and any(f.weapon for f in fights)
        else ""
    )
    return Forecast(f"{view.names[seat]} beats a zombie", tuple(chances.items()), lasts)


def _offered(view: View, actions: list[Action]) -> Iterator[tuple[str, Fraction]]:
    mall = view.mall
    for action in actions:
        if action.verb == "attack":
            clash = clash_of(mall, mall.active, action.seat)
            yield from _duel(clash, view.names[action.seat], "attacker")
        elif action.verb == "shoot":
            bonuses = bonuses_in(mall, Fight(mall.active, action.at, action.card), ranged=True)
            foe = "a player" if mall.zombie_player(action.at) else "a zombie"
            weapon = weapon_name(mall.player, action.card)
            yield f"Shoot {foe}, {weapon}", kill_chance(total(bonuses))


def _duel(clash: Clash, other: str, side: str) -> Iterator[tuple[str, Fraction]]:
    odds = clash_odds(clash)
    yield f"Beat {other}", odds[side]
    yield f"Lose to {other}", 1 - odds[side] - odds["tie"]


def _others(mall: Mall, seat: int) -> Iterator[tuple[str, Fraction]]:
    bitten = clone(mall.players[seat])
    bitten.fate, bitten.at = "bitten", None
    # Alone and with no scenario, so that nothing but the roll comes of it.
    state = State(Mall(mall.layout, [bitten]), Deck({}), Deck({}))
    yield "Coming back from a bite", odds_from(state, _comes_back)[True]
    yield "An extra zombie spawns", odds_from(state, _spawns)[SPAWNS + 1]


def _comes_back(play: MallPlay) -> Steps[bool]:
    yield from until_told(play, recover)
    return play.state.mall.player.fate != "turned"


def _spawns(play: MallPlay) -> Steps[int]:
    yield from roll_spawns(play)
    return play.state.mall.turn.spawns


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
)
