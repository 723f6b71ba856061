"""Phase A: search the truck."""

from itertools import product

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.actions import Menu, Offer, seats

from ...content.parts import LOT, PLACES, SEARCH_DRAWS, SUBJECTS, card_name
from ...state import MallPlay, State
from .. import buttons, talk
from ..cards import lap_of_cards
from ..details import SPOTS, Found, Given, Kept, Searched
from ..targets import CARD
from ..votes import call_vote, hold_vote

GIFT = Menu[State]()


def truck(play: MallPlay) -> Steps[None]:
    mall, here = play.state.mall, SPOTS[LOT]
    if not play.state.deck:
        play.tell("truck.vote", "The truck is empty, so nobody searches it.", detail=here, beat=0.7)
    elif not mall.inside(LOT):
        text = f"Nobody is in {PLACES[LOT]} to search the truck."
        play.tell("truck.short", text, detail=here, beat=0.7)
    else:
        vote = call_vote(mall, "truck", LOT)
        stakes = f"{SUBJECTS[LOT]} votes on who searches the truck."
        play.tell("truck.vote", stakes, detail=here, beat=0.7)
        yield from lap_of_cards(play, vote, "vote.cards", stakes)
        chosen = yield from hold_vote(play, vote)
        mall.vote = None
        if len(chosen) == 1:
            yield from search(play, chosen[0])
        elif chosen:
            play.tell("truck.vote", "A second tie: nobody searches the truck.", detail=here)
        talk.forget(mall)
    mall.begin("chief")


def search(play: MallPlay, seat: int) -> Steps[None]:
    state, name = play.state, play.names[seat]
    draws = min(SEARCH_DRAWS, len(state.deck))
    others = [other for other in state.mall.lap() if other != seat]
    state.searcher, under = seat, len(state.deck.under)
    play.tell(
        "truck.search",
        f"{name} searches the truck and finds {counted(draws, 'card')}.",
        also=("truck.short",) if draws < SEARCH_DRAWS or not others else (),
        detail=SPOTS[LOT],
    )
    for number in range(1, draws + 1):
        ask = f"What did {name} find? Card {number} of {draws}:"
        card = yield from play.draw(
            state.deck, "truck.search", seat, ask, label=card_name, secret=True
        )
        state.found.append(card)
    deep, text = under - len(state.deck.under), f"You find {listed(map(card_name, state.found))}."
    play.tell("truck.search", text, to=(seat,), detail=Found(tuple(state.found)))

    kept = yield from _keep(play, seat)
    state.found.remove(kept)
    state.hands[seat].append(kept)
    play.tell(
        "truck.search", f"You keep {card_name(kept)}.", to=(seat,), detail=Kept(kept), beat=0.3
    )

    given_to = None
    if state.found and others:
        gift, given_to = (yield from _give(play, seat)).value
        state.found.remove(gift)
        state.hands[given_to].append(gift)
    rest, state.found, state.searcher = state.found, [], None
    state.deck.under += rest
    if given_to is None:
        text = f"{name} keeps a card. There is no gift."
        play.tell("truck.short", text, detail=Searched((seat,), draws, deep))
    else:
        friend = play.names[given_to]
        text = f"{name} keeps a card and gives one to {friend}."
        play.tell("truck.search", text, detail=Searched((seat, given_to), draws, deep))
        text = f"{name}'s gift to {friend} is {card_name(gift)}."
        play.tell("truck.search", text, to=(seat, given_to), detail=Given(gift))
    talk.judge_gift(play, seat, given_to)


def _keep(play: MallPlay, seat: int) -> Steps[str]:
    found = play.state.found
    options = [buttons.keep(card) for card in dict.fromkeys(found)]
    ask = "You search the truck. Which card do you keep?"
    return play.choose(seat, "truck.search", ask, options, always=len(found) > 1, secret=True)


def _give(play: MallPlay, seat: int) -> Steps[Option[tuple[str, int]]]:
    found = play.state.found
    rest = ("", " The last one goes under the deck.", " The rest go under the deck.")
    ask = f"Now give a card to another player.{rest[min(len(found), 3) - 1]}"
    return GIFT.ask(play, seat, "truck.search", ask, always=len(found) > 1, secret=True)


@GIFT.action(
    "give",
    CARD,
    seats,
    among=lambda play, _: product(dict.fromkeys(play.state.found), play.state.mall.clockwise()),
)
def giving(play: MallPlay, seat: int, card: str, other: int) -> Offer:
    found, name = play.state.found, play.names[other]
    if play.state.mall.players[other].out:
        return Refusal("truck.short", "A player who is out gets no gift.")
    if other == seat:
        return Refusal("truck.search", "The gift must go to another player.")
    if card not in found:
        return Refusal("truck.search", "The gift must be one of the cards that you found.")
    return buttons.give(card, other, name, len(set(found)) > 1)
