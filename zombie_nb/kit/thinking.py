"""The thoughtful bot. It tries a few moves in the same imagined games, with sensible play after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from statistics import fmean, variance
from typing import Any, Generic, TypeVar

from zombie_nb.engine.bots import Advice, Bot, Known, answer_in
from zombie_nb.engine.history import Step
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.playout import AmongBots
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import counted, listed, percent

S = TypeVar("S")
V = TypeVar("V")

#: A rival may be dropped each time that so many more games have been imagined.
_BATCH = 8


@dataclass(frozen=True)
class Thinking(Generic[S, V]):
    """What the thoughtful bot needs to know of a game."""

    #: Given the sensible move, the few others that are worth trying. With none, it doesn't think.
    rivals: Callable[[V, Prompt[Any], Option[Any]], Sequence[Option[Any]]]
    #: A count that rises as a game goes on, such as its round, and how far past now to play.
    clock: Callable[[S], int]
    ahead: int
    #: The same in words, such as "to the end of the next round".
    how_far: str
    #: A seat's rough chance of winning from a position between steps.
    worth: Callable[[S, Setup, int], float]
    #: How many imagined moves one decision may take. A count, so that seeded games repeat.
    budget: int
    #: By how many standard errors a rival must lead.
    evidence: float = 1.5
    #: Whether it has been measured to beat the sensible bot in such a game. Only there does a
    #: table offer it.
    better: Callable[[Setup], bool] = lambda setup: True

    def bot(self, sensible: Bot[V]) -> Bot[V]:
        return replace(sensible, name="thoughtful", plan=partial(self._plan, sensible))

    def _plan(
        self, sensible: Bot[V], view: V, prompt: Prompt[Any], luck: Stream, known: Known
    ) -> Advice:
        usual = sensible.advise(view, prompt, luck)
        if not (rivals := self.rivals(view, prompt, usual.option)):
            return Advice(usual.option, lambda: f"{usual.words} No other move is worth trying.")
        trial = _Trial(self, known(), replace(sensible, remark=None), [usual.option, *rivals])
        trial.run(luck.below(2**48))
        best = trial.best()

        def reason() -> str:
            if best is usual.option:
                return f"{usual.words} No other move is clearly better. {trial.figures()}"
            return f"“{best.label}” is clearly better than the usual move. {trial.figures()}"

        return Advice(best, reason)


class _Trial(Generic[S, V]):
    """The first option is the sensible one. Each rival is compared with it, game by game."""

    def __init__(
        self,
        thinking: Thinking[S, V],
        knowledge: Knowledge[S, V],
        bot: Bot[V],
        options: Sequence[Option[Any]],
    ) -> None:
        assert knowledge.seat is not None
        self._thinking, self._knowledge, self._seat = thinking, knowledge, knowledge.seat
        self._bot, self._options = bot, options
        self._worths: list[list[float]] = [[] for _ in options]
        self._rivals = list(range(1, len(options)))
        self._spent = 0

    def run(self, seed: int) -> None:
        games = 0
        while self._rivals and (self._spent < self._thinking.budget or games < 2):
            setup, world = self._knowledge.imagine(seed + games)
            for n in 0, *self._rivals:
                self._worths[n].append(self._play_on(setup, world, n))
            games += 1
            if games % _BATCH == 0:
                self._rivals = [n for n in self._rivals if self._may_yet_lead(n)]

    def best(self) -> Option[Any]:
        def sure_lead(n: int) -> float:
            lead, error = self._lead(n)
            return lead - self._thinking.evidence * error

        best = max(self._rivals, key=sure_lead, default=0)
        return self._options[best if best and sure_lead(best) > 1e-9 else 0]

    def figures(self) -> str:
        usual = fmean(self._worths[0])
        chances = [usual, *(usual + self._lead(n)[0] for n in range(1, len(self._options)))]
        each = (
            f"{percent(min(max(chance, 0), 1))} after “{option.label}”"
            for option, chance in zip(self._options, chances, strict=True)
        )
        games = counted(len(self._worths[0]), "game")
        return (
            f"In up to {games} that fit what you know, with sensible bots playing "
            f"{self._thinking.how_far}, your rough chance of a win is {listed(each)}."
        )

    def _lead(self, n: int) -> tuple[float, float]:
        """Its mean, and that mean's standard error."""
        leads = [a - b for a, b in zip(self._worths[n], self._worths[0], strict=False)]
        return fmean(leads), sqrt(variance(leads) / len(leads))

    def _may_yet_lead(self, n: int) -> bool:
        lead, error = self._lead(n)
        return lead + error > 0

    def _play_on(self, setup: Setup, world: Step, n: int) -> float:
        thinking, rules = self._thinking, self._knowledge.rules
        # The step under way needs a runner. The later ones keep no history, which is quicker.
        runner = Runner(rules, setup, world, {})
        runner.notes = False
        runner.replay(world.entries, one_step=True)
        began, stop = runner.moves, thinking.clock(world.snapshot.state) + thinking.ahead
        runner.answer(self._seat, self._options[n].id)
        while runner.prompts:
            seat, prompt = next(iter(runner.prompts.items()))
            id = runner.luck() if prompt.chance else answer_in(runner, seat, self._bot)
            runner.answer(seat, id)
        bots = [self._bot] * setup.players
        play = AmongBots(rules, replace(setup, manual=False), bots, runner.snapshot)
        result = runner.result or play.on(lambda state: thinking.clock(state) >= stop)
        self._spent += play.moves - began
        if result:
            return self._seat in result.winners
        return thinking.worth(play.state, setup, self._seat)
