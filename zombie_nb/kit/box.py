"""A game with all that comes in its box: rules, board, bots and questions about odds."""

import os
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from zombie_nb.drawing import svg
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.bots import RANDOM, Bot
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.game import Game
from zombie_nb.engine.inquiry import Effort, Inquiry
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.panels.painter import beside
from zombie_nb.kit.panels.parts import Card as Card
from zombie_nb.kit.panels.parts import Panel
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.thinking import Thinking
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.forecasts import Forecaster
from zombie_nb.probability.futures.answering import answer
from zombie_nb.probability.questions import Question

if TYPE_CHECKING:
    from zombie_nb.kit.story.moments import Story

S = TypeVar("S")
V = TypeVar("V")

#: In a notebook, so that a cell and its board fit on a laptop's screen together.
PICTURE_WIDTH = 760


@dataclass(frozen=True)
class Moment(Generic[V]):
    """All that a board may draw from."""

    view: V
    #: The latest event that the view's seat saw. In playback, the view is as of that event.
    event: Event | None = None
    #: The question to answer on this screen now; None in playback. On a shared screen the view
    #: may be a spectator's, and the prompt then lacks its secret options.
    prompt: Prompt[Any] | None = None
    #: The part of an option's `path` that has been chosen so far.
    picked: tuple[str, ...] = ()
    #: A learner is predicting what happens next, so leave out anything that says so.
    riddle: bool = False
    #: The screen is a phone's, upright. A board that can be laid out afresh for it should be.
    portrait: bool = False

    @property
    def decision(self) -> Prompt[Any] | None:
        """The prompt, unless it asks for a roll or a draw, which no click answers."""
        return self.prompt if self.prompt and not self.prompt.chance else None

    @cached_property
    def options(self) -> dict[str, Option[Any]]:
        """The decision's options, by id. These are all that a board may light."""
        return {option.id: option for option in self.decision.options} if self.decision else {}


@dataclass(frozen=True)
class Standing:
    """How one seat is doing. The end screen shows it too."""

    #: Two short lines at most, of about 24 letters.
    lines: tuple[str, ...]
    badge: str = ""
    out: bool = False
    score: int | None = None


@dataclass(frozen=True)
class Status:
    """What the panels round the board show."""

    #: The round or turn, such as "Round 2".
    clock: str
    #: The phase strip, in a word or two each, and the one under way ("" for none of them).
    phases: tuple[str, ...]
    phase: str
    seats: tuple[Standing, ...]
    #: The cards to show as the hand, and what to call them. Empty for both hides the panel.
    hand: tuple[Card, ...] = ()
    hand_title: str = ""


@dataclass(frozen=True)
class Ending:
    """How the table tells one seat, or a spectator, that the game is over."""

    #: In the players' terms, such as "The zombies take the house".
    headline: str
    #: About 480 by 150, with no words.
    picture: Scene | None = None
    #: What was played for, and how far it got.
    objectives: tuple[Panel, ...] = ()


class Box(Ruleset[S, V]):
    #: One inviting sentence for the home page.
    tagline: str
    #: Who designed and published the boxed game.
    credit: str
    #: The game in a minute, as (heading, a few sentences). The first states the usual goal.
    primer: tuple[tuple[str, str], ...]
    sensible: Bot[V]
    #: With this, the game has a thoughtful bot too.
    thinking: Thinking[S, V] | None = None
    #: Each is named without the game's id, which `odds` puts in front.
    questions: tuple[Question[Any], ...]
    #: For the table's Odds switch. Without one, the table has no switch.
    forecaster: Forecaster[S, V] | None = None
    #: The words in which its positions are set up. Without them, none can be.
    vocabulary: Vocabulary[S] | None = None
    #: By a prompt's rule, a sentence or two for someone who meets that kind of decision first.
    tips: Mapping[str, str] = MappingProxyType({})
    #: What a simulation's report calls each way that a game can end, by its id.
    endings: Mapping[str, str] = MappingProxyType({})

    @abstractmethod
    def scene(self, moment: Moment[V]) -> Scene: ...

    @abstractmethod
    def status(self, view: V) -> Status: ...

    def panels(self, moment: Moment[V]) -> tuple[Panel, ...]:
        """The words and figures that go with the board, the most important first."""
        return ()

    def poster(self, moment: Moment[V]) -> Scene:
        """The board and its panels as one picture, for where there are no widgets."""
        return beside(self.scene(moment), self.panels(moment))

    def ending(self, view: V, result: Result) -> Ending | None:
        """Without one, the table only names the winners."""
        return None

    def importance(self, event: Event) -> int:
        """Above 0 if it may be a turning point. The ending recalls the few that are highest."""
        return 0

    def goal(self, view: V) -> str:
        """What the view's seat is playing for in this game. The table opens with it."""
        return self.primer[0][1]

    @cached_property
    def bots(self) -> Mapping[str, Bot[V]]:
        thoughtful = {"thoughtful": self.thinking.bot(self.sensible)} if self.thinking else {}
        return {"sensible": self.sensible, **thoughtful, "random": RANDOM}

    def thinks_better(self, setup: Setup) -> bool:
        """Whether a table should offer the thoughtful bot."""
        return bool(self.thinking and self.thinking.better(setup))

    def scores(self, view: V) -> tuple[int | None, ...]:
        return tuple(seat.score for seat in self.status(view).seats)

    def clock(self, view: V) -> tuple[str, str]:
        status = self.status(view)
        return status.clock, status.phase

    def position(self, setup: Setup, state: S) -> Position[S, V]:
        return Position(self, replace(setup, seed=0, manual=False), state)

    def story(self, game: Game[S, V], seat: int | None, told: int) -> "Story":
        from zombie_nb.kit.story.moments import story_of  # it draws with this module

        return story_of(self, game, seat, told)

    def odds(self, inquiry: Inquiry[S, V], effort: Effort) -> Odds:
        return answer(inquiry, effort)

    def picture(self, view: V) -> str:
        return str(svg.picture(self.poster(Moment(view)), self.describe(view), PICTURE_WIDTH))

    def save(self, game: Game[S, V], path: str | os.PathLike[str]) -> None:
        from zombie_nb.storage.saves import write  # pydantic is slow to import

        write(game, path)
