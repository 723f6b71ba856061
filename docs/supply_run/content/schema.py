"""How far a pack may go."""

from typing import Annotated

from zombie_nb.storage.packs.schema import Faces, Id, Mistake, Name, Source, Table, between, sized


class Numbers(Table):
    wakes_on: Annotated[int, between(0, 20)]


class Dice(Table):
    noise: Faces


class Card(Table):
    name: Name
    points: Annotated[int, between(1, 20)]
    copies: Annotated[int, between(0, 20)]
    source: Source = "house"


class Schema(Table):
    numbers: Numbers
    dice: Dice
    cards: Annotated[dict[Id, Card], sized(1, 30)]

    def check(self) -> None:
        if not any(card.copies for card in self.cards.values()):
            raise Mistake(("cards",), "The deck is empty. Give a card some copies.")
