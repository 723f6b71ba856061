"""Meeting zombies, in any phase: which to fight and with what, or where to run."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.grid.squares import Square

from ...content.cards import ARMS
from ...content.numbers import SHOVE_PRICE
from ...content.plan import name
from ...odds.questions import kill_percent
from ...state import Fight, Mall, MallPlay, Player
from ..combat import WEAPON_BONUSES, bonuses_in, edges, fight_on, shift
from ..details import Bonuses, Strides, itemised, total
from ..scoring import pay_bonus
from .flight import flights, run

#: A fight, a space to run to, or a zombie and where it is pushed.
Answer = Fight | Square | Strides


def foes(mall: Mall) -> list[Square]:
    """The zombies that must be dealt with before the turn goes on."""
    stage, turn, at = mall.stage, mall.turn, mall.players[mall.active].at
    if not at:
        return []
    if turn.prey is not None:
        prey = mall.players[turn.prey].at
        return [at] if prey and at in mall.beside(prey) and at not in turn.beaten else []
    if stage in ("left-over", "spawn", "move", "loot") or (stage == "zombies" and turn.done):
        zombies = mall.beside(at)
        return [each for each in zombies if each not in turn.beaten] if turn.beaten else zombies
    return []


def engage(play: MallPlay, zombies: list[Square]) -> Steps[None]:
    mall = play.state.mall
    seat = mall.active if mall.turn.prey is None else mall.turn.prey
    player = mall.players[seat]
    options: list[Option[Answer]] = []
    held = () if player.knocked_out else player.armed_with()
    for zombie in zombies:
        for way in _ways_to_fight(held, *edges(mall, seat, zombie)):
            options.append(_fight(Fight(seat, zombie, way.card), way, crowd=len(zombies) > 1))
    options += flights(play, seat)
    if player.perks.shove:
        options += _shoves(play, seat, zombies)
    answer = yield from play.choose(seat, "base.engage", _question(len(zombies)), options)
    if isinstance(answer, Fight):
        mall.fight = answer
        yield from fight_on(play, answer, bonuses_in(mall, answer))
    elif isinstance(answer, Strides):
        _shove(play, seat, answer)
    else:
        _flee(play, seat, answer, zombies)


@cache
def _question(zombies: int) -> str:
    threat = "A zombie is on you." if zombies == 1 else f"{zombies} zombies are on you."
    return f"{threat} How will you fight?"


def arms(player: Player) -> tuple[str, ...]:
    """The weapons that would help close up, best first, and then bare hands."""
    return _best_first(() if player.knocked_out else player.armed_with())


@lru_cache(maxsize=1024)
def _best_first(cards: tuple[str, ...]) -> tuple[str, ...]:
    useful = [card for card in cards if ARMS[card].bonus]
    return *sorted(useful, key=lambda card: (-ARMS[card].bonus, ARMS[card].wears)), ""


def weapon_name(player: Player, card: str) -> str:
    return _weapon_name(card, player.armed_with())


@lru_cache(maxsize=1024)
def _weapon_name(card: str, held: tuple[str, ...]) -> str:
    if not card:
        return "bare hands"
    title = ARMS[card].title
    alike = [each for each in held if ARMS[each].title == title]
    return title if card == alike[0] else f"{title} {alike.index(card) + 1}"


class _Way(NamedTuple):
    """A weapon, or bare hands, and the words for it."""

    card: str
    weapon: str
    note: str
    #: Its button, where there is a choice of weapon.
    button: str
    only: bool


@lru_cache(maxsize=4096)
def _ways_to_fight(held: tuple[str, ...], foe: Bonuses, own: Bonuses) -> list[_Way]:
    ways, cards = [], _best_first(held)
    for card in cards:
        weapon, note = _weapon_name(card, held), _odds(foe + WEAPON_BONUSES[card] + own)
        ways.append(_Way(card, weapon, note, sentence(weapon), len(cards) == 1))
    return ways


@lru_cache(maxsize=1024)
def _odds(bonuses: Bonuses) -> str:
    return f"{kill_percent(total(bonuses))} a roll: {itemised(bonuses)}"


def _fight(fight: Fight, way: _Way, crowd: bool) -> Option[Fight]:
    where, (card, weapon, note, button, only) = name(fight.zombie), way
    id = f"fight:{where}:{card}" if card else f"fight:{where}"
    label = f"Fight the zombie at {where} with {weapon}"
    if not crowd:
        return Option(id, label, fight, (), button, note)
    which = f"Zombie at {where}"
    path, short = ((), which) if only else ((which,), button)
    return Option(id, label, fight, path, short, note)


def _flee(play: MallPlay, seat: int, to: Square, zombies: list[Square]) -> None:
    mall = play.state.mall
    player = mall.players[seat]
    run(play, seat, to)
    fled = len(set(zombies) - set(mall.beside(to)))
    pay_bonus(play, seat, fled * player.perks.per_flight, f"for fleeing {counted(fled, 'zombie')}")


def _shoves(play: MallPlay, seat: int, zombies: list[Square]) -> Iterator[Option[Strides]]:
    mall = play.state.mall
    player = mall.players[seat]
    if player.knocked_out or player.points < SHOVE_PRICE:
        return
    away, undead = mall.plan.steps(player.space), mall.undead()
    for other, at in mall.humans().items():
        if other != seat and away[at] <= player.perks.shove and at not in undead:
            for zombie in zombies:
                yield Option(
                    f"shove:{name(zombie)}:{other}",
                    f"Push the one at {name(zombie)} onto {play.names[other]}",
                    Strides(((zombie, at),)),
                    ("Push a zombie",),
                    note=f"costs {SHOVE_PRICE} points",
                )


def _shove(play: MallPlay, seat: int, shove: Strides) -> None:
    mall, ((zombie, to),) = play.state.mall, shove.strides
    shift(mall, zombie, to)
    mall.players[seat].gain(points=-SHOVE_PRICE)
    text = f"{play.names[seat]} pays {SHOVE_PRICE} points to push a zombie onto {name(to)}."
    play.tell("card.shove", text, detail=shove)
