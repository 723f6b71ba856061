"""Setup."""

from collections.abc import Iterable
from itertools import product

from zombie_nb.engine.chances import D6
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import listed
from zombie_nb.kit.actions import Menu, Offer

from ...content.parts import ARRIVAL_DICE, CACHOU, DECK, KINDS, LOCATIONS, PLACES, card_name
from ...state import UNPLACED, Character, Mall, MallPlay, Player, State, whose
from .. import buttons
from ..details import Arrived, Moved, Spot
from ..targets import LOCATION, kinds
from .move import arrivals, send_zombies

PLACING = Menu[State]()


def unbox(players: int) -> State:
    team = [kind for kind in KINDS if kind != "little-girl" or players == 3]
    characters = [Character(seat, kind) for seat in range(players) for kind in team]
    mall = Mall(characters, [Player() for _ in range(players)])
    deck = Deck(dict(DECK))
    return State(mall, deck, [[] for _ in range(players)])


def deal(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    theirs = listed(f"a {each.name}" for each in mall.alive(0))
    play.tell("setup.characters", f"Each player has {theirs} to keep alive.")
    play.tell("setup.chief", f"{play.names[mall.chief]} starts as Chief of Security.")
    if len(mall.players) <= 4:
        mall.closed.append(CACHOU)
        text = f"With {len(mall.players)} players, {PLACES[CACHOU]} is closed."
        play.tell("setup.closed", text, detail=Spot(CACHOU))
    for seat in mall.lap():
        ask = f"Which card was {play.names[seat]} dealt?"
        card = yield from play.draw(
            state.deck, "setup.cards", seat, ask, label=card_name, secret=True
        )
        state.hands[seat].append(card)
        play.tell("setup.cards", f"You are dealt {card_name(card)}.", to=(seat,))
    mall.begin("place")


def place(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    seat = mall.lap()[mall.turn % len(mall.players)]
    name = play.names[seat]
    dice = yield from play.pool(2, D6, "setup.place", seat, f"{name} rolls to place a character.")
    mall.shown = dice
    rolled = _rolled(mall)
    _tell_roll(play, seat, rolled)
    waiting = _waiting(mall, seat)
    who = f"your {waiting[0].name}" if len(waiting) == 1 else "one of your characters"
    where = listed(map(PLACES.get, rolled), "or") or "any location with room"
    ask = f"You rolled {listed(dice)}. Put {who} in {where}."
    yield from PLACING.take(play, seat, "setup.place", ask)
    mall.turn += 1
    if not mall.inside(UNPLACED):
        mall.begin("first-zombies")


@narration
def _tell_roll(play: MallPlay, seat: int, rolled: list[int]) -> None:
    mall, ending = play.state.mall, "." if rolled else ": no room, so anywhere will do."
    text = f"{play.names[seat]} rolls {listed(mall.shown)}{ending}"
    play.tell("setup.place", text, also=_closed_among(mall, mall.shown), beat=0.4)


def _rolled(mall: Mall) -> list[int]:
    """The locations on the dice that have room."""
    return [location for location in sorted(set(mall.shown)) if mall.has_room(location)]


def _likely(play: MallPlay, seat: int) -> Iterable[tuple[str, int]]:
    mall = play.state.mall
    return product([each.kind for each in _waiting(mall, seat)], _rolled(mall) or LOCATIONS)


def _waiting(mall: Mall, seat: int) -> list[Character]:
    return [each for each in mall.team(seat) if each.at == UNPLACED]


@PLACING.action("place", kinds, LOCATION, among=_likely)
def placing(play: MallPlay, seat: int, kind: str, location: int) -> Offer:
    mall = play.state.mall
    if mall.character(seat, kind).at != UNPLACED:
        return Refusal("setup.place", f"Your {KINDS[kind].name} has been placed already.")
    if not mall.has_room(location):
        rule = "setup.place-closed" if location in mall.closed else "setup.place"
        return Refusal(rule, mall.shut(location))
    if location in mall.shown:
        return buttons.place(kind, location, False)
    if _rolled(mall):
        return Refusal("setup.place", f"Neither die shows {location}, for {PLACES[location]}.")
    return buttons.place(kind, location, sum(map(mall.has_room, LOCATIONS)) > 2)


@placing.does
def _put(play: MallPlay, seat: int, chosen: tuple[str, int]) -> None:
    kind, location = chosen
    character = play.state.mall.character(seat, kind)
    character.at = location
    text = f"{whose(play, character)} starts in {PLACES[location]}."
    play.tell("setup.place", text, detail=Moved(seat, kind, UNPLACED, location), beat=0.7)


def _closed_among(mall: Mall, dice: tuple[int, ...]) -> tuple[str, ...]:
    return ("setup.place-closed",) if set(dice) & set(mall.closed) else ()


def first_zombies(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    ask = "Roll for the first zombies."
    dice = yield from play.pool(ARRIVAL_DICE, D6, "setup.zombies", mall.chief, ask)
    send_zombies(mall, dice)
    text, also = f"The first zombies gather: {arrivals(mall)}.", _closed_among(mall, dice)
    play.tell("setup.zombies", text, also=also, detail=Arrived(dice), beat=2)
    mall.round = 1
    mall.begin("truck")
