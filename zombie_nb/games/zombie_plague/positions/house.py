"""The words for barricades, searches, the cellar and flares."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.positions.values import Count, YesOrNo
from zombie_nb.kit.positions.words import (
    Button,
    Marker,
    Piece,
    Setting,
    Thing,
    Word,
    on_place,
    require,
)

from ..content.cards import with_effect
from ..content.layout import CELLAR, CELLAR_DOOR, CELLAR_SITES, OUTER, SPOTS
from ..state import Flare, Human, State
from . import cards, places

_FLARE = with_effect("flare")
_MORE = "Cellar, flares, searches"


def barricade(state: State) -> Word:
    marker = Marker("barricade", state, "barricades", partial(places.opening, state))
    return marker.toggle_button("barricade", "Barricade on or off")


def words(state: State) -> Iterator[Word | Button]:
    def board_up(up: bool) -> None:
        for id in OUTER:
            state.set_barricade(id, up)

    def search_all(done: bool) -> None:
        if done:
            (state.living() or state.humans)[0].searched += tuple(state.unsearched())
        else:
            for human in state.humans:
                human.searched = ()

    def search_or_not(human: Human, at: places.At) -> None:
        human.searched = tuple(sorted({*human.searched} ^ {places.spot(state, at)}))

    sealed = {*OUTER} <= {*state.barricades}
    yield Setting("house barricaded", YesOrNo(), sealed, board_up).first()
    spot = partial(places.spot, state)
    door = Thing("cellar door", partial(_dig, state), partial(_fill_in, state), where=spot)
    yield door.toggle_button("cellar", _MORE, "Cellar door on or off")
    yield from _flares(state)
    searched = Setting("everything searched", YesOrNo(), not state.unsearched(), search_all)
    yield searched.shorthand().button("all-searched", True, _MORE, "Everything is searched")
    for n, human in enumerate(state.humans):
        label = f"Searched by {human.name}"
        yield on_place(partial(search_or_not, human), f"searched:{n}", _MORE, label)


def cellar_door(state: State) -> Iterator[Piece]:
    if state.cellar:
        yield Piece("cellar door", str(SPOTS[state.cellar].square))


def pieces(state: State) -> Iterator[Piece]:
    for id in state.barricades:
        yield Piece("barricade", state.ways.openings[id].name)
    for at, turns in state.flares:
        new = _FLARE and turns == _FLARE.amount
        yield Piece("burning flare", str(at), {} if new else {"turns": turns})


def _flares(state: State) -> Iterator[Word]:
    def light(turns: int, at: Square) -> str:
        state.flares += (Flare(at, turns),)
        return f"flare {len(state.flares)}"

    def put_out(at: Square) -> bool:
        burning, state.flares = state.flares, tuple(f for f in state.flares if f.at != at)
        return burning != state.flares

    def burn(n: int, turns: int) -> None:
        state.flares = (*state.flares[:n], Flare(state.flares[n].at, turns), *state.flares[n + 1 :])

    if _FLARE:
        put, square = partial(light, _FLARE.amount), partial(places.square, state)
        thing = Thing("burning flare", put, put_out, id="flare", where=square)
        yield thing.toggle_button("flare", _MORE, "Flare on or off")
    for n, flare in enumerate(state.flares):
        yield Setting("turns", Count(1), flare.turns, partial(burn, n), f"flare {n + 1}")


def _dig(state: State, spot: str) -> None:
    require(spot in CELLAR_SITES, f"The cellar door cannot be at the {SPOTS[spot].name}.")
    state.cellar = spot
    if "cellar" not in state.discards:
        cards.discard(state, "cellar")


def _fill_in(state: State, spot: str) -> bool:
    if state.cellar != spot:
        return False
    below = CELLAR & {*state.figures(), *(flare.at for flare in state.flares)}
    require(not below, "Empty the cellar before taking its door away.")
    state.cellar = ""
    cards.restore(state, "cellar")
    state.set_barricade(CELLAR_DOOR, False)
    for human in state.humans:
        human.searched = tuple(id for id in human.searched if id != "cellar")
    return True
