"""The search that ends a human's turn, and whether it makes a noise."""

from fractions import Fraction

from zombie_nb.engine.play import Steps

from ...content.parts import CARDS, SYMBOLS, card_and_symbol
from ...content.plan import ENTRANCES, STORE_OF
from ...state import Human, Mall, Search, TinyPlay, who
from .. import hooks
from ..decks import chance_of, draw_from
from ..details import Here
from .asking import own_store

_BEARING = {
    symbol: frozenset(id for id, card in CARDS.items() if card.symbol == symbol)
    for symbol in (*SYMBOLS, "")
}


def noisy_cards(mall: Mall, human: Human, room: int) -> frozenset[str]:
    """The cards that would make a noise if the human ended their turn there."""
    if mall.turn.noise is not None:
        return frozenset(CARDS if mall.turn.noise else ())
    return hooks.NOISY_CARDS.value(mall, human, _BEARING[mall.plan.symbols[STORE_OF[room]]], room)


def _causes(mall: Mall, human: Human) -> tuple[str, ...]:
    """The rules that changed which cards are noisy."""
    cards = _BEARING[mall.plan.symbols[human.store]]
    settled = mall.turn.noise is not None
    return () if settled else hooks.NOISY_CARDS.apply(mall, human, cards, human.room)[1]


def noise_chance(mall: Mall, human: Human, room: int) -> Fraction:
    """From the cards seen so far, for a human who is still there after any event.

    It takes a zombie player to have dealt at random.
    """
    return Fraction(*chance_of(noisy_cards(mall, human, room), mall.revealed, mall.supplied))


def symbol_chance(mall: Mall, symbol: str) -> Fraction:
    return Fraction(*chance_of(_BEARING[symbol], mall.revealed, mall.supplied))


def turn_up(play: TinyPlay, human: Human) -> Steps[Search]:
    state, mall = play.state, play.state.mall
    ask = "You search from the Courtyard. At which store will your card lie?"
    store = yield from own_store(play, human, "search.reveal", ask)
    if mall.zombie_seat is None:
        ask = f"Which search card does {who(play, human)} turn up?"
        card = yield from draw_from(play, state.search, "search.reveal", human.seat, ask)
    else:
        card = state.dealt.pop(human.number)
    return search_by(mall, human, card, store)


def search_by(mall: Mall, human: Human, card: str, store: int) -> Search:
    return Search(card, store, card in noisy_cards(mall, human, human.room))


def search(play: TinyPlay) -> Steps[None]:
    mall, human = play.state.mall, play.state.mall.active
    card, store, _ = mall.search = yield from turn_up(play, human)
    power, name = CARDS[card].power, who(play, human)
    mall.revealed += (card,)
    if power.kind == "event":
        mall.discarded += (card,)
    else:
        mall.waiting[store] += (card,)
    text = f"{name} searches {mall.plan.store_name(store)} and finds: {card_and_symbol(card)}."
    play.tell("search.reveal", text, beat=1.3)
    if power.kind == "event":
        mall.stage = "event"
    else:
        _check_noise(play, card, store)


def event(play: TinyPlay) -> Steps[None]:
    mall = play.state.mall
    assert mall.search
    card, store, _ = mall.search
    yield from hooks.EFFECT.perform(CARDS[card].power.rule, play, mall.active, ENTRANCES[store])
    _check_noise(play, card, store)


def _check_noise(play: TinyPlay, card: str, store: int) -> None:
    """By where the human is now: an event may have had them eaten, or sent them running."""
    mall, human = play.state.mall, play.state.mall.active
    mall.search, name = search_by(mall, human, card, store), who(play, human)
    if mall.search.noise:
        detail = Here(human.room, "NOISE", False)
        text = f"{name} makes a noise{', whatever the card' * bool(mall.turn.noise)}!"
        play.tell("noise.check", text, also=_causes(mall, human), detail=detail, beat=1.3)
    elif CARDS[card].symbol == mall.plan.symbols[human.store]:
        text = f"The symbols match, but {name} keeps quiet."
        play.tell("noise.check", text, also=_causes(mall, human))
    mall.stage = "noise" if mall.search.noise else "spawn"
