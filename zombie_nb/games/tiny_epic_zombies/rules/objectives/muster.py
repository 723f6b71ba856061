"""The objectives that cost what the humans need most: ammo, weapons and moves."""

from collections.abc import Iterable, Iterator

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted

from ...content.effects import WEAPONS
from ...content.parts import CARDS, NUMBERS, card_name
from ...content.plan import (
    CENTRE,
    CORNER_STORES,
    COURTYARD,
    ENTRANCES,
    ROOM_IDS,
    STORE_OF,
    FloorPlan,
)
from ...state import Human, Mall, Quest, TinyPlay, Token, who
from ..details import Killed, Moved
from ..phases.harm import fatal
from ..phases.rooms import discard
from .base import Objective, Task, advance, in_each, places, report, scatter, swap

CRATE_AMMO: int = NUMBERS["crate_ammo"]
WEAPON_CRATES: int = NUMBERS["weapon_crates"]
_CRATES = counted(WEAPON_CRATES, "crate")


class Arsenal(Objective):
    def due_at_centre(self, quest: Quest, human: Human) -> bool:
        return True

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        for weapon in filter(None, map(human.weapon, WEAPONS)):
            label, design = f"Give up the {card_name(weapon)}", CARDS[weapon].design
            yield Task("give", CENTRE, label, which=design, note=f"It fills {_CRATES}.")
        if not fatal(human, CRATE_AMMO):
            label = f"Give up {CRATE_AMMO} ammo"
            yield Task("give", CENTRE, label, which="ammo", note="It fills 1 crate.")

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.which == "ammo":
            human.ammo -= CRATE_AMMO
            return advance(play, quest, human, f"adds {CRATE_AMMO} ammo to the arsenal")
        weapon = next(card for card in human.cards if CARDS[card].design == task.which)
        discard(play.state.mall, human, weapon)
        deed = f"adds the {card_name(weapon)} to the arsenal"
        return advance(play, quest, human, deed, WEAPON_CRATES)

    def next_step(self, mall: Mall, quest: Quest) -> str:
        return f"In Courtyard centre, give up a weapon ({_CRATES}) or {CRATE_AMMO} ammo (1 crate)."


class Army(Objective):
    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter("sentry", (ENTRANCES[store] for store in CORNER_STORES))

    def at_hand(self, mall: Mall, quest: Quest, human: Human) -> bool:
        return bool(quest.lying("soldier")) or super().at_hand(mall, quest, human)

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        for room in quest.lying("soldier"):
            label = f"March the soldier in {mall.plan.names[room]}"
            yield Task("march", room, label, "move", ROOM_IDS[room], "It costs one of your moves.")
        if sum(token.kind == "soldier" for token in quest.tokens) < quest.left:
            yield from in_each(quest.lying("sentry"), "brief", "Brief the soldier")

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        mall, start, rule = play.state.mall, task.room, quest.side.rule
        if task.verb == "brief":
            swap(quest, Token("sentry", start), Token("soldier", start))
            report(play, quest, human, "briefs a soldier, who is now ready to march", "briefed")
            return
        end = mall.plan.towards_courtyard(start)
        swap(quest, Token("soldier", start), Token("soldier", end))
        text = f"{who(play, human)} spends a move to march a soldier to {mall.plan.names[end]}."
        play.tell(rule, text, detail=Moved(None, start, end), beat=0.7)
        if end in mall.zombies:
            mall.zombies.remove(end)
            play.tell(rule, "The soldier kills the zombie there.", detail=Killed((end,)), beat=0.7)
        if STORE_OF[end] == COURTYARD:
            swap(quest, Token("soldier", end))
            yield from advance(play, quest, human, "brings a soldier into the Courtyard")

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if quest.lying("soldier"):
            return "Click a briefed soldier to march them. Each room costs one of your moves."
        return f"Brief a soldier in {places(mall, quest.lying('sentry'), 'a corner entrance')}."
