"""What each of the editor's tools does."""

from collections import Counter

from zombie_nb.engine.errors import ZombieError

from ..content.parts import CARDS, DESIGNS, MOVES, SEARCHES, STORES
from ..content.plan import COURTYARD, STORE_OF
from ..rules.objectives import OBJECTIVES, new_quests
from ..rules.objectives.base import quest_of, swap
from ..rules.objectives.errands import Errand
from ..rules.phases.rooms import replaced_by
from ..rules.powers.abilities import supplies_at_home
from ..state import Human, Mall, Search, State, Token, Turn, Zombie
from .stock import BOXED, on_show, set_progress


def apply(state: State, words: list[str], room: int) -> None:
    mall = state.mall
    match words:
        case [verb, number, *more] if number.isdigit() and verb not in ("moves", "objective"):
            _human(mall, mall.humans[int(number)], [verb, *more], room)
        case ["moves" | "search" | "finds" | "dealt" | "turns" | "clock", *_]:
            _time(state, words)
        case ["leader" | "horde" | "marker", *_]:
            _horde(mall, words)
        case _:
            _board(mall, words, room)


def _store_of(room: int, what: str) -> int:
    if STORE_OF[room] == COURTYARD:
        raise ZombieError(f"{what} cannot go in the Courtyard. Pick a store.")
    return STORE_OF[room]


def _spare(mall: Mall, design: str) -> str:
    """A copy of a card that isn't on the table yet."""
    for card in BOXED - Counter(on_show(mall)):
        if CARDS[card].design == design:
            return card
    raise ZombieError(f"Every {DESIGNS[design].name} card in the box is already out.")


def _board(mall: Mall, words: list[str], room: int) -> None:
    match words:
        case ["zombie"]:
            _store_of(room, "A zombie")
            mall.zombies ^= {room}
        case ["trap"]:
            _store_of(room, "A trap")
            mall.traps = tuple(sorted({*mall.traps} ^ {room}))
        case ["car"]:
            _store_of(room, "The car")
            mall.car = room
        case ["lay", design]:
            mall.waiting[_store_of(room, "A card")] += (_spare(mall, design),)
        case ["sweep"] if STORE_OF[room] != COURTYARD:
            mall.waiting[STORE_OF[room]] = ()
        case ["barricade", step]:
            mall.barricade += int(step)
        case ["survivors", step]:
            mall.survivors += int(step)
        case ["store", face]:
            _lay_store(mall, face, _store_of(room, "A store"))
        case ["progress", objective, step]:
            quest = quest_of(mall, mall.active, objective)
            if not 0 <= quest.progress + int(step) <= quest.need:
                raise ZombieError(f"Progress on {quest.side.name} runs from 0 to {quest.need}.")
            set_progress(mall, quest, quest.progress + int(step))
        case ["objective", slot, objective]:
            old = mall.objectives[int(slot) - 1]
            mall.objectives = tuple(objective if id == old else id for id in mall.objectives)
            kept = {(quest.objective, quest.owner): quest for quest in mall.quests}
            mall.quests = [kept.get((q.objective, q.owner), q) for q in new_quests(mall)]


def _lay_store(mall: Mall, face: str, store: int) -> None:
    """Its card changes places with the one that is there, and every token starts afresh."""
    faces = list(mall.stores)
    was = [STORES[id].card for id in faces].index(STORES[face].card)
    faces[was] = faces[store]
    faces[store] = face
    mall.stores = tuple(faces)
    mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    for human in mall.humans:
        human.supplies = ()
    for quest in mall.quests:
        set_progress(mall, quest, quest.progress)


def _human(mall: Mall, human: Human, words: list[str], room: int) -> None:
    match words:
        case ["put"]:
            human.room = room
        case ["turn"]:
            mall.playing = human.number
        case ["wounds" | "ammo" | "survivors" as marker, step]:
            setattr(human, marker, getattr(human, marker) + int(step))
        case ["role", role]:
            human.role = role
        case ["give", design]:
            card = _spare(mall, design)
            if old := replaced_by(human, card):
                human.give_up(old)
            human.cards += (card,)
        case ["supplies"]:
            homes = [at for at in mall.plan.rooms_with("supplies") if supplies_at_home(mall, at)]
            if not homes:
                raise ZombieError("Both supply tokens are already being carried.")
            human.supplies += (homes[0],)
        case ["token"]:
            _take_token(mall, human, room)
        case ["empty"]:
            human.cards, human.supplies = (), ()
            for quest in mall.quests:
                if any(token.holder == human.number for token in quest.tokens):
                    set_progress(mall, quest, quest.progress)


def _take_token(mall: Mall, human: Human, room: int) -> None:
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


def _horde(mall: Mall, words: list[str]) -> None:
    match words:
        case ["leader", role]:
            mall.horde = (Zombie(role),)
        case ["horde", role]:
            others = tuple(zombie for zombie in mall.horde if zombie.role != role)
            mall.horde = others if others != mall.horde else (*others, Zombie(role))
        case ["marker", role, step]:
            mall.horde = tuple(
                Zombie(each.role, each.marker + int(step) * (each.role == role))
                for each in mall.horde
            )


def _time(state: State, words: list[str]) -> None:
    mall = state.mall
    match words:
        case ["moves", left]:
            mall.stage, mall.search = "moves" if int(left) < MOVES else "begin", None
            mall.turn = Turn(int(left), made=MOVES - int(left))
        case ["search"]:
            mall.stage, mall.search = "search", None
        case ["dealt", card]:
            if on_show(mall).count(card) == BOXED[card]:
                raise ZombieError("That card is already face up on the table.")
            mall.stage, mall.search, state.dealt = "search", None, {mall.playing: card}
        case ["finds", symbol]:
            # There is a Frequency of every symbol, and turning one up does nothing else.
            mall.stage, mall.search = "spawn", Search(f"frequency-{symbol}", 0, False)
        case ["turns", step]:
            mall.turns_taken -= int(step)
            if mall.turns_left < 1 or mall.turns_taken < 0:
                most = SEARCHES + len(mall.humans)
                raise ZombieError(f"This game has from 1 to {most} turns left.")
        case ["clock", "last-search"]:
            mall.turns_taken = SEARCHES - 1
        case ["clock", "last-turns"]:
            mall.turns_taken = SEARCHES
            _time(state, ["moves", str(MOVES)])
