"""What the bot says. Its luck is the same all through a step, so it doesn't waver."""

from fractions import Fraction

from zombie_nb.engine.streams import Stream

from ..rules.talk import remarks
from ..state import Vote
from ..view import View
from .destinations import destinations
from .voting import favourite

BLUFFS = Fraction(7, 20)
SPEAKS_FIRST = Fraction(3, 5)


def remark(view: View, luck: Stream) -> str | None:
    seat, vote = view.seat, view.mall.vote
    if seat is None or not (vote or (view.dice and not view.mall.players[seat].said)):
        return None
    if not (possible := [each.id for each in remarks(view)]):
        return None
    wish = (
        _on_the_vote(view, vote, seat, possible, luck) if vote else _on_the_dice(view, seat, luck)
    )
    return wish if wish in possible else None


def _on_the_dice(view: View, seat: int, luck: Stream) -> str | None:
    assert view.dice
    goal = next(iter(destinations(view, seat)), None)
    if goal and view.dice.count(goal) < 2 and luck.chance(BLUFFS):
        return f"claim:{goal}:2"  # to keep the others out of the room that it wants
    worst = max(view.mall.open_locations(), key=view.dice.count)
    return f"claim:{worst}:{view.dice.count(worst)}"


def _on_the_vote(
    view: View, vote: Vote, seat: int, possible: list[str], luck: Stream
) -> str | None:
    said, speaks = view.mall.players[seat].said, luck.chance(SPEAKS_FIRST)
    wanted, _ = favourite(view, vote, seat)
    if f"deal:{wanted}" in possible:
        return f"deal:{wanted}"
    if said:
        return None
    others = [voter for voter in vote.weights if voter != seat]
    needs_help = vote.weights[seat] <= sum(vote.weights[voter] for voter in others)
    if speaks and needs_help and others:
        if vote.purpose == "truck" and wanted == seat:
            return f"bribe:{min(others, key=view.mall.points)}"
        if len(others) > 1:
            return f"offer:{wanted}"
    return next((id for id in possible if id.startswith("no-deal")), None)
