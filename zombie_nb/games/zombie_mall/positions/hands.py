"""Moves cards between the decks and the table, and keeps each hand legal."""

from collections.abc import Iterator, Sequence

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import spelled
from zombie_nb.kit.positions.words import require, take

from ..content.cards import CARDS, LOOT, title_of
from ..content.numbers import ADRENALINE, HAND
from ..content.parts import Role
from ..rules.hands import Cards, clash, first_clash, without
from ..rules.phases.casting import roles
from ..state import Mall, Player, Plot, Stage, State
from . import radio

#: In these, nobody has a character card yet.
UNDEALT = ("cast", "roles")


def take_out(state: State, card: str) -> str:
    mall = state.mall
    if card != radio.CARD:
        return take(_deck(state, card), card, title_of(card), CARDS[card].copies)
    if not mall.called:
        radio.call(mall)
    require(card in mall.discards, f"There is only one {title_of(card)}.")
    mall.discards = radio.others(mall.discards)
    return card


def put_back(state: State, *cards: str) -> None:
    for card in cards:
        if card == radio.CARD:
            state.mall.discards = (card, *state.mall.discards)
        else:
            _deck(state, card).shuffle_in(card)


def _deck(state: State, card: str) -> Deck:
    return state.loot if card in LOOT else state.characters


def fresh(player: Player) -> tuple[int, int]:
    """The bandages and adrenaline with which a player starts."""
    starter = Player(player.cards)
    starter.gain(bandages=starter.allotment, adrenaline=ADRENALINE + starter.perks.adrenaline)
    return starter.bandages, starter.adrenaline


def _hold(player: Player, cards: Cards) -> None:
    """A supply that is as it started follows the new hand."""
    bandages, adrenaline = fresh(player)
    player.cards, player.used = cards, tuple(card for card in player.used if card in cards)
    if player.bandages == bandages and not player.knocked_out:
        player.bandages = fresh(player)[0]
    if player.adrenaline == adrenaline:
        player.adrenaline = fresh(player)[1]
    player.gain()
    if not player.perks.expecting:
        player.baby = ""


def deal(state: State, seat: int, card: str) -> None:
    """A character card. One that the seat's role offers takes the place of its alternative."""
    mall, player = state.mall, state.mall.players[seat]
    require(mall.stage not in UNDEALT, "Nobody has a character card until the roles are dealt.")
    chosen = picks(mall)
    offered = [
        card if holder == seat and card in role.either and clash(pick, card) else pick
        for (holder, role), pick in zip(choices(mall), chosen, strict=True)
    ]
    if tuple(offered) != chosen:
        recast(state, mall.plots, mall.stage, offered)
    if card not in given(mall, seat):
        _hold(player, _with(state, player.cards, card))


def _with(state: State, hand: Cards, card: str) -> Cards:
    require(len(hand) < HAND, f"A hand has only {spelled(HAND)} cards. Take one back first.")
    if refusal := first_clash(hand, [card]):
        raise ZombieError(refusal.text)
    return (*hand, take_out(state, card))


def take_back(state: State, seat: int, card: str) -> None:
    player, fixed = state.mall.players[seat], card in given(state.mall, seat)
    require(not fixed, f"The scenario gives this player {title_of(card)} to keep.")
    _hold(player, without(player.cards, (card,)))
    put_back(state, card)


def choices(mall: Mall) -> list[tuple[int, Role]]:
    """The dealt roles that bring one card or another, with their seats."""
    return [(seat, role) for seat, role in _dealt(mall) if role.either]


def picks(mall: Mall) -> Cards:
    """The card that each of those has brought."""
    return tuple(_brought(role, mall.players[seat].cards)[0] for seat, role in choices(mall))


def given(mall: Mall, seat: int) -> set[str]:
    """The cards that a seat's roles have brought."""
    hand = mall.players[seat].cards
    return {card for own, role in _dealt(mall) if own == seat for card in _brought(role, hand)}


def _dealt(mall: Mall) -> Iterator[tuple[int, Role]]:
    return ((seat, role) for _, seat, role in roles(mall) if mall.stage not in UNDEALT)


def _brought(role: Role, hand: Cards) -> Cards:
    return role.cards or tuple(card for card in hand if card in role.either)[:1]


def recast(state: State, plots: tuple[Plot, ...], stage: Stage, picked: Sequence[str] = ()) -> None:
    """Deal the roles' cards afresh, for these roles and this stage. Other cards stay in hand."""
    mall, wishes = state.mall, iter(picked)
    own = [without(p.cards, (*given(mall, seat),)) for seat, p in enumerate(mall.players)]
    put_back(state, *(card for player in mall.players for card in player.cards))
    mall.plots, mall.stage = plots, stage
    hands: list[Cards] = [() for _ in mall.players]
    for seat, role in _dealt(mall):
        wish = next(wishes, "") if role.either else ""
        usual = max(role.faces, key=lambda card: bool(state.characters.bag[card]))
        for card in _brought(role, hands[seat]) or (wish or usual,):
            if card not in hands[seat]:
                hands[seat] += (take_out(state, card),)
    for player, hand, kept in zip(mall.players, hands, own, strict=True):
        for card in () if stage in UNDEALT else kept:
            hand = hand if card in hand else _with(state, hand, card)
        _hold(player, hand)


def count_the_draw(mall: Mall) -> None:
    if mall.draw:
        mall.draw = mall.draw._replace(size=len(mall.player.cards + mall.draw.cards))
