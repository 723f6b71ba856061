"""Questions about fights and the draft, answered by the rules that play them."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from math import comb
from typing import Any

from zombie_nb.engine.chances import Weights
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Steps
from zombie_nb.engine.streams import Stream
from zombie_nb.probability.questions import Placing, Question, Signal, playing

from ..content.cards import CHARACTERS
from ..content.numbers import ADRENALINE, BANDAGES, DRAW, HAND
from ..rules import pvp
from ..rules.details import Clash, Rolled, total
from ..rules.hands import best_sets, complete, first_clash
from ..rules.phases.order import step
from ..state import MallPlay, State
from .practice import SETUP, Favoured, position, taking, without_decks

_DECK = tuple(id for id, card in CHARACTERS.items() for _ in range(card.copies))
_ATTACK = Whole("attack", "Attacker's bonus", 0, -20, 20)
_DEFENCE = Whole("defence", "Defender's bonus", 0, -20, 20)
_BANDAGES = Whole("bandages", "Bandages", BANDAGES, 0, 100)
_BLUE = 1
TO_THE_LAST_BANDAGE = "fight", "bandage", "bitten"


def _step(bonuses: tuple[int, ...], play: MallPlay) -> Steps[None]:
    return step(Favoured(play, *bonuses))


def _two_players(adrenaline: int = 1, bandages: int = BANDAGES, **_: Any) -> State:
    state = position("phase = Move; {here}: Red; {next_door}: Blue")
    # These may be more than a player can hold, which a position's text would refuse.
    state.mall.player.adrenaline, state.mall.players[_BLUE].bandages = adrenaline, bandages
    return state


def _bonuses(state: State) -> dict[str, Any]:
    if state.mall.active == _BLUE or len(state.mall.players) <= _BLUE:
        raise ZombieError("The second player defends, so it must be another player's turn.")
    if refusal := pvp.why_not(state.mall, True, _BLUE):
        raise ZombieError(refusal.text)
    attack, defence = map(total, pvp.clash_of(state.mall, state.mall.active, _BLUE).bonuses)
    return {"attack": attack, "defence": defence}


def _duellists(state: State) -> dict[str, Any]:
    bonuses, mall = _bonuses(state), state.mall
    left = {"adrenaline": mall.player.adrenaline, "bandages": mall.players[_BLUE].bandages}
    return bonuses | left


def _placing(
    settles: Callable[[State], dict[str, Any]], own: Callable[..., Steps[Hashable]]
) -> Placing[State]:
    """On a position the cards give the bonuses, so the step must add none."""
    return Placing(
        settles, lambda state, **_: without_decks(state.mall), lambda play, **_: own(play)
    )


def _who_wins(state: State, event: Event | None) -> str | None:
    return event.detail.winner if event and isinstance(event.detail, Clash) else None


def _pvp(play: MallPlay, attack: int = 0, defence: int = 0) -> Steps[Hashable]:
    return playing(partial(_step, (attack, defence)), _who_wins)(play)


def _duel(play: MallPlay, attack: int = 0, defence: int = 0, **_: Any) -> Steps[bool | Signal]:
    # A turn has one attack, and the spawns and steps between two are far too many to list. So this
    # plays only the attacks, for as long as the rules allow one.
    mall = play.state.mall
    if pvp.why_not(mall, True, _BLUE):
        return bool(mall.players[_BLUE].knocked_out)
    yield from pvp.attack(Favoured(play, attack, defence), _BLUE)
    mall.turn.attacked = False
    return Signal.AGAIN


def _one_zombie(bandages: int, **_: Any) -> State:
    state = position("phase = Combat; {here}: Red; {next_door}: zombie")
    state.mall.player.bandages = bandages
    return state


def beats_the_zombie(state: State, event: Event | None) -> bool | None:
    if event and isinstance(event.detail, Rolled) and event.detail.success:
        return True
    return False if event and event.rule == "base.bitten" else None


def _fight(play: MallPlay, bonus: int, **_: Any) -> Steps[Hashable]:
    return playing(partial(_step, (bonus,)), beats_the_zombie)(play)


@cache
def _draws_with_no_hand(size: int) -> int:
    """How many draws from the whole deck hold no three cards that go together."""
    copies = {id: card.copies for id, card in CHARACTERS.items()}
    fits = {one: {other for other in copies if not first_clash((one,), [other])} for one in copies}

    def ways(held: tuple[str, ...], harmless: set[str], left: int) -> int:
        """`harmless` are the titles still to try that make no hand with two of those held."""
        if left == 1:
            return sum(map(copies.__getitem__, harmless))
        count = 0
        while harmless:
            title = harmless.pop()
            rest = harmless.difference(*[fits[title] & fits[c] for c in held if c in fits[title]])
            count += comb(copies[title], left)
            for taken in range(1, min(copies[title] + 1, left)):
                count += comb(copies[title], taken) * ways((*held, title), {*rest}, left - taken)
        return count

    return ways((), set(copies), size)


class _Deal(Weights[bool]):
    """Whether a draw holds a legal hand. Its 14 million cases are counted, being too many to play
    through, but a sample deals real cards and puts them to the draft's own test."""

    def __init__(self, cards: int) -> None:
        self.cards, hopeless = cards, _draws_with_no_hand(cards)
        super().__init__((True, False), (comb(len(_DECK), cards) - hopeless, hopeless))

    def pick(self, stream: Stream) -> bool:
        deck = list(_DECK)
        drawn = tuple(deck.pop(stream.below(len(deck))) for _ in range(self.cards))
        return complete((), best_sets((), drawn)[0])


def _legal_hand(play: MallPlay, cards: int) -> Steps[bool]:
    return play.roll(_Deal(cards), "draft.keep", 0, "Does the draw hold a legal hand?")


PVP = Question(
    "pvp",
    "One roll between players",
    (_ATTACK, _DEFENCE),
    _two_players,
    _pvp,
    assumes="that the attack is made, and the defender stands",
    policy=taking("attack"),
    setup=SETUP,
    placing=_placing(_bonuses, _pvp),
)
DUEL = Question(
    "duel",
    "The defender is knocked out before the attacker runs out of adrenaline",
    (_ATTACK, _DEFENCE, Whole("adrenaline", "Adrenaline", ADRENALINE, 0, 100), _BANDAGES),
    _two_players,
    _duel,
    assumes="that the attacker keeps attacking, and the defender never strikes back",
    setup=SETUP,
    placing=_placing(_duellists, _duel),
)
FIGHT = Question(
    "fight",
    "The zombie dies",
    (Whole("bonus", "Bonus", 0, -20, 20), _BANDAGES),
    _one_zombie,
    _fight,
    assumes="that the player spends every bandage, and never runs",
    policy=taking(*TO_THE_LAST_BANDAGE),
    setup=SETUP,
    placing=Placing(lambda state: {"bandages": state.mall.player.bandages}),
)
LEGAL_HAND = Question(
    "legal-hand",
    "A draw of character cards holds a legal hand",
    (Whole("cards", "Cards drawn", DRAW, HAND, DRAW),),
    lambda **_: position("phase = Draft"),
    _legal_hand,
)
