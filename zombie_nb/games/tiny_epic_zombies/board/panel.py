"""Beside the map: the clock, the objectives, each human's track, and the horde."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import (
    DANGER,
    INK,
    LIT,
    MIST,
    PAPER,
    SAFE,
    SEATS,
    SLATE,
    SOURCES,
    STEEL,
    WHITE,
    ZOMBIE,
)
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Area, Rect, Shape, Text, circle, wrap
from zombie_nb.engine.words import percent

from ..content.parts import (
    CARDS,
    FULL_AMMO,
    OBJECTIVES_DRAWN,
    PLAYER_CARDS,
    SYMBOLS,
    PlayerCard,
    Power,
    card_name,
    sourced,
)
from ..odds.noise import symbol_chance
from ..rules.objectives import next_step
from ..state import Human, Mall, Quest, Zombie
from ..view import View, describe_human
from . import icons
from .figures import icon, token
from .layout import PANEL, drawn_once
from .pictures import CARD_ART
from .pieces import load

Part = Shape | Hotspot
CLOCK_H, QUEST_H, _HORDE_H = 74, 66, 96
_HOUSE_ON_DARK = "#f0a8d0"


def panel(view: View, with_odds: bool) -> Iterator[Part]:
    mall, (x, y, w, h) = view.mall, PANEL
    yield from _clock(mall, Area(x, y, w, CLOCK_H), with_odds)
    y += CLOCK_H + 5
    for quest in mall.quests_of(mall.active):
        yield from _quest(mall, quest, Area(x, y, w, QUEST_H - 3))
        y += QUEST_H
    for _ in range(0 if mall.quests else OBJECTIVES_DRAWN):
        yield Rect(x, y, w, QUEST_H - 3, "", STEEL, 1, 6)
        yield Text(
            x + w / 2, y + QUEST_H / 2 - 2, "Objective: drawn once all have a card", 13, MIST
        )
        y += QUEST_H
    y, bottom = y + 2, PANEL.y + h
    row = min((bottom - _HORDE_H - y) / len(mall.humans), 94)
    for human in mall.humans:
        yield from _human(view, human, Area(x, y, w, row - 3))
        y += row
    row = min((bottom - y + 3) / max(len(mall.horde), 1), _HORDE_H + 3)
    for n, zombie in enumerate(mall.horde):
        yield from _zombie(zombie, mall.zombie_seat is not None, Area(x, y + row * n, w, row - 3))


@lru_cache(maxsize=256)
def _lines(
    x: float, y: float, text: str, width: float, ink: str, most: int = 2
) -> tuple[Shape, ...]:
    """Text that would run to more lines is squeezed a little."""
    room = width
    while len(rows := wrap(text, 13, room)) > most:
        room += 10
    return tuple(
        Text(x, y + 16 * n, row, 13, ink, align="left", fit=width) for n, row in enumerate(rows)
    )


def _clock(mall: Mall, area: Area, with_odds: bool) -> Iterator[Part]:
    x, y, w, _ = area
    yield Rect(*area, SLATE, radius=6)
    survivors = mall.survivors + sum(human.survivors for human in mall.humans)
    counts = (
        (mall.turns_left, "turn left" if mall.turns_left == 1 else "turns left", mall.last_turns),
        (survivors, "survivor" if survivors == 1 else "survivors", survivors <= mall.competitive),
        (mall.supply, "spare zombie" + "s" * (mall.supply != 1), mall.supply < 3),
    )
    for at, (number, label, low) in zip((22, 116, 216), counts, strict=True):
        yield Text(x + at + 8, y + 20, str(number), 22, "#ff8a7a" if low else WHITE, True, "right")
        yield Text(x + at + 13, y + 22, label, 13, MIST, align="left")
    if mall.search:
        card = CARDS[mall.search.card]
        yield Rect(x + 5, y + 39, w - 10, 30, PAPER, radius=5)
        yield icon(CARD_ART[card.design], x + 24, y + 54, 24)
        yield Text(x + 43, y + 54, card.power.name, 15, INK, True, "left", 120)
        yield Text(x + w - 40, y + 54, f"zombies go to {card.symbol}", 13, INK, align="right")
        yield icon(icons.SYMBOLS[card.symbol], x + w - 22, y + 54, 24)
        yield Hotspot(*area, info=f"{card.power.name}: {sourced(card.power)}")
    elif mall.last_turns:
        yield Text(x + w / 2, y + 54, "Last turns: no more searches or zombies", 14, LIT, True)
    else:
        yield Text(x + 8, y + 54, "Next card", 13, MIST, align="left")
        for n, symbol in enumerate(SYMBOLS):
            yield icon(icons.SYMBOLS[symbol], x + 86 + 66 * n, y + 54, 22)
            chance = percent(symbol_chance(mall, symbol)) if with_odds else "?"
            yield Text(x + 100 + 66 * n, y + 54, chance, 14, WHITE, True, "left", 38)
        about = (
            "The chance of each symbol on the next search card, counted from the cards seen so "
            "far. Zombies go to its two stores, and ending your turn in one makes a noise, "
            "unless an event on the card has you eaten or sent running first."
        )
        choice = " The zombie player chooses, so take it as a guide." * (
            mall.zombie_seat is not None
        )
        yield Hotspot(*area, info=about + choice)


def _quest(mall: Mall, quest: Quest, area: Area) -> Iterator[Part]:
    (x, y, w, h), side = area, quest.side
    yield Rect(*area, "#d5ecd9" if quest.done else PAPER, radius=6)
    yield token(icons.OBJECTIVES[quest.objective], x + 26, y + 22, 36)
    yield Text(x + 28, y + h - 11, side.source, 13, SOURCES[side.source], fit=44)
    yield Text(x + 56, y + 13, side.name, 14, INK, True, "left", 130 if mall.competitive else 150)
    yield from _lines(x + 56, y + 33, next_step(mall, quest), w - 62, INK)
    if mall.competitive:
        rivals = [each for each in mall.quests if each.objective == quest.objective]
        step = 37.0
        for n, each in enumerate(rivals):
            left = x + w - 2 - step * (len(rivals) - n)
            yield emblem(left + 5, y + 13, n, 11)
            score = f"{each.progress}/{each.need}"
            yield Text(
                left + 12,
                y + 13,
                score,
                13,
                SAFE if each.done else INK,
                each.done,
                "left",
                step - 14,
            )
    else:
        yield from _pips(quest.progress, quest.need, x + w, y + 13)
    yield Hotspot(*area, info=f"{side.name}: {sourced(side)}")


@drawn_once
def _pips(progress: int, need: int, right: float, y: float) -> Iterator[Shape]:
    step = min(14, 92 / need)
    yield Text(right - 6, y, f"{progress}/{need}", 13, INK, True, "right")
    for n in range(need):
        at = right - 38 - step * (need - n - 0.5)
        yield circle(at, y, step * 0.38, SAFE if n < progress else WHITE, INK, 1.2)


def _human(view: View, human: Human, area: Area) -> Iterator[Part]:
    mall, (x, y, w, h) = view.mall, area
    active = human.number == mall.playing and mall.stage != "zombie"
    yield Rect(*area, SLATE, SEATS[human.number] if active else "", 2, 6)
    yield emblem(x + 13, y + 13, human.number, 14)
    role = PLAYER_CARDS[human.role].human if human.role else None
    title = ", ".join(dict.fromkeys([view.name(human), *([role.name] if role else [])]))
    yield Text(x + 25, y + 13, title, 14, WHITE, True, "left", 150)
    yield from _track(human.wounds, human.ammo, x + 6, y + 25)
    if active and mall.stage == "moves":
        turn = mall.turn
        yield Text(x + 262, y + 35, "moves", 13, MIST, align="left")
        yield Text(
            x + w - 8,
            y + 35,
            f"{turn.moves + turn.spare}{'+1' * turn.overkill}",
            16,
            LIT,
            True,
            "right",
            28,
        )
    elif card := view.dealt.get(human.number):
        yield icon(icons.SYMBOLS[CARDS[card].symbol], x + 266, y + 35, 17)
        yield Text(x + 277, y + 35, card_name(card), 13, MIST, align="left", fit=w - 281)
    if role and h > 80:
        text = f"{role.text} ({role.source})"
        yield from _lines(x + 8, y + 57, text, w - 14, MIST)
    about = f" {role.name}: {sourced(role)}" if role else ""
    yield Hotspot(*area, info=describe_human(view, human) + about)
    things: list[str] = [*human.cards, *load(mall, human)]
    step = min(24, 150 / max(len(things), 1))
    for n, thing in enumerate(things):
        at = x + w - 15 - step * n
        if thing not in CARDS:
            yield token(thing, at, y + 13, 21)
            continue
        power = CARDS[thing].power
        yield Rect(at - 11, y + 3, 22, 20, PAPER, radius=3)
        yield icon(CARD_ART[CARDS[thing].design], at, y + 13, 18)
        yield Hotspot(at - 11, y + 3, 22, 20, info=f"{power.name}: {sourced(power)}")


@drawn_once
def _track(wounds: int, ammo: int, x: float, y: float) -> Iterator[Shape]:
    """Wounds fill it from the left and spent ammo from the right. The gap is the life left."""
    wide, wounds = 250 / (FULL_AMMO + 1), min(wounds, FULL_AMMO)
    yield Rect(x, y, wide * (FULL_AMMO + 1), 19, PAPER, radius=3)
    yield Rect(x + wide * ammo, y, wide * (FULL_AMMO + 1 - ammo), 19, "#8a6d1f", radius=3)
    yield Rect(x, y, wide * wounds, 19, "#6e1d18", radius=3)
    for space in range(wounds + 1, ammo):
        yield circle(x + wide * (space + 0.5), y + 9.5, 2, STEEL)
    for space, fill, ink in (ammo, LIT, INK), (wounds, DANGER, WHITE):
        left = x + wide * space
        yield Rect(left, y - 1, wide, 21, fill, INK, 1.5, 4)
        mark = icons.BULLET if fill == LIT else icons.BLOOD
        yield icon(mark, left + 0.28 * wide, y + 9.5, min(14, 0.56 * wide))
        yield Text(left + 0.7 * wide, y + 10, str(space), 14, ink, True, fit=0.55 * wide)


@drawn_once
def _zombie(zombie: Zombie, tracked: bool, area: Area) -> Iterator[Part]:
    (x, y, w, h), card = area, PLAYER_CARDS[zombie.role]
    side, roomy = card.zombie, h > 70
    yield Rect(x, y, w, h if tracked else min(h, 62), "#2a3320", radius=6)
    top = y + (13 if roomy else h / 4 + 1)
    yield Text(x + 8, top, side.name, 14, ZOMBIE, True, "left", 150)
    if roomy:
        yield Text(x + w - 8, top, _zombie_source(card, tracked), 13, _HOUSE_ON_DARK, align="right")
        yield from _lines(x + 8, y + 32, side.text, w - 14, MIST)
    else:
        marked = f"{zombie.marker} of 5: {zombie.action.name}"
        yield Text(x + w - 8, top, marked, 13, WHITE, True, "right", w - 170)
        yield from _lines(x + 8, y + h * 0.75, side.text, w - 14, MIST, 1)
    track = " ".join(_action(n, each) for n, each in enumerate(card.track, start=1))
    track = f" Its track ({card.track_source}): {track}" * tracked
    yield Hotspot(*area, info=f"{side.name}: {sourced(side)}{track}")
    for n, action in enumerate(card.track if tracked and roomy else ()):
        space, on = (
            Area(x + 6 + n * (w - 9) / 5, y + h - 28, (w - 9) / 5 - 3, 22),
            n + 1 == zombie.marker,
        )
        yield Rect(*space, ZOMBIE if on else "", STEEL, 1, 4)
        yield Text(*space.centre, action.name, 13, INK if on else MIST, on, fit=space.w - 4)


def _zombie_source(card: PlayerCard, with_track: bool) -> str:
    side, track = card.zombie.source, card.track_source
    return side + f"; track: {track}" * (with_track and side != track)


def _action(number: int, action: Power) -> str:
    return f"{number}. {action.name}: {action.text}"
