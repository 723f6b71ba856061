"""Says which rule forbids a move that isn't on offer."""

from typing import Any

from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.words import sentence

from ..content.parts import CARDS, KINDS, LOCATIONS
from ..state import EATEN, UNPLACED, Character, Mall
from ..view import View
from . import cards
from .phases import destinations

_NUMBERS = {str(number): number for number in LOCATIONS}


def refusal(view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
    mall, seat, vote = view.mall, prompt.seat, view.mall.vote
    seats = {str(each): each for each in range(len(view.names))}
    own = {each.kind: each for each in mall.characters if each.seat == seat}
    match prompt.rule, option_id.split(":"):
        case "setup.place", ["place", kind, number] if kind in own and number in _NUMBERS:
            return _placing(mall, own[kind], _NUMBERS[number])
        case _, ["play", card, *_] if card in CARDS and card not in view.hand:
            return Refusal(CARDS[card].rule, f"You don't hold {CARDS[card].name}.")
        case _, ["play", card, *_] if card in CARDS and vote and prompt.lap:
            return cards.why_not(mall, vote, seat, card)
        case "vote.ballot" | "vote.revote", ["vote", named] if named in seats and vote:
            name = view.names[seats[named]]
            if mall.exposed(vote.at, seats[named]):
                return Refusal("vote.revote", f"{name} was not in the tie.")
            if any(each.seat == seats[named] for each in mall.inside(vote.at)):
                return Refusal("card.hidden", f"{name} is hidden, and cannot be chosen.")
            return Refusal("vote.ballot", f"{name} has nobody in {LOCATIONS[vote.at]}.")
        case "vote.ballot" | "vote.revote", ["pass"]:
            return Refusal("vote.unopposed", "You may not abstain.")
        case "truck.search", ["give", _, named] if named in seats:
            if mall.players[seats[named]].out:
                return Refusal("truck.short", "A player who is out gets no gift.")
            if seats[named] == seat:
                return Refusal("truck.search", "The gift must go to another player.")
        case "destination.chief" | "destination.secret", ["go", number] if number in _NUMBERS:
            return destinations.barred(mall, seat).get(_NUMBERS[number])
        case "destination.revenant", ["zombie", number] if number in _NUMBERS:
            return Refusal("destination.none", _shut(mall, _NUMBERS[number]))
        case "move.character", ["move" | "sprint", kind, *rest] if kind in own:
            return _moving(view, own[kind], _NUMBERS.get("".join(rest)))
        case "attack.victim", ["lose", kind] if kind in own and vote:
            if own[kind].at == vote.at:
                return Refusal("card.hidden", f"Your {KINDS[kind].name} is hidden.")
            return Refusal("attack.victim", f"The victim must be in {LOCATIONS[vote.at]}.")
    return None


def _placing(mall: Mall, character: Character, location: int) -> Refusal:
    if character.at != UNPLACED:
        return Refusal("setup.place", f"Your {character.name} has been placed already.")
    if mall.has_room(location):
        return Refusal("setup.place", f"Neither die shows {location}, for {LOCATIONS[location]}.")
    rule = "setup.place-closed" if location in mall.closed else "setup.place"
    return Refusal(rule, _shut(mall, location))


def _moving(view: View, character: Character, sprint_to: int | None) -> Refusal | None:
    mall, heading = view.mall, view.mall.players[character.seat].heading
    if character.at == EATEN:
        return Refusal("move.character", f"Your {character.name} has been eaten.")
    if character.at == heading:
        text = f"Your {character.name} is there already. Move one from another location."
        return Refusal("destination.elsewhere", text)
    if sprint_to is None:
        return None
    if "sprint" not in view.hand:
        return Refusal("card.sprint", "Without a Sprint you must go where you chose.")
    if sprint_to != character.at and not mall.has_room(sprint_to):
        return Refusal("card.sprint-room", _shut(mall, sprint_to))
    return Refusal("card.sprint", "That is your destination. A Sprint goes somewhere else.")


def _shut(mall: Mall, location: int) -> str:
    return sentence(f"{LOCATIONS[location]} is {'closed' if location in mall.closed else 'full'}.")
