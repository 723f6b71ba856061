"""The panels beside the map: the humans, the ways to win, the last roll or card, and supplies."""

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import TICK, die
from zombie_nb.drawing.palette import BAD, GOOD, LIT, MIST, NIGHT, PAPER, STEEL, ZOMBIE
from zombie_nb.drawing.shapes import Art, Group, Path, Text, circle
from zombie_nb.engine.words import counted, listed, percent, sentence
from zombie_nb.kit.box import Card, Moment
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
    Stack,
    check,
    face_up,
)

from ..content import CONTENT, NUMBERS
from ..content.cards import CARDS, KEYS, fights_as
from ..content.effects import faces
from ..content.layout import CAR, SPOTS
from ..odds.chances import fight_odds
from ..rules.phases.winning import IN_CELLAR, Refuge, refuges
from ..rules.rulebook import RULES
from ..state import HUMAN_AP, ZOMBIE_AP, Human, Shown, State
from ..view import View, describe_human, holding
from .card_art import art_for
from .clicks import Clicks
from .pieces import human_token

_TIPS = {
    "human.points": (
        "Numbers are the cost in AP",
        "Click a lit square to walk there. Click a ringed search square or zombie, or an orange "
        "door or window, to go and deal with it. Arrow keys turn and step.",
    ),
    "zombie.points": (
        "Move the zombies you care about",
        "Click a numbered zombie, then a lit square or a human. Arrow keys turn and step. Then let "
        "the rest move themselves. Zombies hunt: they never lie in wait.",
    ),
}
_PLACING = "Click a lit square", "The figure will face inward. The buttons offer every facing."
_MARK_SIZE = min(16, 112 / len(SPOTS))
_UNSEARCHED: Art = (circle(0, 0, 5, STEEL),)
_WOUND: Art = (Path("M-10 -10L10 10M10 -10L-10 10", "", BAD, 6.5),)


def roster(view: View) -> Panel:
    numbers = tuple(
        (Text(0, 0, str(number), 33, PAPER, True),) if view.state.cellar or id != "cellar" else ()
        for number, id in enumerate(SPOTS, 1)
    )
    key = Line("AP", MIST), Marks(numbers, _MARK_SIZE, "Search squares")
    rows = (_human(view, human) for human in view.state.humans)
    return Panel((Row((Heading("Who searched what"),), key), *rows))


def _human(view: View, human: Human) -> Stack:
    state, alive = view.state, human.fate == "alive"
    acting = human is state.active and state.stage in ("place", "ready", "act")
    if human.fate == "turned":
        figure = tokens.zombie(0, 0, 36, 1, human.seat)
    else:
        figure = Group((human_token(state, human, (0, 0), 36, 1),), alpha=1 if alive else 0.3)
    points = _points(human.wounds, state.ap if acting and state.stage == "act" else None)
    name = Row((Heading(human.name, PAPER if alive else MIST),), (points,) if alive else ())
    about = Stack((name, Row((Line(_condition(human), MIST),))))
    row = Row((Icon((figure,), 28), about), (_searches(human, state.cellar),))
    info = describe_human(view, human)
    return Stack((row,), info, fill=NIGHT, edge=LIT) if acting else Stack((row,), info)


def _condition(human: Human) -> str:
    alive, cards = human.fate == "alive", holding(human)
    held = f"{sentence(cards[0])}{f' +{len(cards) - 1}' * bool(cards[1:])}" if cards else "Unarmed"
    health = "Fever; " * human.feverish if alive else f"{human.fate.capitalize()}; "
    return (health + held * (alive or bool(cards))).strip("; ")


def _points(wounds: int, ap: int | None) -> Marks:
    """`ap` is None out of turn."""
    left, edge = ap or 0, MIST if ap is None else LIT
    usable = max(HUMAN_AP - wounds, left)
    points = [(circle(0, 0, 14, LIT if n < left else "", edge, 4),) for n in range(usable)]
    return Marks((*points, *[_WOUND] * (HUMAN_AP - usable)), 12, f"{left} of {usable} AP")


def _searches(human: Human, cellar: str) -> Marks:
    gone = cellar or "cellar"
    marks = (TICK if id in human.searched else () if id == gone else _UNSEARCHED for id in SPOTS)
    searched = listed(SPOTS[id].name for id in human.searched) or "nothing"
    return Marks(tuple(marks), _MARK_SIZE, f"Has searched {searched}")


def goals(view: View) -> Panel:
    state = view.state
    if state.sealed:
        truce = f"The truce holds until someone rolls {faces(NUMBERS['truce_breaks_on'])}."
        lines = (
            "The last one alive wins.",
            "Nobody may leave.",
            "All fight." if state.fighting else truce,
        )
        return Panel((Heading("28 Days Later", LIT), *map(Line, lines)))
    cellar, *above = refuges(state, view.short)
    best = min(above, key=lambda each: (each.stragglers(state), len(each.gaps(state))))
    rule = "variant.short" if view.short else "win.house"
    ways = (
        _way_to_win(best.name.capitalize(), rule, _refuge_lines(state, best)),
        _way_to_win("Cellar", "win.cellar", _refuge_lines(state, cellar)),
        _way_to_win("Car", "win.car", _car_lines(state)),
    )
    return Panel((Line("The humans win by any one of these", MIST), Columns(ways)))


def _way_to_win(title: str, rule_id: str, checklist: list[Row]) -> Stack:
    rule = RULES[rule_id]
    return Stack((Heading(title, LIT), *checklist), f"{rule.title} ({rule.source}). {rule.text}")


def _count(name: str, done: int, of: int) -> Row:
    return check(f"{name} {done}/{of}", 0 < done == of)


def _refuge_lines(state: State, refuge: Refuge) -> list[Row]:
    spots, living, doors = (
        len(SPOTS) - (not state.cellar),
        len(state.living()),
        len(refuge.barricades),
    )
    intruders = refuge.intruders(state)
    lines = [
        _count("Searched", spots - len(state.unsearched()), spots),
        _count("Sealed", doors - len(refuge.gaps(state)), doors),
        _count("Inside", living - refuge.stragglers(state), living),
        check(f"{counted(intruders, 'zombie')} in" if intruders else "No zombie in", not intruders),
    ]
    if refuge is IN_CELLAR and not state.cellar:
        return [check("Find it", False), *lines[:3]]
    return lines


def _car_lines(state: State) -> list[Row]:
    living = state.living()
    held = any(KEYS in human.items for human in living)
    return [
        check("Keys held" if held else "Keys lost" if state.keys_found else "Find the keys", held),
        _count("Aboard", sum(human.at == CAR for human in living), len(living)),
        check(f"Roll {faces(NUMBERS['starts_on'])}", False),
    ]


def stage(moment: Moment[View], shown: Shown, clicks: Clicks) -> Panel:
    """The odds of the attack that is lined up, or else the last card or roll, or else a tip."""
    if clicks.aim and not moment.riddle:
        return _attack_odds(moment.view.state, shown.dice)
    if shown.card:
        card = CARDS[shown.card]
        return face_up(Card(card.name, card.text, card.source, art_for(shown.card)), card.kind)
    if shown.dice:
        return Panel((Row((*_dice(shown.dice, 60), Headline(shown.verdict, LIT))),))
    if moment.prompt and moment.prompt.rule in _TIPS:
        return _tip(*_TIPS[moment.prompt.rule])
    if clicks.under:
        return _tip(*_PLACING)
    return _tip("Just now", moment.event.text) if moment.event else Panel(())


def _tip(title: str, text: str) -> Panel:
    return Panel((Heading(title), Line(text, MIST)))


def _dice(roll: tuple[int, ...], size: float) -> list[Icon]:
    return [Icon((die(0, 0, face),), size, str(face)) for face in roll]


def _attack_odds(state: State, last_roll: tuple[int, ...]) -> Panel:
    weapon = state.active.weapon
    odds = fight_odds(weapon)
    title = Heading(f"One attack: {weapon.name if weapon else 'bare hands'}")
    last: tuple[Part, ...] = (Line("last", MIST), *_dice(last_roll, 24)) if last_roll else ()
    outcomes = (
        ("Kill", odds["kill"], GOOD),
        ("Turn it" if fights_as(weapon).spins else "Push", odds["push"], LIT),
        ("Miss", odds["miss"], PAPER),
        ("Fumble", odds["fumble"], BAD),
    )
    columns = tuple(
        Stack((Line(name, MIST), Headline(str(chance), ink), Line(percent(chance))), centred=True)
        for name, chance, ink in outcomes
    )
    parts: list[Part] = [Row((title,), last), Columns(columns)]
    if state.ap > 1 and odds["kill"]:
        whole = percent(fight_odds(weapon, state.ap)["kill"])
        parts.append(Line(f"Trying again after each miss, {state.ap} AP: {whole} to kill", MIST))
    return Panel(tuple(parts))


def supplies(state: State, riddle: bool) -> Panel:
    room = state.cap() - state.capped()
    coming = f"Room for {room} more" if room > 0 and not state.sealed else "No more arrive"
    outlook = Line("" if riddle else coming, MIST)
    if state.stench:
        outlook = Line(f"Next turn: {2 * ZOMBIE_AP} AP each", BAD)
    sources = (
        Line(f"{part.capitalize()} source: {CONTENT[part].get('source', 'house')}", MIST)
        for part in ("board", "cellar")
    )
    deck = Line(f"Deck: {counted(len(state.deck), 'card')}")
    return Panel((Heading(f"Zombies: {len(state.zombies)}", ZOMBIE), outlook, deck, *sources))
