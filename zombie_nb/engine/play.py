"""What a rule is written against. The only bare `yield`s in any rule are here."""

from collections.abc import Callable, Generator, Iterable, Sequence
from functools import wraps
from typing import Any, Concatenate, Generic, NoReturn, ParamSpec, TypeAlias, TypeVar

from zombie_nb.engine.chances import Chance, Pool, Weights
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.prompts import Option, Prompt, Refusal, Sealed
from zombie_nb.engine.setup import Setup

S = TypeVar("S")
T = TypeVar("T")
P = ParamSpec("P")

Request: TypeAlias = Chance | Prompt[Any] | Sealed
#: A rule that may wait for luck or a player, and comes back with a T. Call it with `yield from`.
Steps: TypeAlias = Generator[Request, Any, T]

# Makes a named tuple from all its fields, in under half the time of calling its class.
_new = tuple.__new__


class GameOver(Exception):
    """Unwinds the rules from wherever the game was won."""

    def __init__(self, result: Result) -> None:
        self.result = result


class Play(Generic[S]):
    """A position, with the means to roll, draw, ask and tell.

    In `roll`, `pool` and `draw`, `seat` types in the real outcome when the dice are manual, `text`
    asks them for it, and `secret` keeps that from the others.
    """

    __slots__ = ("listener", "names", "reasons", "setup", "state")

    def __init__(
        self, state: S, setup: Setup, listener: Callable[[Event], None] | None = None
    ) -> None:
        self.state = state
        self.setup = setup
        self.names = setup.names
        self.listener = listener
        #: By seat and rule: why an id is no answer to the question that is about to be asked.
        self.reasons: dict[tuple[int, str], Callable[[Play[S], int, str], Refusal | None]] = {}

    def tell(
        self,
        rule: str,
        text: str,
        *,
        to: tuple[int, ...] | None = None,
        also: tuple[str, ...] = (),
        detail: Any = None,
        beat: float = 1.0,
    ) -> None:
        """Report an event. Change the position first: the board shows it as it is now."""
        if self.listener:
            self.listener(_new(Event, (rule, text, to, also, detail, beat)))

    def end(self, winners: Iterable[int], ending: str, reason: str) -> NoReturn:
        raise GameOver(Result(tuple(winners), ending, reason))

    def roll(
        self, die: Weights[T], rule: str, seat: int, text: str, *, secret: bool = False
    ) -> Steps[T]:
        face: T = yield _new(Chance, (die, "dice", rule, seat, text, secret))
        return face

    def pool(
        self, count: int, die: Weights[T], rule: str, seat: int, text: str, *, secret: bool = False
    ) -> Steps[tuple[T, ...]]:
        """Throw `count` dice together. They come back in the order of the die's faces."""
        pool = Pool(die, count)
        if not self.setup.manual:
            throw: tuple[T, ...] = yield _new(Chance, (pool, "dice", rule, seat, text, secret))
            return throw
        faces = []
        for number in range(1, count + 1):
            which = f"{text} Die {number} of {count}:"
            faces.append((yield from self.roll(die, rule, seat, which, secret=secret)))
        return pool.in_order(faces)

    def draw(
        self,
        deck: Deck,
        rule: str,
        seat: int,
        text: str,
        *,
        label: Callable[[str], str] = str,
        secret: bool = False,
    ) -> Steps[str]:
        """Take the top card of a deck that isn't empty."""
        counts = tuple(deck.bag.values())
        if not any(counts):
            return deck.under.pop(0)
        cards = Weights(tuple(deck.bag), counts, label)
        card: str = yield _new(Chance, (cards, "deck", rule, seat, text, secret))
        deck.bag[card] -= 1
        return card

    def choose(
        self,
        seat: int,
        rule: str,
        text: str,
        options: Sequence[Option[T]],
        *,
        always: bool = False,
        secret: bool = False,
        lap: tuple[int, ...] = (),
        idle: bool = False,
    ) -> Steps[T]:
        """Ask one seat, and return the value of the option that it picks.

        A lone option is taken unasked. Where only a secret leaves one, that would betray it, so
        pass `always`. `Prompt` explains the other flags.
        """
        asked = self.ask(seat, rule, text, options, always, secret, lap, idle)
        return (yield from asked).value

    def ask(
        self,
        seat: int,
        rule: str,
        text: str,
        options: Sequence[Option[T]],
        always: bool = False,
        secret: bool = False,
        lap: tuple[int, ...] = (),
        idle: bool = False,
    ) -> Steps[Option[T]]:
        """`choose`, but it returns the whole option."""
        if len(options) == 1 and not always:
            return options[0]
        prompt = _new(Prompt, (seat, rule, text, tuple(options), secret, lap, idle, False, ()))
        option: Option[T] = yield prompt
        return option

    def sealed(self, prompts: Iterable[Prompt[T]]) -> Steps[dict[int, T]]:
        """Ask several seats at once, in secret, and return their values in the order asked.

        A seat with one option takes it unasked, so the options must follow from public facts.
        """
        values, waiting = {}, []
        for prompt in prompts:
            seat, options = prompt.seat, prompt.options
            values[seat] = options[0].value
            if len(options) > 1:
                waiting.append((seat, prompt if prompt.secret else prompt._replace(secret=True)))
        if waiting:
            answers: dict[int, Option[T]] = yield Sealed(dict(sorted(waiting)))
            for seat, option in answers.items():
                values[seat] = option.value
        return values


def narration(
    words: Callable[Concatenate[Play[S], P], None],
) -> Callable[Concatenate[Play[S], P], None]:
    """Marks a function that only words and tells events. It is skipped where nobody listens."""

    @wraps(words)
    def if_heard(play: Play[S], /, *args: P.args, **keywords: P.kwargs) -> None:
        if play.listener:
            words(play, *args, **keywords)

    return if_heard
