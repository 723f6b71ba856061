"""Whom the bot wants to win a ballot, or to lose one."""

from zombie_nb.engine.words import counted

from ..rules.talk import bribers, pledge
from ..state import Vote
from ..view import View
from .outlook import trust


def preferences(view: View, vote: Vote, seat: int) -> dict[int, float]:
    """How much the seat would like to name each candidate, its own promises aside."""
    mall, wishes = view.mall, {}
    for candidate in vote.candidates:
        support = sum(
            votes * trust(view, voter)
            for voter, votes in vote.weights.items()
            if voter != seat and pledge(mall, voter) == candidate
        )
        dislike = 0.3 * mall.points(candidate) + mall.players[seat].grudges.count(candidate)
        if vote.purpose == "victim":
            wishes[candidate] = -100 if candidate == seat else dislike + 3 * support
        elif candidate == seat:
            # Half of a gift is better than a vote that cannot be won.
            wishes[candidate] = 10 if vote.weights[seat] == max(vote.weights.values()) else 0
        else:
            gift = 9 * trust(view, candidate) * (candidate in bribers(mall, seat))
            wishes[candidate] = gift + support - dislike
    return wishes


def favourite(view: View, vote: Vote, seat: int) -> tuple[int, str]:
    """The candidate to name, and why."""
    mall, wishes = view.mall, preferences(view, vote, seat)
    best, promised = max(wishes, key=wishes.__getitem__), pledge(mall, seat)
    if promised is not None:
        if wishes[promised] > wishes[best] - 2:
            return promised, "you gave your word, and it is worth keeping"
        return best, "that is better for you than keeping your word"
    if best == seat:
        return best, "you want it for yourself"
    if best in bribers(mall, seat):
        return best, "they promised you the gift"
    if any(pledge(mall, voter) == best for voter in vote.weights):
        return best, "others say that they will, and votes count most together"
    if vote.purpose != "victim":
        return best, "they are the least threat to you"
    if len(vote.candidates) == 2 and seat in vote.candidates:
        return best, "it is them or you"
    if best in mall.players[seat].grudges:
        return best, "they have crossed you before"
    points = counted(mall.points(best), "point")
    return best, f"they have {points}, and no rival in this vote has more"
