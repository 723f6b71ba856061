"""What must be true of every position between steps, and of the one in which a game ends."""

from collections import Counter
from collections.abc import Iterator

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup

from ..content import parts
from ..content.effects import WEAPONS
from ..content.parts import CARDS, ITEMS, MOST_SURVIVORS, PLAYER_CARDS, STAPLES, STORES
from ..content.plan import RING, ROOMS, STORE_ROOMS
from ..state import SETUP_SEQUENCE, Quest, Stage, State
from .objectives import new_quests
from .objectives.inquiries import INGREDIENTS
from .phases.opening import unbox

Conditions = Iterator[tuple[bool, str]]
_MOST_MOVES = max(parts.MOVES, parts.ABILITIES["motorcycle"].amount("motorcycle"))
#: The kinds of token that each objective has, and those that a human can hold.
TOKENS = {
    "helicopter": ("part",),
    "cdc": ("radio", "mast"),
    "cure": ("sample",),
    "arsenal": (),
    "source": ("clue",),
    "escape": ("can", "van"),
    "stranded": ("shopper",),
    "quarantine": ("captive", "pen"),
    "army": ("sentry", "soldier"),
}
CARRIED = ("part", "radio", "can", "shopper", "captive")


def check(state: State, setup: Setup) -> None:
    """Each condition may rely on those before it."""
    for conditions in _mall(state, setup), _humans(state), _quests(state), _cards(state):
        for holds, fault in conditions:
            if not holds:
                raise ZombieError(f"The position is impossible: {fault}.")


def _unfinished(state: State, stage: Stage) -> bool:
    """Whether a stage of setup is under way, or still to come."""
    return state.mall.stage in state.sequence[: state.sequence.index(stage) + 1]


def _mall(state: State, setup: Setup) -> Conditions:
    mall, boxed = state.mall, unbox(setup.options["mode"], setup.players).mall
    yield sorted(state.sequence) == sorted(SETUP_SEQUENCE), "a part of setup is lost or doubled"
    seats = [[(human.number, human.seat) for human in each.humans] for each in (mall, boxed)]
    yield (
        mall.mode == boxed.mode and seats[0] == seats[1],
        "it is for other players, or another mode",
    )
    cards = {STORES[id].card for id in mall.stores if id in STORES}
    yield len(cards) == len(mall.stores) == len(mall.waiting) == len(RING), "a store is missing"
    yield mall.zombies <= set(STORE_ROOMS), "a zombie is in no store"
    yield mall.supply >= 0, f"there are over {parts.ZOMBIES} zombies"
    least = 1 if mall.survivors or mall.competitive else 0
    yield least <= mall.barricade <= parts.STRONGEST_BARRICADE, "the barricade is off its track"
    survivors = [mall.survivors, *(human.survivors for human in mall.humans)]
    yield min(survivors) >= 0 and sum(survivors) <= MOST_SURVIVORS, "survivors are miscounted"
    yield len(mall.traps) <= parts.TRAPS, "there are too many traps"
    yield {*mall.traps, mall.car or 0} <= set(STORE_ROOMS), "a trap or the car is in no store"
    yield mall.playing in range(len(mall.humans)), "it is nobody's turn"
    yield mall.turns_taken >= 0 and mall.turns_left >= 0, "the turns have run out"
    yield 0 <= mall.turn.moves <= _MOST_MOVES and mall.turn.spare >= 0, "the moves are miscounted"
    searched = mall.stage in ("event", "noise", "spawn", "deal")
    yield bool(mall.search) == searched, "the search doesn't fit the phase"
    if mall.search:
        yield mall.search.card in CARDS and mall.search.store in RING, "the search found no card"
    yield mall.zombie_seat is not None or mall.stage not in ("hand", "deal"), "nobody can deal"


def _humans(state: State) -> Conditions:
    mall = state.mall
    roles = [human.role for human in mall.humans if human.role or not _unfinished(state, "humans")]
    roles += [zombie.role for zombie in mall.horde] + state.roles.cards()
    yield set(roles) <= set(PLAYER_CARDS), "a player card is not in the box"
    fewest = len(PLAYER_CARDS) - MOST_SURVIVORS
    yield len(set(roles)) == len(roles) >= fewest, "a player card is lost or doubled"
    yield len(mall.horde) <= parts.LARGEST_HORDE, "the horde has too many cards"
    yield bool(mall.horde) or _unfinished(state, "zombie"), "the horde has no card"
    yield all(0 < z.marker <= parts.TRACK_SPACES for z in mall.horde), "a marker is off its track"
    for human in mall.humans:
        yield human.room in ROOMS, "a human is in no room"
        on_track = human.wounds >= 0 and 0 <= human.ammo <= parts.FULL_AMMO
        yield on_track, "a human's marker is off the track"
        yield human.margin > 0 or not mall.spare_lives(human), "a human's markers have met"
        yield set(human.cards) <= set(ITEMS), "a human holds what cannot be carried"
        kinds = Counter(CARDS[card].power.kind for card in human.cards)
        yield all(kinds[kind] <= 1 for kind in WEAPONS), "a human has two weapons of a kind"
    carried = Counter(room for human in mall.humans for room in human.supplies)
    yield carried <= Counter(mall.plan.rooms_with("supplies")), "a supply token is there twice"


def _quests(state: State) -> Conditions:
    mall = state.mall
    count = 0 if _unfinished(state, "objectives") else parts.OBJECTIVES_DRAWN
    known = set(mall.objectives) & set(parts.OBJECTIVE_SIDES)
    yield len(known) == len(mall.objectives) == count, "the objectives are miscounted"
    owners = [[(q.objective, q.owner) for q in each] for each in (mall.quests, new_quests(mall))]
    yield owners[0] == owners[1], "the progress is for other objectives"
    for quest in mall.quests:
        yield 0 <= quest.progress <= quest.need, "an objective is more than complete"
        yield from _tokens(quest, len(mall.humans))


def _tokens(quest: Quest, humans: int) -> Conditions:
    holders = range(humans) if quest.owner is None else [quest.owner]
    for kind, room, holder in quest.tokens:
        yield kind in TOKENS[quest.objective] and room in ROOMS, "an objective's token is lost"
        yield kind in CARRIED or room in STORE_ROOMS, f"a {kind} is in no store"
        yield (
            holder is None or (kind in CARRIED and holder in holders),
            f"a {kind} is in wrong hands",
        )
    yield not (quest.done and quest.tokens), "an objective that is complete has a token"
    if quest.objective == "escape" and not quest.done:
        yield len(quest.lying("van")) == 1, "there must be one van"
    if quest.objective == "cure" and quest.tokens:
        yield len(quest.tokens) >= INGREDIENTS - quest.progress, "too few samples are left"


def _cards(state: State) -> Conditions:
    mall, piles = state.mall, (state.search, state.supply)
    counts = [
        *state.items.values(),
        *(n for pile in piles for n in (pile.unseen, *pile.known.values())),
    ]
    yield min(counts, default=0) >= 0, "a deck holds fewer than none of a card"
    yield (
        sum(state.items.values()) == sum(pile.unseen for pile in piles),
        "the decks are miscounted",
    )
    cards = Counter(state.items) + Counter(state.search.known) + Counter(state.supply.known)
    cards.update((*state.hand, *state.dealt.values(), *mall.discarded))
    cards.update(card for each in (*mall.waiting, *(h.cards for h in mall.humans)) for card in each)
    yield cards == Counter(STAPLES | ITEMS), "the search cards are not those of the box"
    yield Counter((*mall.revealed, *mall.supplied)) <= cards, "a card was seen that doesn't exist"
    to_come = len(state.search) + len(state.hand) + len(state.dealt)
    searches = max(parts.SEARCHES - mall.turns_taken - bool(mall.search), 0)
    yield to_come == searches, "the search deck doesn't match the turns left"
    if mall.zombie_seat is not None and mall.stage in ("begin", "moves", "search"):
        yield mall.last_turns or mall.playing in state.dealt, "a human has no face-down card"
    yield set(state.dealt) <= set(range(len(mall.humans))), "a card was dealt to nobody"
