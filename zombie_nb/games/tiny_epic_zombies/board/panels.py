"""What goes with the map: the clock, the objectives, each human's track, and the horde."""

from collections.abc import Iterator

from zombie_nb.drawing.art import emblem, icon
from zombie_nb.drawing.palette import (
    BAD,
    DANGER,
    INK,
    LIT,
    MIST,
    PAPER,
    SAFE,
    SEATS,
    STEEL,
    WHITE,
    ZOMBIE,
)
from zombie_nb.drawing.shapes import Group, Rect, circle
from zombie_nb.engine.rules import SOURCES
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.words import listed, percent
from zombie_nb.kit.box import Moment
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

from ..content.parts import CARDS, FULL_AMMO, PLAYER_CARDS, SYMBOLS, card_name, sourced
from ..odds.noise import symbol_chance
from ..rules.objectives import next_step
from ..state import Human, Mall, Quest, Zombie
from ..view import PHASES, View
from . import figures, icons, reading
from .arrangement import load
from .figures import token
from .missing import asked, missing
from .pictures import CARD_ART

_ABOUT_THE_NEXT_CARD = (
    "The chance of each symbol on the next search card, counted from the cards seen so "
    "far. Zombies go to its two stores, and ending your turn in one makes a noise, "
    "unless an event on the card has you eaten or sent running first."
)
_DONE, _UNDEAD = "#d5ecd9", "#2a3320"
_WOUNDED, _UNHARMED, _SPENT = Space(fill="#6e1d18"), Space(fill=PAPER), Space(fill="#8a6d1f")
#: The question is always in sight, so it has room for few. A click on a thing tells the rest.
_MOST_REASONS = 2


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    view, mall, own = moment.view, moment.view.mall, asked(moment)
    others = [human for human in mall.humans if human.role and human is not own]
    return (
        *_offer(moment),
        *([_own(moment, own)] if own else []),
        _clock(mall, with_odds=not moment.riddle),
        *objectives(mall),
        *(_zombie(zombie, mall.zombie_seat is not None) for zombie in mall.horde),
        *(_other(view, human) for human in others),
    )


def _offer(moment: Moment[View]) -> Iterator[Panel]:
    """The player cards to choose from."""
    mall = moment.view.mall
    undead = mall.stage == "zombie"
    for role in mall.offered:
        card, id = PLAYER_CARDS[role], f"keep:{role}"
        side = card.zombie if undead else card.human
        figure = figures.ZOMBIE if undead else figures.human_figure(mall.playing, role)
        picture = Icon((Group(figure, 0, 18, 0.74),), 72)
        parts: list[Part] = [picture, Heading(side.name, INK), Line(side.text, INK)]
        if undead:
            parts.append(Line(f"On noises: {', '.join(each.name for each in card.track)}.", STEEL))
        yield Panel(
            tuple(parts),
            _about_zombie(role, tracked=True) if undead else sourced(side),
            centred=True,
            fill=PAPER,
            play=(id,) if id in moment.options else (),
            place="over",
        )


def _reasons(moment: Moment[View]) -> list[Line]:
    """Why a button is missing. That the turn cannot end yet is said only if there is room."""
    absent, names = missing(moment), dict[str, dict[str, None]]()
    for each in absent:
        if each.id != "end" or not (names or moment.portrait):
            names.setdefault(each.why, {})[each.name] = None
    return [Line(f"{listed(what, 'or')}? {why}") for why, what in names.items()]


def _clock(mall: Mall, with_odds: bool) -> Panel:
    survivors = mall.survivors + sum(human.survivors for human in mall.humans)
    turns = "turn left" if mall.turns_left == 1 else "turns left"
    time = _count(mall.turns_left, turns, mall.last_turns)
    lives = _count(survivors, "survivor" + "s" * (survivors != 1), survivors <= mall.competitive)
    supply = _count(mall.supply, "spare zombie" + "s" * (mall.supply != 1), mall.supply < 3)
    counts = Row((time, lives), (supply,))
    if mall.search:
        card = CARDS[mall.search.card]
        name = Icon(CARD_ART[card.design], 24), Heading(card.power.name, INK)
        symbol = Icon(icons.SYMBOLS[card.symbol], 24)
        spawn = Line(f"Zombies go to the {card.symbol} stores.", INK)
        drawn = Stack((Row(name, (symbol,)), spawn), fill=PAPER)
        return Panel((counts, drawn), sourced(card.power), name="clock")
    if mall.last_turns:
        return Panel((counts, Heading("Last turns: no searches or zombies", LIT)), name="clock")
    chances = (_symbol(mall, symbol, with_odds) for symbol in SYMBOLS)
    choice = " The zombie player chooses, so take it as a guide." * (mall.zombie_seat is not None)
    next_card = Line("The next search card's symbol", MIST), Columns(tuple(chances))
    return Panel((counts, *next_card), _ABOUT_THE_NEXT_CARD + choice, name="clock")


def _count(number: int, label: str, low: bool) -> Stack:
    return Stack((Headline(str(number), BAD if low else WHITE), Line(label, MIST)), centred=True)


def _symbol(mall: Mall, symbol: str, with_odds: bool) -> Row:
    chance = percent(symbol_chance(mall, symbol)) if with_odds else "?"
    return Row((Icon(icons.SYMBOLS[symbol], 22, symbol), Heading(chance)))


def objectives(mall: Mall) -> list[Panel]:
    if not mall.quests:
        note = Line("The objectives are drawn once all have a card.", MIST)
        return [Panel((note,), fill="", edge=STEEL, name="objectives")]
    return [objective(mall, quest, next_step(mall, quest)) for quest in mall.quests_of(mall.active)]


def objective(mall: Mall, quest: Quest, note: str = "") -> Panel:
    side, picture = quest.side, Icon((token(icons.OBJECTIVES[quest.objective], 0, 0, 38),), 24)
    title = picture, Heading(side.name, INK)
    head: tuple[Part, Part]
    if mall.competitive:
        head = Row(title), Row(_race(mall, quest))
    else:
        head = (Row(title, (Heading(f"{quest.progress}/{quest.need}", INK),)), _progress(quest))
    parts = (*head, Line(note, INK)) if note else head
    info, fill = f"{side.name}: {side.text}", _DONE if quest.done else PAPER
    return Panel(parts, info, fill=fill, source=side.source, name="objectives")


def _progress(quest: Quest) -> Part:
    fills = (SAFE if n < quest.progress else WHITE for n in range(quest.need))
    return Marks(tuple((circle(0, 0, 15, fill, INK, 3.5),) for fill in fills), 12, "")


def _race(mall: Mall, quest: Quest) -> tuple[Part, ...]:
    """Every human's progress with the same objective."""
    parts: list[Part] = []
    for n, each in enumerate(each for each in mall.quests if each.objective == quest.objective):
        score = f"{each.progress}/{each.need}"
        owner = Icon((emblem(0, 0, n, 34),), 14, COLOURS[n])
        parts.append(Row((owner, Heading(score, SAFE) if each.done else Line(score, INK))))
    return tuple(parts)


def _own(moment: Moment[View], human: Human) -> Panel:
    """With the question. On a phone that has little room, and their cards are in the hand."""
    view, reasons = moment.view, _reasons(moment)
    title, (track, caption) = _title(view, human), _track(human)
    parts: tuple[Part, ...] = title, track, caption, *reasons[:_MOST_REASONS]
    if moment.portrait:
        carried = tuple(map(_thing, load(view.mall, human)))
        parts = Row((title.parts[0], track), carried), caption, *reasons[:1]
    return Panel(parts, reading.human(view, human), name="track", place="question")


def _other(view: View, human: Human) -> Panel:
    parts = _title(view, human), *_track(human), *_face_down(view, human)
    active = human.number == view.mall.playing and view.mall.stage in PHASES
    edge = SEATS[human.number] if active else ""
    return Panel(parts, reading.human(view, human), edge=edge, name="players")


def _title(view: View, human: Human) -> Row:
    title = ", ".join(dict.fromkeys([view.name(human), PLAYER_CARDS[human.role].name]))
    things = tuple(map(_thing, (*human.cards, *load(view.mall, human))))
    return Row(
        (Icon((emblem(0, 0, human.number, 28),), says=COLOURS[human.number]), Heading(title)),
        things[::-1],
    )


def _face_down(view: View, human: Human) -> Iterator[Part]:
    if card := view.dealt.get(human.number):
        symbol = Icon(icons.SYMBOLS[CARDS[card].symbol], 17, CARDS[card].symbol)
        yield Row((Line("You dealt", MIST), symbol, Line(card_name(card))))


def _thing(id: str) -> Icon:
    """A card or a token that a human carries."""
    if id not in CARDS:
        return Icon((token(id, 0, 0, 40),), says=id)
    card = CARDS[id]
    art = Rect(-21, -19, 42, 38, PAPER, radius=6), icon(CARD_ART[card.design], 0, 0, 35)
    return Icon(art, says=card.power.name, info=sourced(card.power))


def _track(human: Human) -> tuple[Part, ...]:
    """Wounds fill it from the left and spent ammo from the right. The gap is the life left."""
    wounds, ammo = min(human.wounds, FULL_AMMO), human.ammo
    spaces = [
        _WOUNDED if n < wounds else _SPENT if n > ammo else _UNHARMED for n in range(FULL_AMMO + 1)
    ]
    spaces[ammo] = Space(str(ammo), LIT, INK, True, icons.BULLET)
    spaces[wounds] = Space(str(wounds), DANGER, WHITE, True, icons.BLOOD)
    caption = Line(f"Eaten if wounds ({human.wounds}) meet ammo ({ammo})", MIST)
    return Track(tuple(spaces), ""), caption


def _zombie(zombie: Zombie, tracked: bool) -> Panel:
    """Only a zombie player uses the card's track."""
    card = PLAYER_CARDS[zombie.role]
    parts: list[Part] = [Heading(card.zombie.name, ZOMBIE), Line(card.zombie.text, MIST)]
    if tracked:
        now, *later = (each.name for each in card.track[zombie.marker - 1 :])
        parts.append(Line(f"On a noise: {now}" + f", then {', '.join(later)}" * bool(later) + "."))
    return Panel(tuple(parts), _about_zombie(zombie.role, tracked), fill=_UNDEAD, name="horde")


def _about_zombie(role: str, tracked: bool) -> str:
    card = PLAYER_CARDS[role]
    track = " ".join(f"{n}. {each.name}: {each.text}" for n, each in enumerate(card.track, start=1))
    return sourced(card.zombie) + f" Its track: {track} {SOURCES[card.track_source]}" * tracked
