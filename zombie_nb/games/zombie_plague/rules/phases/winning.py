"""The ways to win, checked after every action, and the round limit."""

from typing import NamedTuple

from zombie_nb.engine.words import listed
from zombie_nb.kit.grid.squares import Square

from ...content.layout import CELLAR, CELLAR_DOOR, HOUSE, OUTER, ROOMS, SEALABLE, SPOTS
from ...state import PlaguePlay, State, zombie_seat


class Refuge(NamedTuple):
    """A place to be barricaded into, and how far the humans are from winning there."""

    ending: str
    rule: str
    name: str
    squares: frozenset[Square]
    barricades: tuple[str, ...]
    #: Where no zombie may be.
    cleared: frozenset[Square]

    def gaps(self, state: State) -> list[str]:
        return [id for id in self.barricades if id not in state.barricades]

    def stragglers(self, state: State) -> int:
        return sum(human.at not in self.squares for human in state.living())

    def intruders(self, state: State) -> int:
        return sum(zombie.at in self.cleared for zombie in state.zombies)

    def holds(self, state: State) -> bool:
        return not (
            self.gaps(state)
            or self.stragglers(state)
            or self.intruders(state)
            or state.unsearched()
        )


IN_HOUSE = Refuge("house", "win.house", "house", HOUSE, OUTER, HOUSE)
IN_CELLAR = Refuge("cellar", "win.cellar", "cellar", CELLAR, (CELLAR_DOOR,), CELLAR)
IN_ROOMS = tuple(
    Refuge("room", "variant.short", ROOMS[id].name, frozenset(ROOMS[id].squares), doors, HOUSE)
    for id, doors in SEALABLE.items()
)


def whole_house(state: State) -> Refuge:
    """A cellar that opens into the garage is one more way in, for anyone who is down there."""
    outdoors = state.cellar and SPOTS[state.cellar].square not in HOUSE
    if outdoors and any(human.at in CELLAR for human in state.humans):
        return IN_HOUSE._replace(barricades=(*OUTER, CELLAR_DOOR))
    return IN_HOUSE


def refuges(state: State, short: bool) -> tuple[Refuge, ...]:
    return IN_CELLAR, *(IN_ROOMS if short else [whole_house(state)])


def _refuge_held(state: State, short: bool) -> Refuge | None:
    if not state.may_hold_out():
        return None
    return next((refuge for refuge in refuges(state, short) if refuge.holds(state)), None)


def judge(play: PlaguePlay) -> None:
    """End the game if either side has won."""
    state = play.state
    living = state.living()
    if not living:
        _zombies_win(play)
    if not state.aftermath:
        if len(living) < len(state.humans):
            _change_sides(play)
        if refuge := _refuge_held(state, play.setup.options["short"]):
            _hold_out(play, refuge)
    if state.aftermath and len(living) == 1:
        reason = f"{living[0].name} is the last one alive."
        play.tell("variant.aftermath", reason, also=("variant.aftermath-fights",))
        play.end([living[0].seat], "last-alive", reason)


def humans_win(play: PlaguePlay, ending: str, reason: str) -> None:
    play.end(sorted({human.seat for human in play.state.living()}), ending, reason)


def _zombies_win(play: PlaguePlay) -> None:
    seat, reason = zombie_seat(play.setup), "No human is left. The zombies win."
    play.tell("win.zombies", reason, also=("win.sides",))
    side = list(play.state.converts)
    if seat is not None and not play.state.aftermath:
        side.append(seat)
    play.end(sorted(side), "zombies", reason)


def _change_sides(play: PlaguePlay) -> None:
    state = play.state
    for seat in sorted([zombie.seat for zombie in state.zombies if zombie.seat is not None]):
        if seat not in state.converts:
            state.converts += (seat,)
            text = f"{play.names[seat]} has no human left, and joins the zombies."
            play.tell("zombie.turned", text, also=("win.sides",))


def _hold_out(play: PlaguePlay, refuge: Refuge) -> None:
    state = play.state
    living = state.living()
    safe = f"{listed(human.name for human in living)} {'are' if living[1:] else 'is'}"
    reason = f"Everything is searched, and {safe} barricaded into the {refuge.name}."
    also: tuple[str, ...] = ("win.together",)
    if refuge.ending == "house" and CELLAR_DOOR in refuge.barricades:
        also += ("win.cellar-garage",)
    play.tell(refuge.rule, reason, also=also, beat=2)
    if not play.setup.options["aftermath"]:
        humans_win(play, refuge.ending, f"{reason} The humans win.")
    _begin_aftermath(play, refuge)


def _begin_aftermath(play: PlaguePlay, refuge: Refuge) -> None:
    state = play.state
    for human in state.humans:
        if human.fate == "turned":
            state.discard_hand(human)
    for zombie in state.zombies:
        zombie.ap = 0  # the win may have come in the middle of their turn
    state.sealed, state.zombies, state.converts = refuge.barricades, [], ()
    text = "28 days later the zombies are gone, the food is running out, and nobody may leave."
    play.tell("variant.aftermath", text, also=("variant.aftermath-fights",), beat=2)


def end_round(play: PlaguePlay) -> None:
    state = play.state
    if state.round >= play.setup.options["rounds"]:
        reason = f"Round {state.round} was the last, and nobody has won. It is a draw."
        play.tell("win.stalemate", reason)
        play.end([], "stalemate", reason)
    state.stage, state.round, state.turn = "ready", state.round + 1, 0
