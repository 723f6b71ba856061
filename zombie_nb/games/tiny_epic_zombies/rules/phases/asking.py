"""Questions whose answer is a place. The board lights and clicks them all alike."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, lru_cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import percent

from ...content.parts import DIE
from ...content.plan import CENTRE_STORES, COURTYARD, ROOM_IDS, STORE_IDS, STORE_OF
from ...state import Human, TinyPlay

MOST_BUTTONS = 9


@cache
def risk_words(faces: int) -> tuple[str, str]:
    """The note and the warning for a move on which so many faces of the die are fatal."""
    chance = Fraction(faces, DIE.total)
    if chance in (0, 1):
        return f"{percent(chance)} eaten", "This will get you eaten alive." if chance else ""
    odds = f"{chance} ({percent(chance)})"
    return f"{odds} eaten", f"There is a chance of {odds} that you will be eaten alive."


def ask_room(
    play: TinyPlay,
    seat: int,
    rule: str,
    text: str,
    rooms: Iterable[int],
    remarks: Callable[[int], tuple[str, str]] = lambda room: ("", ""),
) -> Steps[int]:
    """`remarks` gives a room's note and its warning."""
    plan, rooms = play.state.mall.plan, sorted(rooms)
    options = []
    for room in rooms:
        note, warning = remarks(room)
        path = (plan.store_name(STORE_OF[room]),) if len(rooms) > MOST_BUTTONS else ()
        id = f"room:{ROOM_IDS[room]}"
        options.append(Option(id, plan.names[room], room, path, note=note, warning=warning))
    return play.choose(seat, rule, text, options, always=bool(options[0].warning))


def ask_store(
    play: TinyPlay,
    seat: int,
    rule: str,
    text: str,
    stores: Iterable[int],
    note: Callable[[int], str] = lambda store: "",
) -> Steps[int]:
    name = play.state.mall.plan.store_name
    options = [_store(store, name(store), note(store)) for store in stores]
    return play.choose(seat, rule, text, options)


@lru_cache(maxsize=1024)
def _store(store: int, name: str, note: str) -> Option[int]:
    return Option(f"store:{STORE_IDS[store]}", name, store, note=note)


def own_store(play: TinyPlay, human: Human, rule: str, text: str) -> Steps[int]:
    """Where a human's card lands: at their store, or from the Courtyard at one that they pick."""
    if human.store != COURTYARD:
        return human.store
    return (yield from ask_store(play, human.seat, rule, text, CENTRE_STORES))


def ask_whether(
    play: TinyPlay, seat: int, rule: str, text: str, yes: str, no: str, note: str = ""
) -> Steps[bool]:
    options = [Option("yes", yes, True, note=note), Option("no", no, False)]
    return play.choose(seat, rule, text, options)
