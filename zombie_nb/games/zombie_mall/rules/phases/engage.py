"""Meeting zombies, in phase 2 or later: which to fight and with what, or where to run."""

from collections.abc import Iterable
from itertools import product

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option, Refusal
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.actions import Menu, Offer, action, button, ids, seats, unlisted
from zombie_nb.kit.grid.squares import Square

from ...content.cards import CARDS
from ...content.numbers import SHOVE_PRICE
from ...content.plan import name
from ...state import Fight, Mall, MallPlay
from .. import pvp
from ..combat import arms, fight_on, shift, weapon_name
from ..details import Strides
from ..scoring import pay_bonus
from ..timing import NO_TIME_TO_ATTACK, OUTSIDE_THE_MOVE
from .attacks import attack
from .flight import flee, run
from .move import end_phase
from .walking import spaces

#: In these a zombie is fought as soon as it is met. In phase 6 that waits until all have moved.
_FIGHTING_PHASES = ("left-over", "spawn", "move", "loot")


def foes(mall: Mall) -> list[Square]:
    """The zombies that must be dealt with before the turn goes on."""
    turn, at = mall.turn, mall.player.at
    if not at:
        return []
    if turn.prey is not None:
        prey = mall.players[turn.prey].at
        met = [at] if prey and at in mall.beside(prey) else []
    elif mall.stage in _FIGHTING_PHASES or (mall.stage == "zombies" and turn.done):
        met = mall.beside(at)
    else:
        return []
    return [zombie for zombie in met if zombie not in turn.beaten] if turn.beaten else met


def engage(play: MallPlay) -> Steps[None]:
    """The active player meets their foes; or, in a zombie player's turn, its prey does."""
    mall, zombies = play.state.mall, len(foes(play.state.mall))
    seat = mall.active if mall.turn.prey is None else mall.turn.prey
    threat = "A zombie is on you." if zombies == 1 else f"{zombies} zombies are on you."
    yield from ENGAGED.take(play, seat, "base.engage", f"{threat} How will you fight?")


def left_over(play: MallPlay) -> Steps[None]:
    """Phase 2: the zombies that came up on others' turns, and then an enemy in the Long Arm."""
    mall = play.state.mall
    if foes(mall):
        yield from engage(play)
    else:
        text = "Your enemy is within reach. Make your one attack now?"
        yield from SWORN_ENEMY.take(play, mall.active, "scenario.long-arm", text)


def _ways_to_fight(play: MallPlay, seat: int) -> Iterable[tuple[Square, str]]:
    return product(foes(play.state.mall), arms(play.state.mall.players[seat]))


@action("fight", spaces, ids([*CARDS, ""]), among=_ways_to_fight, optional=True)
def fight(play: MallPlay, seat: int, zombie: Square, card: str) -> Offer:
    player = play.state.mall.players[seat]
    zombies, weapons = foes(play.state.mall), arms(player)
    if zombie not in zombies:
        return Refusal("base.engage", f"There is no zombie for you to fight at {name(zombie)}.")
    if card and player.knocked_out:
        return Refusal("out.combat", "You cannot use a weapon while knocked out.")
    if card in player.used:
        return Refusal("weapon.starting", "That weapon is used up.")
    if card not in weapons:
        return Refusal("base.weapon", "Fight with one weapon that you hold, or with none.")
    weapon = weapon_name(player, card)
    return _button(seat, zombie, card, weapon, len(zombies) > 1, len(weapons) > 1)


@button
def _button(
    seat: int, zombie: Square, card: str, weapon: str, which_zombie: bool, which_weapon: bool
) -> Option[Fight]:
    """The buttons ask only what there is a choice of: the zombie, the weapon, or both in turn."""
    where = name(zombie)
    buttons = [f"Zombie at {where}"] if which_zombie else []
    if which_weapon or not buttons:
        buttons.append(sentence(weapon))
    id = f"fight:{where}:{card}" if card else f"fight:{where}"
    label = f"Fight the zombie at {where} with {weapon}"
    return Option(id, label, Fight(seat, zombie, card), tuple(buttons[:-1]), buttons[-1])


@fight.does
def _fight(play: MallPlay, seat: int, chosen: Fight) -> Steps[None]:
    return fight_on(play, chosen)


@flee.does
def _flee(play: MallPlay, seat: int, to: Square) -> None:
    mall = play.state.mall
    bonus = mall.players[seat].perks.per_flight
    fled = len(set(foes(mall)) - set(mall.beside(to))) if bonus else 0
    run(play, seat, to)
    pay_bonus(play, seat, fled * bonus, f"for fleeing {counted(fled, 'zombie')}")


_NO_CARD_TO_SHOVE = Refusal("card.shove", "None of your cards lets you push a zombie.")


def _cannot_shove(play: MallPlay, seat: int) -> Refusal | None:
    player = play.state.mall.players[seat]
    if not player.perks.shove:
        return _NO_CARD_TO_SHOVE
    if player.knocked_out:
        return Refusal("out.combat", "Your cards do nothing while you are knocked out.")
    if player.points < SHOVE_PRICE:
        return Refusal("card.shove", f"You need {SHOVE_PRICE} points to push a zombie.")
    return None


def _ways_to_shove(play: MallPlay, seat: int) -> list[tuple[Square, int]]:
    mall = play.state.mall
    return [(zombie, other) for other in mall.humans() for zombie in foes(mall)]


@action("shove", spaces, seats, when=_cannot_shove, among=_ways_to_shove)
def shove(play: MallPlay, seat: int, zombie: Square, other: int) -> Offer:
    mall, player = play.state.mall, play.state.mall.players[seat]
    if zombie not in foes(mall):
        return Refusal("card.shove", f"There is no zombie for you to push at {name(zombie)}.")
    to, away = mall.humans().get(other), mall.plan.steps(player.space)
    if other == seat or not to or away[to] > player.perks.shove or to in mall.undead():
        return Refusal("card.shove", "You need another human in range, with no zombie on them.")
    id, note = f"shove:{name(zombie)}:{other}", f"costs {SHOVE_PRICE} points"
    label = f"Push the one at {name(zombie)} onto {play.names[other]}"
    return Option(id, label, Strides(((zombie, to),)), ("Push a zombie",), note=note)


@shove.does
def _shove(play: MallPlay, seat: int, push: Strides) -> None:
    mall, ((zombie, to),) = play.state.mall, push.strides
    shift(mall, zombie, to)
    mall.players[seat].gain(points=-SHOVE_PRICE)
    text = f"{play.names[seat]} pays {SHOVE_PRICE} points to push a zombie onto {name(to)}."
    play.tell("card.shove", text, detail=push)


@action("attack", seats, among=unlisted)
def attack_instead(play: MallPlay, seat: int, defender: int) -> Offer:
    return pvp.why_not(play.state.mall, play.setup.options["pvp"], defender) or NO_TIME_TO_ATTACK


@action("pass")
def hold_back(play: MallPlay, seat: int) -> Offer:
    return PASS


hold_back.does(end_phase)

SWORN_ENEMY = Menu(hold_back, attack, OUTSIDE_THE_MOVE)
ENGAGED = Menu(fight, flee, shove, attack_instead, OUTSIDE_THE_MOVE)
ENGAGED.forbid(
    ("step", "rush", "stop", "escape"),
    "base.engage",
    "First fight the zombies next to you, or run.",
)
