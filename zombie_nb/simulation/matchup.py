"""What to simulate. A matchup is all that a worker needs, and game n of it is always the same."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from zombie_nb.engine.bots import Bot, by_seat, named_or_function
from zombie_nb.engine.content import Pack
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.events import Result
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.engine.playout import Played, playout
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import counted
from zombie_nb.games import GAMES, KNOWN, GameSource, PackSource, box_of
from zombie_nb.kit.box import Box

_GAMES = Whole("games", "Games", None, 1, 10**8)
_ROTATE = Switch("rotate", "", False)


@dataclass(frozen=True)
class Matchup:
    #: An id, or the box of a user's own game.
    game: GameSource
    games: int
    players: int
    seed: int
    options: dict[str, Any]
    #: For each seat, a bot's name or a user's function.
    bots: tuple[str | Callable[..., Any], ...]
    pack: Pack | None = None
    #: Whether the bots move one seat along with each game.
    rotate: bool = False
    record: Callable[[Game[Any, Any]], Any] | None = None

    @classmethod
    def checked(
        cls,
        game: GameSource,
        games: object,
        players: object,
        bots: object,
        seed: object,
        options: Mapping[str, Any],
        pack: PackSource = None,
        rotate: object = False,
        record: object = None,
    ) -> "Matchup":
        box = box_of(game, pack)
        setup = box.prepare(players, seed, None, "auto", options)
        seated = by_seat(bots, setup.players)
        for bot in seated:
            named_or_function(bot, box.bots)
        count, options = _GAMES.check(games), dict(setup.options)
        if record is not None and not callable(record):
            raise ZombieError(f"record must be a function of a finished game, not {brief(record)}.")
        source = box.id if box.id in GAMES else KNOWN[box.id]
        plan = cls(source, count, setup.players, setup.seed, options, seated, box.pack)
        return replace(plan, rotate=_ROTATE.check(rotate), record=record)

    @property
    def box(self) -> Box[Any, Any]:
        return box_of(self.game, self.pack)

    def setup(self, number: int) -> Setup:
        seed = Stream(self.seed, "games", number).below(2**48)
        return self.box.prepare(self.players, seed, None, "auto", self.options)

    def order(self, number: int) -> list[int]:
        """For each seat in one game, its bot's place in `bots`."""
        return [(seat - number * self.rotate) % self.players for seat in range(self.players)]

    def seatings(self, numbers: Iterable[int]) -> Iterator[tuple[Setup, list[Bot[Any]]]]:
        bots = [named_or_function(bot, self.box.bots) for bot in self.bots]
        for number in numbers:
            yield self.setup(number), [bots[place] for place in self.order(number)]

    def won(self, number: int, result: Result) -> list[int]:
        """The places in `bots` of one game's winners."""
        order = self.order(number)
        return [order[seat] for seat in result.winners]

    def playing(self, numbers: range) -> Iterator[Played]:
        box = self.box
        return (playout(box, setup, bots, self.record) for setup, bots in self.seatings(numbers))

    def play(self, numbers: range) -> list[Played]:
        return list(self.playing(numbers))

    def replay(self, number: int) -> Game[Any, Any]:
        [(setup, bots)] = self.seatings([number])
        game = Game(self.box, setup)
        game.play_out(bots)
        return game

    def bot_names(self) -> list[str]:
        return [b if isinstance(b, str) else getattr(b, "__name__", "custom") for b in self.bots]

    def sides(self) -> list[str]:
        """What a report calls each place in `bots`."""
        seats = range(self.players)
        return [f"Bot {n}" if self.rotate else COLOURS[n] for n in seats]

    def option_words(self, name: str) -> str:
        option, value = next(o for o in self.box.options if o.name == name), self.options[name]
        return f"“{option.label}” is {'left to the game' if value is None else option.words(value)}"

    def __str__(self) -> str:
        usual = self.box.prepare(self.players, 0, None, "auto", {}).options
        changed = [self.option_words(name) for name in usual if self.options[name] != usual[name]]
        return ", ".join([self.box.full_title, counted(self.players, "player"), *changed])
