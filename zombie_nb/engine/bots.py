"""Players that are programs. They get a view and a prompt, and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream

V = TypeVar("V")


class Advice(NamedTuple):
    """A move, and in one sentence why. Worded as advice, since it is also the table's hint."""

    option: Option[Any]
    reason: str


@dataclass(frozen=True)
class Bot(Generic[V]):
    """A bot keeps no memory of its own, so undo, forks and saves need not know of it."""

    name: str
    advise: Callable[[V, Prompt[Any], Stream], Advice]
    #: The id of something to say before the next move, or None to keep quiet.
    remark: Callable[[V, Stream], str | None] | None = None


RANDOM: Bot[Any] = Bot(
    "random", lambda view, prompt, luck: Advice(luck.choice(prompt.options), "Picked at random.")
)


def from_function(function: Callable[[Any, Prompt[Any]], Any]) -> Bot[Any]:
    """A user's function of a view and a prompt. `Game.play` checks what it returns."""
    return Bot("custom", lambda view, prompt, luck: Advice(function(view, prompt), ""))


def advice(game: Game[Any, V], seat: int, bot: Bot[V]) -> Advice:
    """What a bot would do in a waiting seat. Asking changes nothing."""
    # Each move has its own stretch of the seat's stream, so a hint uses up no luck.
    luck = Stream(game.setup.seed, f"bot {seat}", game.moves << 32)
    return bot.advise(game.view(seat), game.prompts[seat], luck)


def move(game: Game[Any, V], seat: int, bot: Bot[V]) -> None:
    if game.prompts[seat].chance:
        game.play(game.luck())
    else:
        game.play(advice(game, seat, bot).option, seat)


def next_remark(game: Game[Any, V], bots: Mapping[int, Bot[V]]) -> tuple[str, int] | None:
    """What the first bot with something to say would say, and its seat."""
    for seat, bot in bots.items():
        if bot.remark and not game.result:
            # Keyed to the step, so a bot that kept quiet isn't asked until it changes its mind.
            luck = Stream(game.setup.seed, f"talk {seat}", game.history().snapshot.moves << 32)
            if remark := bot.remark(game.view(seat), luck):
                return remark, seat
    return None


def play_out(game: Game[Any, V], bots: Mapping[int, Bot[V]]) -> None:
    """Let the bots talk and move until the game is over or only people are left to answer."""
    while True:
        while said := next_remark(game, bots):
            game.say(*said)
        seat = next((seat for seat in game.prompts if seat in bots), None)
        if seat is None:
            return
        move(game, seat, bots[seat])
