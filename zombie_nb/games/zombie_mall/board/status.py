"""The phase strip, the players and the hand."""

from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Card, Standing, Status

from ..content.cards import ARMS, CHARACTERS, LOOT, cancelled, title_of
from ..rules.phases.turns import HUMAN_PHASES, ZOMBIE_PHASES
from ..state import Player
from ..view import View, condition
from .icons import loot_art
from .portraits import chief, portrait


def status(view: View) -> Status:
    mall = view.mall
    # Cards lie face up, so a shared screen shows those of whoever's turn it is.
    seat = mall.active if view.seat is None else view.seat
    player = mall.players[seat]
    loot = [
        Card(LOOT[id].title, LOOT[id].text, LOOT[id].source, loot_art(id)) for id in player.loot
    ]
    return Status(
        clock=view.clock,
        phases=tuple((ZOMBIE_PHASES if mall.stage in ZOMBIE_PHASES else HUMAN_PHASES).values()),
        phase=view.phase,
        seats=tuple(_standing(each, len(mall.players) > 4) for each in mall.players),
        hand=(*loot, *(_character(player, id) for id in player.cards)),
        hand_title=f"{view.names[seat]}'s cards",
    )


def _standing(player: Player, narrow: bool) -> Standing:
    """With five or six at the table, each has room for one fact a line."""
    who = title_of(chief(player.cards)) if player.cards else "Shopper"
    if player.at and player.playing:
        facts = [counted(player.bandages, "bandage"), f"{player.adrenaline} adrenaline"]
    else:
        kills = counted(player.kills, "kill") if player.turns else ""
        facts = [each for each in (condition(player), kills) if each]
    return Standing(
        lines=tuple(facts) if narrow and facts else (who, ", ".join(facts)),
        badge=condition(player) if player.at else "",
        out=player.fate in ("arrested", "killed", "turned"),
        score=player.points,
    )


def _character(player: Player, id: str) -> Card:
    card, text = CHARACTERS[id], CHARACTERS[id].text
    if id in cancelled(player.cards):
        text = f"Cancelled: {text}"
    if id in ARMS:
        text += f" {ARMS[id].title}: {'used.' if id in player.used else ARMS[id].text}"
    return Card(card.title, text, card.source, portrait(id))
