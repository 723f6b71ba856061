"""Counting cards: where a seat can tell that cards are, from all that it has seen.

A card that it gave away stays in that hand until one like it is played. One that it put under the
deck stays there until someone searches that deep, and may then be kept, given or put back. So there
can be several cases, and each card that comes to light reweighs them. Others are taken to pick
among their cards at random.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import permutations
from math import lcm
from typing import NamedTuple, TypeAlias

from zombie_nb.engine.chances import Weights
from zombie_nb.engine.events import Event
from zombie_nb.engine.secrets import Memory

from ..content.parts import DECK
from ..rules.details import Found, Given, Kept, Played, Searched
from ..state import State
from ..view import View

#: Cards, with "" for each that the seat has never seen.
Cards: TypeAlias = tuple[str, ...]


class Case(NamedTuple):
    hands: tuple[Cards, ...]
    under: Cards
    spent: Cards
    #: Taken from the deck, in a search that is not over.
    drawn: Cards = ()

    def unseen(self) -> dict[str, int]:
        """How many of each card are among the blanks and the shuffled part of the deck."""
        left = dict(DECK)
        for pile in *self.hands, self.under, self.spent, self.drawn:
            for card in filter(None, pile):
                left[card] -= 1
        return left

    def chance(self, known: str, card: str) -> Fraction | int:
        """That a place which holds `known`, or a blank, turns out to have this card."""
        if known:
            return int(known == card)
        left = self.unseen()
        return Fraction(left[card], sum(left.values()))

    def holding(self, seat: int, cards: Iterable[str]) -> "Case":
        hands = *self.hands[:seat], tuple(sorted(cards)), *self.hands[seat + 1 :]
        return self._replace(hands=hands)


class _Search(NamedTuple):
    """A whole search, with as much of it as the seat saw."""

    seen: Searched
    found: Cards = ()
    kept: str = ""
    given: str = ""


#: How a case goes on, each way with its likelihood.
_Ways: TypeAlias = Iterator[tuple[Case, Fraction | int]]


def cases(state: State, memory: Memory[View]) -> Weights[Case]:
    """As this step began. Of the position, only what is public and the seat's own hand are read."""
    deeds = _deeds(memory.before)
    steps: list[Callable[[Case], _Ways]] = []
    for deed in deeds:
        steps += [partial(_play, deed)] if isinstance(deed, Played) else _search(deed)

    # The seat's own cards, and those played in this step, are shown and then taken back.
    seat, details = memory.seat, [event.detail for event in memory.since]
    shown = [each for each in details if isinstance(each, Played) and each.seat != seat]
    shown += [] if seat is None else [Played(seat, card) for card in state.hands[seat]]
    steps += [partial(_play, each) for each in shown]
    steps += [partial(_take_back, each) for each in shown]

    if found := next((d.cards for d in details if isinstance(d, Found)), memory.now.found):
        deep = max(0, len(found) - len(state.deck) + len(state.deck.under))
        steps += [partial(_draw, len(found), deep), *_looks(found), partial(_undraw, deep)]

    weights = {_first(state, deeds): Fraction(1)}
    for update in steps:
        after: dict[Case, Fraction] = defaultdict(Fraction)
        for case, weight in weights.items():
            for next_case, likelihood in update(case):
                if likelihood:
                    after[next_case] += weight * likelihood
        weights = after if len(after) > 1 else dict.fromkeys(after, Fraction(1))
    scale = lcm(*(weight.denominator for weight in weights.values()))
    return Weights(tuple(weights), [int(weight * scale) for weight in weights.values()])


def _deeds(events: Iterable[Event]) -> list[Played | _Search]:
    deeds: list[Played | _Search] = []
    found: Cards = ()
    kept = ""
    for event in events:
        kind, detail = type(event.detail), event.detail
        if kind is Played:
            deeds.append(detail)
        elif kind is Found:
            found = detail.cards
        elif kind is Kept:
            kept = detail.card
        elif kind is Searched:
            deeds.append(_Search(detail, found, kept))
            found, kept = (), ""
        elif kind is Given and isinstance(search := deeds[-1], _Search):
            deeds[-1] = search._replace(given=detail.card)
    return deeds


def _first(state: State, deeds: Iterable[Played | _Search]) -> Case:
    """Before these deeds, when every card was a blank. The counts are worked back from now."""
    held, under, spent = [*map(len, state.hands)], len(state.deck.under), [*state.mall.spent]
    for deed in deeds:
        if isinstance(deed, Played):
            held[deed.seat] += 1
            spent.remove(deed.card)
            continue
        for seat in deed.seen.takers:
            held[seat] -= 1
        under += deed.seen.deep - (deed.seen.cards - len(deed.seen.takers))
    return Case(tuple(("",) * count for count in held), ("",) * under, tuple(sorted(spent)))


def _play(played: Played, case: Case) -> _Ways:
    hand, spent = case.hands[played.seat], tuple(sorted((*case.spent, played.card)))
    for known in dict.fromkeys(hand):
        after = case.holding(played.seat, _without(hand, known))._replace(spent=spent)
        yield after, hand.count(known) * case.chance(known, played.card)


def _take_back(played: Played, case: Case) -> _Ways:
    case = case.holding(played.seat, (*case.hands[played.seat], played.card))
    yield case._replace(spent=_without(case.spent, played.card)), 1


def _search(search: _Search) -> list[Callable[[Case], _Ways]]:
    draw = partial(_draw, search.seen.cards, search.seen.deep)
    return [draw, *_looks(search.found), partial(_share, search)]


def _draw(cards: int, deep: int, case: Case) -> _Ways:
    drawn = ("",) * (cards - deep) + case.under[:deep]
    yield case._replace(drawn=drawn, under=case.under[deep:]), 1


def _undraw(deep: int, case: Case) -> _Ways:
    top = len(case.drawn) - deep
    yield case._replace(drawn=case.drawn[:top], under=case.drawn[top:] + case.under), 1


def _looks(found: Cards) -> list[Callable[[Case], _Ways]]:
    return [partial(_look, place, card) for place, card in enumerate(found)]


def _look(place: int, card: str, case: Case) -> _Ways:
    drawn = *case.drawn[:place], card, *case.drawn[place + 1 :]
    yield case._replace(drawn=drawn), case.chance(case.drawn[place], card)


def _share(search: _Search, case: Case) -> _Ways:
    """The searcher keeps a card and gives one, and the rest go under the deck."""
    takers, drawn = search.seen.takers, case.drawn
    if search.found:
        picks = [(search.kept, search.given)[: len(takers)]]
    else:
        picks = list(permutations(drawn, len(takers)))
    for pick in dict.fromkeys(picks):
        after, rest, likelihood = case, drawn, Fraction(picks.count(pick))
        for seat, card in zip(takers, pick, strict=True):
            rest = _without(rest, card)
            if seat != takers[0] and search.given:
                card, likelihood = search.given, likelihood * case.chance(card, search.given)
            after = after.holding(seat, (*after.hands[seat], card))
        yield after._replace(drawn=(), under=case.under + rest), likelihood


def _without(cards: Cards, card: str) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
