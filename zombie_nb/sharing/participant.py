"""One page at a shared table: who it is, and what that lets it do."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from secrets import compare_digest
from time import monotonic, time
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import COLOURS, BadName, check_names, new_seed
from zombie_nb.engine.typed import can_be_shown
from zombie_nb.engine.words import listed
from zombie_nb.sharing.codes import new_key
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.replica import Replica
from zombie_nb.sharing.stored import scribe_of, summary, title
from zombie_nb.sharing.tables import Chair, Line, Record, Tables
from zombie_nb.storage.chapters import Draft

LONGEST_MESSAGE = 200
#: Older lines of talk are dropped.
MOST_LINES = 100
#: A speaker's most messages in any ten seconds.
MOST_IN_A_BURST = 5
#: A click this soon after a question was withdrawn was meant for it, not for the next one.
STALE_SECONDS = 0.5
#: A page says that its player is here every few seconds. After this long they are away.
AWAY_SECONDS = 12


class Participant(Replica):
    """With no seat's key it is a spectator's. The browser that opened the table is its host."""

    def __init__(self, tables: Tables, code: str, visitor: str, key: str = "") -> None:
        super().__init__(tables, code)
        self.visitor, self.key = visitor, key
        #: When another page last took away the question that this one was asking.
        self.withdrawn_at = float("-inf")
        self._absent: set[str] = set()

    @classmethod
    def open(
        cls, tables: Tables, host: str, game: Game[Any, Any], bots: Mapping[int, str]
    ) -> "Participant":
        """A new table, with every seat free."""
        if not game.moves:  # the host has seen one hand of this deal
            game = Game(game.rules, replace(game.setup, seed=new_seed()))
        chairs = [Chair(bots.get(seat, "sensible")) for seat in range(game.setup.players)]
        record = Record(host, title(game), summary(game), chairs)
        return cls(tables, tables.add(record, scribe_of(game).draft()), host)

    @property
    def hosts(self) -> bool:
        return self.visitor == self.record.host

    @property
    def held(self) -> int | None:
        """The seat that this page has the key to, even if a bot is playing it for now."""
        for seat, chair in enumerate(self.record.chairs):
            if chair.key and compare_digest(chair.key.encode(), self.key.encode()):
                return seat
        return None

    @property
    def seat(self) -> int | None:
        """The seat that this page sees and plays. Nobody has one until the game starts."""
        seat, record = self.held, self.record
        return seat if seat is not None and record.started and not self._bot(seat) else None

    @property
    def bots(self) -> dict[int, str]:
        return {s: chair.bot for s, chair in enumerate(self.record.chairs) if chair.bot_plays}

    @property
    def takes_names(self) -> bool:
        """Once there is a move, the log has the players' names in it."""
        return not self.record.started and not self.game.moves

    @property
    def names(self) -> tuple[str, ...]:
        return self._given_names() if self.takes_names else self.game.setup.names

    @property
    def may_sit(self) -> bool:
        """Whether a seat is free for this page. In a game under way, nobody gets a second one."""
        seated = self.record.started and (self.held is not None or self.own_seats())
        return not seated and any(chair.free for chair in self.record.chairs)

    @property
    def is_under_way(self) -> bool:
        return self.record.started and self.game.moves > 0 and not self.game.result

    @property
    def away(self) -> list[int]:
        """The other people's seats that were unattended at the last `look_round`."""
        chairs = enumerate(self.record.chairs)
        return [s for s, c in chairs if c.key in self._absent and not c.bot_plays]

    def be_here(self) -> None:
        if self.held is not None:
            self.tables.sight(self.record.code, self.key)

    def look_round(self) -> bool:
        """Returns whether anyone has gone or come back."""
        present = self.tables.sighted(self.record.code, AWAY_SECONDS) | {self.key, ""}
        before, self._absent = self._absent, {chair.key for chair in self.record.chairs} - present
        return before != self._absent

    def own_seats(self) -> list[int]:
        """Those that this browser took, from any page."""
        return [s for s, chair in enumerate(self.record.chairs) if chair.visitor == self.visitor]

    def sitter(self, seat: int) -> str:
        """Who is in a seat. A game under way knows it by the name of whoever had it first."""
        chair = self.record.chairs[seat]
        return chair.name or (COLOURS[seat] if chair.key else self.names[seat])

    def pull(self) -> None:
        asked = self._question()
        super().pull()
        if asked and not asked.idle and self._question() is not asked:
            self.withdrawn_at = monotonic()

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Make this page's own move inside. It is refused if its question no longer stands."""
        with self.changing():
            if self._question() is None or monotonic() - self.withdrawn_at < STALE_SECONDS:
                raise ZombieError("The table had moved on, so that move was not made. Look again.")
            yield

    def sit(self, seat: int, name: str = "") -> None:
        """Take a free seat, or go back to one's own."""
        with self.changing() as record:
            chair, held = self._chair(seat), self.held
            if seat == held or chair.visitor == self.visitor:
                if chair.bot_plays:
                    self._report(f"{self.sitter(seat)} is back.")
            elif not chair.free:
                raise ZombieError(f"{self.sitter(seat)} has that seat. Choose a free one.")
            elif not self.may_sit:
                raise ZombieError("You have a seat already, and have seen its secrets.")
            else:
                if held is not None:
                    chair.name = record.chairs[held].name
                    record.chairs[held] = Chair(record.chairs[held].bot)
                chair.key, chair.visitor = new_key(), self.visitor
                self._name(seat, name or chair.name)
                if record.started:
                    self._report(f"{chair.name or 'Someone'} has taken {self.names[seat]}'s seat.")
            chair.bot_plays = False
            self.tables.sight(record.code, chair.key)
        self.key = chair.key

    def leave_to_bot(self, seat: int) -> None:
        """Its holder keeps the key, and can come back."""
        with self.changing():
            if seat != self.held:
                self._must_host("give another's seat to a bot")
            self._chair(seat).bot_plays = True
            self._report(f"A bot now plays for {self.sitter(seat)}.")

    def free(self, seat: int) -> None:
        """Its old link stops working, and anyone may take it."""
        with self.changing() as record:
            if seat != self.held or record.started:
                self._must_host("free a seat")
            record.chairs[seat] = Chair(self._chair(seat).bot)
            if record.started:
                self._report(f"{self.names[seat]}'s seat is free.")

    def start(self) -> None:
        with self.changing() as record:
            self._must_host("start the game")
            if record.started:
                return
            if self.takes_names:
                self._deal(Game(self.game.rules, replace(self.game.setup, names=self.names)))
            for chair in record.chairs:
                chair.bot_plays = not chair.key
            record.started = True

    def put(self, game: Game[Any, Any], bots: Mapping[int, str]) -> None:
        """Another game for the same people, which waits for the host to start it."""
        with self.changing() as record:
            self._must_host("change the game")
            count = game.setup.players
            displaced = [chair for chair in record.chairs[count:] if chair.key]
            record.chairs = [*record.chairs, *(Chair() for _ in range(count))][:count]
            for seat, chair in enumerate(record.chairs):
                if displaced and not chair.key:
                    chair = record.chairs[seat] = displaced.pop(0)
                chair.bot, chair.bot_plays = bots.get(seat, "sensible"), False
            if record.started or title(game) != record.title:
                self._report(f"The host has set up a game of {title(game)}.")
            record.started = False
            self._deal(game)
            if displaced:
                left_out = listed(chair.name or "one player" for chair in displaced)
                self._report(f"It has no seat for {left_out}.")

    def switch(self, rules: Ruleset[Any, Any]) -> None:
        """Another game at once, with everyone seated. One under way is kept for the host."""
        with self.changing() as record:
            self._must_host("change the game")
            if self.is_under_way:
                with closing(KeptGames()) as kept:
                    kept.keep(None, self.visitor, self.game, scribe_of(self.game).draft(self.bots))
            started, gone = record.started, {c.key for c in record.chairs if c.bot_plays}
            seats = min(max(len(record.chairs), rules.players[0]), rules.players[-1])
            self.put(Game(rules, rules.prepare(seats, None, None, "auto", {})), {})
            if started:
                self.start()
                for chair in record.chairs:
                    chair.bot_plays |= chair.key in gone

    def set_talk(self, *, on: bool) -> None:
        """For the whole table: what people type, and the game's own claims and offers."""
        with self.changing() as record:
            self._must_host("turn talk off or on for everyone")
            if record.quiet == on:
                record.quiet = not on
                self._report(f"The host has turned talk {'on' if on else 'off'}.")

    @contextmanager
    def undoing(self, deed: str = "took back") -> Iterator[None]:
        """Take moves back inside. If another move has just arrived, nothing is undone."""
        moves = self.game.moves
        with self.changing():
            self._must_host("undo")
            if self.game.moves != moves:
                raise ZombieError("Someone has just moved, so nothing was undone. Look again.")
            yield
            self._report(f"The host {deed} a move.")

    def take_save(self) -> Draft:
        """Everyone is told, since it holds their secrets."""
        with self.changing() as record:
            self._must_host("ask for a save")
            if record.started and not self.game.result:
                self._report("The host asked for a save, which holds every secret.")
        return scribe_of(self.game).draft(self.bots)

    def close_table(self) -> None:
        self._must_host("close the table")
        with self.tables.transaction():
            self.pull()  # this copy will be the only one
            self.tables.remove(self.record.code)

    def say(self, message: str) -> None:
        text = "".join(filter(can_be_shown, " ".join(message.split())))
        if len(text) > LONGEST_MESSAGE:
            raise ZombieError(
                f"A message is at most {LONGEST_MESSAGE} letters, and that has {len(text)}."
            )
        if not text:
            return
        with self.changing() as record:
            seat = self.held
            if record.quiet:
                raise ZombieError("The host has turned talk off.")
            if seat is None and not self.hosts:
                raise ZombieError("Only the players and the host can talk. Take a seat first.")
            speaker = "Host" if seat is None else self.sitter(seat)
            recent = [e for e in record.talk if e.speaker == speaker and e.said > time() - 10]
            if len(recent) >= MOST_IN_A_BURST:
                raise ZombieError(f"That is over {MOST_IN_A_BURST} messages in ten seconds. Wait.")
            self._add(Line(speaker, text, seat, time()))

    def _question(self) -> Prompt[Any] | None:
        seat = self.seat
        return None if seat is None else self.game.prompts.get(seat)

    def _given_names(self) -> tuple[str, ...]:
        return check_names([chair.name for chair in self.record.chairs], len(self.record.chairs))

    def _name(self, seat: int, name: str) -> None:
        """No chair keeps a colour as its name, which would clash once that seat fell empty."""
        chair, colour = self.record.chairs[seat], name.strip().title()
        if colour in COLOURS and colour != COLOURS[seat]:
            raise BadName(f"{colour} is the name of another seat. Choose a different name.")
        chair.name = name
        tidy = self._given_names()[seat]
        chair.name = "" if tidy.title() in COLOURS else tidy

    def _bot(self, seat: int) -> bool:
        return self.record.chairs[seat].bot_plays

    def _chair(self, seat: int) -> Chair:
        if seat >= len(self.record.chairs):
            raise ZombieError("The host has just changed the game, and that seat is gone.")
        return self.record.chairs[seat]

    def _deal(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.record.deal += 1

    def _must_host(self, deed: str) -> None:
        if not self.hosts:
            raise ZombieError(f"Only the host can {deed}.")

    def _report(self, text: str) -> None:
        self._add(Line("", text, None, time()))

    def _add(self, line: Line) -> None:
        self.record.talk = [*self.record.talk, line][-MOST_LINES:]
