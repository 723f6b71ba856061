"""The odds of the fights at a table, for its buttons, its board, its forecasts and its bots."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.plain import clone
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import percent
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.questions import Question

from ..content.cards import ARMS
from ..rules.combat import bonuses_in
from ..rules.details import Bonuses, Clash, Rolled, total
from ..rules.phases.actions import Action
from ..state import Fight, Mall, Plot, State
from .practice import position, watch, without_decks
from .questions import FIGHT, PVP, TO_THE_LAST_BANDAGE, beats_the_zombie


class Roll(NamedTuple):
    """One roll against a zombie."""

    bonuses: Bonuses
    #: The faces that beat it, and their chance.
    winning: frozenset[int]
    chance: Fraction
    percent: str


@dataclass(frozen=True)
class _Case:
    """Cases with equal `facts` have equal odds, so only the first of them is played."""

    facts: Hashable
    mall: Mall = field(compare=False)
    fight: Fight | None = field(compare=False)
    #: The id of the option that shoots.
    shot: str = field(default="", compare=False)

    def state(self) -> State:
        mall = clone(self.mall)
        # The view may be of a game that has ended, or of a zombie that has just been killed.
        mall.plots, mall.fight = (Plot("escape"),), self.fight
        if self.fight and self.fight.zombie not in mall.undead():
            mall.zombies.append(self.fight.zombie)
        if self.fight:  # the rest would only be copied at each step
            mall.zombies = [each for each in mall.zombies if each == self.fight.zombie]
            mall.tokens, mall.piles, mall.discards = frozenset(), (), ()
        return without_decks(mall)


def next_roll(mall: Mall, fight: Fight) -> Roll:
    bonuses = bonuses_in(mall, fight)
    return Roll(bonuses, *_first_roll(_Case(("fight", total(bonuses)), mall, fight)))


def shot_roll(mall: Mall, shot: Option[Action]) -> Roll:
    bonuses = bonuses_in(mall, Fight(mall.active, shot.value.at, shot.value.card), ranged=True)
    return Roll(bonuses, *_first_roll(_Case(("shot", total(bonuses)), mall, None, shot.id)))


def rolled(state: State, event: Event | None) -> Rolled | None:
    return event.detail if event and isinstance(event.detail, Rolled) else None


@lru_cache(maxsize=256)
def _first_roll(case: _Case) -> tuple[frozenset[int], Fraction, str]:
    rolls = watch(case.state(), rolled, case.shot)
    chance = rolls.map(lambda roll: roll.success)[True]
    return frozenset(roll.die for roll in rolls if roll.success), chance, percent(chance)


def fight_chance(mall: Mall, fight: Fight) -> Fraction:
    """Of beating a zombie with every bandage. A weapon may fail on the way."""
    player, unarmed = mall.players[fight.seat], bonuses_in(mall, fight._replace(weapon=""))
    copies = 0 if player.knocked_out else player.weapons().count(fight.weapon)
    held = copies and ARMS[fight.weapon]
    weapon = held and (held.bonus, held.wears, copies, player.perks.careful)
    return _whole_fight(_Case((total(unarmed), player.bandages, weapon), mall, fight))


@lru_cache(maxsize=1024)
def _whole_fight(case: _Case) -> Fraction:
    return watch(case.state(), beats_the_zombie, *TO_THE_LAST_BANDAGE)[True]


@cache
def kill_chance(bonus: int, bandages: int = 0) -> Fraction:
    """For a fight that a bot has only in mind."""
    return odds_of(_unbounded(FIGHT), bonus=bonus, bandages=bandages)[True]


@lru_cache(maxsize=256)
def comeback_chance(cards: tuple[str, ...]) -> Fraction:
    """Of shaking off a bite, with this hand."""
    bitten = position("{here}: Red (bitten)")
    bitten.mall.player.cards = cards
    return watch(bitten, rolled).map(lambda roll: roll.success)[True]


def clash_odds(clash: Clash) -> Odds:
    attack, defence = map(total, clash.bonuses)
    return _attack(attack - defence)


@cache
def _attack(lead: int) -> Odds:
    return odds_of(_unbounded(PVP), attack=lead)


def _unbounded(question: Question[State]) -> Question[State]:
    """A pack's cards may add up to more than anybody may type."""
    wide = (Whole(each.name, each.label, 0, -999, 999) for each in question.parameters)
    return replace(question, parameters=tuple(wide))
