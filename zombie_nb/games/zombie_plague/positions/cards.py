"""The words for the cards. The deck holds whatever is neither in a hand nor discarded."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import sentence
from zombie_nb.kit.positions.values import Count, Named, Several
from zombie_nb.kit.positions.words import Button, Piece, Setting, Thing, Word, require

from ..content.cards import CARDS, Weapon
from ..state import Human, State

_DISCARDS = "discards"


def words(state: State) -> Iterator[Word | Button]:
    names = Named({id: CARDS[id].name for id in state.deck.bag})
    left = Setting("cards left", Several(names), state.deck.cards(), partial(_leave, state))
    yield left.shorthand()
    for n, human in enumerate(state.humans):
        yield from _hand_words(state, n, human)
    for id in state.deck.bag:
        put, remove = partial(discard, state, id), partial(restore, state, id)
        yield Thing(CARDS[id].name, put, remove, holder=_DISCARDS, id=id)


def hand(human: Human) -> Iterator[Piece]:
    if weapon := human.weapon:
        yield Piece(weapon.name if weapon.empty else weapon.card, human.name)
    yield from (Piece(id, human.name) for id in human.items)


def discards(state: State) -> Iterator[Piece]:
    """The cellar door brings its own card."""
    return (Piece(id, _DISCARDS) for id in state.discards if id != "cellar" or not state.cellar)


def discard(state: State, card: str) -> None:
    state.discard(_draw(state, card))


def restore(state: State, card: str) -> bool:
    """From the discards to the deck."""
    if card not in state.discards:
        return False
    at = state.discards.index(card)
    state.discards = state.discards[:at] + state.discards[at + 1 :]
    state.deck.shuffle_in(card)
    return True


def take_back(state: State, human: Human) -> None:
    for card in human.cards:
        _give_back(state, human, card)


def _draw(state: State, card: str) -> str:
    require(state.deck.bag[card], f"The deck has no {CARDS[card].name} left.")
    state.deck.bag[card] -= 1
    return card


def _leave(state: State, cards: tuple[str, ...]) -> None:
    for card in (Counter(state.deck.bag) - Counter(cards)).elements():
        discard(state, card)
    for card in (Counter(cards) - Counter(state.deck.bag)).elements():
        require(restore(state, card), f"There is no other {CARDS[card].name} to leave in the deck.")


def _deal(state: State, human: Human, card: str, fumbles: int = 0) -> None:
    """A weapon takes the place of the one in hand, which goes back."""
    if CARDS[card].kind == "item":
        human.items += (_draw(state, card),)
        return
    if human.weapon:
        _give_back(state, human, human.weapon.card)
    human.weapon = Weapon(_draw(state, card), fumbles)


def _give_back(state: State, human: Human, card: str) -> bool:
    if card not in human.cards:
        return False
    if card in human.items:
        human.give_up(card)
    else:
        human.weapon = None
    state.deck.shuffle_in(card)
    return True


def _emptied(card: str) -> Weapon:
    return Weapon(card, CARDS[card].spare + 1)


def _hand_words(state: State, n: int, human: Human) -> Iterator[Word | Button]:
    def gun() -> Weapon:
        if human.weapon is None or CARDS[human.weapon.card].fumble != "empties":
            raise ZombieError(f"{human.name} has no gun.")
        return human.weapon

    def fumble(fumbles: int) -> None:
        card, most = _emptied(gun().card)
        require(fumbles <= most, f"The {CARDS[card].name} is empty at fumbles = {most}.")
        human.weapon = Weapon(card, fumbles)

    def empty_or_load() -> None:
        human.weapon = Weapon(gun().card) if gun().empty else _emptied(gun().card)

    name, path, alive = human.name, ("Cards", human.name), human.fate == "alive"
    cards = [CARDS[id] for id in state.deck.bag if CARDS[id].kind != "event"]
    for card in cards:
        put = partial(_deal, state, human, card.id)
        remove = partial(_give_back, state, human, card.id)
        thing = Thing(card.name, put, remove, holder=name, id=card.id)
        if alive:
            thing.put_button(f"deal:{n}:{card.id}", *path, f"{sentence(card.kind)}s", card.name)
        yield thing
    for empty in (_emptied(card.id) for card in cards if card.fumble == "empties"):
        put = partial(_deal, state, human, *empty)
        yield Thing(empty.name, put, partial(_give_back, state, human, empty.card), holder=name)
    yield Setting("fumbles", Count(), human.weapon.fumbles if human.weapon else 0, fumble, name)
    if alive:
        yield Button(f"empty:{n}", (*path, "Empty or load the gun"), empty_or_load)
        clear = partial(take_back, state, human)
        yield Button(f"no-cards:{n}", (*path, "Take them all back"), clear)
