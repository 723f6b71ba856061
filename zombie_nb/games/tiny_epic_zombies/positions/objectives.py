"""The words for the objectives: which they are, the progress on each, and their tokens."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.values import Named, Several
from zombie_nb.kit.positions.words import Button, Choice, Field, Thing, Word, on_place, require

from ..content.parts import OBJECTIVE_NAMES, OBJECTIVES_DRAWN
from ..content.plan import ROOMS
from ..rules.checks import CARRIED, TOKENS
from ..rules.objectives import OBJECTIVES, new_quests
from ..rules.objectives.base import scatter, swap
from ..rules.objectives.errands import Errand
from ..state import Human, Mall, Quest, Token, name_of
from .names import Many, Rooms, one_room
from .stock import objectives_with

#: The tokens of which each step of progress takes one.
_USED_UP = ("part", "can", "shopper", "sample", "clue", "sentry")


def set_progress(mall: Mall, quest: Quest, progress: int) -> None:
    """Lay the objective's tokens out afresh, less those that this much progress has used."""
    quest.progress = progress
    tokens = list(OBJECTIVES[quest.objective].tokens(mall.plan, quest))
    if quest.objective == "helicopter" and quest.owner is None:
        tokens = [Token("part", room) for room in mall.plan.spots["gear"][: progress + 1]]
    used = [token for token in tokens if token.kind in _USED_UP][:progress]
    to_mix = (quest.objective, quest.owner, quest.left) == ("cure", None, 1)
    quest.tokens = () if quest.done or to_mix else tuple(t for t in tokens if t not in used)


def drawn(mall: Mall) -> Iterator[Word]:
    def draw(ids: tuple[str, ...]) -> None:
        fits = len(set(ids)) == len(ids) <= OBJECTIVES_DRAWN
        require(fits, f"A game has {OBJECTIVES_DRAWN} objectives, all different.")
        mall.objectives = objectives_with(ids)
        kept = {(quest.objective, quest.owner): quest for quest in mall.quests}
        mall.quests = [kept.get((q.objective, q.owner), q) for q in new_quests(mall)]

    def replace(old: str, new: str) -> None:
        draw(tuple(new if id == old else id for id in mall.objectives))

    yield Field("objectives", mall, change=draw, kind=Several(Named(OBJECTIVE_NAMES))).first()
    others = {id: name for id, name in OBJECTIVE_NAMES.items() if id not in mall.objectives}
    for slot, id in enumerate(mall.objectives, start=1):
        choice = Choice(f"objective {slot}", OBJECTIVE_NAMES, partial(replace, id), value=id)
        path = "Objectives", f"Objective {slot}", "Change it"
        yield choice.choice_buttons(f"objective:{slot}", *path, only=others).shorthand()


def progress(mall: Mall, names: Sequence[str]) -> Iterator[Word]:
    """In a race these belong to "Red's Fix the Helicopter", and the like."""

    def advance(quest: Quest, progress: int) -> None:
        limits = f"Progress on {quest.side.name} runs from 0 to {quest.need}."
        require(0 <= progress <= quest.need, limits)
        set_progress(mall, quest, progress)

    def tokens(quest: Quest) -> dict[Token, str]:
        named = {}
        for kind in TOKENS[quest.objective]:
            for room in ROOMS:
                named[Token(kind, room)] = f"{kind} in {mall.plan.names[room]}"
                for human in mall.humans if kind in CARRIED else ():
                    whose = f"{kind} from {mall.plan.names[room]} with {name_of(names, human)}"
                    named[Token(kind, room, human.number)] = whose
        return named

    for quest in mall.quests:
        whose = "" if quest.owner is None else f"{name_of(names, mall.humans[quest.owner])}'s "
        holder = whose + quest.side.name
        word = Field("progress", quest, holder, partial(advance, quest))
        if quest.owner in (None, mall.playing):
            path = "Objectives", f"Objective {mall.objectives.index(quest.objective) + 1}"
            label = f"{whose}progress" if whose else "Progress"
            word.step_buttons(f"progress:{quest.objective}", label, *path)
        yield word
        yield Field("tokens", quest, holder, kind=Several(Many(partial(tokens, quest))))


def lying(mall: Mall) -> Iterator[Word]:
    """In a race, the tokens are those of the human whose turn it is, as on the map."""

    def put(quest: Quest, kind: str, room: int) -> None:
        quest.tokens += (Token(kind, room),)

    def remove(quest: Quest, kind: str, room: int) -> bool:
        if there := Token(kind, room) in quest.tokens:
            swap(quest, Token(kind, room))
        return there

    for quest in mall.quests_of(mall.active):
        for kind in TOKENS[quest.objective]:
            lay, lift = partial(put, quest, kind), partial(remove, quest, kind)
            yield Thing(kind, lay, lift, where=partial(one_room, mall))


def carried(mall: Mall, human: Human, name: str) -> Iterator[Word | Button]:
    def give(quest: Quest, kind: str) -> None:
        """The first that lies anywhere. A captive comes from a melee, and a radio brings masts."""
        errand = OBJECTIVES[quest.objective]
        hands = errand.hands if isinstance(errand, Errand) else 1
        require(len(quest.carried(human)) < hands, f"{name} can carry no more of those.")
        if kind == "captive":
            quest.tokens += (Token(kind, human.room),)
        require(quest.lying(kind), f"No {kind} is left to take.")
        room = quest.lying(kind)[-1 if kind == "captive" else 0]
        swap(quest, Token(kind, room), Token(kind, room, human.number))
        if kind == "radio":
            masts = quest.lying("mast") or [at for at in mall.plan.spots["hazard"] if at != room]
            quest.tokens = *quest.carried(human), *scatter("mast", masts)

    def take_back(quest: Quest) -> bool:
        if held := quest.carried(human):
            swap(quest, held[-1], held[-1]._replace(holder=None))
        return bool(held)

    for quest in mall.quests_of(human):
        for kind in TOKENS[quest.objective]:
            if kind in CARRIED:
                yield Thing(
                    kind, partial(give, quest, kind), partial(take_back, quest), holder=name
                )
    path = "Humans", name, "Carry", "An objective's token"
    yield on_place(partial(_take_token, mall, human), f"token:{human.number}", *path)


def _take_token(mall: Mall, human: Human, rooms: Rooms) -> None:
    room = one_room(mall, rooms)
    for quest in mall.quests_of(human):
        errand = OBJECTIVES[quest.objective]
        if isinstance(errand, Errand) and any(
            (task.verb, task.room) == ("take", room) for task in errand.tasks(mall, quest, human)
        ):
            swap(quest, Token(errand.cargo, room), Token(errand.cargo, room, human.number))
            return
    raise ZombieError(
        f"{mall.plan.names[room]} has no part, fuel or shopper that this human has room to carry."
    )
