"""How good a position looks to one seat, in points."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from zombie_nb.engine.plain import clone
from zombie_nb.probability.asking import odds_of

from ..content.parts import CARDS, HQ, KINDS, LOCATIONS, LOT
from ..odds.questions import ARRIVALS
from ..rules.phases.attack import lures
from ..state import Character
from ..view import View

#: The chance of each number of new zombies.
Forecast = tuple[tuple[int, float], ...]

# What things are worth beside a point of one's own that is lost this round.
NEXT_ROUND = 0.45
RIVALS_POINT = 0.2
BADGE = 0.5
SEARCH = 1.0


@cache
def blind_forecast() -> Forecast:
    return tuple((zombies, float(chance)) for zombies, chance in odds_of(ARRIVALS).items())


def trust(view: View, seat: int) -> float:
    """How far to believe a seat, from 0 to 1, by its record."""
    player = view.mall.players[seat]
    return (player.kept + 2) / (player.kept + 3 * player.broken + 3)


def informant(view: View, location: int) -> tuple[int, int] | None:
    """The most trusted seat that saw the dice and spoke of a location, and the number it gave."""
    claims = [
        (seat, remark.zombies)
        for seat, player in enumerate(view.mall.players)
        for remark in player.said
        if player.looked and remark.kind == "claim" and remark.about == location
    ]
    return max(claims, key=lambda claim: trust(view, claim[0]), default=None)


def forecast(view: View, location: int) -> Forecast:
    """What the dice will still bring to a location before this round's attack."""
    if view.mall.stage in ("move", "crowd", "attack"):
        return ((0, 1.0),)
    if view.dice:
        return ((view.dice.count(location), 1.0),)
    if not (claim := informant(view, location)):
        return blind_forecast()
    belief = trust(view, claim[0])
    return tuple((n, p * (1 - belief) + belief * (n == claim[1])) for n, p in blind_forecast())


class Outlook:
    """It tries moves on a copy of the mall, and puts each back."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self._mall = view, seat, clone(view.mall)
        self._own = {each.kind: each for each in self._mall.alive(seat)}
        self._inside: dict[int, list[Character]] = {}
        for each in self._mall.characters:
            if each.at in LOCATIONS:
                self._inside.setdefault(each.at, []).append(each)
        # A move changes few locations, so the others are not weighed again for each move.
        self._weighed: dict[tuple[int, int, str], float] = {}
        self._worths: dict[tuple[str, int], float] = {}

    def worth(self, kind: str, location: int) -> float:
        """Of the mall with one of our characters moved."""
        if (total := self._worths.get((kind, location))) is not None:
            return total
        mall, mover, total = self._mall, self._own[kind], 0.0
        start, mover.at = mover.at, location
        drawn = [at for at, _ in lures(mall)]
        for at in LOCATIONS:
            if at == location or at in self._inside:
                changed = kind if start != location and at in (start, location) else ""
                state = at, mall.zombies[at] + drawn.count(at), changed
                if (worth := self._weighed.get(state)) is None:
                    worth = self._weighed[state] = self._worth_at(at, state[1])
                total += worth
        mover.at = start
        self._worths[kind, location] = total
        return total

    def outvotes(self, kind: str, location: int) -> bool:
        """Whether, moved there, we have rivals and more votes than all of them together."""
        mover = self._own[kind]
        start, mover.at = mover.at, location
        votes = _votes((each.seat, each.kind) for each in self._mall.exposed(location))
        mover.at = start
        return 0 < votes.total() - votes[self.seat] < votes[self.seat]

    def _worth_at(self, location: int, waiting: int) -> float:
        view, inside = self.view, self._mall.exposed(location)
        if not inside:
            return 0
        stake, share = _standing(self.seat, tuple([(each.seat, each.kind) for each in inside]))
        # A card in hand can save us, though it is then gone.
        cover = _cover(view.hand, location) if stake < 0 else 0
        feeds = len(inside) if location == LOT else 0
        coming, falls_at = forecast(view, location), self._mall.falls_at(location)
        prize = BADGE if location == HQ else SEARCH if location == LOT and view.deck else 0
        return stake * _losses(coming, waiting, falls_at, cover, feeds) + prize * share


def holds_off(card: str, location: int) -> int:
    return CARDS[card].kills or int(card == "hardware" and location != LOT)


@lru_cache(maxsize=1024)
def _cover(hand: tuple[str, ...], location: int) -> int:
    return max((holds_off(card, location) for card in hand), default=0)


@lru_cache(maxsize=2**14)
def _losses(coming: Forecast, waiting: int, falls_at: int, cover: int, feeds: int) -> float:
    """How many victims to fear, this round and next. In the lot, up to `feeds` may be eaten."""

    def victims(zombies: int) -> float:
        if zombies < falls_at:
            return 0
        if zombies - cover < falls_at:
            return 0.35
        return min(zombies, feeds) or 1

    total = 0.0
    for arriving, chance in coming:
        zombies = waiting + arriving
        left = 0 if feeds or zombies >= falls_at else zombies
        later = sum(p * victims(left + more) for more, p in blind_forecast())
        total += chance * (victims(zombies) + NEXT_ROUND * later)
    return total


@lru_cache(maxsize=2**14)
def _standing(seat: int, inside: tuple[tuple[int, str], ...]) -> tuple[float, float]:
    """What one victim among these is worth to a seat, and its share of their votes."""
    votes = _votes(inside)
    own, total = votes[seat], votes.total()
    if not own or len(votes) == 1:
        chosen = float(own > 0)
    elif own > total - own:
        chosen = 0.05  # someone may yet move in, or play a Threat
    else:
        chosen = (1 / own**2) / sum(1 / each**2 for each in votes.values())
    ours = min((KINDS[kind].points for whose, kind in inside if whose == seat), default=0)
    theirs = min((KINDS[kind].points for whose, kind in inside if whose != seat), default=0)
    stake = (1 - chosen) * RIVALS_POINT * theirs - chosen * ours
    return stake, own**2 / (sum(each**2 for each in votes.values()) or 1)


def _votes(inside: Iterable[tuple[int, str]]) -> Counter[int]:
    votes: Counter[int] = Counter()
    for seat, kind in inside:
        votes[seat] += KINDS[kind].votes
    return votes
