"""One game between bots, with no history kept. A `Game` given the same seed plays the same."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from zombie_nb.engine.bots import RANDOM, STRETCH, Bot, move_luck, talk_luck
from zombie_nb.engine.chances import Chance
from zombie_nb.engine.errors import IllegalMove, brief
from zombie_nb.engine.events import Result
from zombie_nb.engine.play import GameOver, Play
from zombie_nb.engine.prompts import Option, Prompt, Sealed
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream


class Played(NamedTuple):
    result: Result
    decisions: int
    #: Decisions and chance draws.
    steps: int


def playout(rules: Ruleset[Any, Any], setup: Setup, bots: Sequence[Bot[Any]]) -> Played:
    state, seed = rules.start(setup), setup.seed
    play = Play(state, setup)
    streams = {name: Stream(seed, name) for name in ("dice", "deck")}
    lucks = [move_luck(seed, seat, 0) for seat in range(setup.players)]
    talkers = [(seat, bot.remark) for seat, bot in enumerate(bots) if bot.remark]
    moves = remarks = step_began = 0

    def talk() -> bool:
        for seat, remark in talkers:
            view = rules.view(state, setup, seat)
            if id := remark(view, talk_luck(seed, seat, step_began)):
                rules.say(play, seat, next(o.value for o in rules.remarks(view) if o.id == id))
                return True
        return False

    def decide(prompt: Prompt[Any]) -> Option[Any]:
        nonlocal moves, remarks
        while talkers and talk():
            moves, remarks = moves + 1, remarks + 1
        bot, luck = bots[prompt.seat], lucks[prompt.seat]
        luck.drawn = moves * STRETCH
        moves += 1
        if bot is RANDOM:  # it never looks, and a view costs more than most moves
            return luck.choice(prompt.options)
        return _legal(
            prompt, bot.advise(rules.view(state, setup, prompt.seat), prompt, luck).option
        )

    try:
        while True:
            step_began, steps = moves, rules.step(play)
            reply: Any = None
            while True:
                try:
                    request = steps.send(reply)
                except StopIteration:
                    break
                if isinstance(request, Chance):
                    reply = request.spread.pick(streams[request.stream])
                elif isinstance(request, Sealed):
                    reply = {seat: decide(prompt) for seat, prompt in request.prompts.items()}
                else:
                    reply = decide(request)
    except GameOver as over:
        decisions = moves - remarks
        return Played(over.result, decisions, decisions + sum(s.drawn for s in streams.values()))


def _legal(prompt: Prompt[Any], choice: object) -> Option[Any]:
    id = choice.id if isinstance(choice, Option) else str(choice)
    for option in prompt.options:
        if option.id == id:
            return option
    raise IllegalMove(
        f"The bot in seat {prompt.seat} answered “{prompt.text}” with {brief(choice)}. "
        "It must return one of prompt.options.",
        prompt.rule,
    )
