"""The twelve lessons. Each is a module with a `STAGE` and a `build()`, imported when asked for."""

from importlib import import_module
from types import ModuleType

from zombie_nb.engine.errors import unknown
from zombie_nb.teaching.lessons.parts import Entry, Lesson
from zombie_nb.teaching.lessons.staging import Stage

LEVELS = FIRST, SECOND, THIRD = "Ages 11 to 14", "Ages 14 to 16", "Ages 16 and over"
_PLAGUE, _HORROR = "Zombie Plague", "Mall of Horror"
_MALL, _TINY = "Zombie Mall", "Tiny Epic Zombies"

# fmt: off
ENTRIES = (
    Entry(1, "punch", "Punch, or walk away?", _PLAGUE, ("Sample spaces",), FIRST),
    Entry(2, "car", "Spend the turn starting the car?", _PLAGUE,
          ("Complements", "Independence"), FIRST),
    Entry(3, "bat", "Keep swinging the bat?", _PLAGUE, ("Tree diagrams",), SECOND),
    Entry(4, "bites", "Risk another bite?", _PLAGUE, ("Distributions", "Means"), FIRST),
    Entry(5, "room", "Hide in a room of strength 2?", _HORROR,
          ("The binomial distribution", "Coincidences"), SECOND),
    Entry(6, "warning", "Believe the Chief, or spend a Camera?", _HORROR,
          ("Bayes' rule",), SECOND),
    Entry(7, "duel", "Attack now, or find a weapon?", _MALL,
          ("Two-dice grids", "Markov chains"), THIRD),
    Entry(8, "keys", "Who should search first?", _PLAGUE,
          ("Drawing without replacement",), FIRST),
    Entry(9, "melee", "Shoot, or melee?", _TINY, ("Means", "Risk"), SECOND),
    Entry(10, "noise", "Which store to stop in?", _TINY, ("Dependence", "Expected value"), THIRD),
    Entry(11, "bad-die", "Is the die bad, after 18 failed starts?", _PLAGUE,
          ("Testing a model", "Coincidences"), THIRD),
    Entry(12, "strategy", "Is this strategy really better?", _MALL,
          ("Monte Carlo", "Confidence intervals"), THIRD),
)
# fmt: on


def find(name: str) -> Entry:
    entries = {entry.name: entry for entry in ENTRIES}
    if not isinstance(name, str) or name not in entries:
        raise unknown("lesson", name, entries)
    return entries[name]


def lesson(name: str) -> Lesson:
    """A lesson, with every number in it worked out from the rules as they are now."""
    entry = find(name)
    built: Lesson = _module(entry).build(entry)
    return built


def stage(entry: Entry) -> Stage:
    """A lesson's board alone, which costs no working out."""
    found: Stage = _module(entry).STAGE
    return found


def _module(entry: Entry) -> ModuleType:
    return import_module(f"{__name__}.units.{entry.name.replace('-', '_')}")
