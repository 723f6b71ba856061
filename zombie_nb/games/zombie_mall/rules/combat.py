"""The rolls of a fight with a zombie, and what comes of them."""

from functools import lru_cache

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, Offer, button
from zombie_nb.kit.grid.squares import Square, ahead, toward

from ..content.cards import ARMS, CHARACTERS, LOOT, title_of
from ..content.numbers import FIGHT_DIE, RALLY_RANGE, WINS_ON, ZOMBIE_PLAYER_BONUS, called
from ..content.plan import name
from ..state import Fight, Mall, MallPlay, Player, State
from .details import Befell, Bonuses, Rolled, Strides, summed, total
from .scoring import count_kills, pay_for_kills
from .timing import OUTSIDE_THE_MOVE

_DIE = called(FIGHT_DIE)

AFTER_A_LOSS = Menu[State](OUTSIDE_THE_MOVE)
AFTER_A_LOSS.forbid(("flee", "step", "rush"), "base.steps", "You can only run before a roll.")


def arms(player: Player) -> tuple[str, ...]:
    """The weapons that would help close up, best first, and then "" for bare hands."""
    return ("",) if player.knocked_out else _best_first(tuple(player.armed_with()))


@lru_cache(maxsize=1024)
def _best_first(weapons: tuple[str, ...]) -> tuple[str, ...]:
    useful = [card for card in weapons if ARMS[card].bonus]
    return (*sorted(useful, key=lambda card: (-ARMS[card].bonus, ARMS[card].wears)), "")


def weapon_name(player: Player, card: str) -> str:
    return player.armed_with()[card] if card else "bare hands"


def _weapon_bonus(card: str) -> Bonuses:
    return ((ARMS[card].title, ARMS[card].bonus),) if card and ARMS[card].bonus else ()


def bonuses_in(mall: Mall, fight: Fight, *, ranged: bool = False) -> Bonuses:
    player = mall.players[fight.seat]
    bonuses: Bonuses = ()
    if mall.zombie_player(fight.zombie):
        bonuses += (("zombie player", ZOMBIE_PLAYER_BONUS),)
    if player.knocked_out:
        return bonuses
    bonuses += _weapon_bonus(fight.weapon) + player.sources("fight")
    if ranged:
        bonuses += player.sources("aim")
    for other in mall.players:
        if other is not player and other.perks.rally and _within_call(mall, other, player):
            bonuses += other.sources("rally")
    return bonuses


def _within_call(mall: Mall, helper: Player, player: Player) -> bool:
    if not helper.at or not helper.playing or helper.knocked_out:
        return False
    return mall.plan.steps(helper.at)[player.space] <= RALLY_RANGE


def fight_on(play: MallPlay, fight: Fight) -> Steps[None]:
    """One roll. `mall.fight` is left set if a bandage buys another."""
    play.state.mall.fight = fight
    if (yield from strike(play, fight, bonuses_in(play.state.mall, fight), "base.combat")):
        play.state.mall.fight = None
    else:
        yield from AFTER_A_LOSS.take(play, fight.seat, "base.bandage", "The zombie has you.")


def strike(play: MallPlay, fight: Fight, bonuses: Bonuses, rule: str) -> Steps[bool]:
    """Roll against a zombie, close up or from afar, and say whether it was beaten."""
    mall, (seat, zombie, weapon) = play.state.mall, fight
    player, a_player = mall.players[seat], bool(mall.zombie_player(zombie))
    text = f"Roll a {_DIE} against the zombie at {name(zombie)}."
    die = yield from play.roll(FIGHT_DIE, rule, seat, text)
    won = die + total(bonuses) >= WINS_ON
    killed = won and not player.knocked_out
    if killed:
        remove(mall, zombie)
        count_kills(play, seat, 1)
    who, verb = play.names[seat], "kills" if killed else "beats off" if won else "misses"
    purpose, line = f"{who} needs {WINS_ON}", (player.space, zombie)
    shown = Rolled(purpose, FIGHT_DIE.size, die, f"{who} {verb} it", bonuses, line, won)
    _tell_strike(play, rule, fight, verb, shown, a_player)
    if weapon and die < ARMS[weapon].wears and not player.perks.careful:
        text = f"{who}'s {ARMS[weapon].title} {ARMS[weapon].fails}."
        lose_weapon(play, seat, weapon, text, shown)
    if killed:
        pay_for_kills(play, seat, 1)
    elif won:
        yield from _retreat(play, seat, zombie)
    return won


@narration
def _tell_strike(
    play: MallPlay, rule: str, fight: Fight, verb: str, shown: Rolled, a_player: bool
) -> None:
    bearing = {
        "base.weapon": fight.weapon,
        "out.combat": play.state.mall.players[fight.seat].knocked_out,
        "base.zombie-players": a_player,
    }
    who, roll = play.names[fight.seat], summed(shown.die, shown.bonuses)
    text = f"{who} rolls {roll}, and {verb} the zombie at {name(fight.zombie)}."
    also = tuple(each for each, applies in bearing.items() if applies)
    play.tell(rule, text, also=also, detail=shown, beat=1.2)


@AFTER_A_LOSS.action("bandage")
def bandage(play: MallPlay, seat: int) -> Offer:
    if not (left := play.state.mall.players[seat].bandages):
        return Refusal("base.bandage", "You have no bandages.")
    return _bandage_button(left)


@button
def _bandage_button(left: int) -> Option[str]:
    return Option("bandage", "Spend a bandage", "bandage", note=f"roll again; you have {left}")


@bandage.does
def _roll_again(play: MallPlay, seat: int, _: str) -> None:
    mall, player = play.state.mall, play.state.mall.players[seat]
    player.bandages -= 1
    if mall.fight and mall.fight.weapon not in player.armed_with():
        mall.fight = mall.fight._replace(weapon="")
    also = () if player.bandages else ("pvp.knockout-empty",)
    text = f"{play.names[seat]} spends a bandage, and has {player.bandages or 'none'} left."
    play.tell("base.bandage", text, also=also, beat=0.6)


@AFTER_A_LOSS.action("antidote")
def antidote(play: MallPlay, seat: int) -> Offer:
    player = play.state.mall.players[seat]
    if not (cures := _cures(player)):
        return None
    if player.knocked_out:
        return Refusal("out.combat", "You cannot use a card while knocked out.")
    return Option("antidote", f"Use the {title_of(cures[0])}", "antidote")


@antidote.does
def _cancel_the_bite(play: MallPlay, seat: int, _: str) -> None:
    mall, cure = play.state.mall, _cures(play.state.mall.players[seat])[0]
    mall.fight = None
    discard(mall, seat, cure)
    text = f"{play.names[seat]} takes the {title_of(cure)}, and the bite is cancelled."
    play.tell("base.antidote", text)


def _cures(player: Player) -> list[str]:
    return [card for card in player.loot if LOOT[card].cures]


bitten = AFTER_A_LOSS.allow(
    Option("bitten", "Be bitten", "bitten", warning="A bite may put you out for good.")
)


@bitten.does
def _bite(play: MallPlay, seat: int, _: str) -> None:
    mall, player = play.state.mall, play.state.mall.players[seat]
    mall.fight, player.fate, player.marker = None, "bitten", player.at
    dropping = ", dropping their loot" if player.loot else ""
    shown = Befell(seat, player.space, "bitten")
    take_off_the_map(mall, seat)
    text = f"{play.names[seat]} is bitten, and leaves the map{dropping}."
    play.tell("base.bitten", text, detail=shown, beat=2)


def use_up(mall: Mall, seat: int, card: str) -> None:
    if card in CHARACTERS:
        mall.players[seat].used += (card,)
    else:
        discard(mall, seat, card)


def lose_weapon(play: MallPlay, seat: int, card: str, text: str, detail: object = None) -> None:
    use_up(play.state.mall, seat, card)
    also = ("weapon.starting",) if card in CHARACTERS else ()
    play.tell("base.weapon", text, also=also, detail=detail)


def discard(mall: Mall, seat: int, card: str) -> None:
    mall.players[seat].give_up(card)
    mall.discards += (card,)


def remove(mall: Mall, zombie: Square) -> None:
    if player := mall.zombie_player(zombie):
        player.at = None
    else:
        mall.zombies.remove(zombie)


def shift(mall: Mall, zombie: Square, to: Square) -> None:
    if player := mall.zombie_player(zombie):
        player.at = to
    else:
        mall.zombies[mall.zombies.index(zombie)] = to


def take_off_the_map(mall: Mall, seat: int) -> None:
    """The player's loot stays behind."""
    player = mall.players[seat]
    mall.set_pile(player.space, mall.pile(player.space) + player.loot)
    player.at, player.loot, player.knocked_out, player.robbed_by = None, (), 0, ()


def _retreat(play: MallPlay, seat: int, zombie: Square) -> Steps[None]:
    mall = play.state.mall
    at, taken = mall.players[seat].space, mall.undead()
    away = mall.plan.steps(at)
    free = [
        to for to in mall.plan.neighbours[zombie] if away[to] > away[zombie] and to not in taken
    ]
    if zombie != at and (straight := ahead(zombie, toward(at, zombie))) in free:
        free = [straight]
    to, text = zombie, "It has nowhere to fall back to."
    if free:
        options = [Option(f"retreat:{name(each)}", f"To {name(each)}", each) for each in free]
        to = yield from play.choose(seat, "out.retreat", "Where does it fall back to?", options)
        shift(mall, zombie, to)
        text = f"It falls back to {name(to)}."
    mall.turn.beaten += (to,)
    play.tell("out.retreat", text, detail=Strides(((zombie, to),)), beat=0.6)
