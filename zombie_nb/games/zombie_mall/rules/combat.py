"""The rolls of a fight with a zombie, and what comes of them."""

from functools import cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.grid.squares import Square, ahead, toward

from ..content.cards import ARMS, CHARACTERS, LOOT, title_of
from ..content.numbers import FIGHT_DIE, RALLY_RANGE, WINS_ON, called
from ..content.plan import name
from ..state import Fight, Mall, MallPlay
from .details import Bonuses, Rolled, Strides, summed, total
from .scoring import count_kills, pay_for_kills, sources

CURES = frozenset(id for id, card in LOOT.items() if card.cures)
RALLIERS = frozenset(id for id, card in CHARACTERS.items() if card.perks.rally)
#: By card, and "" for bare hands.
WEAPON_BONUSES: dict[str, Bonuses] = {"": ()} | {
    card: ((weapon.title, weapon.bonus),) if weapon.bonus else () for card, weapon in ARMS.items()
}


def bonuses_in(mall: Mall, fight: Fight, *, ranged: bool = False) -> Bonuses:
    seat, zombie, weapon = fight
    foe, own = edges(mall, seat, zombie, ranged)
    return foe if mall.players[seat].knocked_out else foe + WEAPON_BONUSES[weapon] + own


def edges(mall: Mall, seat: int, zombie: Square, ranged: bool = False) -> tuple[Bonuses, Bonuses]:
    """A fight's bonuses, whatever the weapon: the zombie's, and the player's and their helpers'."""
    player = mall.players[seat]
    foe: Bonuses = (("zombie player", -1),) if mall.zombie_player(zombie) else ()
    if player.knocked_out:
        return foe, ()
    own = sources(player, "fight") + (sources(player, "aim") if ranged else ())
    for other in mall.players:
        helping = other.at and other is not player and not RALLIERS.isdisjoint(other.cards)
        if helping and other.playing and not other.knocked_out:
            near = mall.plan.steps(other.space)[player.space] <= RALLY_RANGE
            own += sources(other, "rally") if near else ()
    return foe, own


def fight_on(play: MallPlay, fight: Fight, bonuses: Bonuses) -> Steps[None]:
    """One roll. `mall.fight` is left set if a bandage buys another."""
    mall = play.state.mall
    player, who = mall.players[fight.seat], play.names[fight.seat]
    won = yield from strike(play, fight, bonuses, "base.combat")
    if won:
        mall.fight = None
        return
    cure = "" if player.knocked_out else next(filter(CURES.__contains__, player.loot), "")
    options = _remedies(player.bandages, cure)
    choice = yield from play.choose(fight.seat, "base.bandage", "The zombie has you.", options)
    mall.fight = None
    if choice == "bandage":
        player.bandages -= 1
        mall.fight = fight if fight.weapon in player.armed_with() else fight._replace(weapon="")
        also = () if player.bandages else ("pvp.knockout-empty",)
        text = f"{who} spends a bandage, and has {player.bandages or 'none'} left."
        play.tell("base.bandage", text, also=also, beat=0.6)
    elif choice == "antidote":
        discard(mall, fight.seat, cure)
        play.tell("base.antidote", f"{who} takes the {title_of(cure)}, and the bite is cancelled.")
    else:
        _bite(play, fight.seat)


@cache
def _remedies(bandages: int, cure: str) -> tuple[Option[str], ...]:
    options = []
    if bandages:
        note = f"roll again; you have {bandages}"
        options.append(Option("bandage", "Spend a bandage", "bandage", note=note))
    if cure:
        options.append(Option("antidote", f"Use the {title_of(cure)}", "antidote"))
    warning = "A bite may put you out for good." if options else ""
    return *options, Option("bitten", "Be bitten", "bitten", warning=warning)


def strike(play: MallPlay, fight: Fight, bonuses: Bonuses, rule: str) -> Steps[bool]:
    """Roll against a zombie, close up or from afar, and say whether it was beaten."""
    mall, (seat, zombie, weapon) = play.state.mall, fight
    player, who = mall.players[seat], play.names[seat]
    die = yield from play.roll(FIGHT_DIE, rule, seat, _against(zombie))
    won = die + total(bonuses) >= WINS_ON
    killed, a_player = won and not player.knocked_out, mall.zombie_player(zombie)
    if killed:
        remove(mall, zombie)
        count_kills(play, seat, 1)
    also = ["base.weapon"] * bool(weapon) + ["out.combat"] * bool(player.knocked_out)
    also += ["base.zombie-players"] * bool(a_player)
    verb = "kills" if killed else "beats off" if won else "misses"
    text = f"{who} rolls {summed(die, bonuses)}, and {verb} the zombie at {name(zombie)}."
    result, line = f"{who} {verb} it", (player.space, zombie)
    shown = Rolled(f"{who} needs {WINS_ON}", FIGHT_DIE.size, die, result, bonuses, line)
    play.tell(rule, text, also=tuple(also), detail=shown, beat=1.2)
    if weapon and die < ARMS[weapon].wears and not player.perks.careful:
        lose_weapon(
            play, seat, weapon, f"{who}'s {ARMS[weapon].title} {ARMS[weapon].fails}.", shown
        )
    if killed:
        pay_for_kills(play, seat, 1)
    elif won:
        yield from _retreat(play, seat, zombie)
    return won


@cache
def _against(zombie: Square) -> str:
    return f"Roll a {called(FIGHT_DIE)} against the zombie at {name(zombie)}."


def use_up(mall: Mall, seat: int, card: str) -> None:
    if card in CHARACTERS:
        mall.players[seat].used += (card,)
    else:
        discard(mall, seat, card)


def lose_weapon(play: MallPlay, seat: int, card: str, text: str, detail: object = None) -> None:
    use_up(play.state.mall, seat, card)
    play.tell("base.weapon", text, also=("weapon.starting",) * (card in CHARACTERS), detail=detail)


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


def _bite(play: MallPlay, seat: int) -> None:
    player = play.state.mall.players[seat]
    player.fate, player.marker = "bitten", player.at
    dropping = ", dropping their loot" if player.loot else ""
    take_off_the_map(play.state.mall, seat)
    play.tell("base.bitten", f"{play.names[seat]} is bitten, and leaves the map{dropping}.", beat=2)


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
