"""The Seats sheet: the invitation, who sits where, and the host's say over both."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import common
from zombie_nb.engine.setup import COLOURS, LONGEST_NAME, BadName
from zombie_nb.sharing import links
from zombie_nb.sharing.participant import Participant
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel, set_class
from zombie_nb.ui.invitation import invitation
from zombie_nb.ui.party.games import OtherGames
from zombie_nb.ui.refusals import Refusals, blaming
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.panels import emblem

_html = Macros("ui/party/panels.html")


class Lobby:
    def __init__(self, participant: Participant, guard: Guard) -> None:
        self._participant = participant
        self.refusals = refusals = Refusals(guard, lambda: self.widget)
        self.name = widgets.Text(
            description="Your name", placeholder=f"up to {LONGEST_NAME} letters, or none"
        )
        self._heading, self._invitation = panel("heading"), panel("invite")
        self._labels = [panel("chair") for _ in COLOURS]
        self._choices = [
            ButtonRow(3, refusals.at(partial(self._row, seat)), "deeds")
            for seat in range(len(COLOURS))
        ]
        self._rows = [
            box("row", label, choices.widget)
            for label, choices in zip(self._labels, self._choices, strict=True)
        ]
        by_actions = refusals.at(lambda: self._actions.widget)
        self._actions: ButtonRow = ButtonRow(5, by_actions, "deeds")
        self._games = OtherGames(participant, by_actions, alone=False)
        seats = box("column", self.name, *self._rows, self._actions.widget, self._games.widget)
        self.widget = box("form", self._heading, box("fields", seats, self._invitation))
        self.widget.add_class("znb-lobby")

    def render(self, model: TableModel, actions: Sequence[Action]) -> None:
        participant, record = self._participant, self._participant.record
        title, advice = f"{record.title}: table {record.code}", self._advice()
        self._heading.show(common.heading(title, advice), say=advice)
        link = links.link("play/join.ipynb", table=record.code)
        invite = invitation(record.code, link, reaches_others=links.reaches_other_devices())
        watch = _html.spectators_view(link) if link and participant.hosts else ""
        self._invitation.value = invite + watch
        set_class(self.name, "znb-hidden", not participant.may_sit or participant.held is not None)
        standings = model.box.status(participant.game.view()).seats
        for seat, row in enumerate(self._rows):
            there = seat < len(record.chairs)
            set_class(row, "znb-hidden", not there)
            self._labels[seat].value = self._label(seat, standings[seat].badge) if there else ""
            self._choices[seat].show(self._deeds(seat) if there else ())
        self._actions.show(actions)
        self._games.render()

    def _advice(self) -> str:
        participant, record = self._participant, self._participant.record
        seated = sum(bool(chair.key) for chair in record.chairs)
        if record.started:
            if participant.held is None and participant.own_seats():
                return "Go back to your seat, or press Close to watch without its secrets."
            if participant.hosts:
                return "Hand a seat to a bot if its player has left, or free one for a newcomer."
            if participant.held is None and participant.may_sit:
                return "The game is under way. Take a free seat to join in."
            if participant.held is None:
                return "The game is under way. The host can free a seat for you."
            return "The game is under way."
        count = f"Seats taken: {seated} of {len(record.chairs)}."
        if participant.hosts:
            own = "Take one if you are playing. " * (
                participant.may_sit and not participant.own_seats()
            )
            return f"{count} {own}Start when everyone has joined: bots take the empty seats."
        if participant.held is None and not participant.may_sit:
            return f"{count} You can watch, or ask the host for a game with more seats."
        if participant.held is None:
            return (
                f"{count} {'Type your name, and take' if participant.takes_names else 'Take'} one."
            )
        return f"{count} You have yours. The host will start the game."

    def _label(self, seat: int, role: str) -> Markup:
        chair = self._participant.record.chairs[seat]
        name = self._participant.names[seat]
        # A game under way keeps its names, whoever sits down.
        holder = chair.name if chair.name not in ("", name) else "seated"
        who = "you" if seat == self._participant.held else holder if chair.key else "free"
        if chair.bot_plays:
            who = f"{chair.bot} bot"
        return _html.chair(
            emblem(seat, 24), name, (who, "away" * (seat in self._participant.away), role)
        )

    def _deeds(self, seat: int) -> list[Action]:
        participant, started = self._participant, self._participant.record.started
        chair, own = participant.record.chairs[seat], seat == participant.held
        sit, deeds = partial(self._sit, seat), []
        if chair.free and participant.may_sit:
            deeds.append(Action("Sit here", sit, look="primary" * (participant.held is None)))
        elif (own and chair.bot_plays) or (not own and seat in participant.own_seats()):
            deeds.append(
                Action("Back to my seat", sit, look="primary" * (participant.held is None))
            )
        if started and not chair.bot_plays and (own or participant.hosts):
            deeds.append(Action("Let a bot play", partial(participant.leave_to_bot, seat)))
        if own and not started:
            deeds.append(Action("Stand up", partial(participant.free, seat)))
        elif participant.hosts and not own and not chair.free:
            deeds.append(Action("Free it", partial(participant.free, seat)))
        return deeds

    def _row(self, seat: int) -> Any:
        return self._rows[seat]

    def _sit(self, seat: int) -> None:
        with blaming(self.name, BadName):
            self._participant.sit(seat, self.name.value)
