"""The panels beside the map: the humans, the ways to win, the last roll or card, and supplies."""

from collections.abc import Iterator

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import die
from zombie_nb.drawing.palette import INK, LIT, MIST, NIGHT, PAPER, SOURCES, STEEL, WHITE, ZOMBIE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text, circle, line, wrap
from zombie_nb.engine.words import counted, percent, sentence

from ..content import CONTENT, NUMBERS
from ..content.cards import CARDS, KEYS, fights_as
from ..content.effects import faces
from ..content.layout import CAR, SPOTS
from ..odds.questions import fight_odds
from ..rules.phases.winning import IN_CELLAR, Refuge, refuges
from ..rules.rulebook import RULES
from ..state import HUMAN_AP, ZOMBIE_AP, Human, Shown, State
from ..view import View, describe_human, holding
from .card_art import art_for
from .kept import kept
from .pieces import human_token, tick
from .plan import FOOT, GOALS, PANEL, PANEL_WIDTH, ROSTER, STAGE

_GREEN, _RED = "#6fdcaa", "#ff8f80"
_LEFT, _RIGHT = PANEL + 10, PANEL + PANEL_WIDTH - 8
_CELL = min(16, 112 / len(SPOTS))
_GRID = _RIGHT - _CELL * len(SPOTS) + _CELL / 2
_SOURCES = {part: CONTENT[part].get("source", "house") for part in ("board", "cellar")}
_COLUMN = (PANEL_WIDTH - 10) / 3

#: A condition of a win, and whether it is met.
Line = tuple[str, bool]


def _note(x: float, y: float, text: str, fill: str = MIST, fit: float | None = None) -> Shape:
    return Text(x, y, text, 13, fill, align="left", fit=fit)


def _title(x: float, y: float, text: str, fill: str = PAPER, fit: float | None = None) -> Shape:
    return Text(x, y, text, 14, fill, True, "left", fit)


def _rows(state: State) -> Iterator[tuple[Human, float, float]]:
    """Each human, with the top and the height of their row."""
    height = min(44, 180 / len(state.humans))
    return ((human, ROSTER + 22 + n * height, height) for n, human in enumerate(state.humans))


def roster(state: State) -> Iterator[Shape]:
    yield _title(_LEFT, ROSTER + 13, "Who searched what", fit=_GRID - 50 - _LEFT)
    yield Text(_GRID - 35, ROSTER + 13, "AP", 13, MIST)
    for n, id in enumerate(SPOTS):
        if state.cellar or id != "cellar":
            yield Text(_GRID + n * _CELL, ROSTER + 13, str(n + 1), 13, PAPER, bold=True)
    for human, top, height in _rows(state):
        acting = human is state.active and state.stage in ("place", "ready", "act")
        if acting:
            yield Rect(PANEL + 3, top, PANEL_WIDTH - 6, height, NIGHT, LIT, 1.5, 6)
        yield from _row(state, human, top + height / 2, acting and state.stage == "act")


def _row(state: State, human: Human, y: float, acting: bool) -> Iterator[Shape]:
    alive, x = human.fate == "alive", _LEFT + 32
    if human.fate == "turned":
        yield tokens.zombie(_LEFT + 12, y, 25, 1, human.seat)
    else:
        yield Group((human_token(state, human, (_LEFT + 12, y), 25, 1),), alpha=1 if alive else 0.3)
    most = max(HUMAN_AP, state.ap) if acting else HUMAN_AP
    yield _title(x, y - 7, human.name, PAPER if alive else MIST, max(150 - 12 * most, 54))
    cards = holding(human)
    held = f"{sentence(cards[0])}{f' +{len(cards) - 1}' * bool(cards[1:])}" if cards else "Unarmed"
    state_of_health = "Fever; " * human.feverish if alive else f"{human.fate.capitalize()}; "
    yield _note(x, y + 8, (state_of_health + held * (alive or bool(cards))).strip("; "), fit=150)
    if alive:
        yield from _points(most, human.wounds, state.ap if acting else None, y)
    yield from _searches(human.searched, state.cellar, y)


@kept
def _points(most: int, wounds: int, ap: int | None, y: float) -> Iterator[Shape]:
    """`ap` is None out of turn."""
    pitch, left = min(12, 96 / most), ap or 0
    for n in range(most):
        at = _GRID - 17 - pitch * (most - 1 - n)
        if n >= max(HUMAN_AP - wounds, left):
            yield line(
                [(at - 3, y - 10), (at + 3, y - 4), (at, y - 7), (at + 3, y - 10), (at - 3, y - 4)],
                _RED,
                2,
            )
        else:
            yield circle(at, y - 7, 4.3, LIT if n < left else "", MIST if ap is None else LIT, 1.2)


@kept
def _searches(searched: tuple[str, ...], cellar: str, y: float) -> Iterator[Shape]:
    for n, id in enumerate(SPOTS):
        if id in searched:
            yield tick(_GRID + n * _CELL, y, _GREEN)
        elif id != cellar and (cellar or id != "cellar"):
            yield circle(_GRID + n * _CELL, y, 2, STEEL)


def _count(name: str, done: int, of: int) -> Line:
    return f"{name} {done}/{of}", 0 < done == of


def _refuge_lines(state: State, refuge: Refuge) -> list[Line]:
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
        (f"{counted(intruders, 'zombie')} in" if intruders else "No zombie in", not intruders),
    ]
    if refuge is IN_CELLAR and not state.cellar:
        return [("Find it", False), *lines[:3]]
    return lines


def _ways_to_win(view: View) -> list[tuple[str, list[Line]]]:
    """Each one's title and conditions."""
    state = view.state
    cellar, *above = refuges(state, view.short)
    best = min(above, key=lambda each: (each.stragglers(state), len(each.gaps(state))))
    living = state.living()
    holder = next((human for human in living if KEYS in human.items), None)
    keys = "Keys held" if holder else "Keys lost" if state.keys_found else "Find the keys"
    aboard = _count("Aboard", sum(human.at == CAR for human in living), len(living))
    return [
        (best.name.capitalize(), _refuge_lines(state, best)),
        ("Cellar", _refuge_lines(state, cellar)),
        (
            "Car",
            [(keys, bool(holder)), aboard, (f"Roll {faces(NUMBERS['starts_on'])}", False)],
        ),
    ]


def goals(view: View) -> Iterator[Shape]:
    state = view.state
    if state.sealed:
        truce = f"The truce holds until someone rolls {faces(NUMBERS['truce_breaks_on'])}."
        mood = "All fight." if state.fighting else truce
        yield _title(_LEFT, GOALS + 15, "28 Days Later", LIT)
        for n, text in enumerate(("The last one alive wins.", "Nobody may leave.", mood)):
            yield _note(_LEFT, GOALS + 40 + 20 * n, text, PAPER)
        return
    yield _note(_LEFT, GOALS + 12, "The humans win by any one of these")
    for column, (title, lines) in enumerate(_ways_to_win(view)):
        yield from _goal(_LEFT + column * _COLUMN, title, *lines)


@kept
def _goal(x: float, title: str, *lines: Line) -> Iterator[Shape]:
    yield _title(x, GOALS + 31, title, LIT, _COLUMN - 6)
    for n, (text, met) in enumerate(lines):
        y = GOALS + 49 + 17 * n
        yield tick(x + 5, y, _GREEN) if met else Rect(x + 1, y - 4, 8, 8, "", MIST, 1.2, 2)
        yield _note(x + 14, y, text, _GREEN if met else PAPER, _COLUMN - 17)


@kept
def card(id: str) -> Iterator[Shape]:
    shown = CARDS[id]
    yield Rect(PANEL, STAGE, PANEL_WIDTH, FOOT - STAGE - 5, PAPER, radius=8)
    yield Group(art_for(id), _LEFT + 30, STAGE + 46, 1.4)
    yield Text(_LEFT + 30, STAGE + 92, shown.kind, 13, STEEL)
    yield _title(_LEFT + 70, STAGE + 17, shown.name, INK, 165)
    yield Text(_RIGHT, STAGE + 17, shown.source, 13, SOURCES[shown.source], True, "right")
    rows = wrap(shown.text, 13, PANEL_WIDTH - 92)[:5]
    for n, row in enumerate(rows):
        yield _note(
            _LEFT + 70, STAGE + 38 + (14 if rows[4:] else 17) * n, row, INK, PANEL_WIDTH - 88
        )


@kept
def roll(shown: Shown) -> Iterator[Shape]:
    for n, face in enumerate(shown.dice):
        yield die(_LEFT + 40 + 60 * n, STAGE + 54, face, 52)
    yield Text(_LEFT + 25 + 60 * len(shown.dice), STAGE + 54, shown.verdict, 24, LIT, True, "left")


def attack_odds(state: State, last_roll: tuple[int, ...]) -> Iterator[Shape]:
    weapon = state.active.weapon
    odds, card = fight_odds(weapon), fights_as(weapon)
    held = weapon.name if weapon else "bare hands"
    yield _title(_LEFT, STAGE + 15, f"One attack: {held}", fit=300 - 90 * bool(last_roll))
    if last_roll:
        yield Text(_RIGHT - 26 * len(last_roll) - 2, STAGE + 15, "last", 13, MIST, align="right")
    for n, face in enumerate(reversed(last_roll)):
        yield die(_RIGHT - 11 - 26 * n, STAGE + 16, face, 23)
    names = {
        "kill": "Kill",
        "push": "Turn it" if card.spins else "Push",
        "miss": "Miss",
        "fumble": "Fumble",
    }
    for n, (outcome, name) in enumerate(names.items()):
        x, colour = _LEFT + 36 + 76 * n, (_GREEN, LIT, PAPER, _RED)[n]
        yield Text(x, STAGE + 37, name, 13, MIST)
        yield Text(x, STAGE + 55, str(odds[outcome]), 18, colour, bold=True)
        yield Text(x, STAGE + 73, percent(odds[outcome]), 13, PAPER)
    if state.ap > 1 and odds["kill"]:
        whole = percent(fight_odds(weapon, state.ap)["kill"])
        yield _note(
            _LEFT,
            STAGE + 95,
            f"Trying again after each miss, {state.ap} AP: {whole} to kill",
            fit=300,
        )


@kept
def tip(title: str, text: str) -> Iterator[Shape]:
    yield _title(_LEFT, STAGE + 15, title, fit=300)
    for n, row in enumerate(wrap(text, 13, PANEL_WIDTH - 22)):
        yield _note(_LEFT, STAGE + 37 + 17 * n, row)


def supplies(state: State, riddle: bool) -> Iterator[Shape]:
    room = state.cap() - state.capped()
    coming = f"Room for {room} more" if room > 0 and not state.sealed else "No more arrive"
    yield _title(_LEFT, FOOT + 15, f"Zombies: {len(state.zombies)}", ZOMBIE)
    if state.stench:
        yield _note(_LEFT, FOOT + 34, f"Next turn: {2 * ZOMBIE_AP} AP each", _RED)
    elif not riddle:
        yield _note(_LEFT, FOOT + 34, coming)
    yield _note(_LEFT, FOOT + 54, f"Deck: {counted(len(state.deck), 'card')}", WHITE)
    for n, part in enumerate(("board", "cellar")):
        yield _note(_LEFT, FOOT + 84 + 18 * n, f"{part.capitalize()} source: {_SOURCES[part]}")


def explanations(view: View) -> Iterator[Hotspot]:
    for human, top, height in _rows(view.state):
        yield Hotspot(PANEL, top, PANEL_WIDTH, height, info=describe_human(view, human))
    ids = ("variant.short" if view.short else "win.house", "win.cellar", "win.car")
    for column, id in enumerate(() if view.state.sealed else ids):
        rule = RULES[id]
        info = f"{rule.title} ({rule.source}). {rule.text}"
        yield Hotspot(_LEFT + column * _COLUMN, GOALS, _COLUMN, STAGE - GOALS, info=info)
