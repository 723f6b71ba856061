"""The words that go with the board: what players have said, the phase, the rescue and the cast."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import LIT, MIST
from zombie_nb.drawing.shapes import Group
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.parts import Heading, Headline, Icon, Line, Panel, Part, Row, Stack

from ..content.parts import HQ, KINDS, LOCATIONS, LOT, PLACES, seats_on_helicopter
from ..rules.talk import wording
from ..view import PHASES, View
from .clicks import in_hand
from .figures import HELICOPTER, likeness
from .stage import heading

_PHASES = {
    "": ("Take your places", "Each player in turn rolls two dice and places a character."),
    "Truck": ("Search the truck", f"Those in {PLACES[LOT]} vote on who draws cards."),
    "Chief": ("Elect the Chief", f"Those in {PLACES[HQ]} vote on who sees the dice."),
    "Approach": ("Zombies approach", "The dice under the cover say where they are heading."),
    "Destinations": ("Choose destinations", "Everyone must move one character."),
    "Move": ("Move", "First the zombies arrive, then one character of each player moves."),
    "Attack": ("Zombies attack", "They break in where they match the strength inside."),
}


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    view = moment.view
    talk = tuple(_with_the_question(moment))
    return (
        *([Panel(talk, name="talk", place="question")] if talk else []),
        *([_phase(view)] if _under_way(view) else []),
        _helicopter(view),
        _characters(view),
    )


def _under_way(view: View) -> bool:
    mall = view.mall
    return mall.stage != "round-end" if mall.round else mall.stage == "place"


def _with_the_question(moment: Moment[View]) -> Iterator[Part]:
    view, mall = moment.view, moment.view.mall
    if (mall.vote and mall.vote.weights) or mall.stage == "destinations":
        yield from _talk(view)
    elif mall.stage == "place" and (kind := in_hand(moment)):
        yield Line(f"{KINDS[kind].name}: {KINDS[kind].summary}.", MIST)


def _talk(view: View) -> Iterator[Part]:
    """Offers or claims. Those who say the same share a line, so that it stays short."""
    mall, speakers = view.mall, defaultdict(list)
    for seat in mall.clockwise():
        player = mall.players[seat]
        if not player.said:
            continue
        words = ". ".join(wording(mall, each, view.names, seat) for each in player.said)
        seen = " (saw the dice)" if player.looked else " (did not see the dice)"
        speakers[f"{'' if mall.vote else seen}: “{words}.”"].append(seat)
    for said, seats in speakers.items():
        yield _by(seats, listed(view.names[seat] for seat in seats) + said)


def _by(seats: Sequence[int], text: str) -> Row:
    marks = (Icon((emblem(0, 0, seat, 32),), 16) for seat in seats)
    return Row((*marks, Stack((Line(text),))))


def _phase(view: View) -> Panel:
    mall = view.mall
    title, gist = _PHASES[PHASES.get(mall.stage, "")]
    parts: list[Part] = [Heading(title), Line(gist, MIST)]
    if mall.vote and mall.vote.weights:
        held = (f"{view.names[seat]} {votes}" for seat, votes in mall.vote.weights.items())
        parts.append(Line(f"Votes held: {', '.join(held)}."))
    if view.dice:
        parts.append(Line(f"Only you see the dice: {listed(view.dice)}.", LIT))
    for seat in mall.lap():
        if to := heading(view, seat):
            parts.append(_by([seat], f"{view.names[seat]} goes to {LOCATIONS[to]}."))
    return Panel(tuple(parts), name="phase")


def _helicopter(view: View) -> Panel:
    alive, seats = len(view.mall.alive()), seats_on_helicopter(len(view.names))
    when = f"The helicopter lands when a round ends with {seats} or fewer, or all in one room."
    count = Row(
        (
            Icon((Group(HELICOPTER, -1, scale=0.8),), 36),
            Headline(f"{counted(alive, 'character')} alive"),
        )
    )
    return Panel((count, Line(when, MIST)), name="helicopter")


def _characters(view: View) -> Panel:
    seat = view.seat or 0
    rows = (
        Row(
            (
                Icon(likeness(seat, each.kind), 36),
                Stack((Heading(each.name), Line(KINDS[each.kind].summary, MIST))),
            )
        )
        for each in view.mall.team(seat)
    )
    return Panel(tuple(rows), name="characters")
