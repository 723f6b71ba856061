"""Says which rule forbids a move that isn't on offer."""

from typing import Any

from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import Square, apart

from ..content.cards import ARMS, CHARACTERS
from ..content.numbers import SHOVE_PRICE
from ..content.parts import RULES, SCENARIOS
from ..content.plan import SQUARES, name
from ..state import Mall, Player
from ..view import View
from . import hands, pvp
from .phases import horde
from .phases.actions import in_sight


def refusal(view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
    mall, player = view.mall, view.mall.players[prompt.seat]
    seats = {str(seat): seat for seat in range(len(view.names))}
    spaces = {label: at for label, at in SQUARES.items() if at in mall.plan.marks}
    moving, engaged = prompt.rule in ("base.move", "base.zombie-turn"), prompt.rule == "base.engage"
    match option_id.split(":"):
        case ["keep", cards] if mall.draw and set(cards.split("+")) <= set(CHARACTERS):
            return hands.why_not(player.cards, mall.draw.cards, tuple(cards.split("+")))
        case ["cast", role] if mall.stage == "cast":
            return _casting(view, role)
        case ["redraw"] if mall.draw:
            return Refusal("draft.redraw", "A draw of three cards must be kept.")
        case ["start" | "return" as verb, _] if prompt.options[0].id.startswith(verb):
            return Refusal(prompt.rule, f"Choose a lit space. {RULES[prompt.rule].text}")
        case ["flee" | "step" | "rush", _] if prompt.rule == "base.bandage":
            return Refusal("base.steps", "You can only run before a roll.")
        case ["step" | "rush" | "stop" | "escape", *_] if engaged:
            return Refusal("base.engage", "First fight the zombies next to you, or run.")
        case ["step" | "rush" as verb, to] if moving and player.at and to in spaces:
            return _walking(mall, player, verb, spaces[to])
        case ["flee", to] if (engaged or prompt.options[0].id == "stand") and to in spaces:
            return _walking(mall, player, "flee", spaces[to])
        case ["fight", at, *weapons] if engaged and at in spaces:
            return _fighting(mall, player, spaces[at], weapons)
        case ["shove", *_] if engaged and player.perks.shove:
            text = f"You need {SHOVE_PRICE} points, and a human in range with no zombie on them."
            return Refusal("out.combat" if player.knocked_out else "card.shove", text)
        case ["attack", other] if other in seats and player is mall.player and player.playing:
            late = Refusal("pvp.when", "You can attack only before or during your move.")
            return pvp.why_not(mall, view.options["pvp"], seats[other]) or late
        case ["rob", other, card] if moving and other in seats:
            return _robbing(mall, mall.players[seats[other]], card)
        case ["give" | "drop", card, *_] if card in player.cards:
            text = "Character cards stay with you. Their weapons can only be used or discarded."
            return Refusal("weapon.starting", text)
        case ["discard", card] if card in player.used:
            return Refusal("weapon.starting", "That weapon is gone already.")
        case ["discard", card] if prompt.rule == "base.move":
            text = "Only a starting weapon of your own is discarded. Loot is dropped in a pile."
            return Refusal("base.weapon-discard", text)
        case ["discard", _]:
            return Refusal("base.weapon-discard", "You can discard a weapon during your move.")
        case ["shoot", at, *_] if prompt.rule == "base.move" and at in spaces:
            return _shooting(mall, player, spaces[at])
        case ["escape"] if prompt.rule == "base.move":
            text = "You must be on an entrance." if mall.called else "Nobody has used the radio."
            return Refusal("base.escape", text) if player.mobile else _IN_LABOUR
        case ["zombie", at, *_] if mall.stage == "zombies" and not mall.turn.done and at in spaces:
            return _picking(mall, prompt, spaces[at])
    return None


_IN_LABOUR = Refusal("card.labour", "You cannot move while in labour.")


def _casting(view: View, id: str) -> Refusal | None:
    if id == "none":
        return Refusal(
            "scenario.casting", "Too few players are left to fill the roles without you."
        )
    plot = view.mall.plots[view.mall.casting]
    for role, seat in zip(SCENARIOS[plot.id].roles, plot.seats, strict=True):
        if role.id == id:
            return Refusal("scenario.mix", f"{view.names[seat]} has taken that role.")
    return None


def _walking(mall: Mall, player: Player, verb: str, to: Square) -> Refusal:
    at, plan, left = player.space, mall.plan, mall.turn.left or 0
    if player.knocked_out:
        return Refusal("out.combat", "You cannot run while knocked out.")
    if player.playing and not player.mobile:
        return _IN_LABOUR
    if to not in plan.floor:
        return Refusal("base.map", f"A marker blocks {name(to)}.")
    if to in mall.undead():
        return Refusal("base.steps", f"There is a zombie at {name(to)}.")
    if apart(at, to) == 1 and not plan.floor.joins(at, to):
        return Refusal("base.steps", "There is a wall in the way.")
    if verb != "step" and not player.adrenaline:
        return Refusal("base.adrenaline", "You have no adrenaline.")
    if player.fate == "zombie":
        return Refusal("base.zombie-turn", f"You have {counted(left, 'step')} left.")
    if apart(at, to) != 1:
        away = f"{name(to)} is {counted(plan.steps(at)[to], 'step')} away"
        if verb == "step" and plan.steps(at)[to] > left:
            return Refusal("base.move", f"{away}, and you have {counted(left, 'point')} left.")
        return Refusal("base.map", f"{away}. Go one space at a time, and never diagonally.")
    rule = "base.move-through" if to in mall.tokens or to == mall.radio else "base.move"
    return Refusal(rule, f"{name(to)} costs {mall.cost(player, to)}, and you have {left} left.")


def _fighting(mall: Mall, player: Player, at: Square, weapons: list[str]) -> Refusal:
    if at not in mall.beside(player.space) or not weapons:
        return Refusal("base.engage", f"There is no zombie for you to fight at {name(at)}.")
    if player.knocked_out:
        return Refusal("out.combat", "You cannot use a weapon while knocked out.")
    if weapons[0] in player.used:
        return Refusal("weapon.starting", "That weapon is used up.")
    return Refusal("base.weapon", "Fight with one weapon that you hold, or with none.")


def _robbing(mall: Mall, victim: Player, card: str) -> Refusal:
    if not victim.knocked_out or victim.at != mall.player.at:
        return Refusal("out.robbed", "You can only rob a knocked-out player in your own space.")
    if mall.active in victim.robbed_by:
        return Refusal("out.robbed-once", "You have robbed them already in this knock-out.")
    if card in victim.cards:
        return Refusal("out.robbed", "Character cards and starting weapons cannot be taken.")
    if card == "adrenaline" and victim.adrenaline:
        return Refusal("base.adrenaline", "You cannot hold any more adrenaline.")
    return Refusal("out.robbed", "They don't have that.")


def _shooting(mall: Mall, player: Player, at: Square) -> Refusal:
    reach = max((ARMS[card].reach for card in player.weapons()), default=0)
    if not reach:
        return Refusal("base.shoot", "You have no ranged weapon. Walk up to a zombie to fight it.")
    if mall.turn.shot:
        return Refusal("base.shoot", "You have taken your one shot this turn.")
    if at not in mall.undead():
        return Refusal("base.shoot", f"There is no zombie at {name(at)}.")
    if not in_sight(mall, player.space, at):
        return Refusal("base.map", "A wall or a marker blocks your sight.")
    return Refusal("base.shoot", f"That is out of the weapon's range. Your longest is {reach}.")


def _picking(mall: Mall, prompt: Prompt[Any], at: Square) -> Refusal:
    if at not in mall.zombies:
        return Refusal("base.zombies", f"There is no ordinary zombie at {name(at)}.")
    if at in mall.turn.stepped:
        return Refusal("base.zombies-stuck", "That zombie has had its step.")
    if all(start != at for start, _ in horde.free(horde.wanted(mall), mall.undead())):
        return Refusal("base.zombies-stuck", "That zombie has no free step toward its player.")
    if all(option.value[0] != at for option in prompt.options[1:]):
        return Refusal("base.zombies-bound", "First move the zombies in your store or walkway.")
    return Refusal("base.zombies", "A zombie must take a free step toward its nearest player.")
