"""Questions about the melee die and the search deck, answered by the rules that use them."""

from dataclasses import dataclass
from typing import Any

from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.probability.questions import Question, Signal

from ..content.parts import CARDS, FULL_AMMO, SEARCHES, SYMBOLS
from ..content.plan import ENTRANCES
from ..rules.phases.fighting import strike
from ..rules.phases.harm import fatal
from ..rules.phases.opening import unbox
from ..rules.phases.search import turn_up
from ..state import Pile, State
from .noise import symbol_chance

#: One card of each symbol stands for all that bear it.
_CARD = {card.symbol: id for id, card in CARDS.items()}
#: The most cards of each symbol for which a whole deck can be worked out exactly.
_MOST_EACH = 8
_EACH = min(round(SEARCHES / len(SYMBOLS)), _MOST_EACH)


@dataclass(slots=True)
class Trial:
    """A game's position, with a count of what has happened in it."""

    game: State
    count: int = 0


def _fighter(wounds: int, ammo: int, **_: Any) -> Trial:
    game = unbox("solo", 1)
    human = game.mall.active
    human.room, human.wounds, human.ammo = ENTRANCES[0], wounds, ammo
    return Trial(game)


def _melee(play: Play[Trial], kills: int, **_: Any) -> Steps[bool | Signal]:
    trial, human = play.state, play.state.game.mall.active
    if fatal(human) or trial.count == kills:
        return fatal(human)
    trial.game.mall.zombies.add(human.room)
    yield from strike(Play(trial.game, play.setup), human)
    trial.count += 1
    return Signal.AGAIN


def _searcher(counts: list[int]) -> Trial:
    """A deck with so many of each symbol, and a human in a store that bears the first."""
    game = unbox("solo", 1)
    game.search, game.items = (
        Pile(dict(zip(map(_CARD.__getitem__, SYMBOLS), counts, strict=True)), 0),
        {},
    )
    game.mall.active.room = ENTRANCES[game.mall.plan.stores_with(SYMBOLS[0])[0]]
    return Trial(game)


def _usual_deck() -> tuple[int, int]:
    """The cards with and without the first symbol, in a deck as noisy as a game's first search.

    The search deck holds only some of the items, so it may have 4.25 such cards on average. This
    is then the nearest deck that has the same share in whole cards.
    """
    share = symbol_chance(unbox("solo", 1).mall, SYMBOLS[0])
    size = share.denominator * max(round(SEARCHES / share.denominator), 1)
    return int(share * size), int((1 - share) * size)


def _noise(play: Play[Trial], **_: Any) -> Steps[bool]:
    game = play.state.game
    if not game.search:
        return False
    return (yield from turn_up(Play(game, play.setup), game.mall.active)).noise


def _noisy_turns(play: Play[Trial], counting: bool, **_: Any) -> Steps[int | Signal]:
    trial, deck = play.state, play.state.game.search.known
    if not trial.game.search:
        return trial.count
    noise = yield from _noise(play)
    trial.count += noise
    # The symbols are alike, so going to the rarest's store is the same as giving its cards the
    # symbol of the store that we are in. Sorting the rest merges equal positions.
    counts = list(deck.values())
    counts = sorted(counts) if counting else [counts[0], *sorted(counts[1:])]
    deck.update(zip(list(deck), counts, strict=True))
    return Signal.AGAIN


MELEE = Question(
    "melee",
    "Eaten alive in a run of melee attacks",
    (
        Whole("kills", "Melee attacks", 8, 0, 100),
        Whole("wounds", "Wounds", 0, 0, FULL_AMMO),
        Whole("ammo", "Ammo", FULL_AMMO, 0, FULL_AMMO),
    ),
    _fighter,
    _melee,
    assumes="no weapon, no ability and no healing",
)
_MATCHING, _OTHERS = _usual_deck()
_MOST_CARDS = max(SEARCHES, _MATCHING + _OTHERS)
NOISE = Question(
    "noise",
    "The next search makes a noise",
    (
        Whole("matching", "Cards left with your store's symbol", _MATCHING, 0, _MOST_CARDS),
        Whole("others", "Other cards left", _OTHERS, 0, _MOST_CARDS),
    ),
    lambda matching, others: _searcher([matching, others, 0, 0]),
    _noise,
    assumes="that the card is dealt at random, and that no event on it moves you",
)
NOISY_TURNS = Question(
    "noisy-turns",
    "Noisy turns in a whole search deck",
    (
        Whole("each", "Cards of each symbol", _EACH, 0, _MOST_EACH),
        Switch("counting", "Count the cards", True),
    ),
    lambda each, counting: _searcher([each] * len(SYMBOLS)),
    _noisy_turns,
    tally="count",
    assumes="that the deck holds as many cards of each symbol, and that every turn ends in a "
    "store: with counting, one of the rarest symbol left",
)
