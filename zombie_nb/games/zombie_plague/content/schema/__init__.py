"""What a pack may hold."""

from typing import Annotated

from zombie_nb.storage.packs.schema import Id, Table, between, sized

from .cards import Card, check_cards
from .plan import HouseMap, check_plan

Die = Annotated[list[Annotated[int, between(1, 6)]], sized(2, 20)]


class Numbers(Table):
    human_ap: Annotated[int, between(2, 6)]
    zombie_ap: Annotated[int, between(1, 4)]
    window_ap: Annotated[int, between(1, 4)]
    unbarricade_ap: Annotated[int, between(1, 6)]
    arrivals: Annotated[int, between(1, 6)]
    zombies_per_human: Annotated[int, between(1, 8)]
    mob: Annotated[int, between(2, 8)]
    bites_on: Annotated[int, between(2, 6)]
    turns_on: Annotated[int, between(1, 5)]
    fever_on: Annotated[int, between(1, 5)]
    starts_on: Annotated[int, between(2, 6)]
    truce_breaks_on: Annotated[int, between(2, 6)]


class Dice(Table):
    attack: Die
    bite: Die
    direction: Die


class Schema(HouseMap):
    numbers: Numbers
    dice: Dice
    cards: Annotated[dict[Id, Card], sized(2, 100)]

    def check(self) -> None:
        check_cards(self.cards, self.numbers.human_ap)
        check_plan(self)
