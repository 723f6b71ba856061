"""The chance of a noise, to someone who counts cards, for the board, the buttons and the bots.

The real search is played in two ways, since the deck changes every turn and the verdicts hardly
ever: once on the deck as the humans know it, to see its draw, and then with every card in turn.
"""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from functools import lru_cache

from zombie_nb.engine.chances import Spread
from zombie_nb.engine.play import Steps
from zombie_nb.probability.forecasts import odds_from
from zombie_nb.probability.questions import Question

from ..content.parts import BEARING, CARDS
from ..content.plan import CORNER_STORES, ENTRANCES, STORE_OF
from ..rules import hooks
from ..rules.decks import take_out
from ..rules.phases.opening import unbox
from ..rules.phases.order import step
from ..state import Human, Mall, Pile, Search, State, TinyPlay
from .staging import ANYONE, without_decks

_verdicts: dict[Hashable, frozenset[str]] = {}


def noise_chance(mall: Mall, human: Human, room: int) -> Fraction:
    """For a human who ends their turn in that room, and is still there after any event."""
    return chance_of(noisy(mall, human, room), mall.revealed, mall.supplied)


def symbol_chance(mall: Mall, symbol: str) -> Fraction:
    return chance_of(BEARING[symbol], mall.revealed, mall.supplied)


@lru_cache(maxsize=256)
def chance_of(
    cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]
) -> Fraction:
    """That the next search is one of these cards. It takes a zombie player to deal at random."""
    chances = _next_draw(revealed, supplied)
    return Fraction(sum([chances.get(card, 0) for card in cards]), sum(chances.values()) or 1)


@lru_cache(maxsize=64)
def _next_draw(revealed: tuple[str, ...], supplied: tuple[str, ...]) -> Mapping[str, int]:
    """The weights that a search asks for, once these cards have left a new game's decks."""
    state = unbox("solo", 1)
    for pile, cards in (state.search, revealed), (state.supply, supplied):
        for card in cards:
            take_out(state, pile, card)
    state.mall.stage, state.mall.active.room = "search", ENTRANCES[0]
    weights: dict[str, int] = {}

    def any_card(draw: Spread) -> str:
        weights.update(draw.weighted())
        return next(iter(weights))

    if state.search:
        Question("search", "A search", (), lambda: state, _search).run(state, any_card, {})
    return weights


def noisy(mall: Mall, human: Human, room: int) -> frozenset[str]:
    """The cards with which a search from that room makes a noise."""
    store, effects = STORE_OF[room], hooks.NOISY_CARDS.in_force(mall, human)
    key = mall.plan.symbols[store], mall.turn.noise, effects and (effects, store in CORNER_STORES)
    if key not in _verdicts:
        state = _every_card(mall, human, room)
        searches = odds_from(state, _search, lambda _, prompt: prompt.options[0].id, ANYONE)
        _verdicts[key] = frozenset(search.card for search in searches if search.noise)
    return _verdicts[key]


def _every_card(mall: Mall, human: Human, room: int) -> State:
    """The human is about to search there, and draws, even if a zombie player would deal."""
    state = without_decks(mall)
    state.search = Pile(dict.fromkeys(CARDS, 1), 0)
    state.mall.mode = "competitive" if mall.competitive else "coop"
    state.mall.stage, state.mall.playing = "search", human.number
    state.mall.active.room = room
    return state


def _search(play: TinyPlay) -> Steps[Search | None]:
    yield from step(play)
    return play.state.mall.search
