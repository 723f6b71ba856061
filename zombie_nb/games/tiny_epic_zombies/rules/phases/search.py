"""The search that ends a human's turn, and whether it makes a noise."""

from zombie_nb.engine.play import Steps, narration

from ...content.parts import BEARING, CARDS, card_and_symbol
from ...content.plan import ENTRANCES, STORE_OF
from ...state import Human, Mall, Search, TinyPlay, who
from .. import hooks
from ..decks import draw_from
from ..details import Here
from .asking import own_store


def noisy_cards(mall: Mall, human: Human, room: int) -> tuple[frozenset[str], tuple[str, ...]]:
    """The cards that would make a noise in that room, and the rules that changed which."""
    if mall.turn.noise is not None:
        return frozenset(CARDS if mall.turn.noise else ()), ()
    return hooks.NOISY_CARDS.apply(mall, human, BEARING[mall.plan.symbols[STORE_OF[room]]], room)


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
    return Search(card, store, card in noisy_cards(mall, human, human.room)[0])


def search(play: TinyPlay) -> Steps[None]:
    mall, human = play.state.mall, play.state.mall.active
    card, store, _ = mall.search = yield from turn_up(play, human)
    power = CARDS[card].power
    mall.revealed += (card,)
    if power.kind == "event":
        mall.discarded += (card,)
    else:
        mall.waiting[store] += (card,)
    _tell_find(play, human, card, store)
    if power.kind == "event":
        mall.stage = "event"
    else:
        _check_noise(play, card, store)


@narration
def _tell_find(play: TinyPlay, human: Human, card: str, store: int) -> None:
    place = play.state.mall.plan.store_name(store)
    text = f"{who(play, human)} searches {place} and finds: {card_and_symbol(card)}."
    play.tell("search.reveal", text, beat=1.3)


def event(play: TinyPlay) -> Steps[None]:
    mall = play.state.mall
    assert mall.search
    card, store, _ = mall.search
    yield from hooks.EFFECT.perform(CARDS[card].power.rule, play, mall.active, ENTRANCES[store])
    _check_noise(play, card, store)


def _check_noise(play: TinyPlay, card: str, store: int) -> None:
    """By where the human is now: an event may have had them eaten, or sent them running."""
    mall, human = play.state.mall, play.state.mall.active
    mall.search = search_by(mall, human, card, store)
    _tell_noise(play, human, mall.search)
    mall.stage = "noise" if mall.search.noise else "spawn"


@narration
def _tell_noise(play: TinyPlay, human: Human, search: Search) -> None:
    mall, name = play.state.mall, who(play, human)
    causes = noisy_cards(mall, human, human.room)[1]
    if search.noise:
        detail = Here(human.room, "NOISE", False)
        text = f"{name} makes a noise{', whatever the card' if mall.turn.noise else ''}!"
        play.tell("noise.check", text, also=causes, detail=detail, beat=1.3)
    elif CARDS[search.card].symbol == mall.plan.symbols[human.store]:
        play.tell("noise.check", f"The symbols match, but {name} keeps quiet.", also=causes)
