"""What a click on a location or a character means."""

from zombie_nb.drawing.scene import Hotspot
from zombie_nb.kit.box import Moment

from ..content.parts import KINDS, LOCATIONS, LOT, PLACES
from ..state import UNPLACED
from ..view import View, describe_location
from .doors import verdict
from .plan import Plan
from .standees import Standee


def in_hand(moment: Moment[View]) -> str | None:
    """The kind of character that a click on a location would send there."""
    picked = next((id for id, kind in KINDS.items() if (kind.name,) == moment.picked[-1:]), None)
    if not picked and moment.decision and moment.decision.rule == "setup.place":
        # One is ready from the start, so that a single click on a room places it.
        return str(moment.decision.options[0].value[0])
    return picked


def is_lit(moment: Moment[View], spot: Hotspot) -> bool:
    if spot.pick and moment.decision and moment.decision.rule == "setup.place":
        return True
    if spot.pick:
        return any(each.path[: len(spot.pick)] == spot.pick for each in moment.options.values())
    return bool(spot.play) and spot.play[0] in moment.options


def on_location(moment: Moment[View], plan: Plan, location: int) -> Hotspot:
    area, kind = plan.sites[location].whole, in_hand(moment)
    match moment.decision and moment.decision.rule:
        case "setup.place":
            id = f"place:{kind}:{location}"
        case "destination.chief" | "destination.secret":
            id = f"go:{location}"
        case "destination.revenant":
            id = f"zombie:{location}"
        case "move.character" if kind:
            id = f"sprint:{kind}:{location}"
        case _:
            return Hotspot(*area, info=_about(moment, location))
    if option := moment.options.get(id):
        note = f" ({option.note})" if option.note else ""
        return Hotspot(*area, play=(id,), says=f"{option.label}{note}")
    return Hotspot(*area, play=(id,))


def _about(moment: Moment[View], location: int) -> str:
    mall, facts = moment.view.mall, describe_location(moment.view, location)
    if location in mall.closed or moment.riddle:
        return facts
    headline, reason, _ = verdict(mall, location)
    room = "" if location == LOT else f" It has room for {LOCATIONS[location].holds}."
    return f"{facts} {headline.capitalize()}: {reason.lower()}.{room}"


def on_character(moment: Moment[View], plan: Plan, standee: Standee) -> Hotspot | None:
    """None lets the click through to the location."""
    prompt, (character, footing) = moment.decision, standee
    area, name, vote = footing.area, character.name, moment.view.mall.vote
    if character.at < UNPLACED:
        return None
    own = prompt and character.seat == prompt.seat
    match prompt and prompt.rule:
        case "setup.place" if character.at == UNPLACED:
            return Hotspot(*area, pick=(name,), says=f"Place your {name}")
        case "vote.ballot" | "vote.revote" if vote and character.at != vote.at:
            return Hotspot(*area, info=f"This vote is among those in {LOCATIONS[vote.at]}.")
        case "vote.ballot" | "vote.revote":
            option = moment.options.get(id := f"vote:{character.seat}")
            return Hotspot(*area, play=(id,), says=option.label if option else "")
        case "move.character" if own and len(moment.picked) == 1:
            return Hotspot(*area, pick=(*moment.picked, name), says=f"Sprint with your {name}")
        case "move.character" if own and not moment.picked:
            return _walk(moment, plan, standee)
        case "attack.victim" if own:
            says = f"Lose your {name} ({KINDS[character.kind].summary})"
            return Hotspot(*area, play=(f"lose:{character.kind}",), says=says)
    if character.at != UNPLACED and on_location(moment, plan, character.at).play:
        return None
    hidden = " Hidden until the round ends." * character.hidden
    owner = moment.view.names[character.seat]
    return Hotspot(*area, info=f"{owner}'s {name}: {KINDS[character.kind].summary}.{hidden}")


def _walk(moment: Moment[View], plan: Plan, standee: Standee) -> Hotspot:
    (character, footing), id = standee, f"move:{standee.character.kind}"
    if id not in moment.options:
        return Hotspot(*footing.area, play=(id,))
    to = moment.options[id].value.to
    says = f"Move your {character.name} to {PLACES[to]}"
    route = footing.middle, plan.sites[to].floor.centre
    return Hotspot(*footing.area, play=(id,), says=says, route=route)
