"""Exact odds: every way that a game can go on to a stop, with equal positions merged.

Most questions read few of a game's secrets and little of its log. What goes unread is left out of
the listing, which keeps it small. If it is read after all, the listing starts again with it in.
"""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from zombie_nb.engine.chances import Chance, Luck, Spread, Weights, coin
from zombie_nb.engine.events import Event
from zombie_nb.engine.history import Step
from zombie_nb.engine.inquiry import Inquiry
from zombie_nb.engine.onward import Stop
from zombie_nb.engine.plain import key
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.probability.exact import TooLarge, solving
from zombie_nb.probability.futures.trials import DECISION, Unnoted, outcome_at, play_step, resume
from zombie_nb.probability.questions import Experiment, Signal

#: What may turn out to be needed, besides single secrets.
_SECRETS, _RULES_CITED, _WHOLE_LOG = "secrets", "rules cited", "whole log"


class _Needed(BaseException):
    """Not an Exception, which a user's function might catch."""


class _Node(NamedTuple):
    history: Step
    #: The moves still to make, and how many events came before the question. None until it is put.
    after: tuple[str, ...]
    since: int | None


@dataclass(slots=True)
class _At:
    """The chain's position: a node's number, or -1 before any secret has been dealt."""

    node: int = -1


class Listing:
    def __init__(
        self, inquiry: Inquiry[Any, Any], budget: int, late: Callable[[], bool] = lambda: False
    ) -> None:
        self.inquiry, self.knowledge = inquiry, inquiry.knowledge
        self.decided = False
        self._left, self._late = budget, late
        self._needs: set[object] = set()
        self._nodes: list[_Node] = []
        self._numbers: dict[Hashable, int] = {}

    def solving(self) -> Generator[None, None, dict[Hashable, Fraction]]:
        """Raises TooLarge once the budget of work is spent, or it is too late."""
        while True:
            self._nodes, self._numbers = [], {}
            try:
                return (yield from solving(Experiment("This question", _At(), self._run)))
            except _Needed as needed:
                self._needs.add(needed.args[0])

    def experiment(self) -> Experiment:
        """Once it is solved: the same, to sample or to draw as a tree."""
        self._left, self._late = 2**62, lambda: False
        return Experiment("This question", _At(), self._run)

    def need(self, what: object) -> None:
        if what not in self._needs:
            raise _Needed(what)

    def has(self, what: object) -> bool:
        return what in self._needs

    def look_at(self, seat: int | None) -> None:
        if seat in self.knowledge.keepers:
            self.need_secrets()

    def need_secrets(self) -> None:
        if self.knowledge.secrets:
            self.need(_SECRETS)

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0 or self._late():
            raise TooLarge("This question")

    def _run(self, at: _At, luck: Luck) -> Hashable:
        self.spend(1)
        luck = self._wary(luck)
        if at.node < 0:
            world = self.knowledge.world(luck, None if self.has(_SECRETS) else self._needs)
            at.node = self._number(_Node(world, self.inquiry.after, None))
            return Signal.AGAIN
        history, moves, since = self._nodes[at.node]
        if not self.has(_SECRETS):
            for secret in self.knowledge.secrets:
                if secret.turns_up(history.snapshot.state):
                    self.need(secret)
        # Real dice are asked for one by one, but are far quicker to list as a pool.
        setup = self.knowledge.setup
        if setup.manual and since is not None and not moves:
            setup = replace(setup, manual=False)
        runner = _Listed(self, setup, history, luck)
        if since is None:
            resume(self.inquiry, runner, history)
            since = runner.told
        runner.one_step = runner.live = True
        stop, after, made = _Watched(self, runner, since), list(moves), runner.moves
        stopped = play_step(self.inquiry, runner, stop, after)
        if decisions := runner.moves - made - (len(moves) - len(after)) - runner.rolls:
            self.decided = True
            self.spend(DECISION * decisions)
        if stopped:
            return outcome_at(self.inquiry, stop)
        at.node = self._number(_Node(runner.history(), tuple(after), since))
        return Signal.AGAIN

    def _wary(self, luck: Luck) -> Luck:
        """Gives up at once on a step whose luck has far more cases than the budget."""
        cases = 1

        def wary(spread: Spread) -> Any:
            nonlocal cases
            cases *= sum(map(bool, spread.weights)) if type(spread) is Weights else spread.size
            if cases > 4 * self._left:
                raise TooLarge("This question")
            return luck(spread)

        return wary

    def _number(self, node: _Node) -> int:
        history, since = node.history, node.since
        past: Hashable = history.entries
        if since is not None and self.has(_WHOLE_LOG):
            past = tuple(event for step in history.since(since) for event in step.events)
        elif since is not None and self.has(_RULES_CITED):
            past = tuple((e.rule, e.also) for e in history.seen(self.knowledge.seat, since))
        identity = key(history.snapshot.state), node.after, since is None, past
        if (number := self._numbers.setdefault(identity, len(self._nodes))) == len(self._nodes):
            self._nodes.append(node)
        return number


class _Listed(Unnoted):
    """Takes all its luck, and its bots', from the listing, and tells it what secrets are read."""

    def __init__(self, listing: Listing, setup: Setup, at: Step, luck: Luck) -> None:
        super().__init__(listing.knowledge.rules, setup, at, {})
        self._listing, self._luck, self._given = listing, luck, dict[Hashable, Any]()
        #: False while it only replays what has happened already.
        self.live = False
        #: How many of its moves were real dice.
        self.rolls = 0
        self.play = _Drawing(self, self.play)

    def view(self, seat: int | None) -> Any:
        if self.live:
            self._listing.look_at(seat)
        return super().view(seat)

    def answer(self, seat: int, id: str) -> None:
        if self.live and seat in self.prompts and not self.prompts[seat].chance:
            self._listing.look_at(seat)
        super().answer(seat, id)

    def luck(self) -> str:
        self.rolls += 1
        if isinstance(self._request, Chance) and self._request.stream == "deck":
            self.drawing()
        return super().luck()

    def drawing(self) -> None:
        """What is left in a deck depends on every card that is held."""
        if self.live:
            self._listing.need_secrets()

    def stream(self, name: str, drawn: int) -> Stream:
        return _BotsLuck(name, drawn, self._given, self._luck)

    def _pick(self, chance: Chance, stream: Stream) -> Any:
        return self._luck(chance.spread)


class _Drawing(Play[Any]):
    __slots__ = ("_runner",)

    def __init__(self, runner: _Listed, play: Play[Any]) -> None:
        super().__init__(play.state, play.setup, play.listener)
        self._runner = runner

    def draw(self, *args: Any, **keywords: Any) -> Steps[str]:
        self._runner.drawing()
        return super().draw(*args, **keywords)


class _BotsLuck(Stream):
    """Like a seed's stream, it gives the same number again at the same count."""

    __slots__ = ("_given", "_luck", "_name")

    def __init__(self, name: str, drawn: int, given: dict[Hashable, Any], luck: Luck) -> None:
        self._name, self.drawn, self._given, self._luck = name, drawn, given, luck

    def below(self, limit: int) -> int:
        if limit > 10_000:
            raise TooLarge("This question")
        return int(self._next(limit, Weights(range(limit), [1] * limit)))

    def chance(self, probability: Fraction) -> bool:
        return bool(self._next(probability, coin(probability)))

    def _next(self, asked: Hashable, spread: Spread) -> Any:
        self.drawn += 1
        if (place := (self._name, self.drawn)) not in self._given:
            self._given[place] = asked, self._luck(spread)
        if self._given[place][0] != asked:  # two uses of one number are not independent
            raise TooLarge("This question")
        return self._given[place][1]


class _Watched(Stop[Any, Any]):
    def __init__(self, listing: Listing, runner: _Listed, since: int) -> None:
        super().__init__(runner, listing.knowledge.seat, since)
        self._listing = listing

    @property
    def happened(self) -> list[Event]:
        if self._listing.has(_WHOLE_LOG):
            return super().happened
        self._listing.need(_RULES_CITED)
        return [_Cited(event) for event in super().happened]  # type: ignore[misc]

    def events(self, seat: int | None = None) -> list[Event]:
        self._listing.need(_WHOLE_LOG)
        return super().events(seat)

    def _looking(self, seat: int) -> int:
        self._listing.look_at(seat := super()._looking(seat))
        return seat


class _Cited:
    """Stands in for an event, for as long as only its rules are read."""

    def __init__(self, event: Event) -> None:
        self.rule, self.also = event.rule, event.also

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return Event

    def _more(self, *_: object) -> NoReturn:
        raise _Needed(_WHOLE_LOG)

    __getattr__ = __getitem__ = __iter__ = __len__ = __repr__ = __eq__ = __hash__ = _more
