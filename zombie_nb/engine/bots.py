"""Players that are programs. They get what their seat knows, and nothing else."""

import inspect
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from zombie_nb.engine.errors import IllegalMove, ZombieError, brief, unknown
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.unread import as_read

if TYPE_CHECKING:
    from zombie_nb.engine.game import Game

V = TypeVar("V")

STRETCH = 2**32
#: Gives the stream of a name, with so many numbers drawn.
Streams: TypeAlias = Callable[[str, int], Stream]
#: Gives what the bot's seat knows, which takes a while to work out.
Known: TypeAlias = Callable[[], Knowledge[Any, Any]]
#: The name of any user's function.
CUSTOM = "custom"


class Advice(NamedTuple):
    """A move, and in one sentence why. Worded as advice, since it is also the table's hint."""

    option: Option[Any]
    #: A bot may give a function instead, which is called only if someone will read it.
    reason: str | Callable[[], str]

    @property
    def words(self) -> str:
        return self.reason() if callable(self.reason) else self.reason

    def __repr__(self) -> str:
        return f"{self.option.id!r}: {self.words or self.option.label}"


@dataclass(frozen=True)
class Bot(Generic[V]):
    """A bot keeps no memory of its own, so undo, forks and saves need not know of it."""

    name: str
    advise: Callable[[V, Prompt[Any], Stream], Advice]
    #: The id of something to say before the next move, or None to keep quiet.
    remark: Callable[[V, Stream], str | None] | None = None
    #: Asked in place of `advise`, by a bot that imagines games.
    plan: Callable[[V, Prompt[Any], Stream, Known], Advice] | None = None


RANDOM: Bot[Any] = Bot(
    "random", lambda view, prompt, luck: Advice(luck.choice(prompt.options), "Picked at random.")
)


def named_or_function(bot: object, known: Mapping[str, Bot[Any]]) -> Bot[Any]:
    """One of a game's bots, or a user's function."""
    if isinstance(bot, Bot):
        return bot
    if callable(bot):
        return _custom(bot, known["sensible"])
    if isinstance(bot, str) and bot in known:
        return known[bot]
    raise unknown("bot", bot, known)


def _custom(function: Callable[..., Any], sensible: Bot[Any]) -> Bot[Any]:
    """It takes a view and a prompt, and perhaps `imagine` and `sensible`."""
    imagine_as, asks_sensible = _helps(function)

    def advise(view: Any, prompt: Prompt[Any], luck: Stream, *more: Any, **helps: Any) -> Advice:
        if asks_sensible:
            # With the luck that the sensible bot would have had, so that the two play alike.
            start = copy(luck)
            helps["sensible"] = lambda: sensible.advise(as_read(view), prompt, copy(start)).option
        return Advice(function(view, prompt, *more, **helps), "")

    def plan(view: Any, prompt: Prompt[Any], luck: Stream, known: Known) -> Advice:
        from zombie_nb.engine.game import Game  # it imports this module

        knowledge = known()  # now, since the function may keep `imagine` past its move

        def imagine() -> "Game[Any, Any]":
            return Game.imagined(knowledge, luck.below(2**48))

        if imagine_as == "third":
            return advise(view, prompt, luck, imagine)
        return advise(view, prompt, luck, imagine=imagine)

    return Bot(CUSTOM, advise, plan=plan if imagine_as else None)


def _helps(function: Callable[..., Any]) -> tuple[str, bool]:
    """How it takes `imagine`, if at all, and whether it takes `sensible`.

    A parameter with a default is the function's own, unless it is called `imagine`.
    """
    try:
        further = list(inspect.signature(function).parameters.values())[2:]
    except ValueError:  # a built-in has none
        return "", False
    needed = [each for each in further if each.default is each.empty]
    sensible = any(each.name == "sensible" for each in needed)
    if any(each.name == "imagine" for each in further):
        return "by name", sensible
    others = [p for p in needed if p.kind <= p.POSITIONAL_OR_KEYWORD and p.name != "sensible"]
    return "third" * (len(others) == 1), sensible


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
    prompt = runner.noted(seat) if bot.name == CUSTOM else runner.prompts[seat]
    if bot.plan:
        return bot.plan(runner.view(seat), prompt, luck, partial(Knowledge, runner, seat))
    return bot.advise(runner.view(seat), prompt, luck)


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
    given = advice_in(game.runner, seat, bot)
    return Advice(given.option, given.words)


def move(game: "Game[Any, V]", seat: int, bot: Bot[V]) -> None:
    if game.prompts[seat].chance:
        game.play(game.luck())
    else:
        game.play(advice_in(game.runner, seat, bot).option, seat)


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
