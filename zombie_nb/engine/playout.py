"""One game between bots, with no history kept. A `Game` given the same seed plays the same."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from zombie_nb.engine.bots import CUSTOM, RANDOM, STRETCH, Bot, legal, move_luck, talk_luck
from zombie_nb.engine.chances import Chance, Weights
from zombie_nb.engine.driver import drive
from zombie_nb.engine.events import Result
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Snapshot
from zombie_nb.engine.play import GameOver, Play, Steps
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.unread import ask_unread

T = TypeVar("T")


class Played(NamedTuple):
    result: Result
    decisions: int
    #: Decisions and chance draws.
    steps: int
    #: Each seat's points, or None in a game without.
    scores: tuple[int | None, ...]
    #: What a user's `record` made of the finished game.
    recorded: Any = None


def playout(
    rules: Ruleset[Any, Any],
    setup: Setup,
    bots: Sequence[Bot[Any]],
    record: Callable[[Game[Any, Any]], Any] | None = None,
) -> Played:
    if record or any(bot.plan for bot in bots):  # both take a game's past
        game = Game(rules, setup)
        result = game.play_out(bots).result
        assert result
        kinds = Counter(entry.kind for step in game.history().backwards() for entry in step.entries)
        steps, scores = kinds["answer"] + kinds["chance"], rules.scores(game.view())
        return Played(result, kinds["answer"], steps, scores, record and record(game))
    play = AmongBots(rules, setup, bots, Snapshot(rules.start(setup), {}))
    result = play.on()
    assert result
    view = rules.glance(play.state, setup, None)
    decisions, scores = play.moves - play.remarks, rules.scores(view)
    return Played(result, decisions, decisions + play.dice.drawn + play.deck.drawn, scores)


class AmongBots(Play[Any]):
    """Nobody has to be waited for, so a roll or a random pick is made without pausing the rule."""

    __slots__ = (
        "blind",
        "bots",
        "deck",
        "dice",
        "lucks",
        "moves",
        "remarks",
        "rules",
        "step_began",
        "streams",
        "talkers",
    )

    def __init__(
        self, rules: Ruleset[Any, Any], setup: Setup, bots: Sequence[Bot[Any]], at: Snapshot
    ) -> None:
        """It changes the snapshot's position."""
        super().__init__(at.state, setup)
        self.rules, self.bots = rules, bots
        self.dice, self.deck = (Stream(setup.seed, n, at.drawn.get(n, 0)) for n in ("dice", "deck"))
        self.streams = partial(Stream, setup.seed)
        self.lucks = [move_luck(self.streams, seat, 0) for seat in range(setup.players)]
        self.talkers = [(seat, bot.remark) for seat, bot in enumerate(bots) if bot.remark]
        #: The seats that never look at a view or a prompt's words, and let nobody talk first.
        self.blind = [bot is RANDOM and not self.talkers for bot in bots]
        self.moves, self.remarks, self.step_began = at.moves, 0, 0

    def on(self, until: Callable[[Any], bool] | None = None) -> Result | None:
        """Play whole steps until the game ends, or its position passes the test."""
        try:
            drive(self._steps(until), self.luck, self.decide)
        except GameOver as over:
            return over.result
        return None

    def _steps(self, until: Callable[[Any], bool] | None) -> Steps[None]:
        step = self.rules.step
        while not (until and until(self.state)):
            self.step_began = self.moves
            yield from step(self)

    def roll(
        self, die: Weights[T], rule: str, seat: int, text: str, *, secret: bool = False
    ) -> Steps[T]:
        return die.pick(self.dice)
        yield  # rules call it with `yield from`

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
        if len(options) == 1 and not always:
            return options[0]
        if self.blind[seat]:
            return options[self._bots_luck(seat).below(len(options))]
        option: Option[T] = yield Prompt(seat, rule, text, tuple(options), secret, lap, idle)
        return option

    def luck(self, chance: Chance) -> Any:
        return chance.spread.pick(self.dice if chance.stream == "dice" else self.deck)

    def decide(self, prompt: Prompt[Any]) -> Option[Any]:
        while self.talkers and self._talk():
            self.moves, self.remarks = self.moves + 1, self.remarks + 1
        bot, luck = self.bots[prompt.seat], self._bots_luck(prompt.seat)
        if bot is RANDOM:  # it never looks, and a view costs more than most moves
            return luck.choice(prompt.options)
        if bot.name != CUSTOM:
            if len(prompt.options) == 1:
                return prompt.options[0]
            view = self.rules.glance(self.state, self.setup, prompt.seat)
            return legal(prompt, bot.advise(view, prompt, luck).option)

        def ask(view: Any, shown: Prompt[Any]) -> Option[Any]:
            return legal(prompt, bot.advise(view, shown, luck).option)

        return ask_unread(ask, self.rules, self.state, self.setup, prompt)

    def _bots_luck(self, seat: int) -> Stream:
        """Count a move, and give the seat's stream for it."""
        luck = self.lucks[seat]
        luck.drawn = self.moves * STRETCH
        self.moves += 1
        return luck

    def _talk(self) -> bool:
        for seat, remark in self.talkers:
            view = self.rules.glance(self.state, self.setup, seat)
            if id := remark(view, talk_luck(self.streams, seat, self.step_began)):
                said = next(each.value for each in self.rules.remarks(view) if each.id == id)
                self.rules.say(self, seat, said)
                return True
        return False
