"""What to simulate. A matchup is all that a worker needs, and game n of it is always the same."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from zombie_nb.engine.bots import Bot, by_seat, named_or_function
from zombie_nb.engine.content import Pack
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import counted
from zombie_nb.games import PackSource, box_of
from zombie_nb.kit.box import Box
from zombie_nb.simulation.playout import Played, playout

_GAMES = Whole("games", "Games", None, 1, 10**8)


@dataclass(frozen=True)
class Matchup:
    game: str
    games: int
    players: int
    seed: int
    options: dict[str, Any]
    #: For each seat, a bot's name or a user's function.
    bots: tuple[str | Callable[..., Any], ...]
    pack: Pack | None = None

    @classmethod
    def checked(
        cls,
        game: str,
        games: object,
        players: object,
        bots: object,
        seed: object,
        options: Mapping[str, Any],
        pack: PackSource = None,
    ) -> "Matchup":
        box = box_of(game, pack)
        setup = box.prepare(players, seed, None, "auto", options)
        seated = by_seat(bots, setup.players)
        for bot in seated:
            named_or_function(bot, box.bots)
        count, options = _GAMES.check(games), dict(setup.options)
        return cls(box.id, count, setup.players, setup.seed, options, seated, box.pack)

    @property
    def box(self) -> Box[Any, Any]:
        return box_of(self.game, self.pack)

    def setup(self, number: int) -> Setup:
        seed = Stream(self.seed, "games", number).below(2**48)
        return self.box.prepare(self.players, seed, None, "auto", self.options)

    def seated(self) -> list[Bot[Any]]:
        return [named_or_function(bot, self.box.bots) for bot in self.bots]

    def play(self, numbers: range) -> list[Played]:
        box, bots = self.box, self.seated()
        return [playout(box, self.setup(number), bots) for number in numbers]

    def replay(self, number: int) -> Game[Any, Any]:
        game = Game(self.box, self.setup(number))
        game.play_out(self.seated())
        return game

    def bot_names(self) -> list[str]:
        return [b if isinstance(b, str) else getattr(b, "__name__", "custom") for b in self.bots]

    def option_words(self, name: str) -> str:
        option, value = next(o for o in self.box.options if o.name == name), self.options[name]
        return f"“{option.label}” is {'left to the game' if value is None else option.words(value)}"

    def __str__(self) -> str:
        usual = self.box.prepare(self.players, 0, None, "auto", {}).options
        changed = [self.option_words(name) for name in usual if self.options[name] != usual[name]]
        return ", ".join([self.box.full_title, counted(self.players, "player"), *changed])
