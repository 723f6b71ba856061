"""The words for whose turn it is, how far it has got, and how far the game."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from zombie_nb.kit.positions.values import Count, Kind, Named, OrNone, Several, YesOrNo
from zombie_nb.kit.positions.words import Button, Choice, Field, Setting, Word, require

from ..content.parts import ABILITIES, CARDS, MOVES, OBJECTIVE_NAMES, SEARCHES, card_name
from ..content.plan import ROOMS
from ..rules.objectives import TASK_VERBS
from ..rules.phases.rooms import use_of
from ..state import COLLECT, KILL, NOTHING, USE, Mall, Stage, State, Turn, name_of
from ..view import PHASES
from . import opening, search
from .cards import lay_face_down
from .decks import settle
from .names import Cards, Many

_MOVES_LEFT = {
    3: "Start of the turn",
    2: "After the first move",
    1: "After the second move",
    0: "After the third move",
}
#: The stage at which each phase begins.
_BEGINNINGS = {name: stage for stage, name in reversed(PHASES.items())}
_STEPS = Named({KILL: "kill", USE: "use", COLLECT: "collect", NOTHING: "move"})
_TASKS = Named(
    {f"{id}:{verb}": f"{verb} for {id}" for id in OBJECTIVE_NAMES for verb in TASK_VERBS}
)


def _enter(state: State, stage: Stage) -> None:
    mall = state.mall
    opening.finish(state)
    if stage in ("begin", "search"):
        search.take_back(mall)
    elif mall.search:
        mall.search = mall.search._replace(noise=mall.search.noise or stage == "noise")
    else:
        require(False, f"The {PHASES[stage]} phase follows a search. Set 'turned up' first.")
    mall.stage = stage


def _moves(state: State, left: int) -> None:
    mall = state.mall
    _enter(state, "begin")
    if left != MOVES:
        mall.stage, mall.turn.moves, mall.turn.made = "moves", left, max(MOVES - left, 0)
        mall.turn.next = KILL if mall.turn.made and mall.empty(mall.active.room) else NOTHING


def turn(state: State, names: Sequence[str]) -> Iterator[Word | Button]:
    mall = state.mall

    def give_turn(number: int) -> None:
        mall.playing = number
        search.hear_again(state)

    who = {human.number: name_of(names, human) for human in mall.humans}
    whose = Choice("turn", who, give_turn, value=mall.playing)
    for number, name in who.items():
        whose.button(f"turn:{number}", number, "Humans", name, "Make it their turn")
    yield whose


def phase(state: State) -> Word:
    mall = state.mall
    names = {name: name for name in PHASES.values() if name != "Deal" or mall.zombie_seat}
    word = Choice(
        "phase", names, lambda name: _enter(state, _BEGINNINGS[name]), value=PHASES.get(mall.stage)
    )
    return word.button("search", "Search", "Phase", "About to search")


def moves_left(state: State) -> Word:
    mall = state.mall
    left = MOVES if mall.stage == "begin" else mall.turn.moves
    word = Setting("moves left", Count(), left, partial(_moves, state))
    for count, label in _MOVES_LEFT.items():
        word.button(f"moves:{count}", count, "Phase", label)
    return word


def turns_left(state: State) -> Iterator[Word | Button]:
    mall, most = state.mall, SEARCHES + len(state.mall.humans)

    def wind(left: int) -> None:
        require(0 < left <= most, f"This game has from 1 to {most} turns left.")
        mall.turns_taken = most - left
        require(not (mall.search and mall.last_turns), "Nobody searches in the last turns.")
        settle(state)
        advice = "Each card on show took a turn to find. Take some away first."
        require(mall.turns_left == left, advice)

    def last_turns() -> None:
        _enter(state, "begin")
        wind(len(mall.humans))

    yield Field("turns left", mall, change=wind).step_buttons("turns", "Turns left", "Clock")
    last_search = partial(wind, len(mall.humans) + 1)
    yield Button("clock:last-search", ("Clock", "The last search card"), last_search)
    yield Button("clock:last-turns", ("Clock", "The last turns"), last_turns)


def about_to_find(state: State) -> Iterator[Button]:
    def press(card: str) -> None:
        _enter(state, "search")
        lay_face_down(state, {state.mall.playing: card})

    for id, card in CARDS.items() if state.mall.zombie_seat is not None else ():
        labels = "Phase", "About to turn up", card.symbol.title(), card_name(id)
        yield Button(f"dealt:{id}", labels, partial(press, id))


def so_far(mall: Mall) -> Iterator[Word]:
    """What has been done in this turn's moves."""

    def begin(begun: bool) -> None:
        require(PHASES[mall.stage] == "Moves", "That is for the Moves phase. Set the phase first.")
        if begun != (mall.stage == "moves"):
            mall.stage = "moves" if begun else "begin"
            mall.turn = Turn(MOVES * begun, noise=mall.turn.noise)

    def field(name: str, kept_as: str = "", kind: Kind | None = None) -> Field:
        def change(value: Any) -> None:
            begin(True)
            setattr(mall.turn, kept_as or name, value)
            mall.turn.fired = max(mall.turn.fired, mall.turn.shots)

        return Field(name, mall.turn, change=change, kind=kind, field=kept_as)

    def uses() -> dict[str, str]:
        return {
            use_of(id, room): power.name + f" in {mall.plan.names[room]}" * (use_of(id, room) != id)
            for id, power in ABILITIES.items()
            for room in ROOMS
        }

    yield field("extra moves", "spare")
    yield field("moves made", "made")
    yield field("next step", "next", _STEPS)
    yield field("melee")
    yield field("overkill")
    yield field("shots")
    yield field("shots this turn", "fired")
    yield field("used", kind=Several(Many(uses)))
    yield field("tasks done", "worked", Several(_TASKS))
    yield field("dropped", kind=Cards())
    yield field("riding")
    yield Setting("turn begun", YesOrNo(), mall.stage == "moves", begin)
    yield Field("forced noise", mall.turn, kind=OrNone(YesOrNo()), field="noise")
