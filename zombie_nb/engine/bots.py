"""Players that are programs. They get what their seat knows, and nothing else."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from zombie_nb.engine.errors import IllegalMove, ZombieError, brief, unknown
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.streams import Stream

if TYPE_CHECKING:
    from zombie_nb.engine.game import Game

V = TypeVar("V")

STRETCH = 2**32
#: Gives the stream of a name, with so many numbers drawn.
Streams: TypeAlias = Callable[[str, int], Stream]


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
    #: Asked in place of `advise`, with a function that imagines a game, for the option alone.
    plan: Callable[[V, Prompt[Any], Callable[[], Any]], Any] | None = None


RANDOM: Bot[Any] = Bot(
    "random", lambda view, prompt, luck: Advice(luck.choice(prompt.options), "Picked at random.")
)


def named_or_function(bot: object, known: Mapping[str, Bot[Any]]) -> Bot[Any]:
    """One of a game's bots, or a user's function of a view, a prompt and perhaps `imagine`."""
    if isinstance(bot, Bot):
        return bot
    if callable(bot):
        return Bot("custom", lambda view, prompt, _: Advice(bot(view, prompt), ""), plan=_plan(bot))
    if isinstance(bot, str) and bot in known:
        return known[bot]
    raise unknown("bot", bot, known)


def _plan(bot: Callable[..., Any]) -> Callable[..., Any] | None:
    """A third parameter with a default is the bot's own, unless it is called `imagine`."""
    try:
        signature = inspect.signature(bot)
    except ValueError:  # a built-in has none
        return None
    if "imagine" in list(signature.parameters)[2:]:
        return lambda view, prompt, imagine: bot(view, prompt, imagine=imagine)
    positional = [p for p in signature.parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
    return bot if sum(each.default is each.empty for each in positional) == 3 else None


def by_seat(bots: Any, players: int) -> tuple[Any, ...]:
    """One bot for all, a list of them, or a mapping whose other seats are sensible."""
    if isinstance(bots, Mapping):
        seat = Whole("A bot's seat", "Seat", None, 0, players - 1)
        given = {seat.check(number): bot for number, bot in bots.items()}
        return tuple(given.get(number, "sensible") for number in range(players))
    if not isinstance(bots, list | tuple):
        return (bots,) * players
    if len(bots) != players:
        raise ZombieError(f"There are {players} seats, but bots lists {len(bots)}: {brief(bots)}.")
    return tuple(bots)


def move_luck(streams: Streams, seat: int, moves: int) -> Stream:
    """Each move has its own stretch of the seat's stream, so a hint uses up no luck."""
    return streams(f"bot {seat}", moves * STRETCH)


def talk_luck(streams: Streams, seat: int, step_began: int) -> Stream:
    """The same all through a step, so a bot that kept quiet isn't asked until it gives in."""
    return streams(f"talk {seat}", step_began * STRETCH)


def advice_in(runner: Runner[Any, V], seat: int, bot: Bot[V]) -> Advice:
    luck = move_luck(runner.stream, seat, runner.moves)
    if bot is RANDOM:  # it never looks, and a view costs more than most moves
        return bot.advise(cast(V, None), runner.prompts[seat], luck)
    # A user's bot may read the notes.
    prompt = runner.noted(seat) if bot.name == "custom" else runner.prompts[seat]
    if not bot.plan:
        return bot.advise(runner.view(seat), prompt, luck)
    knowledge = Knowledge(runner, seat)

    def imagine() -> "Game[Any, V]":
        from zombie_nb.engine.game import Game  # it imports this module

        return Game.imagined(knowledge, luck.below(2**48))

    return Advice(bot.plan(runner.view(seat), prompt, imagine), "")


def answer_in(runner: Runner[Any, V], seat: int, bot: Bot[V]) -> str:
    return legal(runner.prompts[seat], advice_in(runner, seat, bot).option).id


def legal(prompt: Prompt[Any], choice: object) -> Option[Any]:
    """The option that a bot meant."""
    id = choice.id if isinstance(choice, Option) else str(choice)
    for option in prompt.options:
        if option.id == id:
            return option
    raise IllegalMove(
        f"The bot in seat {prompt.seat} answered “{prompt.text}” with {brief(choice)}. "
        "It must return one of prompt.options.",
        prompt.rule,
    )


def remark_in(runner: Runner[Any, V], bots: Mapping[int, Bot[V]]) -> tuple[str, int] | None:
    for seat, bot in bots.items():
        if bot.remark and not runner.result:
            luck = talk_luck(runner.stream, seat, runner.snapshot.moves)
            if remark := bot.remark(runner.view(seat), luck):
                return remark, seat
    return None


def advice(game: "Game[Any, V]", seat: int, bot: Bot[V]) -> Advice:
    """What a bot would do in a waiting seat. Asking changes nothing."""
    return advice_in(game.runner, seat, bot)


def move(game: "Game[Any, V]", seat: int, bot: Bot[V]) -> None:
    if game.prompts[seat].chance:
        game.play(game.luck())
    else:
        game.play(advice(game, seat, bot).option, seat)


def next_remark(game: "Game[Any, V]", bots: Mapping[int, Bot[V]]) -> tuple[str, int] | None:
    """What the first bot with something to say would say, and its seat."""
    return None if game.quiet else remark_in(game.runner, bots)


def play_out(game: "Game[Any, V]", bots: Mapping[int, Bot[V]]) -> None:
    """Let the bots talk and move until the game is over or only people are left to answer."""
    while True:
        while said := next_remark(game, bots):
            game.say(*said)
        seat = next((seat for seat in game.prompts if seat in bots), None)
        if seat is None:
            return
        move(game, seat, bots[seat])
