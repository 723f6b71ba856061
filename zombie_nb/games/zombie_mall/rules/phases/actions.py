"""What a player can do during their move, other than walk."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.grid.sight import sees
from zombie_nb.kit.grid.squares import Square

from ...content.cards import ARMS, LOOT, title_of
from ...content.numbers import BLAST_NEEDS
from ...content.parts import SCENARIOS
from ...content.plan import FloorPlan, name
from ...odds.questions import clash_percents, kill_percent
from ...state import Fight, Mall, MallPlay
from .. import combat, pvp, scenarios
from ..details import Blast, Bonuses, Clash, itemised, total
from ..scoring import count_kills, pay_for_kills
from .engage import weapon_name


class Action(NamedTuple):
    verb: Literal["attack", "rob", "shoot", "bomb", "escape", "use", "give", "drop", "discard"]
    card: str = ""
    #: The other player, or the zombie.
    seat: int = 0
    at: Square = (0, 0)


def attacks(play: MallPlay) -> list[Option[Action]]:
    mall = play.state.mall
    player, options = mall.player, []
    around = mall.plan.around[player.space]
    for seat, other in enumerate(mall.players):
        near = other.at in around and other is not player
        if near and not pvp.why_not(mall, play.setup.options["pvp"], seat):
            clash = pvp.clash_of(mall, mall.active, seat)
            options.append(_attack(clash, play.names[seat], pvp.can_run(mall, seat)))
    return options


@lru_cache(maxsize=1024)
def _attack(clash: Clash, who: str, can_run: bool) -> Option[Action]:
    odds, label, seat = clash_percents(clash), f"Attack {who}", clash.seats[1]
    note = f"{odds}. You: {itemised(clash.bonuses[0])}. {who}: {itemised(clash.bonuses[1])}."
    note += f" {who} may run instead." * can_run
    action = Action("attack", seat=seat)
    return Option(f"attack:{seat}", label, action, (label,), "Roll the attack", note)


def deeds(play: MallPlay) -> list[Option[Action]]:
    """The actions that are worth stopping the game to ask about."""
    mall = play.state.mall
    player, options = mall.player, attacks(play)
    if mall.called and player.at in mall.plan.entrances and player.mobile:
        lost = listed(SCENARIOS[plot.id].title for plot in scenarios.abandoned(mall, mall.active))
        warning = f"If you leave now, {lost} is lost." if lost else ""
        options.insert(0, Option("escape", "Escape!", Action("escape"), warning=warning))
    for seat, victim in enumerate(mall.players):
        if victim.knocked_out and victim.at == player.at and mall.active not in victim.robbed_by:
            options += _robberies(play, seat)
    for card in player.armed_with():
        if ARMS[card].blast:
            options += _bombs(mall, card)
        elif ARMS[card].reach and not mall.turn.shot:
            options += _shots(mall, card)
    for card in dict.fromkeys(player.loot) if player.loot else ():
        heals = LOOT[card].bandages and player.bandages < player.allotment
        if heals or (LOOT[card].adrenaline and player.adrenaline < player.most_adrenaline):
            label, text = f"Use the {title_of(card)}", LOOT[card].text
            options.append(Option(f"use:{card}", label, Action("use", card), ("Cards",), note=text))
    return options


def handovers(play: MallPlay) -> Iterator[Option[Action]]:
    mall, player = play.state.mall, play.state.mall.player
    company = [s for s, at in mall.humans().items() if at == player.at and s != mall.active]
    for card in dict.fromkeys(player.loot):
        title = title_of(card)
        for seat in company:
            label, gift = f"Give {title} to {play.names[seat]}", Action("give", card, seat)
            path = ("Cards", f"Give to {play.names[seat]}")
            yield Option(f"give:{card}:{seat}", label, gift, path, title)
        yield Option(
            f"drop:{card}", f"Drop {title}", Action("drop", card), ("Cards", "Drop"), title
        )


def discards(mall: Mall) -> list[Option[Action]]:
    player = mall.player
    return [
        _discard(card, weapon_name(player, card), _mission(mall, card))
        for card in player.armed_with()
        if card in player.cards
    ]


@lru_cache(maxsize=256)
def _discard(card: str, weapon: str, mission: bool) -> Option[Action]:
    label, action = f"Discard the {weapon}", Action("discard", card)
    warning = "It will be gone for the whole game" + ", and Broken Arrow is lost" * mission
    return Option(f"discard:{card}", label, action, ("Cards",), warning=f"{warning}.")


def _mission(mall: Mall, card: str) -> bool:
    """Whether the active player's Broken Arrow hangs on this card's weapon."""
    return card == "terrorist" and any(p.id == "broken-arrow" for p in mall.parts_of(mall.active))


def _robberies(play: MallPlay, seat: int) -> Iterator[Option[Action]]:
    player, victim = play.state.mall.player, play.state.mall.players[seat]
    who, cards = play.names[seat], list(dict.fromkeys(victim.loot))
    if victim.adrenaline and player.adrenaline < player.most_adrenaline:
        cards.append("adrenaline")
    for card in cards:
        what, action = title_of(card) if card in LOOT else card, Action("rob", card, seat)
        label = f"Take {who}'s {what}"
        yield Option(f"rob:{seat}:{card}", label, action, (f"Rob {who}",), f"Take {what}")


def in_sight(mall: Mall, start: Square, end: Square) -> bool:
    return _sees(mall.plan, start, end)


@lru_cache(maxsize=16384)
def _sees(plan: FloorPlan, start: Square, end: Square) -> bool:
    return sees(start, end, plan.floor.joins)


def _shots(mall: Mall, card: str) -> Iterator[Option[Action]]:
    player, plan, reach = mall.player, mall.plan, ARMS[card].reach
    at = player.space
    away = plan.steps(at)
    for zombie in mall.undead():
        if away[zombie] <= reach and _sees(plan, at, zombie):
            bonuses = combat.bonuses_in(mall, Fight(mall.active, zombie, card), ranged=True)
            yield _shot(zombie, card, weapon_name(player, card), bonuses)


@lru_cache(maxsize=4096)
def _shot(zombie: Square, card: str, weapon: str, bonuses: Bonuses) -> Option[Action]:
    return Option(
        f"shoot:{name(zombie)}:{card}",
        f"Shoot the zombie at {name(zombie)} with {weapon}",
        Action("shoot", card, at=zombie),
        ("Shoot", f"The zombie at {name(zombie)}"),
        f"Fire the {weapon}",
        f"{kill_percent(total(bonuses))}: {itemised(bonuses)}",
    )


def in_blast(mall: Mall, at: Square, radius: int) -> list[Square]:
    away = mall.plan.steps(at)
    return [zombie for zombie in mall.undead() if away[zombie] <= radius]


def _bombs(mall: Mall, card: str) -> Iterator[Option[Action]]:
    if caught := len(in_blast(mall, mall.player.space, ARMS[card].blast)):
        short = _mission(mall, card) and caught < BLAST_NEEDS
        warning = f"That is fewer than {BLAST_NEEDS}, and loses Broken Arrow." if short else ""
        note = f"kills {counted(caught, 'zombie')}"
        id = "bomb" if card == "terrorist" else f"bomb:{card}"
        label = f"Set off the {weapon_name(mall.player, card).lower()}"
        yield Option(id, label, Action("bomb", card), note=note, warning=warning)


def act(play: MallPlay, action: Action) -> Steps[None]:
    mall, card = play.state.mall, action.card
    player, who, other = mall.player, play.names[mall.active], play.names[action.seat]
    match action.verb:
        case "attack":
            yield from pvp.attack(play, action.seat)
        case "shoot":
            mall.turn.shot, shot = True, Fight(mall.active, action.at, card)
            bonuses = combat.bonuses_in(mall, shot, ranged=True)
            yield from combat.strike(play, shot, bonuses, "base.shoot")
        case "bomb":
            _blow_up(play, card)
        case "rob":
            _rob(play, action.seat, card)
        case "escape":
            player.fate, player.at = "escaped", None
            play.tell("base.escape", f"{who} escapes from the mall!", beat=2)
            scenarios.after_leaving(play, mall.active)
        case "use":
            combat.discard(mall, mall.active, card)
            player.gain(bandages=LOOT[card].bandages, adrenaline=LOOT[card].adrenaline)
            play.tell("base.loot", f"{who} uses the {title_of(card)}.")
        case "give":
            player.give_up(card)
            mall.players[action.seat].loot += (card,)
            play.tell("base.loot", f"{who} gives {title_of(card)} to {other}.")
        case "drop":
            player.give_up(card)
            mall.set_pile(player.space, (*mall.pile(player.space), card))
            play.tell("base.move-through", f"{who} drops {title_of(card)} in a pile.", beat=0.6)
        case "discard":
            text = f"{who} discards the {weapon_name(player, card)}, for good."
            combat.use_up(mall, mall.active, card)
            play.tell("base.weapon-discard", text, also=("weapon.starting",))
            scenarios.after_bomb(play, mall.active, card, None)


def _blow_up(play: MallPlay, card: str) -> None:
    mall, seat = play.state.mall, play.state.mall.active
    blast = Blast(mall.player.space, ARMS[card].blast)
    caught = in_blast(mall, *blast)
    for zombie in caught:
        combat.remove(mall, zombie)
    combat.use_up(mall, seat, card)
    count_kills(play, seat, len(caught))
    killing = counted(len(caught), "zombie")
    text = f"{play.names[seat]} sets off the {ARMS[card].title.lower()}, killing {killing}."
    also = ("weapon.starting",) * (card not in LOOT)
    play.tell("scenario.bomb", text, also=also, detail=blast, beat=2.5)
    pay_for_kills(play, seat, len(caught))
    scenarios.after_bomb(play, seat, card, len(caught))


def _rob(play: MallPlay, seat: int, card: str) -> None:
    mall = play.state.mall
    robber, victim = mall.player, mall.players[seat]
    victim.robbed_by += (mall.active,)
    if card in LOOT:
        victim.give_up(card)
        robber.loot += (card,)
    else:
        victim.gain(adrenaline=-1)
        robber.gain(adrenaline=1)
    what = title_of(card) if card in LOOT else "an adrenaline"
    play.tell("out.robbed", f"{play.names[mall.active]} takes {what} from {play.names[seat]}.")
