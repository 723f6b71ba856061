"""Questions whose answer is a place. The board lights and clicks them all alike."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, Offer, button

from ...content.plan import (
    CENTRE_STORES,
    COURTYARD,
    ROOM_IDS,
    ROOM_NUMBERS,
    STORE_IDS,
    STORE_NUMBERS,
    STORE_OF,
)
from ...state import Human, State, TinyPlay

MOST_BUTTONS = 9
SURELY_EATEN = "This will get you eaten alive."


def ask_room(
    play: TinyPlay,
    seat: int,
    rule: str,
    text: str,
    rooms: Iterable[int],
    remarks: Callable[[int], tuple[str, str]] = lambda room: ("", ""),
) -> Steps[int]:
    """`remarks` gives a room's note and its warning."""
    plan, lit, menu = play.state.mall.plan, sorted(rooms), Menu[State]()

    @menu.action("room", ROOM_NUMBERS, among=lambda play, seat: lit)
    def pick(play: TinyPlay, seat: int, room: int) -> Offer:
        if room not in lit:
            return _unlit(rule, plan.names[room])
        id, (note, warning) = f"room:{ROOM_IDS[room]}", remarks(room)
        path = (plan.store_name(STORE_OF[room]),) if len(lit) > MOST_BUTTONS else ()
        return Option(id, plan.names[room], room, path, note=note, warning=warning)

    options: list[Option[int]] = menu.options(play, seat)
    menu.explain(play, seat, rule)
    return play.choose(seat, rule, text, options, always=bool(options[0].warning))


def ask_store(
    play: TinyPlay,
    seat: int,
    rule: str,
    text: str,
    stores: Iterable[int],
    note: Callable[[TinyPlay, int], str] = lambda play, store: "",
) -> Steps[int]:
    menu = _stores(rule, tuple(stores), note)
    menu.explain(play, seat, rule)
    return play.choose(seat, rule, text, menu.options(play, seat))


@lru_cache(maxsize=256)
def _stores(rule: str, lit: tuple[int, ...], note: Callable[[TinyPlay, int], str]) -> Menu[State]:
    menu = Menu[State]()

    @menu.action("store", STORE_NUMBERS, among=lambda play, seat: lit)
    def pick(play: TinyPlay, seat: int, store: int) -> Offer:
        name = play.state.mall.plan.store_name(store)
        return _store(store, name, note(play, store)) if store in lit else _unlit(rule, name)

    return menu


@button
def _store(store: int, name: str, note: str) -> Option[int]:
    return Option(f"store:{STORE_IDS[store]}", name, store, note=note)


def _unlit(rule: str, place: str) -> Refusal:
    return Refusal(rule, f"{place} cannot be chosen. Pick one of the lit places.")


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
