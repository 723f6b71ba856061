"""What hangs on a choice, for "What if?", and what comes of a position, for the guide."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from zombie_nb.engine.onward import Stop
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import counted, listed
from zombie_nb.probability.forecasts import Sequel, Stakes

from ..content.parts import SCENARIOS
from ..rules.phases.engage import foes
from ..rules.phases.turns import ZOMBIE_PHASES
from ..state import Fate, Mall, State
from ..view import View
from .concerns import TRIFLES, concerns_of, distance, looted

End = Stop[State, View]

_FATES: dict[Fate, str] = {
    "human": "comes back",
    "bitten": "is bitten",
    "escaped": "escapes",
    "arrested": "is arrested",
    "killed": "is killed",
    "turned": "is out for good",
    "zombie": "becomes a zombie",
}


def stakes(view: View, prompt: Prompt[Any]) -> Stakes | None:
    mall = view.mall
    concerns = concerns_of(mall, prompt) if mall.round and not prompt.chance else ()
    if not concerns:
        return None
    return Stakes("This turn", _turn_ends(mall), concerns, partial(_telling_first, mall))


def _turn_ends(mall: Mall) -> Callable[[End], bool]:
    def turn(mall: Mall) -> tuple[int, int, bool]:
        return mall.round, mall.active, mall.stage in ZOMBIE_PHASES

    return lambda end: turn(end.view().mall) != turn(mall)


def _telling_first(mall: Mall, options: Sequence[Option[Any]]) -> list[Option[Any]]:
    def rank(option: Option[Any]) -> int:
        verb = option.id.partition(":")[0]
        if verb == "zombie":
            return 1 + distance(mall, option.value[1], [*mall.humans().values()])
        return (verb == "rush") + 2 * (verb in TRIFLES)

    return sorted(options, key=rank)


def sequel(view: View) -> Sequel:
    mall = view.mall
    if not mall.round:
        return Sequel("When play begins", _has_begun, partial(_armed, view))
    if mall.fight or foes(mall):
        return Sequel("After the fighting", _fights_are_over, partial(_news, view))
    return Sequel("This turn", _turn_ends(mall), partial(_news, view))


def _has_begun(end: End) -> bool:
    return end.view().mall.round > 0


def _fights_are_over(end: End) -> bool:
    mall = end.view().mall
    return not mall.fight and not foes(mall)


def _armed(view: View, end: End) -> str:
    weapons = end.view().mall.players[view.mall.active].weapons()
    return f"{view.names[view.mall.active]} starts {'with a weapon' if weapons else 'bare-handed'}"


def _news(view: View, end: End) -> str:
    """The one thing that matters most to each player, unless a scenario is settled."""
    before, after = view.mall, end.view().mall
    plots = [plot for plot in after.plots if plot not in before.plots and plot.seats]
    if plots:
        return listed(f"{SCENARIOS[plot.id].title} is {plot.outcome}" for plot in plots)
    news = [
        f"{who} {deed}"
        for seat, who in enumerate(view.names)
        if (deed := next(_deeds(before, after, seat), ""))
    ]
    return listed(news) or "Nobody is hurt"


def _deeds(before: Mall, after: Mall, seat: int) -> Iterator[str]:
    was, now, active = before.players[seat], after.players[seat], seat == before.active
    if now.fate != was.fate:
        yield _FATES[now.fate]
    if was.at and not now.at:
        yield "is killed"
    if bool(now.knocked_out) != bool(was.knocked_out):
        yield "is knocked out" if now.knocked_out else "wakes"
    if now.baby != was.baby:
        yield "has the baby" if now.baby == "born" else "goes into labour"
    if active and after.called != before.called:
        yield "calls for help"
    if now.bandages < was.bandages:
        yield f"loses {counted(was.bandages - now.bandages, 'bandage')}"
    if now.kills > was.kills:
        yield f"kills {counted(now.kills - was.kills, 'zombie')}"
    if active and looted(before, after, seat):
        yield "finds loot"
    if now.adrenaline < was.adrenaline:
        yield "uses up adrenaline"
