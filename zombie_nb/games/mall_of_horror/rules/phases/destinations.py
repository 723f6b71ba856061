"""Phase D: choose destinations."""

from functools import cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option, Prompt, Refusal
from zombie_nb.engine.words import sentence

from ...content.parts import LOCATIONS, PLACES
from ...state import EATEN, Mall, MallPlay
from ..details import Spot


def barred(mall: Mall, seat: int) -> dict[int, Refusal]:
    """The locations that a seat may not choose, each with the reason."""
    reasons = {location: _closed(location) for location in mall.closed}
    if home := _all_in(mall, seat):
        text = f"All your characters are in {PLACES[home]} already."
        reasons[home] = Refusal("destination.elsewhere", text)
    return reasons


def _all_in(mall: Mall, seat: int) -> int | None:
    """The location that holds all of a seat's characters, if one does."""
    places = {each.at for each in mall.characters if each.seat == seat and each.at != EATEN}
    return places.pop() if len(places) == 1 else None


def _closed(location: int) -> Refusal:
    return Refusal("destination.secret", sentence(f"{PLACES[location]} is closed."))


def choose_destinations(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    every, choices = {n: _option(n, mall.has_room(n)) for n in mall.open_locations()}, {}
    for seat in mall.lap():
        home = _all_in(mall, seat)
        if options := tuple([option for n, option in every.items() if n != home]):
            choices[seat] = options
        else:
            play.tell("destination.none", f"{play.names[seat]} has nowhere to go, and stays put.")

    if mall.elected and mall.chief in choices:
        ask = "You are the Chief, and have seen the dice. Announce where you will move a character."
        location = yield from play.choose(
            mall.chief, "destination.chief", ask, choices.pop(mall.chief), secret=True
        )
        state.destinations[mall.chief] = mall.players[mall.chief].heading = location
        text = f"Chief {play.names[mall.chief]} announces a move to {PLACES[location]}."
        play.tell("destination.chief", text, also=("destination.none",), detail=Spot(location))

    ask = "One of your characters must move. Choose where to, in secret. You pick who later."
    state.destinations |= yield from play.sealed(
        [Prompt(seat, "destination.secret", ask, each, True) for seat, each in choices.items()]
    )
    for seat in mall.clockwise():
        if mall.players[seat].revenant:
            yield from _revenant(play, seat)
    mall.begin("arrive")


@cache
def _option(location: int, has_room: bool) -> Option[int]:
    return Option(
        f"go:{location}",
        f"Go to {PLACES[location]}",
        location,
        short=f"{location} {LOCATIONS[location].name}",
        note="" if has_room else "full now",
    )


def _revenant(play: MallPlay, seat: int) -> Steps[None]:
    mall, rule = play.state.mall, "destination.revenant"
    options: list[Option[int | None]] = [
        Option(f"zombie:{n}", f"Send it to {PLACES[n]}", n, short=f"{n} {LOCATIONS[n].name}")
        for n in mall.open_locations()
    ]
    ask = "You are out, but come back once as a zombie. Where do you want it?"
    location = yield from play.choose(seat, rule, ask, [*options, PASS])
    mall.players[seat].revenant = False
    if location is None:
        play.tell(rule, f"{play.names[seat]} rests in peace, and sends no zombie.")
    else:
        mall.zombies[location] += 1
        text = f"{play.names[seat]} comes back as a zombie, at {PLACES[location]}."
        play.tell(rule, text, detail=Spot(location, 1), beat=1.5)
