"""Fights between players."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, Offer, action

from ..content.cards import ARMS, CHARACTERS
from ..content.numbers import D10, WAKES_ON_TURN
from ..state import Mall, MallPlay, Player
from . import scenarios
from .combat import take_off_the_map
from .details import Befell, Bonuses, Clash, summed, total
from .phases import flight

ATTACKERS = ("Police", "Military")
DEFENDERS = ("Criminal", "Gangster")


def deadly(mall: Mall, attacker: int, defender: int) -> bool:
    """Whether the two are the sides of the Long Arm."""
    return defender in scenarios.rivals(mall, attacker, "long-arm")


def why_not(mall: Mall, allowed: bool, defender: int) -> Refusal | None:
    """Why the active player cannot attack a seat."""
    player, target = mall.player, mall.players[defender]
    if target is player or target.fate != "human" or not target.at or not player.at:
        return Refusal("pvp.when", "You can only attack another human on the map.")
    if mall.plan.steps(player.at)[target.at] > 1:
        return Refusal("pvp.when", "You must be next to a player to attack them.")
    if not allowed and not deadly(mall, mall.active, defender):
        return Refusal("pvp.when", "Players cannot attack each other in this game.")
    if player.knocked_out:
        return Refusal("base.steps", "You cannot attack while knocked out.")
    if target.knocked_out:
        return Refusal("pvp.same-space", "A knocked-out player cannot be attacked.")
    if mall.turn.attacked:
        return Refusal("pvp.when", "You have made your one attack this turn.")
    if not player.adrenaline:
        return Refusal("pvp.when", "You need at least 1 adrenaline to attack.")
    return None


def clash_of(mall: Mall, attacker: int, defender: int) -> Clash:
    looted = not deadly(mall, attacker, defender)
    attack = _bonuses(mall.players[attacker], ATTACKERS, looted)
    return Clash(
        (attacker, defender), (attack, _bonuses(mall.players[defender], DEFENDERS, looted))
    )


def _bonuses(player: Player, careers: tuple[str, ...], looted: bool) -> Bonuses:
    names = [CHARACTERS[card].title for card in player.cards if CHARACTERS[card].career in careers]
    names += [ARMS[card].title for card in player.weapons() if looted or card in CHARACTERS]
    return tuple((name, 1) for name in names)


def can_run(mall: Mall, defender: int) -> bool:
    """Whether a seat may answer the active player's attack by running."""
    return deadly(mall, mall.active, defender) and flight.has_a_way_out(mall, defender)


def last_legs(defender: Player) -> bool:
    """Whether one lost roll would knock them out."""
    return defender.bandages <= 1


@action("stand")
def stand(play: MallPlay, seat: int) -> Offer:
    mall = play.state.mall
    stake = "it kills you" if last_legs(mall.players[seat]) else "it costs a bandage"
    clash = clash_of(mall, mall.active, seat)
    return Option("stand", "Stand and fight", clash, note=f"if you lose the roll, {stake}")


DEFENCE = Menu(stand, flight.flee)


def attack(play: MallPlay, defender: int) -> Steps[None]:
    mall = play.state.mall
    mall.turn.attacked, clash = True, clash_of(mall, mall.active, defender)
    if can_run(mall, defender):
        rule, attacker = "scenario.long-arm-fights", play.names[mall.active]
        play.tell(rule, f"{attacker} goes for {play.names[defender]}.", detail=clash, beat=0.7)
        text = f"{attacker} attacks you. Stand, or run?"
        answer = yield from DEFENCE.ask(play, defender, rule, text)
        if answer.id != "stand":
            flight.run(play, defender, answer.value, also=(rule,))
            return
    yield from _exchange(play, clash)


def _exchange(play: MallPlay, clash: Clash) -> Steps[None]:
    """One roll each."""
    mall, names = play.state.mall, [play.names[seat] for seat in clash.seats]
    attacker, defender = (mall.players[seat] for seat in clash.seats)
    first = yield from play.roll(D10, "pvp.roll", clash.seats[0], "Roll a d10 to attack.")
    second = yield from play.roll(D10, "pvp.roll", clash.seats[1], "Roll a d10 to defend.")
    lead = first + total(clash.bonuses[0]) - second - total(clash.bonuses[1])
    had, winner, result = defender.bandages, "tie", "A tie: nothing happens"
    floored = lead > 0 and last_legs(defender)
    if lead > 0:
        defender.bandages = max(0, had - 1)
        winner, result = "attacker", f"{names[1]} {'loses a' if had else 'has no'} bandage"
    elif lead < 0:
        attacker.adrenaline -= 1
        winner, result = "defender", f"{names[0]} loses an adrenaline"
    _tell_exchange(play, clash, (first, second), winner, result)
    if floored:
        _knock_out(play, *clash.seats, "pvp.knockout" if had else "pvp.knockout-empty")


@narration
def _tell_exchange(
    play: MallPlay, clash: Clash, dice: tuple[int, int], winner: str, result: str
) -> None:
    names = [play.names[seat] for seat in clash.seats]
    attacker, defender = (play.state.mall.players[seat] for seat in clash.seats)
    rolls = " against ".join(map(summed, dice, clash.bonuses))
    also = ["pvp.when"]
    if any(clash.bonuses):
        also.append("pvp.bonus")
    if attacker.at == defender.at:
        also.append("pvp.same-space")
    shown = clash._replace(dice=dice, result=result, winner=winner)
    text = f"{names[0]} attacks {names[1]}, {rolls}. {result}."
    play.tell("pvp.roll", text, also=tuple(also), detail=shown, beat=2)


def _knock_out(play: MallPlay, attacker: int, defender: int, rule: str) -> None:
    mall, who = play.state.mall, play.names[defender]
    at = mall.players[defender].space
    if deadly(mall, attacker, defender):
        take_off_the_map(mall, defender)
        mall.players[defender].fate = "killed"
        text, shown = f"{who} goes down for good.", Befell(defender, at, "killed")
        play.tell("scenario.long-arm-fights", text, also=(rule,), detail=shown)
        scenarios.after_kill(play, attacker, defender)
    else:
        mall.players[defender].knocked_out = WAKES_ON_TURN
        play.tell(
            rule, f"{who} is knocked out.", detail=Befell(defender, at, "knocked out"), beat=1.5
        )
