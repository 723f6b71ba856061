"""Deals afresh what a seat doesn't know: the cards, the covered dice and the destinations."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.chances import Weights, evenly
from zombie_nb.engine.play import Steps
from zombie_nb.engine.secrets import Memory, Secret
from zombie_nb.engine.setup import Setup

from ..content.parts import DECK, LOCATIONS
from ..rules.phases.approach import uncover
from ..rules.phases.destinations import barred
from ..state import MallPlay, State
from ..view import View
from .counting import Case, cases


def forget(state: State, setup: Setup, memory: Memory[View]) -> Iterator[Secret[State]]:
    seat, now = memory.seat, memory.now
    yield Secret(partial(_deal, seat, cases(state, memory)))
    state.hands = [hand if n == seat else [] for n, hand in enumerate(state.hands)]
    state.deck.bag, state.deck.under = dict(DECK), []

    if state.dice and not now.dice:
        state.dice = None
        yield Secret(_roll, lambda state: state.mall.stage in ("approach", "arrive"))
    for other in state.destinations:
        if other != seat and not now.mall.players[other].heading:
            state.destinations[other] = 0
            yield Secret(partial(_choose, other), lambda state: state.mall.stage == "arrive")


def has_learnt(view: View, rule: str) -> bool:
    """Ballots are turned over, the Chief announces a move, and a Security Camera shows the dice."""
    if rule == "arrival.roll":
        return bool(view.dice)
    return rule in ("vote.ballot", "vote.revote", "destination.chief")


def _deal(seat: int | None, possible: Weights[Case], play: MallPlay) -> Steps[None]:
    state, deck = play.state, play.state.deck

    def filled(cards: tuple[str, ...]) -> Steps[list[str]]:
        dealt = []
        for card in cards:
            dealt.append(card or (yield from play.draw(deck, "setup.cards", 0, "")))
        return dealt

    case = yield from play.roll(possible, "setup.cards", 0, "")
    deck.bag = case.unseen()
    for other, hand in enumerate(case.hands):
        if other != seat:
            state.hands[other] = sorted((yield from filled(hand)))
    deck.under = yield from filled(case.under)
    for card in case.drawn:
        deck.shuffle_in(card)


def _roll(play: MallPlay) -> Steps[None]:
    yield from uncover(play, 0, secret=True)


def _choose(seat: int, play: MallPlay) -> Steps[None]:
    open = [location for location in LOCATIONS if not barred(play.state.mall, seat, location)]
    choice = yield from play.roll(evenly(open or LOCATIONS), "destination.secret", seat, "")
    play.state.destinations[seat] = choice
