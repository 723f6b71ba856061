"""The words for the zombies, and for the players who have joined them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import COMPASS, Facing, Square
from zombie_nb.kit.positions.syntax import quoted
from zombie_nb.kit.positions.values import Count, Named, OrNone, Several
from zombie_nb.kit.positions.words import Button, Field, Piece, Thing, Word, on_place, require

from ..state import NOWHERE, Human, State, Zombie
from . import places
from .cards import take_back
from .turns import human_names, require_play, usual_ap

_ORIGINS = {"edge": "edge", "surprise": "Surprise!", "dead-resident": "Dead Resident"}


def things(state: State) -> Iterator[Word | Button]:
    def add(facing: Facing, at: places.At) -> str:
        zombie = state.add_zombie((places.free(state, at), facing))
        zombie.ap = usual_ap(state)
        return str(zombie.at)

    def remove_at(at: places.At) -> bool:
        figure = state.figures().get(places.square(state, at))
        return isinstance(figure, Zombie) and remove(state, figure)

    yield Thing("zombie", partial(add, 0), remove_at)
    # The log calls each by its number, and so may whoever puts the next one down.
    following = replace(state, zombies=[*state.zombies]).add_zombie((NOWHERE, 0))
    yield Thing(following.name, partial(add, 0), lambda: False, unique=True)
    for facing, label in places.FACING_LABELS.items():
        yield on_place(partial(add, facing), f"zombie:{COMPASS[facing]}", "Add a zombie", label)


def settings(state: State, setup: Setup) -> Iterator[Word]:
    def move(zombie: Zombie, at: places.At) -> None:
        zombie.at = places.free(state, at, zombie)

    humans, players = Named(human_names(state)), Named(dict(enumerate(setup.names)))
    for zombie in state.zombies:
        put, take = partial(move, zombie), partial(remove, state, zombie)
        yield Thing(zombie.name, put, take, unique=True)
        yield from _settings(state, zombie, zombie.name, humans, players)
        # A new zombie goes by its square, since one of its settings changes its name.
        by_square = _settings(state, zombie, str(zombie.at), humans, players)
        yield from (each.shorthand() for each in by_square)
    joined = Several(players, lambda seats: tuple(dict.fromkeys(seats)))
    yield Field("joined the zombies", state, kind=joined, field="converts")


def pieces(state: State) -> Iterator[Piece]:
    """Each says only how it differs from the zombie that would be put there."""
    so_far, humans = replace(state, zombies=[]), OrNone(Named(human_names(state)))
    for zombie in state.zombies:
        usual = so_far.add_zombie(zombie.pose)
        own: dict[str, object] = {}
        if zombie.number != usual.number:
            own["number"] = usual.number = zombie.number
        if zombie.facing:
            own["facing"] = COMPASS[zombie.facing]
        if zombie.was is not None:
            own["was"] = humans.write(zombie.was)
        elif zombie.origin != usual.origin:
            own["origin"] = quoted(_ORIGINS[zombie.origin])
        if zombie.ap != usual_ap(state):
            own["AP"] = zombie.ap
        yield Piece("zombie", str(zombie.at), own)


def remove(state: State, zombie: Zombie) -> bool:
    state.zombies.remove(zombie)
    if zombie.was is not None:
        take_back(state, state.humans[zombie.was])
    return True


def rise(state: State, human: Human, at: Square) -> Zombie:
    """A human turns. Of a player's humans, the last to do so is the one that they play."""
    zombie = state.zombify(human, at)
    zombie.ap = usual_ap(state)
    _hand_to(state, zombie, zombie.seat)
    return zombie


def leave_side(state: State, seat: int | None) -> None:
    _release(state, seat)
    state.converts = tuple(each for each in state.converts if each != seat)


def _release(state: State, seat: int | None) -> None:
    for zombie in state.zombies:
        if zombie.seat == seat:
            zombie.seat = None


def _hand_to(state: State, zombie: Zombie, seat: int | None) -> None:
    still = [human.name for human in state.living() if human.seat == seat]
    require(not still, f"That player cannot run a zombie, but must play {', '.join(still)}.")
    _release(state, seat)
    zombie.seat = seat
    if seat is not None and seat not in state.converts:
        state.converts += (seat,)


def _settings(
    state: State, zombie: Zombie, holder: str, humans: Named, players: Named
) -> Iterator[Field]:
    def renumber(number: int) -> None:
        taken = any(each.number == number for each in state.zombies if each is not zombie)
        require(not taken, f"There is a zombie {number} already.")
        zombie.number = number

    def come_from(origin: Any) -> None:
        require(zombie.was is None, "A zombie that was a human has no other origin.")
        zombie.origin = origin

    yield Field("facing", zombie, holder, kind=Named(places.FACINGS))
    yield Field("AP", zombie, holder, field="ap")
    yield Field("was", zombie, holder, partial(_set_was, state, zombie), kind=OrNone(humans))
    yield Field("origin", zombie, holder, come_from, kind=Named(_ORIGINS))
    yield Field("number", zombie, holder, renumber, kind=Count(1))
    play = partial(_hand_to, state, zombie)
    yield Field("player", zombie, holder, play, kind=OrNone(players), field="seat")


def _set_was(state: State, zombie: Zombie, index: int | None) -> None:
    require_play(state)
    if zombie.was is not None:
        state.humans[zombie.was].fate = "dead"
        leave_side(state, zombie.seat)
        zombie.origin, zombie.was = "edge", None
    if index is not None:
        human = state.humans[index]
        risen = any(each.was == index for each in state.zombies)
        require(not risen, f"Another zombie was {human.name}.")
        new = rise(state, human, zombie.at)
        state.zombies.pop()
        zombie.origin, zombie.was, zombie.seat = new.origin, new.was, new.seat
