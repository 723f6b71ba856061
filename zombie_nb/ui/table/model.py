"""Who is at the table, whose secrets are on the screen, and what happens next."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from zombie_nb.engine import bots
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.reel import Reel
from zombie_nb.kit.box import Box, Moment


class Mode(Enum):
    #: Events are waiting to be shown, or bots to move.
    PLAYING = auto()
    LOOKING_BACK = auto()
    #: On a shared screen: "Anyone playing a card?"
    LAP = auto()
    #: On a shared screen: "Pass the device."
    COVER = auto()
    #: On a shared screen: someone has just learnt a secret, and hides it when they have read it.
    READING = auto()
    #: At a shared table: someone on another device is to answer.
    WAITING = auto()
    ASKING = auto()
    OVER = auto()


class _LapAnswer(NamedTuple):
    """Holds only while `told` does: once anyone plays a card, the others are asked again."""

    told: int
    passing: tuple[int, ...]
    #: How many moves there were at the click.
    moves: int = 0


class TableModel:
    """The people at one screen, and their bots. Without `covered` it only tries a position out."""

    one_screen = True
    may_undo = True

    def __init__(
        self, game: Game[Any, Any], players: object, *, covered: bool = True, paused: bool = False
    ) -> None:
        if not isinstance(game, Game) or not isinstance(game.rules, Box):
            raise ZombieError(f"A table needs a game from znb.new_game or znb.load: {brief(game)}.")
        self.game = game
        self.covered = covered
        #: Nothing plays by itself, and the game's own `step` says how far the table has got.
        self.paused = paused
        self.box: Box[Any, Any] = game.rules
        self.bots = _seat_bots(self.box, game.setup.players, players)
        self.people = [seat for seat in range(game.setup.players) if seat not in self.bots]
        self._keepers = [
            s for s in self.people if covered and self.box.holds_secrets(game.setup, s)
        ]
        self.shared = len(self.people) > 1 and bool(self._keepers)
        self.reel = Reel(game)
        #: How many events there were at a person's last move. Later ones are news.
        self.news_from = 0
        self.looking_back = False
        #: Until a person has moved, another new game is as good as this one.
        self.begun = game.moves > 0
        #: On a shared screen: whose secrets show, and who has asked for the cover.
        self.uncovered: int | None = None
        self.called: int | None = None
        self._lap = _LapAnswer(-1, ())
        # Each repaint asks several times what the bots would say, and they take a while to think.
        self._remarks: list[tuple[str, int] | None] = []
        game.follow(self._forget_remark)
        if paused:
            self.keep_step()

    @property
    def bot_names(self) -> dict[int, str]:
        """As a save lists them. A user's own function cannot be saved."""
        known = self.box.bots
        return {s: bot.name if bot.name in known else "sensible" for s, bot in self.bots.items()}

    @property
    def has_talk(self) -> bool:
        """Whether the game has remarks, and was not set up without them."""
        speaks = any(bot.remark for bot in self.box.bots.values())
        return speaks and bool(self.game.setup.options.get("talk", True))

    @property
    def awaited(self) -> list[int]:
        """The seats to mark as being asked."""
        asked = self.waiting if self.mode in (Mode.ASKING, Mode.COVER) else None
        return [asked.seat] if asked else []

    @property
    def viewer(self) -> int | None:
        """The seat whose knowledge may reach the page."""
        waiting = [seat for seat in self.game.prompts if seat in self.people]
        if self.shared:
            # A seat with no secrets knows only what a spectator does, so it needs no cover.
            open_handed = waiting and waiting[0] not in self._keepers and self.uncovered is None
            return waiting[0] if open_handed else self.uncovered
        return next(iter(waiting or self.people), None)

    @property
    def waiting(self) -> Prompt[Any] | None:
        """The prompt that a person should answer next, secret options and all."""
        prompts = self.game.prompts
        if self.uncovered in prompts:
            return prompts[self.uncovered]
        for seat, prompt in prompts.items():
            # People throw the real dice for the bots too, unless that would show them a secret.
            if seat in self.people or (prompt.chance and not prompt.secret and self.people):
                return prompt
        return None

    @property
    def mode(self) -> Mode:
        if self.looking_back:
            return Mode.LOOKING_BACK
        if self.reel.following(self.viewer) or self._automatic():
            return Mode.PLAYING
        if self.game.result:
            return Mode.OVER
        if self._reading:
            return Mode.READING
        if not (prompt := self.waiting):
            return Mode.WAITING
        if self.shared and self.viewer is None:
            if prompt.secret or self.called == prompt.seat:
                return Mode.COVER
            if prompt.lap:
                return Mode.LAP
        return Mode.ASKING

    def prompt(self) -> Prompt[Any] | None:
        """The question as it may be shown now."""
        prompt = self.waiting
        if prompt is None or self.mode is not Mode.ASKING:
            return None
        options = prompt.options
        if prompt.decoys:
            options = tuple(sorted((*options, *prompt.decoys), key=lambda option: option.label))
        if self.viewer != prompt.seat:
            options = tuple(option for option in options if not option.secret)
        return prompt._replace(options=options, decoys=(), idle=False)

    def moment(self, picked: tuple[str, ...] = ()) -> Moment[Any]:
        latest = self.reel.latest(self.viewer)
        event = latest[0][1] if latest else None
        return Moment(self.reel.view(self.viewer), event, self.prompt(), picked)

    def advance(self) -> Event | bool:
        """Show the next event, making one bot move first if there is none to show.

        Returns the event; True after a move that showed nothing; False if a person must act.
        """
        if not self.reel.following(self.viewer):
            self.looking_back = False
            if not (move := self._automatic()):
                return False
            move()
            self.reel.sync()
        if not (shown := self.reel.following(self.viewer)):
            self.reel.catch_up()
            return True
        self.reel.shown = shown
        if not self.reel.following(self.viewer):
            self.reel.shown, self.looking_back = len(self.reel.events), False
        return self.reel.events[shown - 1]

    def play(self, ids: tuple[str, ...]) -> tuple[Option[Any], tuple[str, ...]] | None:
        """A person's move, or the moves of one click for as long as nothing interrupts them.

        If a later one carries a warning, returns that option and the ids from there on.
        """
        first = self.waiting
        assert first
        told = self.game.told
        self.game.play(ids[0], first.seat)
        held_back = None
        for index in range(1, len(ids)):
            now = self.game.prompts.get(first.seat)
            options = now.options if now and now.rule == first.rule else ()
            option = next((each for each in options if each.id == ids[index]), None)
            if option is None or option.warning:
                held_back = option and (option, ids[index:])
                break
            self._go_on(option, first.seat)
        self._moved(told)
        self._cover_unless_alone(first.seat, told)
        return held_back

    def say(self, remark: Option[Any], seat: int) -> None:
        told = self.game.told
        self.game.say(remark, seat)
        self._moved(told)

    def set_talk(self, *, on: bool) -> None:
        self.game.quiet = not on
        self._forget_remark()

    def answer_lap(self, player: int | None) -> None:
        """Everyone before `player` passes; with None, everyone does."""
        assert self.waiting
        lap = self.waiting.lap
        passing = lap if player is None else lap[: lap.index(player)]
        self._lap, self.called = _LapAnswer(self.game.told, passing, self.game.moves), player
        self.news_from = self.game.told

    def uncover(self, seat: int | None) -> None:
        self.uncovered, self.called = seat, None
        if not self.looking_back and not self.reel.following(None):
            self.reel.catch_up()

    def look_at(self, shown: int) -> None:
        self.uncovered = None
        self.reel.shown = shown
        self.looking_back = self.reel.following(self.viewer) is not None

    def play_on(self) -> None:
        """Take back every move made after the event on show."""
        shown = self.reel.shown
        for _ in range(self.reel.moves_ahead()):
            self.game.undo()
        self.reset()
        self.reel.shown = min(shown, len(self.reel.events))

    def undo(self) -> None:
        """Go back to the last question that a person answered with a click."""
        self.reset()
        undone = 0
        while self.game.history().before_last_move():
            self.game.undo()
            undone += 1
            if self._awaits_a_click():
                self.reset()
                return
        for _ in range(undone):
            self.game.redo()
        raise ZombieError("There is no move of yours to undo yet.")

    def redo(self) -> None:
        """Make again the click that was last undone, and whatever followed it."""
        self.reset()
        told = self.game.told
        self.game.redo()
        while self.game.can_redo and not self._awaits_a_click():
            self.game.redo()
        self.reset()
        self.news_from = told

    def reset(self) -> None:
        """Show the game as it now stands, with every secret covered."""
        self.looking_back, self.uncovered, self.called = False, None, None
        self._lap = _LapAnswer(-1, ())
        self.reel.catch_up()
        self.news_from = min(self.news_from, self.reel.shown)

    def keep_step(self) -> None:
        """Show the game as far as code has stepped it."""
        self.news_from = min(self.reel.shown, self.game.shown)
        self.reset()
        self.reel.shown = self.game.shown

    @property
    def _reading(self) -> bool:
        return self.uncovered is not None and self.uncovered not in self.game.prompts

    def _go_on(self, option: Option[Any], seat: int) -> None:
        """A later move of the same click."""
        moves = self.game.moves
        self.game.play(option, seat)
        self.game.mid_click.append(moves)

    def _awaits_a_click(self) -> bool:
        """Where undoing and redoing stop."""
        return not self.game.in_mid_click and self._is_a_persons_question()

    def _is_a_persons_question(self) -> bool:
        """Among bots alone, every move counts as one."""
        return not self._automatic() or not self.people

    def _remark(self) -> tuple[str, int] | None:
        if not self._remarks:
            self._remarks.append(bots.next_remark(self.game, self.bots))
        return self._remarks[0]

    def _forget_remark(self) -> None:
        self._remarks.clear()

    def _moved(self, told: int) -> None:
        self.reel.sync()
        self.news_from, self.called, self.begun = told, None, True

    def _cover_unless_alone(self, seat: int, told: int) -> None:
        """Cover up after a move, unless the seat has more to do or read and the others nothing."""
        news = [event for event in self.reel.events[told:] if event.seen_by(seat)]
        public = sum(event.audience is None for event in news)
        if public > 1 or not (public < len(news) or list(self.game.prompts) == [seat]):
            self.uncovered = None

    def _automatic(self) -> Callable[[], None] | None:
        """The next thing that needs no person."""
        game, prompt = self.game, self.waiting
        if game.result or self._reading:
            return None
        if said := self._remark():
            return partial(game.say, *said)
        if prompt is None:
            # In a sealed decision the bots answer last, so that they hear what people say.
            seat = min(game.prompts)
            return partial(bots.move, game, seat, self.bots[seat])
        passes = prompt.lap and game.told == self._lap.told and prompt.seat in self._lap.passing
        if passes and game.moves > self._lap.moves:
            return partial(self._go_on, prompt.options[0], prompt.seat)
        if passes or (prompt.idle and len(self.people) == 1):
            return partial(game.play, prompt.options[0], prompt.seat)
        return None


def _seat_bots(box: Box[Any, Any], players: int, wanted: object) -> dict[int, bots.Bot[Any]]:
    if wanted is None:
        return {}
    if not isinstance(wanted, Mapping):
        raise ZombieError(f"bots maps seats to bots, as in {{1: 'sensible'}}, not {brief(wanted)}.")
    seats = Whole("A bot's seat", "Seat", None, 0, players - 1)
    seated = {seats.check(s): bots.named_or_function(bot, box.bots) for s, bot in wanted.items()}
    return dict(sorted(seated.items()))
