"""What one seat knows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from types import MappingProxyType

from zombie_nb.engine.plain import freeze
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.views import Facts, SeatView, viewer

from .content.parts import ABILITIES, PLAYER_CARDS, SEARCHES, card_and_symbol, card_name
from .content.plan import COURTYARD, ROOMS_OF
from .rules.objectives import next_step
from .rules.phases.rooms import abilities_in
from .state import Human, Mall, Quest, Stage, State, name_of

PHASES: dict[Stage, str] = {
    "begin": "Moves",
    "moves": "Moves",
    "search": "Search",
    "event": "Search",
    "noise": "Noise",
    "spawn": "Zombies",
    "deal": "Deal",
}


@dataclass(frozen=True, slots=True)
class View(SeatView):
    mall: Mall
    #: How many cards the zombie player holds.
    held: int
    #: For the zombie player alone: that hand, and each human's face-down card.
    hand: tuple[str, ...] = ()
    dealt: Mapping[int, str] = field(default_factory=dict)

    @property
    def clock(self) -> str:
        turn, turns = self.mall.turns_taken + 1, SEARCHES + len(self.mall.humans)
        return f"Turn {min(turn, turns)} of {turns}" if self.mall.stage in PHASES else "Setup"

    def name(self, human: Human) -> str:
        return name_of(self.names, human)


def _public(state: State, setup: Setup, copy: Callable[[Mall], Mall] = freeze) -> Facts:
    return {"mall": copy(state.mall), "held": len(state.hand)}


def _private(state: State, seat: int) -> Facts:
    if seat != state.mall.zombie_seat:
        return {}
    return {"hand": tuple(state.hand), "dealt": MappingProxyType(dict(state.dealt))}


view_of = viewer(View, _public, _private)
glance = viewer(View, partial(_public, copy=lambda mall: mall), _private)


def describe(view: View) -> str:
    mall = view.mall
    if mall.stage == "mall":
        return "The mall is being laid out."
    turn = (
        f", {view.name(mall.active)}: {PHASES[mall.stage].lower()}" if mall.stage in PHASES else ""
    )
    survivors = "" if mall.competitive else f", {counted(mall.survivors, 'survivor')}"
    supply = counted(mall.supply, "zombie")
    lines = [f"{view.clock}{turn}. Barricade {mall.barricade}{survivors}, {supply} in the supply."]
    lines += [describe_human(view, human) for human in mall.humans]
    lines += [describe_quest(view, quest) for quest in mall.quests]
    lines += [describe_store(view, store) for store in range(COURTYARD + 1)]
    for zombie in mall.horde:
        side = PLAYER_CARDS[zombie.role].zombie
        action = "" if mall.zombie_seat is None else f" On a noise: {zombie.action.name}."
        lines.append(f"{side.name}: {side.text}{action}")
    if view.hand:
        lines.append(f"You hold {listed(map(card_and_symbol, view.hand))}.")
    for number, card in sorted(view.dealt.items()):
        lines.append(f"You dealt {view.name(mall.humans[number])} {card_and_symbol(card)}.")
    return "\n".join(lines)


def describe_human(view: View, human: Human) -> str:
    role = f", the {PLAYER_CARDS[human.role].name}," if human.role and view.names[1:] else ""
    facts = [counted(human.wounds, "wound"), f"{human.ammo} ammo"]
    facts += [counted(human.survivors, "survivor")] * view.mall.competitive
    facts += [*map(card_name, human.cards), *["supplies"] * len(human.supplies)]
    return f"{view.name(human)}{role} is in {view.mall.plan.names[human.room]}: {listed(facts)}."


def describe_quest(view: View, quest: Quest) -> str:
    mall = view.mall
    owner = "" if quest.owner is None else f" ({view.name(mall.humans[quest.owner])})"
    return f"{quest.side.name}{owner}: {quest.progress} of {quest.need}. {next_step(mall, quest)}"


def describe_store(view: View, store: int) -> str:
    mall, plan = view.mall, view.mall.plan
    rooms = []
    for room in ROOMS_OF[store]:
        things = ["a zombie"] * (room in mall.zombies) + ["a set trap"] * (room in mall.traps)
        things += [ABILITIES[ability].name for ability in abilities_in(mall, room)]
        kinds = [t.kind for q in mall.quests for t in q.tokens if t[1:] == (room, None)]
        things += [f"a {kind}" for kind in dict.fromkeys(kinds)]
        rooms.append(f"{plan.names[room].rpartition(' ')[2]}: {listed(things) or 'empty'}")
    if store == COURTYARD:
        return f"Courtyard. {'; '.join(rooms)}."
    cards = listed(map(card_name, mall.waiting[store]))
    waiting = f" Waiting: {cards}." if cards else ""
    return f"{plan.store_name(store)} ({plan.symbols[store]}). {'; '.join(rooms)}.{waiting}"
