"""The phase strip, the players and the hand."""

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.shapes import Group
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Card, Standing, Status

from ..content.parts import CARDS, PLAYER_CARDS
from ..state import Human
from ..view import PHASES, View
from . import icons
from .figures import human_figure
from .pictures import CARD_ART


def status(view: View) -> Status:
    mall = view.mall
    phases = [name for name in dict.fromkeys(PHASES.values()) if name != "Deal" or mall.zombie_seat]
    if view.seat is not None and view.seat == mall.zombie_seat:
        title, hand = "Your hand", [_card(card, with_symbol=True) for card in sorted(view.hand)]
    else:
        own = [human for human in mall.humans if human.seat == view.seat]
        human = own[0] if len(own) == 1 else mall.active
        title, hand = f"{view.name(human)}'s cards", _cards_of(human)
    return Status(
        clock=view.clock,
        phases=tuple(phases),
        phase=PHASES.get(mall.stage, ""),
        seats=tuple(_standing(view, seat) for seat in range(len(view.names))),
        hand=tuple(hand),
        hand_title=title,
    )


def _standing(view: View, seat: int) -> Standing:
    mall = view.mall
    own = [human for human in mall.humans if human.seat == seat]
    if not own:
        return Standing((f"Horde of {len(mall.horde)}", counted(view.held, "card")), "zombies")
    if own[1:]:
        return Standing(tuple(f"{view.name(human)}: {_track(human)}" for human in own))
    [human] = own
    role = PLAYER_CARDS[human.role].name if human.role else "No card yet"
    if not mall.competitive:
        return Standing((role, _track(human)))
    done = sum(quest.done for quest in mall.quests_of(human))
    lines = f"{role}, {counted(human.survivors, 'survivor')}", _track(human)
    return Standing(lines, f"{done} done" * bool(done))


def _track(human: Human) -> str:
    return f"{counted(human.wounds, 'wound')}, {human.ammo} ammo"


def _cards_of(human: Human) -> list[Card]:
    if not human.role:
        return []
    side, art = (
        PLAYER_CARDS[human.role].human,
        Group(human_figure(human.number, human.role), 0, 20, 0.85),
    )
    return [Card(side.name, side.text, side.source, (art,)), *map(_card, human.cards)]


def _card(id: str, with_symbol: bool = False) -> Card:
    card, power = CARDS[id], CARDS[id].power
    if not with_symbol:
        return Card(power.name, power.text, power.source, CARD_ART[card.design])
    art = icon(CARD_ART[card.design], -7, -7, 26), icon(icons.SYMBOLS[card.symbol], 8, 8, 24)
    return Card(f"{power.name} ({card.symbol})", power.text, power.source, art)
