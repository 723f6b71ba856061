"""The words for how far the turn has got, and how far the game."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.words import Button, Choice, Field, Word, require

from ..content.parts import CARDS, MOVES, SEARCHES, SYMBOLS, card_name
from ..state import Search, State, Turn, name_of
from .stock import BOXED, on_show, settle

_MOVES_LEFT = {
    3: "Start of the turn",
    2: "After the first move",
    1: "After the second move",
    0: "After the third move",
}


def words(state: State, names: Sequence[str]) -> Iterator[Word | Button]:
    mall = state.mall

    def moves(left: int) -> None:
        mall.stage, mall.search = "moves" if left < MOVES else "begin", None
        mall.turn = Turn(left, made=MOVES - left)

    def search(card: str = "") -> None:
        mall.stage, mall.search = "search", None
        if card:
            face_up = on_show(mall).count(card) == BOXED[card]
            require(not face_up, "That card is already face up on the table.")
            state.dealt = {mall.playing: card}

    def begin(phase: str) -> None:
        return search() if phase == "search" else moves(MOVES)

    def find(symbol: str) -> None:
        # There is a Frequency of every symbol, and turning one up does nothing else.
        mall.stage, mall.search = "spawn", Search(f"frequency-{symbol}", 0, False)

    def wind(taken: int) -> None:
        mall.turns_taken = taken
        most = SEARCHES + len(mall.humans)
        require(taken >= 0 and mall.turns_left > 0, f"This game has from 1 to {most} turns left.")
        settle(state)
        advice = "Each card on show took a turn to find. Take some away first."
        require(mall.turns_taken == taken, advice)

    def last_turns() -> None:
        moves(MOVES)
        wind(SEARCHES)

    who = {human.number: name_of(names, human) for human in mall.humans}
    yield Choice("turn", who, partial(setattr, mall, "playing"))
    left = Choice("moves left", {n: str(n) for n in range(MOVES + 1)}, moves)
    yield left.choice_buttons("moves", "Phase", only=_MOVES_LEFT)
    phase = Choice("phase", {"moves": "moves", "search": "search"}, begin)
    yield phase.button("search", "search", "Phase", "About to search")
    found = Choice("turned up", {symbol: symbol for symbol in SYMBOLS}, find)
    yield found.choice_buttons("finds", "Phase", only={s: f"Has turned up a {s}" for s in SYMBOLS})
    for id, card in CARDS.items() if mall.zombie_seat is not None else ():
        labels = "Phase", "About to turn up", card.symbol.title(), card_name(id)
        yield Button(f"dealt:{id}", labels, partial(search, id))
    turns = Field("turns left", mall, change=lambda n: wind(mall.turns_taken + mall.turns_left - n))
    yield turns.step_buttons("turns", "Turns left", "Clock")
    yield Button("clock:last-search", ("Clock", "The last search card"), lambda: wind(SEARCHES - 1))
    yield Button("clock:last-turns", ("Clock", "The last turns"), last_turns)
