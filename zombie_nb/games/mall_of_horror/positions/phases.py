"""How far the round has got, and what a position must be like at each point in it."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.values import Count, OrNone, Several
from zombie_nb.kit.positions.words import Button, Choice, Field, Setting, require

from ..content.parts import CACHOU, LOCATIONS
from ..rules.checks import CLAIMS_STAND, SETUP
from ..rules.phases.opening import unbox
from ..state import EATEN, UNPLACED, Mall, Stage, State
from .players import LOCATION, count_out, placing

#: Those of the phase strip, and then the steps before and after them.
_NAMES: dict[Stage, str] = {
    "truck": "truck",
    "chief": "chief",
    "approach": "approach",
    "destinations": "destinations",
    "move": "move",
    "attack": "attack",
    "arrive": "zombies arrive",
    "crowd": "crowds",
    "round-end": "end of round",
    "deal": "deal",
    "place": "placing",
    "first-zombies": "first zombies",
}
_IN_THE_EDITOR: dict[Stage, str] = {
    "truck": "Truck",
    "chief": "Chief",
    "approach": "Approach",
    "crowd": "Attack, crowds first",
    "attack": "Attack, zombies as they are",
}
_BEFORE_THE_ELECTION = (*SETUP, "truck", "chief")
_DICE = Several(Count(min(LOCATIONS), max(LOCATIONS)), lambda dice: tuple(sorted(dice)))
_ONCE_EACH = Several(LOCATION, lambda closed: list(dict.fromkeys(closed)))


def settings(state: State, names: Sequence[str]) -> Iterator[Setting]:
    mall = state.mall

    def attack_next(location: int) -> None:
        require(mall.stage == "attack", "Set 'phase = attack' before 'next attack'.")
        mall.turn = location

    yield Choice("phase", _NAMES, partial(begin, state), value=mall.stage).first()
    yield Field("round", mall).first()
    seats = dict(enumerate(names))
    yield Choice("chief", seats, partial(setattr, mall, "chief"), value=mall.chief).first()
    yield Field("elected", mall).first()
    attacked = mall.turn if mall.stage == "attack" else min(LOCATIONS)
    yield Setting("next attack", LOCATION, attacked, attack_next).first()
    yield Field("closed", mall, kind=_ONCE_EACH).first()
    yield Field("dice", state, kind=OrNone(_DICE)).first()
    yield Field("last roll", mall, kind=_DICE, field="shown").first()
    if mall.stage == "move" and not _movers(mall):
        last = Count(most=max(len(mall.lap()) - 1, 0))
        yield Field("turns taken", mall, kind=last, field="turn")


def buttons(state: State, names: Sequence[str]) -> Iterator[Button]:
    for seat, name in enumerate(names):
        yield Button(f"chief:{seat}", ("Elect a Chief", name), partial(_elect, state.mall, seat))
    for stage, label in _IN_THE_EDITOR.items():
        yield Button(f"phase:{stage}", ("Phase", label), partial(begin, state, stage))


def _elect(mall: Mall, seat: int) -> None:
    mall.chief, mall.elected = seat, mall.stage not in _BEFORE_THE_ELECTION


def begin(state: State, stage: Stage) -> None:
    """Go to the start of a stage, and drop what has no place in it."""
    mall, was = state.mall, state.mall.stage
    was_placing = placing(mall)
    mall.begin(stage, turn=min(LOCATIONS) if stage == "attack" else 0)
    if stage in SETUP or was in SETUP:
        mall.round = int(stage not in SETUP)
    if "deal" in (stage, was):
        mall.closed = [CACHOU] if stage != "deal" and len(mall.players) <= 4 else []
    if placing(mall) != was_placing:
        for each in mall.characters:
            if each.at not in LOCATIONS:
                each.at = UNPLACED if placing(mall) else EATEN
        count_out(mall)
    mall.elected &= stage not in _BEFORE_THE_ELECTION
    for seat, player in enumerate(mall.players):
        going = state.destinations.pop(seat, player.heading)
        player.heading = going if stage in ("arrive", "move") else None
        player.said = player.said if stage in CLAIMS_STAND else []


def settle(state: State) -> None:
    mall = state.mall
    if mall.stage == "place":
        placed = len(mall.characters) - len(mall.inside(UNPLACED))
        mall.turn = min(placed, len(mall.characters) - 1)
    elif mall.stage == "move":
        mall.turn = min(_movers(mall) or [mall.turn, max(len(mall.lap()) - 1, 0)])
    elif mall.stage == "arrive":
        going = {s: state.destinations.get(s, mall.players[s].heading) for s in mall.clockwise()}
        state.destinations = {seat: location for seat, location in going.items() if location}
        for seat, player in enumerate(mall.players):
            # Only an elected Chief has said where.
            player.heading = going[seat] if mall.elected and seat == mall.chief else None


def _movers(mall: Mall) -> list[int]:
    """The turns of those who have yet to move."""
    return [turn for turn, seat in enumerate(mall.lap()) if mall.players[seat].heading]


def require_playable(state: State) -> None:
    mall = state.mall
    if mall.stage == "deal":
        require(state == unbox(len(mall.players)), "Nothing can be set up before the deal.")
    if mall.stage == "place":
        _require_turns_taken(mall)
    # A real round plays on after its last victim, and by then its dice lie on the table.
    just_eaten = mall.stage in ("attack", "round-end") and mall.shown
    require(mall.alive() or just_eaten, "Someone must be left alive, or the game would be over.")
    chief = not mall.players[mall.chief].out
    require(chief, "The Chief must have a character. Put one down, or choose another Chief first.")
    too_soon = mall.elected and mall.stage in _BEFORE_THE_ELECTION
    require(not too_soon, "Nobody counts as elected until the Chief phase is over.")
    looked = any(player.looked for player in mall.players)
    require(state.dice or not looked, "Someone saw the dice, so give them as 'dice = [...]'.")
    _require_destinations(state)


def _require_turns_taken(mall: Mall) -> None:
    placed = sorted(each.seat for each in mall.characters if each.at != UNPLACED)
    in_turn = sorted((mall.clockwise() * len(mall.characters))[: mall.turn])
    require(mall.inside(UNPLACED), "Everyone has been placed, so choose a later phase.")
    require(placed == in_turn, "Characters are placed one each in turn, from the Chief.")


def _require_destinations(state: State) -> None:
    mall = state.mall
    going = {seat: p.heading for seat, p in enumerate(mall.players) if p.heading}
    going |= state.destinations
    moving = mall.stage in ("arrive", "move")
    require(moving or not going, "A destination needs the phase 'zombies arrive' or 'move'.")
    for seat, location in going.items():
        elsewhere = any(each.at != location for each in mall.alive(seat))
        require(elsewhere, f"Whoever goes to {LOCATIONS[location]} needs a character elsewhere.")
    idle = mall.stage == "move" and not going and len(mall.open_locations()) > 1
    require(not idle, "Someone must have a destination. Set a player's 'destination'.")
