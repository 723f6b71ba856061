"""Setup."""

from functools import cache

from zombie_nb.engine.chances import D6
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed

from ...content.parts import ARRIVAL_DICE, CACHOU, DECK, KINDS, LOCATIONS, PLACES, card_name
from ...state import UNPLACED, Character, Mall, MallPlay, Player, State, whose
from ..details import Arrived, Moved, Spot
from .move import arrivals, send_zombies


def unbox(players: int) -> State:
    kinds = [kind for kind in KINDS if kind != "little-girl" or players == 3]
    characters = [Character(seat, kind) for seat in range(players) for kind in kinds]
    mall = Mall(characters, [Player() for _ in range(players)])
    deck = Deck(dict(DECK))
    return State(mall, deck, [[] for _ in range(players)])


def deal(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    team = listed(f"a {each.name}" for each in mall.alive(0))
    play.tell("setup.characters", f"Each player has {team} to keep alive.")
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
    rolled = tuple([location for location in sorted(set(dice)) if mall.has_room(location)])
    text = f"{name} rolls {listed(dice)}{'.' if rolled else ': no room, so anywhere will do.'}"
    play.tell("setup.place", text, also=_closed_among(mall, dice), beat=0.4)
    locations = rolled or [location for location in LOCATIONS if mall.has_room(location)]
    unplaced = mall.inside(UNPLACED)
    waiting = {each.kind: each for each in unplaced if each.seat == seat}
    options = [_placing(kind, n, len(locations) > 2) for kind in waiting for n in locations]
    ask = _where_to(dice, rolled, min(waiting) if len(waiting) == 1 else "")
    kind, location = yield from play.choose(seat, "setup.place", ask, options)
    waiting[kind].at = location
    text = f"{whose(play, waiting[kind])} starts in {PLACES[location]}."
    play.tell("setup.place", text, detail=Moved(seat, kind, UNPLACED, location), beat=0.7)
    mall.turn += 1
    if len(unplaced) == 1:
        mall.begin("first-zombies")


def _closed_among(mall: Mall, dice: tuple[int, ...]) -> tuple[str, ...]:
    return ("setup.place-closed",) if set(dice) & set(mall.closed) else ()


@cache
def _where_to(dice: tuple[int, ...], rolled: tuple[int, ...], last: str) -> str:
    where = listed(map(PLACES.get, rolled), "or") or "any location with room"
    who = f"your {KINDS[last].name}" if last else "one of your characters"
    return f"You rolled {listed(dice)}. Put {who} in {where}."


@cache
def _placing(kind: str, location: int, staged: bool) -> Option[tuple[str, int]]:
    name, room = KINDS[kind].name, LOCATIONS[location]
    return Option(
        f"place:{kind}:{location}",
        f"{name} to {room}",
        (kind, location),
        path=(name,) if staged else (),
        short=f"{name}: {room.name}",
    )


def first_zombies(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    ask = "Roll for the first zombies."
    dice = yield from play.pool(ARRIVAL_DICE, D6, "setup.zombies", mall.chief, ask)
    send_zombies(mall, dice)
    text, also = f"The first zombies gather: {arrivals(mall)}.", _closed_among(mall, dice)
    play.tell("setup.zombies", text, also=also, detail=Arrived(dice), beat=2)
    mall.round = 1
    mall.begin("truck")
