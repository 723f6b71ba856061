"""What a position leads to, in a phrase, for "What happens here?"."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.engine.words import sentence, spelled
from zombie_nb.kit.grid.squares import COMPASS
from zombie_nb.probability.forecasts import Sequel

from ..state import State
from ..view import View
from .stakes import INFECTION, End, cited

_ENDINGS = {
    "zombies": "The zombies win",
    "car": "The humans drive away",
    "stalemate": "The game is drawn",
}
#: The rules worth a mention, the weightiest first.
_DEEDS = {
    "zombie.break": "a barricade is broken",
    "attack.kill": "a zombie is destroyed",
    "human.search": "a search is made",
    "human.barricade": "a barricade goes up",
}


def sequel(view: View) -> Sequel:
    if not view.state.round:
        return Sequel("In the setup", "round", _start)
    return Sequel("This round", "round", partial(_round, view.state))


def _start(end: End) -> str:
    return f"The zombies start in the {COMPASS[end.view().state.side]}"


def _round(before: State, end: End) -> str:
    """The worst that befell the humans, and at most one thing besides."""
    after = end.view().state
    if end.result and end.result.ending == "last-alive":
        return f"{after.living()[0].name} is the last one alive"
    if end.result:
        return _ENDINGS.get(end.result.ending, "The humans win, barricaded in")
    if after.aftermath != before.aftermath:
        return "The barricades hold for 28 days"
    deeds = [words for rule, words in _DEEDS.items() if cited(rule, end)]
    return sentence(", and ".join([next(_harms(before, after, end)), *deeds[:1]]))


def _harms(before: State, after: State, end: End) -> Iterator[str]:
    """The worst first."""
    pairs = zip(before.humans, after.humans, strict=True)
    humans = [(was, now) for was, now in pairs if was.fate == "alive"]
    yield from _who([now.name for _, now in humans if now.fate == "turned"], "turns", "turn")
    yield from _who([now.name for _, now in humans if now.fate == "dead"], "dies", "die")
    wounded = [now.name for was, now in humans if now.wounds > was.wounds]
    yield from _who(wounded, "is wounded", "are wounded")
    if cited(INFECTION, end):
        yield "someone is bitten but treated"
    if after.fighting != before.fighting:
        yield "the truce breaks"
    yield "nobody is hurt"


def _who(names: Sequence[str], one: str, several: str) -> Iterator[str]:
    if names:
        yield f"{spelled(len(names))} humans {several}" if names[1:] else f"{names[0]} {one}"
