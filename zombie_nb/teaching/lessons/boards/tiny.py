"""Trials on the board of Tiny Epic Zombies, and the further questions that its lessons ask."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from zombie_nb.api import position
from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import LIT, NIGHT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.engine.chances import coin
from zombie_nb.engine.events import Event
from zombie_nb.engine.play import Play, Steps
from zombie_nb.games.tiny_epic_zombies import BOX
from zombie_nb.games.tiny_epic_zombies.board import figures, icons
from zombie_nb.games.tiny_epic_zombies.board.layout import CARDS as STORE_CARDS
from zombie_nb.games.tiny_epic_zombies.content.parts import CARDS, EVENTS, FULL_AMMO, SYMBOLS
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS, ROOM_NUMBERS
from zombie_nb.games.tiny_epic_zombies.odds.questions import (
    MELEE,
    NOISY_TURNS,
    Fight,
    Searches,
    fight_on,
    is_eaten,
    search_on,
)
from zombie_nb.games.tiny_epic_zombies.odds.staging import SETUP, extended
from zombie_nb.games.tiny_epic_zombies.positions.names import BOXED
from zombie_nb.games.tiny_epic_zombies.state import Pile, State
from zombie_nb.kit.box import Moment
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.questions import Signal, playing
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons.staging import TRAY, Frame, Stage, close_up, dice, gauge, heading

#: The rooms of the zombies that are in Red's way.
_ROUTE = "nw2", "nw3", "n3", "n2", "n1", "ne3", "ne1", "ne2"
#: How many those are, and how many cards bear each symbol.
KILLS, EACH = len(_ROUTE), 6


@cache
def _position(text: str) -> Position[State, Any]:
    return position(f"Tiny Epic Zombies: 2 players; nw1: Red; {text}")


def _board(frame: Frame, tray: Iterable[Shape]) -> Scene:
    scene = BOX.scene(Moment(BOX.view(frame.state, SETUP, None), frame.event, riddle=True))
    right = max(card.x + card.w for card in STORE_CARDS)
    zoom = min(TRAY / (right + 4), HEIGHT / scene.height)
    cover = Rect((right + 4) * zoom, 0, TRAY - (right + 4) * zoom, HEIGHT, NIGHT)
    return close_up(scene, 0, 0, zoom, (cover, *tray))


def _gauntlet() -> Fight:
    zombies = "; ".join(f"{room}: zombie" for room in _ROUTE)
    game = _position(zombies).state
    return extended(game, Fight, route=tuple(ROOM_NUMBERS[room] for room in _ROUTE))


def _draw_gauntlet(frame: Frame) -> Scene:
    def die(x: float, y: float, face: str, size: float) -> Shape:
        return Group((figures.melee_die(face, 0, 0),), x, y, size / 40)

    human = frame.state.mall.active
    wounds, ammo = gauge(50, "Wounds", human.wounds, FULL_AMMO), ("Ammo", human.ammo, FULL_AMMO)
    return _board(frame, (*wounds, *gauge(160, *ammo), *dice(280, frame.rolls, die)))


MELEE_STAGE = Stage(
    replace(MELEE, parameters=(), start=_gauntlet),
    _draw_gauntlet,
    f"Red stands in a corner store of the mall. {KILLS} zombies fill the rooms ahead.",
    lambda eaten: "Red is eaten." if eaten else "Red comes through alive.",
)


def _wounds(fight: Fight, event: Event | None, **_: Any) -> int | None:
    human = fight.mall.active
    return None if is_eaten(fight, event) is None else min(human.wounds, human.ammo)


def _shooter(**setting: int) -> Fight:
    """Red stays put, so every zombie comes to the same room."""
    fight = MELEE.start(**setting)
    return replace(fight, route=fight.route[:1] * len(fight.route))


WOUNDS = replace(
    MELEE, name="wounds", title="Wounds from melee attacks", step=playing(fight_on, _wounds)
)
SHOTS = replace(
    MELEE,
    name="shots",
    title="Eaten alive in a run of shots",
    start=_shooter,
    policy=lambda fight, prompt: f"shoot:{ROOM_IDS[fight.route[0]]}",
)


def _even_deck() -> Searches:
    """No real deck is sure to hold as many of each symbol, so this one is picked from the box."""
    game, deck = _position("phase = Search").state, Counter[str]()
    cards = [card for card in BOXED.elements() if card not in EVENTS]
    for name in SYMBOLS:
        deck.update([card for card in cards if CARDS[card].symbol == name][:EACH])
    game.search, game.items = Pile(dict(deck), 0), {}
    return extended(game, Searches)


def symbol(name: str, x: float, y: float, size: float) -> Shape:
    return icon(icons.SYMBOLS[name], x, y, size)


def _draw_deck(frame: Frame) -> Scene:
    search = frame.state.mall.search
    noisy = frame.state.count + bool(search and search.noise)
    tray = [heading(44, f"Noisy turns: {noisy}", LIT), heading(120, "Cards left")]
    for row, (name, left) in enumerate(frame.state.left.items()):
        y = 190 + 96 * row
        tray += symbol(name, TRAY + 50, y, 48), Text(TRAY + 50, y + 38, name, 20, WHITE)
        colour = icons.SYMBOL_COLOURS[name]
        tray += (Rect(TRAY + 92 + 26 * n, y - 18, 22, 36, colour, radius=4) for n in range(left))
        tray.append(Text(TRAY + 274, y, str(left), 28, WHITE, bold=True))
    return _board(frame, tray)


NOISE_STAGE = Stage(
    replace(NOISY_TURNS, parameters=(), start=_even_deck, step=search_on),
    _draw_deck,
    f"Red is in a corner store of the mall. Each store bears one of {len(SYMBOLS)} symbols.",
    lambda noisy: f"The deck is used up. Noisy turns: {noisy}.",
)


def _one_turn(play: Play[Searches], **setting: Any) -> Steps[Hashable]:
    """Stops at a turn picked at random, so that one solution gives the chance on every turn."""
    left = len(play.state.search)
    yield from NOISY_TURNS.step(play, **setting)
    noise, play.state.count = bool(play.state.count), 0
    stops = yield from play.roll(coin(Fraction(1, left)), "search.reveal", 0, "This turn?")
    return (left, noise) if stops else Signal.AGAIN


#: Its outcomes are the cards left before the turn, and whether the turn was noisy.
NOISE_BY_TURN = replace(NOISY_TURNS, name="by-turn", title="Noise on each turn", step=_one_turn)
