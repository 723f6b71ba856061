"""The bot's answer to each kind of prompt, with its reason."""

from collections.abc import Callable
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream

from ..content.parts import CARDS, KINDS, LOCATIONS, LOT, SUPERMARKET, SUPERMARKET_FALLS_AT
from ..rules.votes import weights
from ..state import Vote
from ..view import View
from .destinations import destination
from .outlook import Outlook
from .risk import attacked
from .voting import favourite

#: An option's id, and the reason for it as the end of a sentence.
Choice = tuple[str, str | Callable[[], str]]

#: What the cards that aren't weapons are worth, beside one that kills so many.
_AS_KILLS = {"hidden": 1.5, "hardware": 0.8, "threat": 0.6, "sprint": 0.4, "camera": 0.2}
#: The cards, most useful first.
PRIZED = sorted(CARDS, key=lambda id: -(CARDS[id].kills or _AS_KILLS[id]))
#: How many points a Sprint must save to be worth spending.
SPRINT_COST = 1.0


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    id, reason = _CHOOSERS[prompt.rule](view, prompt)
    option = next(each for each in prompt.options if each.id == id)
    return Advice(option, lambda: f"{option.label}: {reason() if callable(reason) else reason}.")


def _place(view: View, prompt: Prompt[Any]) -> Choice:
    outlook = Outlook(view, prompt.seat)

    def worth(option: Option[Any]) -> float:
        # Each character must go somewhere, so a safe room is best spent on a dear one.
        kind, location = option.value
        return outlook.worth(kind, location) + 0.25 * KINDS[kind].points

    best = max(prompt.options, key=worth)
    return best.id, "of the places that the dice allow, that looks safest for its points"


def _move(view: View, prompt: Prompt[Any]) -> Choice:
    outlook = Outlook(view, prompt.seat)

    def worth(option: Option[Any]) -> float:
        kind, to, sprint = option.value
        return outlook.worth(kind, to) - (SPRINT_COST if sprint else 0)

    best = max(prompt.options, key=worth)

    def reason() -> str:
        if best.value.sprint:
            return "that saves enough points to be worth the card"
        start = view.mall.character(prompt.seat, best.value.kind).at
        if start != best.value.to and attacked(view.mall, start):
            return f"as things stand, zombies are about to attack {LOCATIONS[start]}"
        return "as things stand, that looks best for your points"

    return best.id, reason


def _ballot(view: View, prompt: Prompt[Any]) -> Choice:
    assert view.mall.vote
    candidate, reason = favourite(view, view.mall.vote, prompt.seat)
    return f"vote:{candidate}", reason


def _cards(view: View, prompt: Prompt[Any]) -> Choice:
    vote, seat = view.mall.vote, prompt.seat
    assert vote
    useful = [option.id for option in prompt.options if not option.warning]
    voters = weights(view.mall, vote)
    own = voters.pop(seat, 0)
    threats = view.hand.count("threat") if "play:threat" in useful and own else 0
    if vote.purpose == "victim":
        return _defend(view, vote, seat, useful, lead=own - sum(voters.values()), threats=threats)
    if vote.purpose == "truck" and threats and own == max(voters.values(), default=0):
        return "play:threat", "one more vote should win you the search, and a better card"
    return "pass", "cards are worth more when zombies attack"


def _defend(
    view: View, vote: Vote, seat: int, useful: list[str], lead: int, threats: int
) -> Choice:
    mall, exposed = view.mall, view.mall.exposed(vote.at, seat)
    if not mall.breached(vote.at):
        return "pass", "the zombies are kept out already"
    if not exposed:
        return "pass", "your characters here are hidden"
    if lead > 0 and len(exposed) < len(mall.exposed(vote.at)):
        return "pass", "unless a Threat is played, you have the votes to choose someone else"
    if threats and lead + threats > 0:
        return "play:threat", "it helps you to outvote everyone else here"

    zombies = mall.zombies[vote.at]
    weapons = sorted((card for card in view.hand if CARDS[card].kills), key=PRIZED.index)
    kills = sum(CARDS[card].kills for card in weapons)
    too_many = zombies - mall.falls_at(vote.at) + 1
    overrun = vote.at == SUPERMARKET and zombies - kills >= SUPERMARKET_FALLS_AT
    boards = 0 if vote.at == LOT or overrun else view.hand.count("hardware")
    if kills + boards >= too_many:
        if "play:hardware" in useful and (boards >= too_many or kills < too_many):
            return "play:hardware", "it helps to keep the zombies out"
        if weapons:
            weapon = weapons[-1] if too_many == 1 else weapons[0]
            return f"play:{weapon}", "it helps to stop the attack"
    if "hidden" in view.hand and view.hand.count("hidden") >= len(exposed):
        return f"play:hidden:{exposed[0].kind}", "a hidden character cannot be eaten"
    if vote.at == LOT and weapons:
        return f"play:{weapons[0]}", "each zombie killed is one victim fewer"
    if threats and lead + threats == 0:
        return "play:threat", "it gives you as many votes as everyone else here"
    return "pass", "your cards cannot stop this attack"


def _camera(view: View, prompt: Prompt[Any]) -> Choice:
    if "camera" in view.hand:
        return "play:camera", "seeing the dice lets you choose a safe destination"
    return "pass", "you have no Security Camera"


def _search(view: View, prompt: Prompt[Any]) -> Choice:
    if prompt.options[0].id.startswith("keep"):
        return (
            f"keep:{min(view.found, key=PRIZED.index)}",
            "it is the likeliest to save a character",
        )
    gift = max(view.found, key=PRIZED.index)
    owed = [remark.about for remark in view.mall.players[prompt.seat].said]
    others = [seat for seat in view.mall.lap() if seat != prompt.seat]
    ours = view.mall.points(prompt.seat)
    if owed and owed[0] in others:
        if view.mall.points(owed[0]) <= ours:
            return f"give:{gift}:{owed[0]}", "you promised them the gift, and they are not ahead"
        others = [seat for seat in others if seat != owed[0]] or others
    weakest = min(others, key=view.mall.points)
    return f"give:{gift}:{weakest}", "the weakest card goes to a player who is little threat"


def _sacrifice(view: View, prompt: Prompt[Any]) -> Choice:
    cheapest = min(prompt.options, key=lambda option: KINDS[option.value].points)
    return cheapest.id, "that costs the fewest points"


def _revenant(view: View, prompt: Prompt[Any]) -> Choice:
    mall, grudges = view.mall, view.mall.players[prompt.seat].grudges

    def spite(location: int) -> int:
        return sum(each.points * (1 + grudges.count(each.seat)) for each in mall.inside(location))

    return f"zombie:{max(mall.open_locations(), key=spite)}", "your rivals have most to lose there"


_CHOOSERS: dict[str, Callable[[View, Prompt[Any]], Choice]] = {
    "setup.place": _place,
    "vote.cards": _cards,
    "vote.ballot": _ballot,
    "vote.revote": _ballot,
    "truck.search": _search,
    "card.camera": _camera,
    "destination.chief": destination,
    "destination.secret": destination,
    "destination.revenant": _revenant,
    "move.character": _move,
    "attack.cards": _cards,
    "attack.parking-cards": _cards,
    "attack.victim": _sacrifice,
}
