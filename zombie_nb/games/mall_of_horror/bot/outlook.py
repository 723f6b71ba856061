"""How good a position looks to one seat, in points."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import cache

from zombie_nb.engine.plain import clone
from zombie_nb.probability.asking import odds_of

from ..content.parts import CARDS, HQ, KINDS, LOCATIONS, LOT
from ..odds.questions import ARRIVALS
from ..rules.phases.attack import lures
from ..state import UNPLACED, Character, Mall
from ..view import View

#: The chance of each number of new zombies.
Forecast = Mapping[int, float]

# What things are worth beside a point of one's own that is lost this round.
NEXT_ROUND = 0.45
RIVALS_POINT = 0.2
BADGE = 0.5
SEARCH = 1.0


@cache
def blind_forecast() -> Forecast:
    return {zombies: float(chance) for zombies, chance in odds_of(ARRIVALS).items()}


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
        return {0: 1.0}
    if view.dice:
        return {view.dice.count(location): 1.0}
    if not (claim := informant(view, location)):
        return blind_forecast()
    belief = trust(view, claim[0])
    return {n: p * (1 - belief) + belief * (n == claim[1]) for n, p in blind_forecast().items()}


class Outlook:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.coming = {location: forecast(view, location) for location in LOCATIONS}
        # A move changes few locations, so the others are not weighed again for each move.
        self._weighed: dict[Hashable, float] = {}

    def after(self, kind: str, location: int) -> Mall:
        """The mall with one of our characters moved."""
        mall = clone(self.view.mall)
        next(each for each in mall.alive(self.seat) if each.kind == kind).at = location
        return mall

    def worth(self, mall: Mall) -> float:
        """Of the view's own mall, or of one from `after`."""
        drawn = Counter(location for location, _ in lures(mall) if location != UNPLACED)
        total = 0.0
        for location in {each.at for each in mall.alive()} - {UNPLACED}:
            waiting = mall.zombies[location] + drawn[location]
            state = location, waiting, *[each.at == location for each in mall.characters]
            if state not in self._weighed:
                self._weighed[state] = self._worth_at(mall, location, waiting)
            total += self._weighed[state]
        return total

    def outvotes(self, mall: Mall, location: int) -> bool:
        """Whether we have rivals there, and more votes than all of them together."""
        votes = _votes(mall.exposed(location))
        return 0 < votes.total() - votes[self.seat] < votes[self.seat]

    def _worth_at(self, mall: Mall, location: int, waiting: int) -> float:
        inside = mall.exposed(location)
        own = sorted(each.points for each in inside if each.seat == self.seat)
        rivals = [each.points for each in inside if each.seat != self.seat]
        chosen = self._chance_of_being_chosen(inside)
        stake = (1 - chosen) * RIVALS_POINT * min(rivals, default=0) - chosen * min(own, default=0)
        falls_at = mall.falls_at(location)
        # A card in hand can save us, though it is then gone.
        cover = max((self.holds_off(card, location) for card in self.view.hand), default=0)

        def cost(zombies: int) -> float:
            if zombies < falls_at:
                return 0
            if stake < 0 and zombies - cover < falls_at:
                return stake * 0.35
            return stake * (min(zombies, len(inside)) if location == LOT else 1)

        total = 0.0
        for arriving, chance in self.coming[location].items():
            zombies = waiting + arriving
            left = 0 if location == LOT or zombies >= falls_at else zombies
            later = sum(p * cost(left + more) for more, p in blind_forecast().items())
            total += chance * (cost(zombies) + NEXT_ROUND * later)
        prize = BADGE if location == HQ else SEARCH if location == LOT and self.view.deck else 0
        return total + prize * self._share_of_votes(inside)

    def holds_off(self, card: str, location: int) -> int:
        return CARDS[card].kills or int(card == "hardware" and location != LOT)

    def _share_of_votes(self, inside: Sequence[Character]) -> float:
        votes = _votes(inside)
        return votes[self.seat] ** 2 / (sum(each**2 for each in votes.values()) or 1)

    def _chance_of_being_chosen(self, inside: Sequence[Character]) -> float:
        votes = _votes(inside)
        own = votes[self.seat]
        if not own or len(votes) == 1:
            return float(own > 0)
        if own > votes.total() - own:
            return 0.05  # someone may yet move in, or play a Threat
        return (1 / own**2) / sum(1 / each**2 for each in votes.values())


def _votes(inside: Sequence[Character]) -> Counter[int]:
    votes: Counter[int] = Counter()
    for each in inside:
        votes[each.seat] += KINDS[each.kind].votes
    return votes
