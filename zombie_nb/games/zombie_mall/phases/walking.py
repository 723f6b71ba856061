"""Steps: what each costs, and which are on offer."""

from typing import NamedTuple

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted
from zombie_nb.games.zombie_mall import scenarios
from zombie_nb.games.zombie_mall.details import Strides
from zombie_nb.games.zombie_mall.parts import SCENARIOS, TETHER
from zombie_nb.games.zombie_mall.plan import name
from zombie_nb.games.zombie_mall.state import MallPlay
from zombie_nb.grid.squares import COMPASS, Square

_WAYS = [way.capitalize() for way in COMPASS]


class Step(NamedTuple):
    to: Square
    #: In movement points. A step for adrenaline costs none.
    cost: int


def steps(play: MallPlay) -> list[Option[Step]]:
    mall = play.state.mall
    player, left, plan = mall.player, mall.turn.left or 0, mall.plan
    undead, spare = set(mall.undead()), left + player.adrenaline
    # Warn at the step that leaves no way back into range, and not at each one after it.
    warns = any(scenarios.tethers(mall, mall.active))
    warns = warns and not scenarios.strayed(mall, mall.active, player.space, spare)
    walks, rushes = [], []
    for way, to in zip(_WAYS, plan.floor.across[player.space], strict=True):
        if not to or to in undead:
            continue
        met, cost = len(undead.intersection(plan.neighbours[to])), mall.cost(player, to)
        where, fights = name(to), f"; fight {counted(met, 'zombie')}" if met else ""
        if cost <= left:
            warning = range_warning(play, to, spare - cost) if warns else ""
            label, note = f"{way} to {where}", f"costs {cost}{fights}"
            walks.append(Option(f"step:{where}", label, Step(to, cost), note=note, warning=warning))
        if player.adrenaline:
            rush = Option(
                f"rush:{where}",
                f"{way} to {where}, on adrenaline",
                Step(to, 0),
                ("Adrenaline",),
                f"{way} to {where}",
                f"1 adrenaline{fights}",
                range_warning(play, to, spare - 1) if warns else "",
            )
            rushes.append(rush)
    return walks + rushes


def take(play: MallPlay, step: Step) -> None:
    mall, seat = play.state.mall, play.state.mall.active
    player, who, to = mall.player, play.names[seat], step.to
    met = to in mall.humans().values() or to in mall.tokens or to == mall.radio
    shown, player.at = Strides(((player.space, to),), seat), to
    if step.cost:
        mall.turn.left = (mall.turn.left or 0) - step.cost
        rule, text = "base.move", f"{who} steps to {name(to)}."
    else:
        player.gain(adrenaline=-1)
        rule, text = "base.adrenaline", f"{who} spends an adrenaline to step to {name(to)}."
    play.tell(rule, text, also=("base.move-through",) * met, detail=shown, beat=0.2)


def range_warning(play: MallPlay, at: Square, slack: int = 0) -> str:
    if stray := scenarios.strayed(play.state.mall, play.state.mall.active, at, slack):
        title, anchor = SCENARIOS[stray[0].id].title, play.names[stray[1]]
        return f"You would end your turn over {TETHER} spaces from {anchor}, and lose {title}."
    return ""
