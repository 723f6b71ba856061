"""Phase D: choose destinations."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Refusal
from zombie_nb.kit.actions import Menu, Offer

from ...content.parts import PLACES
from ...state import EATEN, Mall, MallPlay, State
from .. import buttons
from ..details import Spot
from ..targets import LOCATION

DESTINATION, REVENANT = Menu[State](), Menu[State]()


def choose_destinations(play: MallPlay) -> Steps[None]:
    state, mall = play.state, play.state.mall
    choices = {}
    for seat in mall.lap():
        if options := DESTINATION.options(play, seat):
            choices[seat] = options
        else:
            play.tell("destination.none", f"{play.names[seat]} has nowhere to go, and stays put.")

    if mall.elected and mall.chief in choices:
        ask = "You are the Chief, and have seen the dice. Announce where you will move a character."
        announced = yield from DESTINATION.ask(
            play, mall.chief, "destination.chief", ask, choices.pop(mall.chief), secret=True
        )
        location = announced.value
        state.destinations[mall.chief] = mall.players[mall.chief].heading = location
        text = f"Chief {play.names[mall.chief]} announces a move to {PLACES[location]}."
        play.tell("destination.chief", text, also=("destination.none",), detail=Spot(location))

    ask = "One of your characters must move. Choose where to, in secret. You pick who later."
    state.destinations |= yield from play.sealed(
        DESTINATION.prompt(play, seat, "destination.secret", ask, options)
        for seat, options in choices.items()
    )
    for seat in mall.clockwise():
        if mall.players[seat].revenant:
            yield from _revenant(play, seat)
    mall.begin("arrive")


def barred(mall: Mall, seat: int, location: int) -> Refusal | None:
    if location in mall.closed:
        return Refusal("destination.secret", mall.shut(location))
    for character in mall.team(seat):
        if character.at not in (location, EATEN):
            return None
    text = f"All your characters are in {PLACES[location]} already."
    return Refusal("destination.elsewhere", text)


@DESTINATION.action("go", LOCATION)
def going(play: MallPlay, seat: int, location: int) -> Offer:
    mall = play.state.mall
    return barred(mall, seat, location) or buttons.go(location, mall.has_room(location))


@REVENANT.action("zombie", LOCATION)
def haunting(play: MallPlay, seat: int, location: int) -> Offer:
    if location in play.state.mall.closed:
        return Refusal("destination.none", play.state.mall.shut(location))
    return buttons.zombie(location)


REVENANT.allow(PASS)


def _revenant(play: MallPlay, seat: int) -> Steps[None]:
    mall, rule = play.state.mall, "destination.revenant"
    ask = "You are out, but come back once as a zombie. Where do you want it?"
    location = (yield from REVENANT.ask(play, seat, rule, ask)).value
    mall.players[seat].revenant = False
    if location is None:
        play.tell(rule, f"{play.names[seat]} rests in peace, and sends no zombie.")
    else:
        mall.zombies[location] += 1
        text = f"{play.names[seat]} comes back as a zombie, at {PLACES[location]}."
        play.tell(rule, text, detail=Spot(location, 1), beat=1.5)
