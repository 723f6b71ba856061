"""The objectives in which something is fetched and carried."""

from collections.abc import Iterable, Iterator

from zombie_nb.engine.play import Steps

from ...content.effects import Effect
from ...content.parts import NUMBERS
from ...content.plan import CENTRE, STORE_OF, FloorPlan
from ...state import Human, Mall, Quest, TinyPlay, Token
from .. import hooks
from .base import Objective, Task, advance, in_each, places, quest_of, report, scatter, swap


class Errand(Objective):
    """Take `cargo` from where it lies to a destination."""

    cargo: str
    #: Each as a button, and in the log.
    taking: tuple[str, str]
    giving: tuple[str, str]
    #: Where it lies, when that is too many rooms to name.
    sources: str
    #: How many a human can carry.
    hands: int = 1

    def destinations(self, quest: Quest) -> list[int]:
        return [CENTRE]

    def due_at_centre(self, quest: Quest, human: Human) -> bool:
        return bool(quest.carried(human))

    def wanted(self, quest: Quest) -> int:
        """How many more must be delivered."""
        return quest.left

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        load, wanted = len(quest.carried(human)), self.wanted(quest)
        if load and wanted:
            yield from in_each(self.destinations(quest), "deliver", self.giving[0])
        if load < self.hands and load < wanted:
            yield from in_each(quest.lying(self.cargo), "take", self.taking[0])

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.verb == "take":
            swap(quest, Token(self.cargo, task.room), Token(self.cargo, task.room, human.number))
            report(play, quest, human, self.taking[1], self.cargo)
            return
        load = quest.carried(human)
        steps = min(len(load), self.wanted(quest))
        for token in load:
            swap(quest, token)
        self.restock(play.state.mall.plan, quest)
        yield from advance(play, quest, human, self.giving[1], steps)

    def more_to_fetch(self, quest: Quest) -> bool:
        return bool(quest.lying(self.cargo)) and len(quest.carried()) < self.wanted(quest)

    def restock(self, plan: FloorPlan, quest: Quest) -> None:
        """Put out what a delivery brings into play."""

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if quest.carried(mall.active) or (quest.carried() and not self.more_to_fetch(quest)):
            return f"Bring the {self.cargo} to {places(mall, self.destinations(quest), '')}."
        return f"Fetch a {self.cargo} from {places(mall, quest.lying(self.cargo), self.sources)}."


class Helicopter(Errand):
    cargo = "part"
    taking = "Take the part", "picks up a helicopter part"
    giving = "Fit the part", "works on the helicopter"
    sources = "any gear spot"

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter(self.cargo, plan.spots["gear"][: 1 if quest.owner is None else None])

    def restock(self, plan: FloorPlan, quest: Quest) -> None:
        if quest.owner is None:
            quest.tokens += tuple(scatter(self.cargo, plan.spots["gear"][quest.progress + 1 :][:1]))


class Escape(Errand):
    cargo = "can"
    taking = "Take the fuel", "picks up a can of fuel"
    giving = "Fuel the van", "fuels the van"
    sources = "any gear spot"

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return Token("van", plan.spots["hazard"][1]), *scatter(self.cargo, plan.spots["gear"])

    def destinations(self, quest: Quest) -> list[int]:
        return quest.lying("van")

    def wanted(self, quest: Quest) -> int:
        # A team's last step is to start the van.
        return quest.left - 1 if quest.owner is None else quest.left

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        yield from super().tasks(mall, quest, human)
        if not self.wanted(quest):
            [van] = self.destinations(quest)
            others = [each for each in mall.humans if each.number != human.number]
            if all(each.store == STORE_OF[van] for each in others):
                yield Task("start", van, "Start the van")
            else:
                yield Task("wait", van, "Wait by the van", "more")

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.verb == "start":
            return advance(play, quest, human, "starts the van")
        return super().work(play, quest, human, task)

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if self.wanted(quest):
            return super().next_step(mall, quest)
        van = places(mall, self.destinations(quest), "")
        return f"Start the van in {van}, with every human in that store."


class Stranded(Errand):
    cargo = "shopper"
    taking = "Lead the shopper", "takes a shopper by the hand"
    giving = "Shelter the shopper", "leads the stranded to safety"
    sources = "any flask spot"
    hands = NUMBERS["shoppers_led"]

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter(self.cargo, plan.spots["flask"])


@hooks.LEAVING.of("objective.stranded")
def _shoppers_balk(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    if room not in play.state.mall.zombies:
        return
    quest = quest_of(play.state.mall, human, "stranded")
    if shoppers := quest.carried(human):
        for shopper in shoppers:
            swap(quest, shopper, Token(shopper.kind, human.room))
        report(play, quest, human, "cannot lead anyone past a zombie, and goes on alone", "let go")


class Quarantine(Errand):
    cargo = "captive"
    taking = "Take the zombie captive", "takes the zombie captive"
    giving = "Lock up the captive", "locks a zombie in the pen"

    def tokens(self, plan: FloorPlan, quest: Quest) -> Iterable[Token]:
        return scatter("pen", plan.spots["hazard"][2 : 3 if quest.owner is None else 4])

    def destinations(self, quest: Quest) -> list[int]:
        return quest.lying("pen")

    def at_hand(self, mall: Mall, quest: Quest, human: Human) -> bool:
        return mall.turn.melee or super().at_hand(mall, quest, human)

    def tasks(self, mall: Mall, quest: Quest, human: Human) -> Iterator[Task]:
        if mall.turn.melee and human.number == mall.playing and not quest.carried(human):
            note = "You cannot shoot while you drag it."
            yield Task("capture", human.room, self.taking[0], "nothing", note=note)
        else:
            yield from super().tasks(mall, quest, human)

    def work(self, play: TinyPlay, quest: Quest, human: Human, task: Task) -> Steps[None]:
        if task.verb == "capture":
            quest.tokens += (Token(self.cargo, task.room),)
            task = task._replace(verb="take")
        return super().work(play, quest, human, task)

    def next_step(self, mall: Mall, quest: Quest) -> str:
        if quest.carried(mall.active):
            return super().next_step(mall, quest)
        return f"Win a melee, and drag the zombie to {places(mall, self.destinations(quest), '')}."


@hooks.SHOTS.of("objective.quarantine")
def _hands_full(effect: Effect, mall: Mall, human: Human, shots: int, room: int) -> int:
    return 0 if quest_of(mall, human, "quarantine").carried(human) else shots
