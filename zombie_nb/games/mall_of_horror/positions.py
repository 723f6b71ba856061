"""The words in which a position of Mall of Horror is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import (
    Button,
    Choice,
    Field,
    Marker,
    Place,
    Thing,
    Word,
    require,
    take,
)

from .content.parts import CACHOU, CARDS, LOCATIONS, PLACES
from .rules.phases.opening import unbox
from .state import EATEN, Character, Mall, Stage, State
from .view import PHASES

#: Those that the editor offers.
_PHASES: dict[Stage, str] = {
    "truck": "Truck",
    "chief": "Chief",
    "approach": "Approach",
    "crowd": "Attack, crowds first",
    "attack": "Attack, zombies as they are",
}


def _empty(setup: Setup) -> State:
    """Whoever is not put down has been eaten."""
    state = unbox(setup.players)
    for each in state.mall.characters:
        each.at = EATEN
    state.mall.round, state.mall.stage = 1, "truck"
    state.mall.closed = [CACHOU] if setup.players <= 4 else []
    return state


def _places(state: State) -> Iterator[Place]:
    for number, location in LOCATIONS.items():
        yield Place(str(number), str(location), number, f"{number} {location.name}")


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    mall = state.mall
    zombie = Thing("zombie", partial(_add_zombies, mall, 1), partial(_add_zombies, mall, -1))
    zombie.put_button("zombie", "Add a zombie")
    yield zombie.remove_button("no-zombie", "Remove a zombie")
    yield Marker("shutter", mall, "closed").toggle_button("close", "Close or open")
    for each in mall.characters:
        yield from _character(each, setup.names[each.seat])
    for seat, name in enumerate(setup.names):
        yield from _cards(state, seat, name)
        yield Choice("heading", PLACES, partial(setattr, mall.players[seat], "heading"), name)
    chief = Choice("chief", dict(enumerate(setup.names)), partial(_elect, mall))
    yield chief.choice_buttons("chief", "Elect a Chief")
    phase = Choice("phase", {stage: stage for stage in PHASES}, partial(_begin, mall))
    yield phase.choice_buttons("phase", "Phase", only=_PHASES)
    yield Field("elected", mall)
    yield Field("round", mall)


def _add_zombies(mall: Mall, more: int, location: int) -> bool:
    mall.zombies[location] += more
    return mall.zombies[location] >= 0


def _character(character: Character, player: str) -> Iterator[Word]:
    def put(location: int) -> None:
        character.at = location

    def remove() -> bool:
        was, character.at = character.at, EATEN
        return was != EATEN

    id, name = f"{character.seat}:{character.kind}", character.name
    thing = Thing(f"{player} {name}", put, remove, unique=True)
    thing.put_button(f"put:{id}", "Place a character", player, name)
    if character.at != EATEN:
        thing.remove_button(f"remove:{id}", "Remove one", player, name)
    yield thing
    yield Field("hidden", character, thing.name)


def _cards(state: State, seat: int, player: str) -> Iterator[Thing | Button]:
    hand = state.hands[seat]

    def deal(id: str) -> None:
        hand.append(take(state.deck, id, CARDS[id].name, CARDS[id].copies))

    def take_back(id: str) -> bool:
        if held := id in hand:
            hand.remove(id)
            state.deck.shuffle_in(id)
        return held

    def take_all_back() -> None:
        while hand:
            take_back(hand[0])

    for id, card in CARDS.items():
        thing = Thing(card.name, partial(deal, id), partial(take_back, id), holder=player, id=id)
        yield thing.put_button(f"deal:{seat}:{id}", "Cards", player, card.name)
    yield Button(f"no-cards:{seat}", ("Cards", player, "Take them all back"), take_all_back)


def _elect(mall: Mall, seat: int) -> None:
    mall.chief, mall.elected = seat, True


def _begin(mall: Mall, stage: Stage) -> None:
    mall.begin(stage, turn=int(stage == "attack"))


def _settle(state: State) -> None:
    mall = state.mall
    for seat, player in enumerate(mall.players):
        player.out = bool(mall.alive()) and not mall.alive(seat)
    # The badge is voted on afresh in every round.
    mall.elected &= mall.stage not in ("truck", "chief")


def _require_playable(state: State) -> None:
    mall = state.mall
    require(mall.alive(), "Someone must be left alive, or the game would be over.")
    require(mall.alive(mall.chief), "The Chief must have a character. Elect another Chief first.")
    if PHASES[mall.stage] == "Move":
        headings = [mall.players[seat].heading for seat in mall.lap()]
        require(all(headings), "Everyone must have a destination. Set each player's heading.")


VOCABULARY = Vocabulary(_empty, _places, _words, _settle, _require_playable)
