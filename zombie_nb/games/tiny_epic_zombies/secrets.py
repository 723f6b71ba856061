"""Deals afresh what the humans don't know: the zombie player's hand, and the face-down cards."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.play import Steps
from zombie_nb.engine.secrets import Memory, Secret
from zombie_nb.engine.setup import Setup

from .rules.decks import draw_from, put_back
from .state import State, TinyPlay
from .view import View


def forget(state: State, setup: Setup, memory: Memory[View]) -> Iterator[Secret[State]]:
    for number, card in state.dealt.items():
        put_back(state, state.search, card)
        state.dealt[number] = ""
        yield Secret(partial(_face_down, number), partial(_searches, number))
    for card in state.hand:
        put_back(state, state.search, card)
    held, state.hand = len(state.hand), []
    # A last card is dealt without asking.
    yield Secret(partial(_hand, held), lambda state: state.mall.stage == "deal" and held == 1)


def _searches(number: int, state: State) -> bool:
    return state.mall.stage == "search" and state.mall.playing == number


def _draw(play: TinyPlay) -> Steps[str]:
    return draw_from(play, play.state.search, "zombie.deal", 0, "")


def _face_down(number: int, play: TinyPlay) -> Steps[None]:
    play.state.dealt[number] = yield from _draw(play)


def _hand(cards: int, play: TinyPlay) -> Steps[None]:
    for _ in range(cards):
        play.state.hand.append((yield from _draw(play)))
    play.state.hand.sort()
