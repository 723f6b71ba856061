"""What a seat knows, which is the whole table, and the same in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zombie_nb.engine.plain import freeze
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.views import Facts, SeatView, viewer

from .content.cards import ARMS, title_of
from .content.parts import SCENARIOS
from .content.plan import FloorPlan, name
from .rules.hands import character
from .rules.phases.turns import HUMAN_PHASES, ZOMBIE_PHASES
from .state import Fate, Mall, Player, State

FATES: dict[Fate, str] = {
    "bitten": "bitten",
    "escaped": "escaped",
    "arrested": "arrested",
    "killed": "killed",
    "turned": "out for good",
    "zombie": "zombie",
}
ZOMBIE_AIM = "Bite the humans, and let none of them escape or win."


@dataclass(frozen=True, slots=True)
class View(SeatView):
    options: Mapping[str, Any]
    mall: Mall

    @property
    def clock(self) -> str:
        return f"Round {self.mall.round}" if self.mall.round else "Setup"

    @property
    def phase(self) -> str:
        return (HUMAN_PHASES | ZOMBIE_PHASES).get(self.mall.stage, "")


def _public(state: State, setup: Setup) -> Facts:
    return {"options": setup.options, "mall": freeze(state.mall)}


view_of = viewer(View, _public)


def glance(state: State, setup: Setup, seat: int | None) -> View:
    return View(seat, setup.names, setup.options, state.mall)


def condition(player: Player) -> str:
    """Anything out of the ordinary, in a word or two."""
    if player.knocked_out:
        return "knocked out"
    return FATES.get(player.fate, "in labour" if player.baby == "labour" else "")


def goal(view: View) -> str:
    """What the view's seat plays for; or, for a spectator, what the table does."""
    mall, seat = view.mall, view.seat
    if seat is not None and mall.players[seat].fate == "zombie":
        return f"You are a zombie. {ZOMBIE_AIM}"
    goals, chosen = [], seat is not None and mall.stage != "cast"
    for plot in [each for each in mall.plots if each.outcome == "open"] or mall.plots:
        scenario = SCENARIOS[plot.id]
        role = plot.role_of(seat) if chosen else None
        aim = role.aim if role else scenario.goal
        goals.append(f"{aim.removesuffix('.')} ({scenario.title})." if scenario.roles else aim)
    if chosen and not mall.has("escape") and all(seat not in p.seats for p in mall.plots):
        goals.append("You have no role, and play for points.")
    return " ".join(goals)


def describe(view: View) -> str:
    mall = view.mall
    turn = f", {view.names[mall.active]}'s turn, {view.phase} phase" if mall.round else ""
    lines = [f"{view.clock}{turn}."]
    for plot in mall.plots:
        lines.append(plot.verdict or f"{SCENARIOS[plot.id].title}: {SCENARIOS[plot.id].goal}")
    lines += [describe_player(view, seat) for seat in range(len(view.names))]
    if mall.draw:
        lines.append(f"{view.names[mall.active]}'s draw: {listed(map(title_of, mall.draw.cards))}")
    if mall.wait:
        lines.append(f"Help is called, and comes in round {mall.help_comes}.")
    elif mall.radio or mall.called:
        lines.append(f"The radio is at {name(mall.radio)}." if mall.radio else "Help is called.")
    piles = tuple(pile.at for pile in mall.piles)
    for what, spaces in (
        ("Entrances", mall.plan.entrances),
        ("Zombies", sorted(mall.zombies)),
        ("Loot", sorted(mall.tokens)),
        ("Piles", piles),
    ):
        lines.append(f"{what}: {listed(map(name, spaces)) or 'none'}.")
    return "\n".join(lines)


def describe_player(view: View, seat: int) -> str:
    player = view.mall.players[seat]
    facts = [f"at {name(player.at)}"] if player.at else []
    facts += filter(None, [condition(player)])
    if player.at and player.playing:
        facts += [counted(player.bandages, "bandage"), f"{player.adrenaline} adrenaline"]
    facts.append(counted(player.points, "point"))
    held = [ARMS[card].title for card in player.weapons() if card in player.cards]
    held += map(title_of, player.loot)
    holding = f"; holds {listed(held)}" if held else ""
    return f"{view.names[seat]}, the {character(player.cards)}: {', '.join(facts)}{holding}."


def occupied(mall: Mall) -> list[Square]:
    """The spaces of which there is more to say than `describe_floor` does."""
    figures = [player.at for player in mall.players]
    piles = [pile.at for pile in mall.piles]
    return [at for at in (*sorted(mall.tokens), mall.radio, *piles, *mall.zombies, *figures) if at]


def describe_space(view: View, at: Square) -> str:
    mall, pile = view.mall, view.mall.pile(at)
    things = ["a loot token"] * (at in mall.tokens) + ["the emergency radio"] * (at == mall.radio)
    things += [f"a pile ({listed(map(title_of, pile))})"] if pile else []
    things += ["a zombie"] * (at in mall.zombies)
    people = [describe_player(view, s) for s, each in enumerate(mall.players) if each.at == at]
    return " ".join([describe_floor(mall.plan, at, *things), *people])


def describe_floor(plan: FloorPlan, at: Square, *things: str) -> str:
    if at not in plan.floor:
        return f"{name(at)}: a marker. It blocks entry and sight."
    fixed = ["an entrance"] * (at in plan.entrances) + ["clutter"] * (at in plan.clutter)
    return f"{name(at)}, {plan.areas[at]}: {listed([*fixed, *things]) or 'open floor'}."
