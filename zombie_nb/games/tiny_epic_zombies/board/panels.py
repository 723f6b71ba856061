"""Beside the map: the clock, the objectives, each human's track, and the horde."""

from zombie_nb.drawing.art import emblem, icon
from zombie_nb.drawing.palette import (
    BAD,
    DANGER,
    INK,
    LIT,
    MIST,
    OURS,
    PAPER,
    SAFE,
    SEATS,
    SOURCES,
    STEEL,
    WHITE,
    ZOMBIE,
)
from zombie_nb.drawing.shapes import Rect, circle
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.words import counted, percent
from zombie_nb.kit.panels.parts import (
    Columns,
    Heading,
    Headline,
    Icon,
    Line,
    Marks,
    Panel,
    Part,
    Row,
    Space,
    Stack,
    Track,
)

from ..content.parts import (
    CARDS,
    FULL_AMMO,
    OBJECTIVES_DRAWN,
    PLAYER_CARDS,
    SYMBOLS,
    card_name,
    sourced,
)
from ..odds.noise import symbol_chance
from ..rules.objectives import next_step
from ..state import Human, Mall, Quest, Zombie
from ..view import View, describe_human
from . import icons
from .figures import token
from .pictures import CARD_ART
from .pieces import load

_ABOUT_THE_NEXT_CARD = (
    "The chance of each symbol on the next search card, counted from the cards seen so "
    "far. Zombies go to its two stores, and ending your turn in one makes a noise, "
    "unless an event on the card has you eaten or sent running first."
)
_DONE, _UNDEAD = "#d5ecd9", "#2a3320"
_WOUNDED, _UNHARMED, _SPENT = Space(fill="#6e1d18"), Space(fill=PAPER), Space(fill="#8a6d1f")


def clock(mall: Mall, with_odds: bool) -> Panel:
    survivors = mall.survivors + sum(human.survivors for human in mall.humans)
    turns = "turn left" if mall.turns_left == 1 else "turns left"
    counts = Columns(
        (
            _count(mall.turns_left, turns, mall.last_turns),
            _count(survivors, "survivor" + "s" * (survivors != 1), survivors <= mall.competitive),
            _count(mall.supply, "spare zombie" + "s" * (mall.supply != 1), mall.supply < 3),
        )
    )
    if mall.search:
        card = CARDS[mall.search.card]
        name = Icon(CARD_ART[card.design], 24), Heading(card.power.name, INK)
        symbol = Line(f"zombies go to {card.symbol}", INK), Icon(icons.SYMBOLS[card.symbol], 24)
        drawn = Stack((Row(name, symbol),), fill=PAPER)
        return Panel((counts, drawn), f"{card.power.name}: {sourced(card.power)}")
    if mall.last_turns:
        return Panel(
            (counts, Heading("Last turns: no more searches or zombies", LIT)), centred=True
        )
    chances = (_symbol(mall, symbol, with_odds) for symbol in SYMBOLS)
    choice = " The zombie player chooses, so take it as a guide." * (mall.zombie_seat is not None)
    next_card = Columns((Row((Line("Next card", MIST),)), *chances))
    return Panel((counts, next_card), _ABOUT_THE_NEXT_CARD + choice)


def _count(number: int, label: str, low: bool) -> Row:
    return Row((Headline(str(number), BAD if low else WHITE), Line(label, MIST)))


def _symbol(mall: Mall, symbol: str, with_odds: bool) -> Row:
    chance = percent(symbol_chance(mall, symbol)) if with_odds else "?"
    return Row((Icon(icons.SYMBOLS[symbol], 22, symbol), Heading(chance)))


def objectives(mall: Mall) -> list[Panel]:
    if not mall.quests:
        note = Line("Objective: drawn once all have a card", MIST)
        return [Panel((note,), centred=True, fill="", edge=STEEL)] * OBJECTIVES_DRAWN
    return [_objective(mall, quest) for quest in mall.quests_of(mall.active)]


def _objective(mall: Mall, quest: Quest) -> Panel:
    side, art = quest.side, (token(icons.OBJECTIVES[quest.objective], 0, 0, 40),)
    picture = Stack((Icon(art, 36), Line(side.source, SOURCES[side.source])), centred=True)
    progress = _race(mall, quest) if mall.competitive else _progress(quest)
    words = Stack((Row((Heading(side.name, INK),), progress), Line(next_step(mall, quest), INK)))
    info = f"{side.name}: {sourced(side)}"
    return Panel((Row((picture, words)),), info, fill=_DONE if quest.done else PAPER)


def _progress(quest: Quest) -> tuple[Part, ...]:
    fills = (SAFE if n < quest.progress else WHITE for n in range(quest.need))
    pips = tuple((circle(0, 0, 15, fill, INK, 3.5),) for fill in fills)
    size = min(14, 92 / quest.need)
    return Marks(pips, size, "Progress"), Heading(f"{quest.progress}/{quest.need}", INK)


def _race(mall: Mall, quest: Quest) -> tuple[Part, ...]:
    """Every human's progress with the same objective."""
    parts: list[Part] = []
    for n, each in enumerate(each for each in mall.quests if each.objective == quest.objective):
        score = f"{each.progress}/{each.need}"
        owner = Icon((emblem(0, 0, n, 44),), 10, COLOURS[n])
        parts.append(Row((owner, Heading(score, SAFE) if each.done else Line(score, INK))))
    return tuple(parts)


def players(view: View) -> list[Panel]:
    """Where there are many, a card's full text is left for a click."""
    mall = view.mall
    humans = [_human(view, human, in_full=len(mall.humans) <= 2) for human in mall.humans]
    tracked, in_full = mall.zombie_seat is not None, len(mall.horde) == 1 or len(humans) == 1
    return humans + [_zombie(zombie, tracked, in_full) for zombie in mall.horde]


def _human(view: View, human: Human, in_full: bool) -> Panel:
    mall, role = view.mall, PLAYER_CARDS[human.role].human if human.role else None
    active = human.number == mall.playing and mall.stage != "zombie"
    title = ", ".join(dict.fromkeys([view.name(human), *([role.name] if role else [])]))
    things = tuple(map(_thing, (*human.cards, *load(mall, human))))
    note: tuple[Part, ...] = (Line(""),)
    if active and mall.stage == "moves":
        moves = f"{mall.turn.moves + mall.turn.spare}{'+1' * mall.turn.overkill}"
        note = Line("moves", MIST), Heading(moves, LIT)
    elif card := view.dealt.get(human.number):
        symbol = CARDS[card].symbol
        note = Icon(icons.SYMBOLS[symbol], 17, symbol), Line(card_name(card), MIST)
    parts: list[Part] = [
        Row((Icon((emblem(0, 0, human.number, 28),)), Heading(title)), things[::-1]),
        Row((_track(human), *note)),
    ]
    if role and in_full:
        parts.append(Line(f"{role.text} ({role.source})", MIST))
    info = describe_human(view, human) + (f" {role.name}: {sourced(role)}" if role else "")
    return Panel(tuple(parts), info, edge=SEATS[human.number] if active else "")


def _thing(id: str) -> Icon:
    """A card or a token that a human carries."""
    if id not in CARDS:
        return Icon((token(id, 0, 0, 40),), says=id)
    card = CARDS[id]
    art = Rect(-21, -19, 42, 38, PAPER, radius=6), icon(CARD_ART[card.design], 0, 0, 35)
    return Icon(art, says=card.power.name, info=f"{card.power.name}: {sourced(card.power)}")


def _track(human: Human) -> Track:
    """Wounds fill it from the left and spent ammo from the right. The gap is the life left."""
    wounds, ammo = min(human.wounds, FULL_AMMO), human.ammo
    spaces = [
        _WOUNDED if n < wounds else _SPENT if n > ammo else _UNHARMED for n in range(FULL_AMMO + 1)
    ]
    spaces[ammo] = Space(str(ammo), LIT, INK, True, icons.BULLET)
    spaces[wounds] = Space(str(wounds), DANGER, WHITE, True, icons.BLOOD)
    return Track(tuple(spaces), f"{counted(wounds, 'wound')}, {ammo} ammo")


def _zombie(zombie: Zombie, tracked: bool, in_full: bool) -> Panel:
    """Only a zombie player uses the card's track."""
    card = PLAYER_CARDS[zombie.role]
    side, actions = card.zombie, list(enumerate(card.track, start=1))
    marked = f"{zombie.marker} of {len(actions)}: {zombie.action.name}"
    source = side.source + f"; track: {card.track_source}" * (
        tracked and side.source != card.track_source
    )
    aside = Line(source, OURS) if in_full else Line(marked)
    parts: list[Part] = [Row((Heading(side.name, ZOMBIE),), (aside,)), Line(side.text, MIST)]
    if tracked and in_full:
        spaces = (
            Space(each.name, ZOMBIE, INK, True) if n == zombie.marker else Space(each.name)
            for n, each in actions
        )
        parts.append(Track(tuple(spaces), marked))
    track = " ".join(f"{n}. {each.name}: {each.text}" for n, each in actions)
    info = f"{side.name}: {sourced(side)}" + f" Its track ({card.track_source}): {track}" * tracked
    return Panel(tuple(parts), info, fill=_UNDEAD)
