"""Questions about the melee die and the search deck, answered by playing the game's own steps."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import cycle, islice
from typing import Any

from zombie_nb.engine.chances import coin
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.probability.questions import Placing, Question, Signal, playing

from ..content.parts import CARDS, EVENTS, FULL_AMMO, MOVES, SEARCHES, SYMBOLS
from ..content.plan import ENTRANCES, ROOM_IDS
from ..positions.names import BOXED
from ..rules.phases.fighting import enter
from ..rules.phases.harm import check_track
from ..rules.phases.opening import unbox
from ..rules.phases.order import step
from ..state import KILL, Pile, State, Turn
from .noise import symbol_chance
from .staging import SETUP, extended, plain_position, without_decks

#: One card of each symbol stands for all that bear it.
_CARD = {card.symbol: id for id, card in CARDS.items()}
#: The most cards of each symbol for which a whole deck can be worked out exactly.
_MOST_EACH = 8
_EACH = min(round(SEARCHES / len(SYMBOLS)), _MOST_EACH)


@dataclass(slots=True)
class Fight(State):
    """A position, and the rooms in which its human has yet to kill a zombie."""

    route: tuple[int, ...] = ()


def _fighter(kills: int, wounds: int, ammo: int) -> Fight:
    """Red goes to and fro between two rooms."""
    game = plain_position("Moves")
    human = game.mall.active
    human.wounds, human.ammo = wounds, ammo
    rooms = game.mall.plan.adjacent[human.room][0], human.room
    return extended(game, Fight, route=tuple(islice(cycle(rooms), kills)))


def _in_the_way(state: State) -> dict[str, Any]:
    human = state.mall.active
    return {"kills": len(state.mall.zombies), "wounds": human.wounds, "ammo": human.ammo}


def _gauntlet(state: State, **_: Any) -> State:
    """The human walks through every zombie of a position."""
    mall = state.mall

    def routes(room: int, left: set[int]) -> Iterator[tuple[int, ...]]:
        if not left:
            yield ()
        for onward in sorted(left.intersection(mall.plan.adjacent[room])):
            yield from ((onward, *rest) for rest in routes(onward, left - {onward}))

    if (route := next(routes(mall.active.room, set(mall.zombies)), None)) is None:
        raise ZombieError("The zombies must make one line, room by room, from the human's door.")
    return extended(without_decks(mall), Fight, route=route)


def _shooter(**setting: int) -> Fight:
    """Red stays put, so every zombie comes to the same room."""
    fight = _fighter(**setting)
    return replace(fight, route=fight.route[:1] * len(fight.route))


def fight_on(play: Play[Any]) -> Steps[None]:
    """No turn has so many moves, nor a mall so many zombies, so each kill gets a fresh one."""
    fight, mall = play.state, play.state.mall
    yield from check_track(play, mall.active)  # the parameters may have the markers met already
    if fight.route:
        mall.stage, mall.turn = "moves", Turn(MOVES, next=KILL)
        mall.zombies.add(fight.route[0])
        yield from step(play)
        fight.route, mall.turn = fight.route[1:], Turn()


def is_eaten(fight: Fight, event: Event | None, **_: Any) -> bool | None:
    if event:
        return event.rule == "track.meet" or None
    return None if fight.route else False


def _wounds(fight: Fight, event: Event | None, **_: Any) -> int | None:
    human = fight.mall.active
    return None if is_eaten(fight, event) is None else min(human.wounds, human.ammo)


@dataclass(slots=True)
class Searches(State):
    """A position in which a human is about to search, and the noises that they have made."""

    count: int = 0

    @property
    def left(self) -> dict[str, int]:
        """How many cards bear each symbol."""
        left = dict.fromkeys(SYMBOLS, 0)
        for card, copies in self.search.known.items():
            left[CARDS[card].symbol] += copies
        return left


def _searcher(counts: list[int]) -> Searches:
    """A deck with so many of each symbol, and a human in a store that bears the first."""
    game = plain_position("Search")
    cards = dict(zip(map(_CARD.__getitem__, SYMBOLS), counts, strict=True))
    game.search, game.items = Pile(cards, 0), {}
    game.mall.active.room = ENTRANCES[game.mall.plan.stores_with(SYMBOLS[0])[0]]
    return extended(game, Searches)


def _even_deck(state: State, each: int, **_: Any) -> State:
    """No real deck is sure to hold as many of each symbol, so this one is picked from the box."""
    deck, cards = Counter[str](), [card for card in BOXED.elements() if card not in EVENTS]
    for name in SYMBOLS:
        deck.update(islice(cycle(card for card in cards if CARDS[card].symbol == name), each))
    state.search, state.items, state.mall.stage = Pile(dict(deck), 0), {}, "search"
    return extended(state, Searches)


def _usual_deck() -> tuple[int, int]:
    """The cards with and without the first symbol, in a deck as noisy as a game's first search.

    The search deck holds only some of the items, so it may have 4.25 such cards on average. This
    is then the nearest deck that has the same share in whole cards.
    """
    share = symbol_chance(unbox("solo", 1).mall, SYMBOLS[0])
    size = share.denominator * max(round(SEARCHES / share.denominator), 1)
    return int(share * size), int((1 - share) * size)


def _search(play: Play[Any]) -> Steps[None]:
    """Whole turns, with their zombies, are too many to list. So only the search is played."""
    mall = play.state.mall
    if play.state.search:
        yield from step(play)
        assert mall.search
        play.state.count += mall.search.noise
        mall.waiting[mall.search.store] = mall.revealed = mall.discarded = ()
        mall.stage, mall.search = "search", None


def search_on(play: Play[Any], counting: bool = True, **_: Any) -> Steps[Hashable]:
    """One who counts cards first goes to a store of the rarest symbol, however far it is."""
    mall, left = play.state.mall, play.state.left
    rarest = min(left, key=left.__getitem__)
    if counting and left[mall.plan.symbols[mall.active.store]] > left[rarest]:
        door = ENTRANCES[mall.plan.stores_with(rarest)[0]]
        yield from enter(play, mall.active, door, ("turn.moves",))
    return (yield from _until_used_up(play))


def _noisy_turns(play: Play[Any], counting: bool, **_: Any) -> Steps[Hashable]:
    outcome = yield from search_on(play, counting)
    # The symbols are alike, so the rarest's cards can be given the symbol of the store that we are
    # in. That, and sorting the rest, merges equal positions.
    deck = play.state.search.known
    counts = list(deck.values())
    counts = sorted(counts) if counting else [counts[0], *sorted(counts[1:])]
    deck.update(zip(list(deck), counts, strict=True))
    return outcome


def _any_turn(play: Play[Any], each: int, counting: bool) -> Steps[Hashable]:
    """Stops at a turn picked at random, so that one solution gives the chance on every turn."""
    left = len(play.state.search)
    yield from _noisy_turns(play, counting)
    noise, play.state.count = bool(play.state.count), 0
    if (yield from play.roll(coin(Fraction(1, left)), "search.reveal", 0, "This turn?")):
        return each * len(SYMBOLS) - left + 1 if noise else 0
    return Signal.AGAIN


_until_used_up = playing(_search, lambda at, event: None if event or at.search else at.count)

MELEE: Question[Any] = Question(
    "melee",
    "Eaten alive in a run of melee attacks",
    (
        Whole("kills", "Melee attacks", 8, 0, 100),
        Whole("wounds", "Wounds", 0, 0, FULL_AMMO),
        Whole("ammo", "Ammo", FULL_AMMO, 0, FULL_AMMO),
    ),
    _fighter,
    playing(fight_on, is_eaten),
    assumes="no weapon, no ability and no healing",
    policy=lambda fight, prompt: f"go:{ROOM_IDS[fight.route[0]]}",
    setup=SETUP,
    placing=Placing(_in_the_way, _gauntlet),
)
WOUNDS = replace(
    MELEE,
    name="wounds",
    title="Wounds from a run of melee attacks",
    step=playing(fight_on, _wounds),
)
SHOTS = replace(
    MELEE,
    name="shots",
    title="Eaten alive in a run of shots",
    parameters=(Whole("kills", "Shots", 8, 0, 100), *MELEE.parameters[1:]),
    start=_shooter,
    policy=lambda fight, prompt: f"shoot:{ROOM_IDS[fight.route[0]]}",
    placing=None,
)
_MATCHING, _OTHERS = _usual_deck()
_MOST_CARDS = max(SEARCHES, _MATCHING + _OTHERS)
NOISE = Question(
    "noise",
    "The next search makes a noise",
    (
        Whole("matching", "Cards left with your store's symbol", _MATCHING, 0, _MOST_CARDS),
        Whole("others", "Other cards left", _OTHERS, 0, _MOST_CARDS),
    ),
    lambda matching, others: _searcher([matching, others, 0, 0]),
    playing(_search, lambda at, event, **_: None if event else at.count > 0),
    assumes="that the card is dealt at random, and that no event on it moves you",
    setup=SETUP,
)
NOISY_TURNS = Question(
    "noisy-turns",
    "Noisy turns in a whole search deck",
    (
        Whole("each", "Cards of each symbol", _EACH, 0, _MOST_EACH),
        Switch("counting", "Count the cards", True),
    ),
    lambda each, counting: _searcher([each] * len(SYMBOLS)),
    _noisy_turns,
    tally="count",
    assumes="that the deck holds as many cards of each symbol, and that every turn ends in a "
    "store: with counting, one of the rarest symbol left",
    setup=SETUP,
    placing=Placing(start=_even_deck, step=search_on, only_shown=True),
)
WHICH_TURN = replace(
    NOISY_TURNS,
    name="which-turn",
    title="The number of a turn picked at random, or 0 if it is quiet",
    parameters=(
        Whole("each", "Cards of each symbol", max(_EACH, 1), 1, _MOST_EACH),
        *NOISY_TURNS.parameters[1:],
    ),
    step=_any_turn,
    tally="",
    placing=None,
)
QUESTIONS: tuple[Question[Any], ...] = (MELEE, WOUNDS, SHOTS, NOISE, NOISY_TURNS, WHICH_TURN)
