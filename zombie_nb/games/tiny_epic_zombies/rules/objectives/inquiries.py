"""The objectives in which something is found out.

What a face-down token hides is settled by a draw when it is turned, so there is no secret to leak.
"""

from collections.abc import Iterable, Iterator

from zombie_nb.engine.chances import Weights
from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted

from ...content.effects import Effect
from ...content.parts import CARDS, DESIGNS, NUMBERS
from ...content.plan import CENTRE, RING, ROOMS_OF, STORE_OF, FloorPlan
from ...state import Human, Mall, Quest, TinyPlay, Token
from .. import hooks
from ..phases.harm import fatal, hit_barricade
from ..phases.zombies import add_zombies
from .base import Objective, Task, advance, in_each, places, quest_of, report, scatter, swap

MAST_AMMO: int = NUMBERS["mast_ammo"]
INGREDIENTS: int = NUMBERS["ingredients"]
LAST_SUSPECTS = 3
#: The zombies that a clue brings, on each side of the card.
DISTURBED = {"coop": 2, "competitive": 1}
SUSPECTS = (
    "the laboratory",
    "the reservoir",
    "the meteorite",
    "the hot dogs",
    "the pet shop",
    "the air vents",
    "the old graveyard",
)


def _luck(play: TinyPlay, quest: Quest, human: Human, ask: str, yes: int, of: int) -> Steps[bool]:
    if yes == of:
        return True
    odds = Weights(("yes", "no"), (yes, of - yes), str.title)
    return (yield from play.roll(odds, quest.side.rule, human.seat, ask)) == "yes"


class Radio(Objective):
    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter("radio", plan.spots["hazard"][: 1 if quest.owner is None else None])

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        yield from in_each(quest.lying("radio"), "take", "Take the radio")
        if not quest.carried(human):
            return
        for store in RING:
            if any(CARDS[card].design == "frequency" for card in mall.waiting[store]):
                yield from (Task("tune", room, "Frequency", "more") for room in ROOMS_OF[store])
        if not fatal(human, MAST_AMMO):
            label = f"Raise a signal for {MAST_AMMO} ammo"
            yield from in_each(quest.lying("mast"), "signal", label)

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.verb == "signal":
            human.ammo -= MAST_AMMO
            swap(quest, Token("mast", task.room))
            _raise_masts(play.state.mall.plan, quest, task.room)
            yield from advance(play, quest, human, f"gives up {MAST_AMMO} ammo to raise a signal")
            return
        masts = quest.lying("mast")
        quest.tokens = Token("radio", task.room, human.number), *scatter("mast", masts)
        _raise_masts(play.state.mall.plan, quest, task.room)
        report(play, quest, human, "picks up the radio", "radio")

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if quest.carried():
            card = DESIGNS["frequency"].name
            return f"With the radio, collect a {card} card or pay {MAST_AMMO} ammo at a mast."
        return f"Fetch the radio from {places(mall, quest.lying('radio'), 'any hazard spot')}."


def _raise_masts(plan: FloorPlan, quest: Quest, here: int) -> None:
    """They never run out, or lost Frequency cards could leave a game that cannot be won."""
    if not quest.lying("mast"):
        quest.tokens += tuple(scatter("mast", (r for r in plan.spots["hazard"] if r != here)))


@hooks.COLLECTED.of("objective.cdc")
def _tune_in(effect: Effect, play: TinyPlay, human: Human, card: str) -> Steps[None]:
    quest = quest_of(play.state.mall, human, "cdc")
    if CARDS[card].design == "frequency" and quest.carried(human):
        yield from advance(play, quest, human, "picks up a signal on the radio")


class Cure(Objective):
    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter("sample", plan.spots["flask"])

    def to_mix(self, quest: Quest) -> bool:
        return quest.owner is None and quest.left == 1

    def due_at_centre(self, quest: Quest, human: Human) -> bool:
        return self.to_mix(quest)

    def chances(self, quest: Quest) -> str:
        return f"Good ones left: {INGREDIENTS - quest.progress} of {len(quest.tokens)}."

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterable[Task]:
        if self.to_mix(quest):
            return [Task("mix", CENTRE, "Mix the cure")]
        noise = ", with a noise" if quest.owner is None else ""
        note = f"{self.chances(quest)} It ends your turn{noise}."
        return in_each(quest.lying("sample"), "test", "Test the sample", note)

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.verb == "mix":
            yield from advance(play, quest, human, "mixes the cure")
            return
        left, ask = INGREDIENTS - quest.progress, "Is the sample an ingredient?"
        found = yield from _luck(play, quest, human, ask, left, len(quest.tokens))
        swap(quest, Token("sample", task.room))
        play.state.mall.turn.over = True
        if quest.owner is None:
            play.state.mall.turn.noise = True
        if found:
            yield from advance(play, quest, human, "finds an ingredient of the cure")
        else:
            report(play, quest, human, "tests a sample, but it is useless", "useless")
        if self.to_mix(quest):
            quest.tokens = ()

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if self.to_mix(quest):
            return "Mix the cure in Courtyard centre."
        return f"Test a sample on a flask spot. {self.chances(quest)}"


class Source(Objective):
    """Progress counts the suspects cleared. Those left are alike, so the first is the one named."""

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter("clue", plan.spots["hazard"])

    def may_name(self, quest: Quest) -> bool:
        return quest.left <= LAST_SUSPECTS

    def due_at_centre(self, quest: Quest, human: Human) -> bool:
        return self.may_name(quest)

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        left = quest.left
        if left > 1:
            stirred = counted(DISTURBED[quest.side.kind], "zombie")
            note = f"It clears a suspect, and brings {stirred} to this store."
            yield from in_each(quest.lying("clue"), "study", "Study the clue", note)
        if self.may_name(quest):
            note = f"Right 1 time in {left}. If wrong, the turn ends and the barricade is hit."
            note = note if left > 1 else "It is certain."
            yield Task("name", CENTRE, "Name the source", note=note)

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        suspect, left = SUSPECTS[quest.progress], quest.left
        if task.verb == "study":
            swap(quest, Token("clue", task.room))
            yield from advance(play, quest, human, f"finds a clue that clears {suspect}")
            side = quest.side
            yield from add_zombies(play, STORE_OF[task.room], DISTURBED[side.kind], side.rule)
        elif (yield from _luck(play, quest, human, "Is the guess right?", 1, left)):
            yield from advance(play, quest, human, f"names {suspect}, and is right", left)
        else:
            play.state.mall.turn.over = True
            yield from advance(play, quest, human, f"names {suspect}, and is wrong")
            hit_barricade(play, "The survivors panic", quest.side.rule)

    def next_step(self, mall: Mall, quest: Quest) -> str:
        left = quest.left
        if left == 1:
            return "Name the source in Courtyard centre."
        guess = f", or guess in Courtyard centre: 1 in {left}" if self.may_name(quest) else ""
        return f"Study a clue on a hazard spot{guess}."
