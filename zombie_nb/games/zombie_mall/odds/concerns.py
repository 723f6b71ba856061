"""What the seat that is asked fears and hopes for, by the end of this turn."""

from collections.abc import Callable, Sequence
from math import inf
from statistics import median_low
from typing import Any

from zombie_nb.engine.prompts import Prompt
from zombie_nb.kit.grid.squares import Square
from zombie_nb.probability.forecasts import Concern

from ..content.numbers import MOVE_DIE, ZOMBIE_PLAYER_STEPS
from ..content.parts import SCENARIOS
from ..rules import pvp, scenarios
from ..rules.phases.turns import ZOMBIE_PHASES
from ..state import Mall, Player

#: Of the many options of a move, these seldom change anything.
TRIFLES = ("give", "drop", "discard")


def concerns_of(mall: Mall, prompt: Prompt[Any]) -> tuple[Concern, ...]:
    undead = mall.players[prompt.seat].fate == "zombie"
    return (_of_a_zombie if undead else _of_a_human)(mall, prompt.seat, prompt)


def _fear(label: str, happens: Callable[[Mall], object]) -> Concern:
    return Concern(label, lambda end: bool(happens(end.view().mall)))


def _hope(label: str, happens: Callable[[Mall], object]) -> Concern:
    return _fear(label, happens)._replace(welcome=True)


def _of_a_human(mall: Mall, seat: int, prompt: Prompt[Any]) -> tuple[Concern, ...]:
    me, verbs = mall.players[seat], {option.id.partition(":")[0] for option in prompt.options}
    bitten = _fear("Bitten", lambda after: after.players[seat].fate == "bitten")
    hurt = _fear("Lose a bandage", lambda after: _hurt(me, after.players[seat]))
    kill = _hope("Kill a zombie", lambda after: after.players[seat].kills > me.kills)
    # With bandages to spare, a bite is too rare to tell the options apart.
    danger = hurt if me.bandages > 1 and me.at else bitten
    if "stand" in verbs:
        caught = _fear("Killed or arrested", lambda after: not after.players[seat].playing)
        return (caught, hurt) if me.bandages > 1 else (caught,)
    if verbs & {"fight", "bitten", "retreat"}:
        return bitten, hurt if me.bandages and "fight" in verbs else kill
    if "suggested" in verbs:
        others = [other for other in mall.humans() if other != seat]
        mine = danger if _gap(mall, [seat]) <= 2 else _closing("Nearer to me", mall, [seat])
        theirs = _closing("Nearer to another", mall, others)
        return mine, theirs._replace(welcome=bool(scenarios.rivals(mall, seat))) if others else kill
    targets = [o.value.seat for o in prompt.options if o.id.startswith("attack:")]
    if targets and ("stop" not in verbs or any(pvp.deadly(mall, seat, t) for t in targets)):
        spent = _fear("Lose adrenaline", lambda a: a.players[seat].adrenaline < me.adrenaline)
        return _hope("Hurt a player", lambda after: _any_hurt(mall, after, targets)), spent
    warned = [o for o in prompt.options if o.warning and not o.id.startswith(TRIFLES)]
    if warned and mall.parts_of(seat):
        danger = _settled(mall, seat, "lost")
    return danger, kill if verbs & {"shoot", "bomb"} else _progress(mall, seat, prompt)


def _settled(mall: Mall, seat: int, outcome: str) -> Concern:
    ids = [plot.id for plot in mall.parts_of(seat)]

    def happens(after: Mall) -> bool:
        return any(plot.id in ids and plot.outcome == outcome for plot in after.plots)

    return (_hope if outcome == "won" else _fear)(f"Scenario is {outcome}", happens)


def _progress(mall: Mall, seat: int, prompt: Prompt[Any]) -> Concern:
    """Making the most of this move, toward whatever the seat plays for."""
    humans, starts = mall.humans(), _starts(mall, seat, prompt)
    steps = mall.turn.remaining if mall.turn.rolled else median_low(MOVE_DIE.faces)

    def nearing(what: str, goals: Sequence[Square], reached: Concern) -> Concern:
        near = min(distance(mall, at, goals) for at in starts) - steps
        if near <= 0:
            return reached
        near += steps > 2  # a long way is seldom free of clutter
        return _hope(f"{what} within {near}", lambda after: _within(after, seat, goals, near))

    for plot in mall.parts_of(seat):
        hunted = seat in plot.side(hunted=True)
        wanted = plot.side(not hunted) if SCENARIOS[plot.id].chase else plot.seats
        others = [humans[each] for each in wanted if each in humans and each != seat]
        if others and hunted:
            lead = max(distance(mall, at, others) for at in starts) + steps
            return _police_near(seat, others, max(1, min(lead - 1, max(MOVE_DIE.faces))))
        if others and not SCENARIOS[plot.id].escapes:
            what = "Quarry" if SCENARIOS[plot.id].chase else "Partner"
            return nearing(what, others, _settled(mall, seat, "won"))
    if mall.called and not mall.wait:
        out = _hope("Escape", lambda after: after.players[seat].fate == "escaped")
        return nearing("Exit", mall.plan.entrances, out)
    if mall.radio and _nearest_to(mall, mall.radio, seat, starts):
        return nearing("Radio", [mall.radio], _hope("Call for help", lambda after: after.called))
    found = _hope("Find loot", lambda after: looted(mall, after, seat))
    return nearing("Loot", [*mall.tokens, *(pile.at for pile in mall.piles)], found)


def _police_near(seat: int, police: list[Square], near: int) -> Concern:
    return _fear(f"Police within {near}", lambda after: _within(after, seat, police, near))


def _nearest_to(mall: Mall, goal: Square, seat: int, starts: Sequence[Square]) -> bool:
    """Whether no human outside the seat's party has a shorter way."""
    party = scenarios.party(mall, seat)
    others = [at for other, at in mall.humans().items() if other not in party]
    return not others or distance(mall, goal, starts) <= distance(mall, goal, others)


def _of_a_zombie(mall: Mall, seat: int, prompt: Prompt[Any]) -> tuple[Concern, ...]:
    if not (humans := mall.humans()):
        return ()
    hurt = _hope("Human is hurt", lambda after: _any_hurt(mall, after, [*humans]))
    if mall.stage not in ZOMBIE_PHASES:
        return hurt, _closing("Zombies get nearer", mall, [*humans])._replace(welcome=True)
    goals = [*humans.values()]
    steps = mall.turn.remaining if mall.turn.rolled else ZOMBIE_PLAYER_STEPS
    near = min(distance(mall, at, goals) for at in _starts(mall, seat, prompt)) - steps
    if near > 1:
        return (_hope(f"Human within {near}", lambda after: _within(after, seat, goals, near)),)
    return hurt, _fear("I am killed", lambda after: not after.players[seat].at)


def _starts(mall: Mall, seat: int, prompt: Prompt[Any]) -> list[Square]:
    """Where a seat is, or else where it may come back in."""
    at = mall.players[seat].at
    return [at] if at else [option.value for option in prompt.options]


def distance(mall: Mall, at: Square, goals: Sequence[Square]) -> int:
    return min((mall.plan.steps(goal)[at] for goal in goals), default=0)


def _within(mall: Mall, seat: int, goals: Sequence[Square], steps: int) -> bool:
    player = mall.players[seat]
    if player.at:
        return distance(mall, player.at, goals) <= steps
    return player.fate in ("escaped", "arrested")


def _gap(mall: Mall, seats: Sequence[int]) -> float:
    """From these humans to the zombie that is nearest to any of them."""
    maps = [mall.plan.steps(at) for seat, at in mall.humans().items() if seat in seats]
    return min((away[zombie] for away in maps for zombie in mall.undead()), default=inf)


def _closing(label: str, mall: Mall, seats: Sequence[int]) -> Concern:
    gap = _gap(mall, seats)
    return _fear(label, lambda after: _gap(after, seats) < gap)


def _hurt(before: Player, after: Player) -> bool:
    down = after.fate in ("bitten", "killed") or after.knocked_out > before.knocked_out
    return down or after.bandages < before.bandages


def _any_hurt(before: Mall, after: Mall, seats: Sequence[int]) -> bool:
    return any(_hurt(before.players[seat], after.players[seat]) for seat in seats)


def looted(before: Mall, after: Mall, seat: int) -> bool:
    """In the seat's own turn."""
    more = len(after.players[seat].loot) > len(before.players[seat].loot)
    return more or after.tokens != before.tokens
