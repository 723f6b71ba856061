"""The phase strip, the players and the hand."""

from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Card, Standing, Status

from ..content.parts import CARDS
from ..view import PHASES, View
from .figures import card_art


def status(view: View) -> Status:
    title = "Found in the truck" if view.found else "Your cards"
    return Status(
        clock=view.clock,
        phases=tuple(dict.fromkeys(PHASES.values())),
        phase=PHASES.get(view.mall.stage, ""),
        seats=tuple(_standing(view, seat) for seat in range(len(view.names))),
        hand=tuple(map(card_face, view.found or view.hand)),
        hand_title="" if view.seat is None else title,
    )


def _standing(view: View, seat: int) -> Standing:
    mall, player = view.mall, view.mall.players[seat]
    holding = f"{len(mall.alive(seat))} alive, {counted(view.held[seat], 'card')}"
    record = f"Word kept {player.kept}, broken {player.broken}"
    badges = ["Chief"] * (seat == mall.chief) + ["saw dice"] * player.looked
    return Standing(
        lines=("Out" if player.out else holding, *[record] * bool(player.kept or player.broken)),
        badge=", ".join(badges),
        out=player.out,
        score=mall.points(seat),
    )


def card_face(id: str) -> Card:
    card = CARDS[id]
    return Card(card.name, card.text, card.source, card_art(id))
