"""What a player can do during their move with their weapons and their loot; and escaping."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.actions import Offer, action, button, ids, seats
from zombie_nb.kit.grid.squares import Square

from ...content.cards import ARMS, CARDS, CHARACTERS, LOOT, title_of
from ...content.numbers import BLAST_NEEDS
from ...content.parts import SCENARIOS
from ...content.plan import name
from ...state import Fight, Mall, MallPlay
from .. import combat, scenarios
from ..details import Befell, Blast
from ..scoring import count_kills, pay_for_kills
from .walking import IN_LABOUR, spaces

_NO_RADIO = Refusal("base.escape", "Nobody has used the radio.")


class Action(NamedTuple):
    """The value of an option in the move, other than a step."""

    verb: Literal["attack", "rob", "shoot", "bomb", "escape", "use", "give", "drop", "discard"]
    card: str = ""
    #: The other player, or the zombie.
    seat: int = 0
    at: Square = (0, 0)


def by_card(play: MallPlay, option: Option[Action]) -> int:
    """Sorts options into the order in which their cards are held."""
    player = play.state.mall.player
    return (player.cards + player.loot).index(option.value.card)


@action("escape")
def escape(play: MallPlay, seat: int) -> Offer:
    mall = play.state.mall
    if not mall.called:
        return _NO_RADIO
    if mall.wait:
        return Refusal("base.escape", f"Help does not come until round {mall.help_comes}.")
    if mall.player.at not in mall.plan.entrances:
        return Refusal("base.escape", "You must be on an entrance.")
    if not mall.player.mobile:
        return IN_LABOUR
    lost = listed(SCENARIOS[plot.id].title for plot in scenarios.abandoned(mall, seat))
    warning = f"If you leave now, {lost} is lost." if lost else ""
    return Option("escape", "Escape!", Action("escape"), warning=warning)


@escape.does
def _leave(play: MallPlay, seat: int, _: Action) -> None:
    player = play.state.mall.player
    shown = Befell(seat, player.space, "escaped")
    player.fate, player.at = "escaped", None
    play.tell("base.escape", f"{play.names[seat]} escapes from the mall!", detail=shown, beat=2)
    scenarios.after_leaving(play, seat)


def _targets(play: MallPlay, seat: int) -> list[tuple[Square, str]]:
    mall, targets = play.state.mall, []
    for card in () if mall.turn.shot else mall.player.armed_with():
        if ARMS[card].reach:
            targets += [(at, card) for at in in_blast(mall, mall.player.space, ARMS[card].reach)]
    return targets


@action("shoot", spaces, ids([*ARMS, ""]), among=_targets, optional=True)
def shoot(play: MallPlay, seat: int, zombie: Square, card: str) -> Offer:
    """A click on a zombie that cannot be shot names no weapon."""
    mall, player = play.state.mall, play.state.mall.player
    guns = {c: ARMS[c].reach for c in player.armed_with() if ARMS[c].reach and not ARMS[c].blast}
    if not guns:
        return Refusal("base.shoot", "You have no ranged weapon. Walk up to a zombie to fight it.")
    if mall.turn.shot:
        return Refusal("base.shoot", "You have taken your one shot this turn.")
    if zombie not in mall.undead():
        return Refusal("base.shoot", f"There is no zombie at {name(zombie)}.")
    if not mall.plan.sees(player.space, zombie):
        return Refusal("base.map", "A wall or a marker blocks your sight.")
    if mall.plan.steps(player.space)[zombie] > guns.get(card, 0):
        text = f"That is out of the weapon's range. Your longest is {max(guns.values())}."
        return Refusal("base.shoot", text)
    where, weapon = name(zombie), combat.weapon_name(player, card)
    label, path = f"Shoot the zombie at {where} with {weapon}", ("Shoot", f"The zombie at {where}")
    deed = Action("shoot", card, at=zombie)
    return Option(f"shoot:{where}:{card}", label, deed, path, f"Fire the {weapon}")


@shoot.does
def _fire(play: MallPlay, seat: int, deed: Action) -> Steps[None]:
    mall, shot = play.state.mall, Fight(seat, deed.at, deed.card)
    mall.turn.shot = True
    yield from combat.strike(play, shot, combat.bonuses_in(mall, shot, ranged=True), "base.shoot")


def in_blast(mall: Mall, at: Square, radius: int) -> list[Square]:
    away = mall.plan.steps(at)
    return [zombie for zombie in mall.undead() if away[zombie] <= radius]


def _weapons(play: MallPlay, seat: int) -> Iterable[str]:
    return play.state.mall.players[seat].armed_with()


@action("bomb", ids(ARMS) | {"": "terrorist"}, among=_weapons, optional=True)
def bomb(play: MallPlay, seat: int, card: str) -> Offer:
    mall = play.state.mall
    if card not in ARMS or not ARMS[card].blast or card not in mall.player.armed_with():
        return None
    if not (caught := len(in_blast(mall, mall.player.space, ARMS[card].blast))):
        return Refusal("scenario.bomb", "No zombie is within the blast.")
    wasted = caught < BLAST_NEEDS and scenarios.mission(mall, seat, card)
    warning = f"That is fewer than {BLAST_NEEDS}, and loses Broken Arrow." if wasted else ""
    id = "bomb" if card == "terrorist" else f"bomb:{card}"
    label = f"Set off the {combat.weapon_name(mall.player, card).lower()}"
    note = f"kills {counted(caught, 'zombie')}"
    return Option(id, label, Action("bomb", card), note=note, warning=warning)


@bomb.does
def _blow_up(play: MallPlay, seat: int, deed: Action) -> None:
    mall, card = play.state.mall, deed.card
    blast = Blast(mall.player.space, ARMS[card].blast)
    caught = in_blast(mall, *blast)
    for zombie in caught:
        combat.remove(mall, zombie)
    combat.use_up(mall, seat, card)
    count_kills(play, seat, len(caught))
    killing = counted(len(caught), "zombie")
    text = f"{play.names[seat]} sets off the {ARMS[card].title.lower()}, killing {killing}."
    also = ("weapon.starting",) if card in CHARACTERS else ()
    play.tell("scenario.bomb", text, also=also, detail=blast, beat=2.5)
    pay_for_kills(play, seat, len(caught))
    scenarios.after_blast(play, seat, card, len(caught))


@action("discard", ids(CARDS), among=_weapons)
def discard(play: MallPlay, seat: int, card: str) -> Offer:
    mall, player = play.state.mall, play.state.mall.player
    if card in player.used:
        return Refusal("weapon.starting", "That weapon is gone already.")
    if card not in player.cards or card not in ARMS:
        text = "Only a starting weapon of your own is discarded. Loot is dropped in a pile."
        return Refusal("base.weapon-discard", text)
    needed = bool(scenarios.mission(mall, seat, card))
    return _discard_button(card, combat.weapon_name(player, card), needed)


@button
def _discard_button(card: str, weapon: str, needed: bool) -> Option[Action]:
    label, deed = f"Discard the {weapon}", Action("discard", card)
    warning = f"It will be gone for the whole game{', and Broken Arrow is lost' if needed else ''}."
    return Option(f"discard:{card}", label, deed, ("Cards",), warning=warning)


@discard.does
def _throw_away(play: MallPlay, seat: int, deed: Action) -> None:
    mall, card = play.state.mall, deed.card
    text = f"{play.names[seat]} discards the {combat.weapon_name(mall.player, card)}, for good."
    combat.use_up(mall, seat, card)
    play.tell("base.weapon-discard", text, also=("weapon.starting",))
    scenarios.after_losing_weapon(play, seat, card)


def _loot(play: MallPlay, seat: int) -> Iterable[str]:
    return dict.fromkeys(play.state.mall.players[seat].loot)


def _not_loot(play: MallPlay, card: str) -> Refusal | None:
    player = play.state.mall.player
    if card in player.cards:
        text = "Character cards stay with you. Their weapons can only be used or discarded."
        return Refusal("weapon.starting", text)
    return None if card in player.loot else Refusal("base.loot", "You don't have that.")


def _supplies(play: MallPlay, seat: int) -> list[str]:
    return [card for card in _loot(play, seat) if LOOT[card].bandages or LOOT[card].adrenaline]


@action("use", ids(LOOT), among=_supplies)
def use(play: MallPlay, seat: int, card: str) -> Offer:
    if refusal := _not_loot(play, card):
        return refusal
    player, item = play.state.mall.player, LOOT[card]
    heals = item.bandages and player.bandages < player.allotment
    spurs = item.adrenaline and player.adrenaline < player.most_adrenaline
    if not heals and not spurs:
        return Refusal("base.loot", "Using that would do nothing now.")
    label = f"Use the {item.title}"
    return Option(f"use:{card}", label, Action("use", card), ("Cards",), note=item.text)


@use.does
def _use(play: MallPlay, seat: int, deed: Action) -> None:
    mall, item = play.state.mall, LOOT[deed.card]
    combat.discard(mall, seat, deed.card)
    mall.player.gain(bandages=item.bandages, adrenaline=item.adrenaline)
    play.tell("base.loot", f"{play.names[seat]} uses the {item.title}.")


def _gifts(play: MallPlay, seat: int) -> list[tuple[str, int]]:
    players = play.state.mall.players
    return [
        (card, other)
        for card in _loot(play, seat)
        for other, each in enumerate(players)
        if each.at == players[seat].at and other != seat
    ]


@action("give", ids(CARDS), seats, among=_gifts)
def give(play: MallPlay, seat: int, card: str, other: int) -> Offer:
    mall, who = play.state.mall, play.names[other]
    if refusal := _not_loot(play, card):
        return refusal
    if other == seat or mall.humans().get(other) != mall.player.at:
        return Refusal("base.loot", "You can only give a card to another human in your space.")
    title, deed = title_of(card), Action("give", card, other)
    path = ("Cards", f"Give to {who}")
    return Option(f"give:{card}:{other}", f"Give {title} to {who}", deed, path, title)


@give.does
def _give(play: MallPlay, seat: int, deed: Action) -> None:
    mall, card = play.state.mall, deed.card
    mall.player.give_up(card)
    mall.players[deed.seat].loot += (card,)
    play.tell("base.loot", f"{play.names[seat]} gives {title_of(card)} to {play.names[deed.seat]}.")


@action("drop", ids(CARDS), among=_loot)
def drop(play: MallPlay, seat: int, card: str) -> Offer:
    return _not_loot(play, card) or _drop_button(card)


@button
def _drop_button(card: str) -> Option[Action]:
    title = title_of(card)
    return Option(f"drop:{card}", f"Drop {title}", Action("drop", card), ("Cards", "Drop"), title)


@drop.does
def _drop(play: MallPlay, seat: int, deed: Action) -> None:
    mall, at, card = play.state.mall, play.state.mall.player.space, deed.card
    mall.player.give_up(card)
    mall.set_pile(at, (*mall.pile(at), card))
    text = f"{play.names[seat]} drops {title_of(card)} in a pile."
    play.tell("base.move-through", text, beat=0.6)
