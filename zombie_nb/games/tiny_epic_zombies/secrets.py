"""Deals afresh what the humans don't know: the zombie player's hand, and the face-down cards."""

from collections.abc import Callable, Iterator
from functools import partial

from zombie_nb.engine.play import Steps
from zombie_nb.engine.secrets import Memory, Secret
from zombie_nb.engine.setup import Setup

from .rules.decks import draw_from, put_back
from .state import State, TinyPlay
from .view import View

_Draw = Callable[[TinyPlay], Steps[str]]


def forget(state: State, setup: Setup, memory: Memory[View]) -> Iterator[Secret[State]]:
    draw = partial(_draw, memory.now.mall.supplied[len(state.mall.supplied) :])
    for number, card in state.dealt.items():
        put_back(state, state.search, card)
        state.dealt[number] = ""
        yield Secret(partial(_face_down, draw, number), partial(_searches, number))
    for card in state.hand:
        put_back(state, state.search, card)
    held, state.hand = len(state.hand), []
    # A last card is dealt without asking.
    yield Secret(partial(_hand, draw, held), lambda state: state.mall.stage == "deal" and held == 1)


def _searches(number: int, state: State) -> bool:
    return state.mall.stage == "search" and state.mall.playing == number


def _draw(supplied: tuple[str, ...], play: TinyPlay) -> Steps[str]:
    """Any card but the items that have come from the supply deck in this step."""
    state = play.state
    for item in supplied:
        state.items[item] -= 1
    card = yield from draw_from(play, state.search, "zombie.deal", 0, "")
    for item in supplied:
        state.items[item] += 1
    return card


def _face_down(draw: _Draw, number: int, play: TinyPlay) -> Steps[None]:
    play.state.dealt[number] = yield from draw(play)


def _hand(draw: _Draw, cards: int, play: TinyPlay) -> Steps[None]:
    for _ in range(cards):
        play.state.hand.append((yield from draw(play)))
    play.state.hand.sort()
