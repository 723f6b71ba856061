"""Players that are programs. They get a view and a prompt, and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from zombie_nb.engine.errors import unknown
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.streams import Stream

V = TypeVar("V")

STRETCH = 2**32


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


def named_or_function(bot: object, known: Mapping[str, Bot[Any]]) -> Bot[Any]:
    """One of a game's bots, or a user's function of a view and a prompt."""
    if isinstance(bot, Bot):
        return bot
    if callable(bot):
        return Bot("custom", lambda view, prompt, luck: Advice(bot(view, prompt), ""))
    if isinstance(bot, str) and bot in known:
        return known[bot]
    raise unknown("bot", bot, known)


def move_luck(seed: int, seat: int, moves: int) -> Stream:
    """Each move has its own stretch of the seat's stream, so a hint uses up no luck."""
    return Stream(seed, f"bot {seat}", moves * STRETCH)


def talk_luck(seed: int, seat: int, step_began: int) -> Stream:
    """The same all through a step, so a bot that kept quiet isn't asked until it gives in."""
    return Stream(seed, f"talk {seat}", step_began * STRETCH)


def advice(game: Game[Any, V], seat: int, bot: Bot[V]) -> Advice:
    """What a bot would do in a waiting seat. Asking changes nothing."""
    luck = move_luck(game.setup.seed, seat, game.moves)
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
            luck = talk_luck(game.setup.seed, seat, game.history().snapshot.moves)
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
