"""Meeting zombies, in any phase: which to fight and with what, or where to run."""

from collections.abc import Iterator
from functools import lru_cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, sentence
from zombie_nb.grid.squares import COMPASS, Square, toward

from ..combat import bonuses_in, shift
from ..details import Bonuses, Strides, itemised, total
from ..parts import ARMS, SHOVE_PRICE
from ..plan import name
from ..questions import kill_percent
from ..scoring import pay_bonus
from ..state import Fight, Mall, MallPlay, Player
from .walking import range_warning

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
    options: list[Option[Answer]] = [*_fights(mall, seat, zombies)]
    if mall.players[seat].mobile and mall.players[seat].adrenaline:
        options += _flights(play, seat)
    if mall.players[seat].perks.shove:
        options += _shoves(play, seat, zombies)
    text = "A zombie is on you." if len(zombies) == 1 else f"{len(zombies)} zombies are on you."
    answer = yield from play.choose(seat, "base.engage", f"{text} How will you fight?", options)
    if isinstance(answer, Fight):
        mall.fight = answer
    elif isinstance(answer, Strides):
        _shove(play, seat, answer)
    else:
        _flee(play, seat, answer, zombies)


def arms(player: Player) -> tuple[str, ...]:
    """The weapons that would help close up, best first, and then bare hands."""
    return _best_first(() if player.knocked_out else player.armed_with())


@lru_cache(maxsize=1024)
def _best_first(cards: tuple[str, ...]) -> tuple[str, ...]:
    useful = [card for card in cards if ARMS[card].bonus]
    return *sorted(useful, key=lambda card: (-ARMS[card].bonus, ARMS[card].wears)), ""


def weapon_name(player: Player, card: str) -> str:
    if not card:
        return "bare hands"
    return _weapon_name(card, player.armed_with())


@lru_cache(maxsize=1024)
def _weapon_name(card: str, held: tuple[str, ...]) -> str:
    title = ARMS[card].title
    alike = [each for each in held if ARMS[each].title == title]
    return title if card == alike[0] else f"{title} {alike.index(card) + 1}"


def _fights(mall: Mall, seat: int, zombies: list[Square]) -> Iterator[Option[Fight]]:
    player = mall.players[seat]
    weapons = arms(player)
    for zombie in zombies:
        for card in weapons:
            fight, weapon = Fight(seat, zombie, card), weapon_name(player, card)
            yield _fight(fight, weapon, bonuses_in(mall, fight), len(zombies) > 1, len(weapons) > 1)


@lru_cache(maxsize=4096)
def _fight(fight: Fight, weapon: str, bonuses: Bonuses, crowd: bool, armed: bool) -> Option[Fight]:
    where = name(fight.zombie)
    id = f"fight:{where}" + (f":{fight.weapon}" if fight.weapon else "")
    label, which = f"Fight the zombie at {where} with {weapon}", f"Zombie at {where}"
    note = f"{kill_percent(total(bonuses))} a roll: {itemised(bonuses)}"
    if crowd and not armed:
        return Option(id, label, fight, short=which, note=note)
    return Option(id, label, fight, (which,) * crowd, sentence(weapon), note)


def _flights(play: MallPlay, seat: int) -> Iterator[Option[Square]]:
    mall = play.state.mall
    at, undead = mall.players[seat].space, mall.undead()
    move_is_over = mall.stage in ("loot", "zombies") or (mall.stage == "move" and mall.turn.done)
    for to in mall.plan.neighbours[at]:
        if to not in undead:
            way, met = COMPASS[toward(at, to)], len(mall.beside(to))
            note = "1 adrenaline" + (f"; next to {counted(met, 'zombie')}" if met else "")
            warning = range_warning(play, to) if move_is_over else ""
            label = f"Run {way} to {name(to)}"
            yield Option(f"flee:{name(to)}", label, to, ("Run",), note=note, warning=warning)


def _flee(play: MallPlay, seat: int, to: Square, zombies: list[Square]) -> None:
    mall = play.state.mall
    player = mall.players[seat]
    stride, player.at = (player.space, to), to
    player.gain(adrenaline=-1)
    text = f"{play.names[seat]} spends an adrenaline to run to {name(to)}."
    play.tell("base.adrenaline", text, detail=Strides((stride,), seat), beat=0.7)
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
