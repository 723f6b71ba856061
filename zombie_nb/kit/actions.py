"""An action is declared once. Its check gives an option or a refusal, and the rest follows.

    TURN = Menu[State]()

    @TURN.action("go", ROOMS)
    def go(play, seat, room):
        if room in play.state.locked:
            return Refusal("move.locked", "That room is locked.")
        return Option(f"go:{room.id}", f"Go to {room.name}", room)

    @go.does
    def walk(play, seat, room): ...

    yield from TURN.take(play, seat, "move", "What will you do?")

The options are the checks that pass. Any other id, typed or played by a click on the board, is
answered by the same check.

An action that answers several questions is declared with the plain `@action`, and listed in each:

    FIGHT = Menu(strike, flee)
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import Any, Concatenate, Generic, TypeAlias, TypeVar, cast

from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option, Prompt, Refusal

S = TypeVar("S")
F = TypeVar("F", bound=Callable[..., Any])

#: None is for what is no move at all, and is refused with the list of those that are.
Offer: TypeAlias = Option[Any] | Refusal | None
#: Gets the seat, then one target for each word of the id after the verb. It changes nothing, and
#: uses only what that seat knows.
Check: TypeAlias = Callable[Concatenate[Play[S], int, ...], Offer]
#: What one word of an id can name: fixed, or as the game stands.
Names: TypeAlias = Mapping[str, Any] | Callable[[Play[S]], Mapping[str, Any]]


def seats(play: Play[Any]) -> dict[str, int]:
    """The names for a word that is a seat."""
    return numbers(range(len(play.names)))


def numbers(values: Iterable[int]) -> dict[str, int]:
    return {str(value): value for value in values}


def ids(values: Iterable[str]) -> dict[str, str]:
    return {value: value for value in values}


def unlisted(play: Play[Any], seat: int) -> tuple[()]:
    """The `among` of an action whose check always refuses, such as a click on a far square."""
    return ()


def button(words: F) -> F:
    """Marks a function that only words an option, from arguments that never change.

    The same options come up again and again, so the kit keeps them.
    """
    return cast("F", lru_cache(maxsize=4096)(words))


@dataclass(slots=True)
class Action(Generic[S]):
    verb: str
    check: Check[S]
    names: tuple[Names[S], ...]
    when: Callable[[Play[S], int], Refusal | None] | None
    among: Callable[[Play[S], int], Iterable[Any]] | None
    optional: bool = False
    perform: Callable[[Play[S], int, Any], Steps[None] | None] | None = None

    def does(self, perform: F) -> F:
        """Marks the rule that carries the action out. It gets the seat and the option's value."""
        self.perform = perform
        return perform

    def table(self, play: Play[S], word: int = 0) -> Mapping[str, Any]:
        names = self.names[word]
        return names(play) if callable(names) else names

    def tables(self, play: Play[S]) -> list[Mapping[str, Any]]:
        return [self.table(play, word) for word in range(len(self.names))]

    def every_target(self, play: Play[S]) -> Iterable[tuple[Any, ...]]:
        return product(*[table.values() for table in self.tables(play)])

    def named(self, play: Play[S], seat: int) -> Iterable[Any]:
        """The `among` of an action that has none."""
        return self.table(play).values() if len(self.names) == 1 else self.every_target(play)

    def offer(self, play: Play[S], seat: int, *targets: Any) -> Offer:
        return (self.when and self.when(play, seat)) or self.check(play, seat, *targets)


def action(
    verb: str,
    *names: Names[S],
    when: Callable[[Play[S], int], Refusal | None] | None = None,
    among: Callable[[Play[S], int], Iterable[Any]] | None = None,
    optional: bool = False,
) -> Callable[[Check[S]], Action[S]]:
    """Declare the action whose ids are `verb:word:word`, with one word for each of `names`.

    `when` is the part of the check that needs no target, and refuses them all at once.
    `among` lists the targets worth checking, in tuples if there are several words. It only
    saves time or sets their order, so it may name too many but never too few.
    With `optional`, an id may leave out its last word, which is then looked up as "".
    """
    return lambda check: Action(verb, check, names, when, among, optional)


class Menu(Generic[S]):
    """The actions that answer one kind of question, offered in the order listed or declared.

    A part may be a menu itself. With `order`, a menu sorts its options by that key.
    """

    def __init__(
        self,
        *parts: "Action[S] | Menu[S]",
        order: Callable[[Play[S], Option[Any]], int] | None = None,
    ) -> None:
        self.actions: list[Action[S]] = []
        #: Each action's number of words, `when`, targets and check, ready for `options`.
        #: A menu within this one has None for its words, and its options for targets.
        self._parts: list[tuple[int | None, Any, Any, Any]] = []
        self._by_shape: dict[tuple[str, int], Action[S]] = {}
        self._otherwise: dict[str, Refusal] = {}
        self._order = order
        for part in parts:
            self._add(part)

    def _add(self, part: "Action[S] | Menu[S]") -> None:
        if isinstance(part, Menu):
            self._parts.append((None, None, part.options, None))
            self._otherwise |= part._otherwise
        elif part.among is not unlisted:
            self._parts.append((len(part.names), part.when, part.among or part.named, part.check))
        for each in part.actions if isinstance(part, Menu) else [part]:
            self.actions.append(each)
            words = len(each.names)
            for count in (words - 1, words) if each.optional else (words,):
                assert (each.verb, count) not in self._by_shape, f"{each.verb} is declared twice"
                self._by_shape[each.verb, count] = each

    def action(
        self,
        verb: str,
        *names: Names[S],
        when: Callable[[Play[S], int], Refusal | None] | None = None,
        among: Callable[[Play[S], int], Iterable[Any]] | None = None,
        optional: bool = False,
    ) -> Callable[[Check[S]], Action[S]]:
        """Declare an `action` that answers only this question."""

        def declare(check: "Check[S]") -> "Action[S]":
            declared = Action(verb, check, names, when, among, optional)
            self._add(declared)
            return declared

        return declare

    def allow(self, option: Option[Any]) -> Action[S]:
        """Declare an action that needs no check, such as to pass."""

        def offer(play: Play[S], seat: int) -> Offer:
            return option

        return self.action(option.id)(offer)

    def forbid(self, verb: str | tuple[str, ...], rule: str, text: str) -> None:
        """Give the reason against something that people try, and that is never allowed here.

        It answers every id with the verb, or one of the verbs, that no action's check answers.
        """
        verbs = (verb,) if isinstance(verb, str) else verb
        self._otherwise |= dict.fromkeys(verbs, Refusal(rule, text))

    def options(self, play: Play[S], seat: int) -> list[Option[Any]]:
        options: list[Option[Any]] = []
        asked = refused = None
        for words, when, among, check in self._parts:
            if when:
                if when is not asked:  # neighbours often share one
                    asked, refused = when, when(play, seat)
                if refused:
                    continue
            if words == 0:
                if type(offer := check(play, seat)) is Option:
                    options.append(offer)
            elif words == 1:
                for target in among(play, seat):
                    if type(offer := check(play, seat, target)) is Option:
                        options.append(offer)
            elif words:
                for targets in among(play, seat):
                    if type(offer := check(play, seat, *targets)) is Option:
                        options.append(offer)
            else:
                options += among(play, seat)
        if self._order and len(options) > 1:
            options.sort(key=partial(self._order, play))
        return options

    def refusal(self, play: Play[S], seat: int, id: str) -> Refusal | None:
        verb, *words = id.split(":")
        if not (action := self._by_shape.get((verb, len(words)))):
            return self._otherwise.get(verb)
        if len(words) < len(action.names):
            words.append("")
        named = list(zip(action.tables(play), words, strict=True))
        if any(word not in table for table, word in named):
            return self._otherwise.get(verb)
        offer = action.offer(play, seat, *[table[word] for table, word in named])
        return offer if isinstance(offer, Refusal) else None

    def explain(self, play: Play[S], seat: int, rule: str) -> None:
        """Give the reasons for the seat's next question under this rule, however it is asked."""
        play.reasons[seat, rule] = self.refusal

    def prompt(
        self,
        play: Play[S],
        seat: int,
        rule: str,
        text: str,
        options: Sequence[Option[Any]] | None = None,
    ) -> Prompt[Any]:
        """One seat's part of a question for `Play.sealed`."""
        self.explain(play, seat, rule)
        listed = self.options(play, seat) if options is None else options
        return Prompt(seat, rule, text, tuple(listed), True)

    def ask(
        self,
        play: Play[S],
        seat: int,
        rule: str,
        text: str,
        options: Sequence[Option[Any]] | None = None,
        *,
        always: bool = False,
        secret: bool = False,
        lap: tuple[int, ...] = (),
        idle: bool = False,
    ) -> Steps[Option[Any]]:
        """Ask as `Play.choose` does, and return the option. Pass `options` if you have them."""
        self.explain(play, seat, rule)
        listed = self.options(play, seat) if options is None else options
        return play.ask(seat, rule, text, listed, always, secret, lap, idle)

    def take(
        self,
        play: Play[S],
        seat: int,
        rule: str,
        text: str,
        options: Sequence[Option[Any]] | None = None,
        **flags: Any,
    ) -> Steps[Option[Any]]:
        """Ask, and carry the answer out."""
        option = yield from self.ask(play, seat, rule, text, options, **flags)
        if steps := self.perform(play, seat, option):
            yield from steps
        return option

    def perform(self, play: Play[S], seat: int, option: Option[Any]) -> Steps[None] | None:
        action = self._by_shape[option.id.partition(":")[0], option.id.count(":")]
        return action.perform(play, seat, option.value) if action.perform else None
