"""The words and figures that go with the map: the humans, their goals, and the card or the odds."""

from collections.abc import Iterator

from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import BAD, GOOD, LIT, MIST, NIGHT, PAPER, SLATE, ZOMBIE
from zombie_nb.drawing.shapes import Art, Group, Path, Rect, circle
from zombie_nb.engine.rules import SOURCES
from zombie_nb.engine.words import counted, listed, percent, sentence
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.parts import (
    Columns,
    Heading,
    Icon,
    Line,
    Marks,
    Panel,
    Part,
    Row,
    Stack,
    check,
)

from ..content import CONTENT, NUMBERS
from ..content.cards import CARDS, KEYS, fights_as
from ..content.effects import faces
from ..content.layout import CAR, SPOTS
from ..odds.chances import fight_odds
from ..rules.phases.winning import IN_CELLAR, Refuge, refuges
from ..rules.rulebook import RULES
from ..state import HUMAN_AP, Human, Shown, State, shown_by
from ..view import View, describe_human, holding
from .card_art import art_for
from .figures import likeness, look_of, search_art, zombie_art

#: What a guide points at each panel by.
ROSTER, GOALS, SEARCHES, SUPPLIES = "Humans", "Ways to win", "Searches", "Zombies and deck"

_FATES = {"alive": GOOD, "turned": ZOMBIE, "dead": BAD}
_WOUND: Art = (Path("M-10 -10L10 10M10 -10L-10 10", "", BAD, 6.5),)


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    return tuple(_panels(moment))


def _panels(moment: Moment[View]) -> Iterator[Panel]:
    view, state = moment.view, moment.view.state
    shown = shown_by(moment.event)
    # The choice between two weapons has their words on its buttons.
    if shown.card and not (moment.prompt and moment.prompt.rule == "human.hold"):
        yield _card(state, shown)
    yield roster(view)
    if "attack" in moment.options and not moment.riddle:
        yield _attack_odds(state)
    yield from (goals(view), _searches(state), _supplies(state, moment.riddle))


def _card(state: State, shown: Shown) -> Panel:
    """It is marked with whoever it came to, since the question above may be the next human's."""
    card = CARDS[shown.card]
    art = Rect(-25, -25, 50, 50, PAPER, radius=7), *art_for(card.id)
    owners = [human for human in state.living() if human.at in shown.marks][:1]
    marks = (Icon(likeness(state, each), 18, each.name) for each in owners if each.at != CAR)
    words = Stack((Row((*marks, Heading(card.name, LIT))), Line(card.text)))
    face = Row((Icon((Group(art, scale=0.8),), 46), words))
    return Panel((face,), fill=NIGHT, source=card.source, name="Card", place="question")


def roster(view: View) -> Panel:
    state = view.state
    acting = state.active if state.stage in ("place", "ready", "act") else None
    return Panel(tuple(_human(view, each, each is acting) for each in state.humans), name=ROSTER)


def fates(state: State) -> Panel:
    """The roster in short, for the end."""
    columns = (
        Stack(
            (
                _portrait(state, each),
                Heading(each.name),
                Line(sentence(each.fate), _FATES[each.fate]),
            ),
            centred=True,
        )
        for each in state.humans
    )
    return Panel((Columns(tuple(columns)),), name=ROSTER)


def _portrait(state: State, human: Human) -> Icon:
    if human.fate == "turned":
        return Icon(zombie_art(look_of(state, human), 0, False), 30)
    return Icon((Group(likeness(state, human), alpha=1 if human.fate == "alive" else 0.35),), 30)


def _human(view: View, human: Human, acting: bool) -> Stack:
    state, alive = view.state, human.fate == "alive"
    name: list[Part] = [Heading(human.name, PAPER if alive else MIST)]
    if 1 < len({each.seat for each in state.humans}) < len(state.humans):
        name.append(
            Icon((emblem(0, 0, human.seat, 34),), 14, f"Played by {view.names[human.seat]}")
        )
    points = _points(human.wounds, state.ap if acting and state.stage == "act" else None)
    about = Stack((Row(tuple(name), (points,) * alive), Line(_condition(human), MIST)))
    row, info = Row((_portrait(state, human), about)), describe_human(view, human)
    # Each is framed, so that no row shifts as the turn passes.
    return Stack((row,), info, fill=NIGHT if acting else SLATE, edge=LIT * acting)


def _condition(human: Human) -> str:
    alive = human.fate == "alive"
    health = ["fever"] * human.feverish if alive else [human.fate]
    return sentence(", ".join([*health, *(holding(human) or ["unarmed"] * alive)]))


def _points(wounds: int, ap: int | None) -> Marks:
    """`ap` is None out of turn."""
    left, edge = ap or 0, MIST if ap is None else LIT
    usable = max(HUMAN_AP - wounds, left)
    points = [(circle(0, 0, 14, LIT if n < left else "", edge, 4),) for n in range(usable)]
    says = f"{usable} AP a turn" if ap is None else f"{left} of {usable} AP"
    return Marks((*points, *[_WOUND] * (HUMAN_AP - usable)), 14, says)


def _searches(state: State) -> Panel:
    waiting, rows = state.unsearched(), []
    for id in state.searchable():
        searchers = [human for human in state.humans if id in human.searched]
        name = Line(sentence(SPOTS[id].name), PAPER if id in waiting else MIST)
        by = listed(human.name for human in searchers) or "nobody"
        tokens = Marks(tuple(likeness(state, each) for each in searchers), 17, f"Searched by {by}")
        rows.append(Row((Icon(search_art(id in waiting), 16), name), (tokens,)))
    return Panel(tuple(rows), name=SEARCHES)


def goals(view: View, ending: str = "") -> Panel:
    state = view.state
    if state.sealed:
        truce = f"The truce holds until someone rolls {faces(NUMBERS['truce_breaks_on'])}."
        lines = "The last one alive wins. Nobody may leave.", "All fight." * state.fighting or truce
        return Panel((Heading("28 Days Later", LIT), *map(Line, lines)), name=GOALS)
    cellar, *above = refuges(state, view.short)
    best = min(above, key=lambda each: (each.stragglers(state), len(each.gaps(state))))
    rule = "variant.short" if view.short else "win.house"
    ways = (
        _way_to_win(f"Seal the {best.name}", rule, _refuge_lines(state, best)),
        _way_to_win("Or seal the cellar", "win.cellar", _refuge_lines(state, cellar)),
        _way_to_win("Or drive away", "win.car", _car_lines(state, ending == "car")),
    )
    return Panel(ways, name=GOALS)


def _way_to_win(title: str, rule_id: str, checklist: list[Row]) -> Stack:
    rule, heading = RULES[rule_id], Heading(title, LIT)
    parts: list[Part] = [Row((heading,), tuple(checklist))]
    if checklist[1:]:
        parts = [heading, *(Columns(tuple(checklist[n : n + 2])) for n in (0, 2))]
    return Stack(tuple(parts), f"{rule.title}. {rule.text}", source=rule.source)


def _count(name: str, done: int, of: int) -> Row:
    return check(f"{name} {done}/{of}" if of else f"{name}: none", 0 < done == of)


def _refuge_lines(state: State, refuge: Refuge) -> list[Row]:
    if refuge is IN_CELLAR and not state.cellar:
        return [check("Find it", False)]
    spots = len(state.searchable())
    living, doors = len(state.living()), len(refuge.barricades)
    intruders = refuge.intruders(state)
    return [
        _count("Searched", spots - len(state.unsearched()), spots),
        _count("Sealed", doors - len(refuge.gaps(state)), doors),
        _count("Inside", living - refuge.stragglers(state), living),
        check(f"{counted(intruders, 'zombie')} in" if intruders else "No zombie in", not intruders),
    ]


def _car_lines(state: State, started: bool) -> list[Row]:
    if not state.keys_found:
        return [check("Find the keys", False)]
    living = state.living()
    held = any(KEYS in human.items for human in living)
    return [
        check("Keys held" if held else "Keys lost", held),
        _count("Aboard", sum(human.at == CAR for human in living), len(living)),
        check(f"Roll {faces(NUMBERS['starts_on'])}", started),
    ]


def _attack_odds(state: State) -> Panel:
    weapon = state.active.weapon
    odds = fight_odds(weapon)
    outcomes = (
        ("Kill", odds["kill"], GOOD),
        ("Turn it" if fights_as(weapon).spins else "Push", odds["push"], LIT),
        ("Miss", odds["miss"], PAPER),
        ("Fumble", odds["fumble"], BAD),
    )
    columns = tuple(
        Stack((Line(name, MIST), Heading(str(chance), ink)), centred=True)
        for name, chance, ink in outcomes
    )
    parts: list[Part] = [Heading(f"One attack: {weapon.name if weapon else 'bare hands'}")]
    parts.append(Columns(columns))
    if state.ap > 1 and odds["kill"]:
        whole = percent(fight_odds(weapon, state.ap)["kill"])
        parts.append(Line(f"Up to {state.ap} tries: {whole} to kill", MIST))
    return Panel(tuple(parts), name="Attack")


def _supplies(state: State, riddle: bool) -> Panel:
    room = state.cap() - state.capped()
    coming = f"Up to {room} more may arrive" if room > 0 and not state.sealed else "No more arrive"
    horde = Heading(sentence(counted(len(state.zombies), "zombie")), ZOMBIE)
    outlook = Line("" if riddle else coming, MIST)
    if state.stench:
        outlook = Line(f"Next turn: {state.zombie_ap} AP each", BAD)
    deck = Line(f"Deck: {counted(len(state.deck), 'card')}")
    parts = Columns((horde, deck)), outlook
    board, cellar = (SOURCES[CONTENT[part].get("source", "house")] for part in ("board", "cellar"))
    return Panel(parts, f"The map: {board} The cellar's plan: {cellar}", name=SUPPLIES)
