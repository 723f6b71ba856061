"""What hangs on a choice, for "What if?", and what a position leads to, for the guide."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from zombie_nb.engine.onward import Stop
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import counted, listed
from zombie_nb.probability.forecasts import Concern, Sequel, Stakes

from ..content.parts import HQ, LOCATIONS, LOT
from ..rules.buttons import Move
from ..rules.checks import SETUP
from ..rules.details import Searched
from ..state import EATEN, Character, Mall, State, Vote
from ..view import View

End: TypeAlias = Stop[State, View]

#: More victims than this are counted, not named.
_NAMED = 2


def stakes(view: View, prompt: Prompt[Any]) -> Stakes | None:
    mall, seat = view.mall, prompt.seat
    distinct = partial(_distinct, mall, seat, view.seat == seat)
    # A card from the truck seldom matters in the round in which it is found.
    if mall.stage in SETUP or prompt.rule == "truck.search" or len(distinct(prompt.options)) < 2:
        return None
    if mall.vote and mall.vote.purpose != "victim":
        prizes = _prizes(mall, mall.vote, seat)
        return Stakes("After this vote", "phase", prizes, distinct) if prizes else None
    concerns = _dangers(mall, seat, chosen=prompt.rule == "attack.victim")
    return Stakes("This round", "round", concerns, distinct) if concerns else None


def _distinct(
    mall: Mall, seat: int, own_view: bool, options: Sequence[Option[Any]]
) -> list[Option[Any]]:
    """Anyone else imagines another hand, in which a card may not be there to play."""
    effects: dict[str, Option[Any]] = {}
    for option in sorted(options, key=lambda each: bool(each.warning)):
        move = option.value
        stays = isinstance(move, Move) and mall.character(seat, move.kind).at == move.to
        if own_view or not option.secret:
            effects.setdefault("stay put" if stays and move.sprint else option.id, option)
    return list(effects.values())


def _prizes(mall: Mall, vote: Vote, seat: int) -> tuple[Concern, ...]:
    """Of a vote for the truck or the badge."""
    stands = seat in vote.candidates if vote.candidates else bool(mall.exposed(vote.at, seat))
    if vote.purpose == "chief":
        mine = Concern("I am elected", lambda end: _elected(end) == seat, welcome=True)
        rivals = Concern("Rival is elected", lambda end: _elected(end) not in (seat, None))
        return (mine, rivals) if stands else (rivals,) * (not mall.players[seat].out)
    search = Concern("I search", lambda end: seat in _takers(end)[:1], welcome=True)
    card = Concern("I gain cards", lambda end: seat in _takers(end), welcome=True)
    return (search, card) if stands else (card,) * (not mall.players[seat].out)


def _dangers(mall: Mall, seat: int, chosen: bool) -> tuple[Concern, ...]:
    def lost(end: End, *seats: int) -> int:
        return sum(each.seat in seats for each in _victims(mall, end))

    if not mall.alive(seat):
        # All that is left to them is to decide who else wins.
        leaders = [other for other in mall.lap() if _lead(mall, other) >= 0]
        return (
            Concern("Someone is eaten", lambda end: bool(_victims(mall, end)), welcome=True),
            Concern("Leader loses one", lambda end: lost(end, *leaders) > 0, welcome=True),
        )
    eaten = Concern("I lose one", lambda end: lost(end, seat) > 0)
    if chosen:
        eaten = Concern("I lose another", lambda end: lost(end, seat) > 1)
    if (lead := _lead(mall, seat)) >= 0:
        return eaten, Concern("I still lead", lambda end: _lead(end.view().mall, seat) >= 0, True)
    return eaten, Concern("I gain ground", lambda end: _lead(end.view().mall, seat) > lead, True)


def _lead(mall: Mall, seat: int) -> int:
    """In points, over the best of the others."""
    others = (mall.points(other) for other in range(len(mall.players)) if other != seat)
    return mall.points(seat) - max(others)


def _victims(before: Mall, end: End) -> list[Character]:
    pairs = zip(before.characters, end.view().mall.characters, strict=True)
    return [was for was, now in pairs if now.at == EATEN and was.at != EATEN]


def _elected(end: End) -> int | None:
    mall = end.view().mall
    return mall.chief if mall.elected else None


def _takers(end: End) -> tuple[int, ...]:
    """The searcher, and then whoever got the gift."""
    searches = (e.detail for e in end.happened if e.rule in ("truck.search", "truck.short"))
    return next((each.takers for each in searches if isinstance(each, Searched)), ())


def sequel(view: View) -> Sequel:
    """It looks to the next thing that is at stake: the truck, the badge, or someone's life."""
    mall = view.mall
    if mall.stage in SETUP:
        return Sequel("After the setup", "round", _in_danger)
    if mall.stage == "truck" and view.deck and mall.inside(LOT):
        return Sequel("At the truck", "phase", _who_searches)
    if mall.stage in ("truck", "chief") and mall.inside(HQ):
        return Sequel("In the election", _election_is_over, _who_is_elected)
    if mall.stage == "round-end":
        return Sequel("As the round ends", "round", _who_wins)
    if mall.stage in ("crowd", "attack"):
        return Sequel("In this attack", "round", partial(_who_is_eaten, mall))

    def first_blood(end: End) -> bool:
        return end.view().mall.round > mall.round or bool(_victims(mall, end))

    return Sequel(
        "This round, as far as the first victim", first_blood, partial(_who_is_eaten, mall)
    )


def _election_is_over(end: End) -> bool:
    return end.view().mall.stage not in ("truck", "chief")


def _in_danger(end: End) -> str:
    falling = sum(map(end.view().mall.breached, LOCATIONS))
    return f"{counted(falling, 'location')} in danger" if falling else "No location in danger"


def _who_searches(end: End) -> str:
    takers = _takers(end)
    return f"{end.view().names[takers[0]] if takers else 'Nobody'} searches the truck"


def _who_is_elected(end: End) -> str:
    chief = _elected(end)
    return f"{'Nobody' if chief is None else end.view().names[chief]} is elected Chief"


def _who_wins(end: End) -> str:
    if not end.result:
        return "The game goes on"
    return f"Won by {listed(end.view().names[seat] for seat in end.result.winners) or 'nobody'}"


def _who_is_eaten(before: Mall, end: End) -> str:
    names = end.view().names
    victims = [f"{names[each.seat]}'s {each.name}" for each in _victims(before, end)]
    if len(victims) > _NAMED:
        return f"{len(victims)} characters are eaten"
    return f"{listed(victims) or 'Nobody'} {'are' if len(victims) > 1 else 'is'} eaten"
