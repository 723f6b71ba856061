"""What the active player can do to another: attack them, or rob them while they are out."""

from collections.abc import Iterator

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Offer, action, ids, seats

from ...content.cards import CARDS, CHARACTERS, LOOT, title_of
from ...state import MallPlay
from .. import pvp
from ..timing import NO_TIME_TO_ATTACK
from .actions import Action


def _neighbours(play: MallPlay, seat: int) -> list[int]:
    mall = play.state.mall
    around = mall.plan.around[mall.player.space]
    return [other for other, each in enumerate(mall.players) if each.at in around and other != seat]


@action("attack", seats, among=_neighbours)
def attack(play: MallPlay, seat: int, defender: int) -> Offer:
    mall = play.state.mall
    if refusal := pvp.why_not(mall, play.setup.options["pvp"], defender):
        return refusal
    if mall.stage != "move" and not pvp.deadly(mall, seat, defender):
        return NO_TIME_TO_ATTACK
    label, deed = f"Attack {play.names[defender]}", Action("attack", seat=defender)
    return Option(f"attack:{defender}", label, deed, (label,), "Roll the attack")


@attack.does
def _attack(play: MallPlay, seat: int, deed: Action) -> Steps[None]:
    return pvp.attack(play, deed.seat)


def _spoils(play: MallPlay, seat: int) -> Iterator[tuple[int, str]]:
    for other, victim in enumerate(play.state.mall.players):
        if victim.knocked_out:
            yield from ((other, card) for card in (*dict.fromkeys(victim.loot), "adrenaline"))


@action("rob", seats, ids([*CARDS, "adrenaline"]), among=_spoils)
def rob(play: MallPlay, seat: int, other: int, card: str) -> Offer:
    robber, victim = play.state.mall.player, play.state.mall.players[other]
    if not victim.knocked_out or victim.at != robber.at:
        return Refusal("out.robbed", "You can only rob a knocked-out player in your own space.")
    if seat in victim.robbed_by:
        return Refusal("out.robbed-once", "You have robbed them already in this knock-out.")
    if card in CHARACTERS:
        return Refusal("out.robbed", "Character cards and starting weapons cannot be taken.")
    if not (card in victim.loot if card in LOOT else victim.adrenaline):
        return Refusal("out.robbed", "They don't have that.")
    if card not in LOOT and robber.adrenaline >= robber.most_adrenaline:
        return Refusal("base.adrenaline", "You cannot hold any more adrenaline.")
    who, what = play.names[other], title_of(card) if card in LOOT else card
    label, deed = f"Take {who}'s {what}", Action("rob", card, other)
    return Option(f"rob:{other}:{card}", label, deed, (f"Rob {who}",), f"Take {what}")


@rob.does
def _rob(play: MallPlay, seat: int, deed: Action) -> None:
    robber, victim, card = play.state.mall.player, play.state.mall.players[deed.seat], deed.card
    victim.robbed_by += (seat,)
    if card in LOOT:
        victim.give_up(card)
        robber.loot += (card,)
    else:
        victim.gain(adrenaline=-1)
        robber.gain(adrenaline=1)
    what = title_of(card) if card in LOOT else "an adrenaline"
    play.tell("out.robbed", f"{play.names[seat]} takes {what} from {play.names[deed.seat]}.")
