"""What a rule asks of the players."""

from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from zombie_nb.engine.errors import IllegalMove, brief

T = TypeVar("T", covariant=True)


class Option(NamedTuple, Generic[T]):
    """One legal answer. Saves keep its `id`, so that must never change meaning."""

    id: str
    label: str
    #: What the rule gets back. Immutable, since bots see it.
    value: T
    #: The buttons that lead to this one: piece, then action. `label` names the whole move.
    path: tuple[str, ...] = ()
    #: Its own button's text at the end of `path`, where that can be shorter than `label`.
    short: str = ""
    #: Shown beside it: a cost, the odds, a card's text.
    note: str = ""
    #: The table shows this, and asks again, before it plays the option.
    warning: str = ""
    #: Its presence betrays a secret, such as a card in hand.
    secret: bool = False

    def __repr__(self) -> str:
        return f"<Option {self.id!r}: {self.label}>"


PASS: Option[None] = Option("pass", "Pass", None)
#: An option, or its id.
Move: TypeAlias = Option[Any] | str | int


def id_of(move: object) -> str:
    if not isinstance(move, Option | str | int):
        raise IllegalMove(f"A move is one of the prompt's options or its id, not {brief(move)}.")
    return move.id if isinstance(move, Option) else str(move)


class Prompt(NamedTuple, Generic[T]):
    """A question for one seat, built only from what that seat knows."""

    seat: int
    rule: str
    text: str
    options: tuple[Option[T], ...]
    #: The answer is secret, or rests on one: on a shared screen it waits behind the cover.
    secret: bool = False
    #: In a lap of the table for cards, the seats still to be asked, this one first.
    #: The first option is then to pass.
    lap: tuple[int, ...] = ()
    #: Only the first option is of any use, so the table takes it for a lone person.
    idle: bool = False
    #: With manual dice: this asks for a real roll or draw, not for a decision.
    chance: bool = False
    #: Shown among the options, and refused, where leaving them out would betray a secret.
    decoys: tuple[Option[Any], ...] = ()

    def __repr__(self) -> str:
        options = "".join(f"\n  {option.id!r}: {option.label}" for option in self.options)
        return f"Seat {self.seat}: {self.text}{options}"


class Sealed(NamedTuple):
    """Prompts that several seats answer in any order, unseen, before the rule goes on."""

    prompts: dict[int, Prompt[Any]]


class Refusal(NamedTuple):
    """Why a move is illegal."""

    rule: str
    text: str
