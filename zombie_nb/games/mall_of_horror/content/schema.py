"""What a pack for Mall of Horror may say."""

from typing import Annotated

from pydantic import Field

from zombie_nb.storage.packs.schema import Id, Mistake, Name, Source, Table, between, sized

from .parts import ACTIONS, PLAYERS

Copies = Annotated[int, between(0, 12)]


class Numbers(Table):
    arrival_dice: Annotated[int, between(1, 6)]
    search_draws: Annotated[int, between(1, 5)]
    condemned_at: Annotated[int, between(1, 30)]
    supermarket_falls_at: Annotated[int, between(1, 30)]
    rescue_at: Annotated[int, between(1, 11)]
    rescue_at_with_six: Annotated[int, between(1, 17)]


class Outdoors(Table):
    name: Name
    the: bool = False


class Room(Outdoors):
    holds: Annotated[int, between(1, 8)]


class Locations(Table):
    restroom: Room
    cachou: Room
    megatoys: Room
    parking_lot: Outdoors = Field(alias="parking-lot")
    security_hq: Room = Field(alias="security-hq")
    supermarket: Room


class Character(Table):
    points: Annotated[int, between(0, 30)]
    strength: Annotated[int, between(1, 5)]
    votes: Annotated[int, between(1, 5)]


class Characters(Table):
    pin_up: Character = Field(alias="pin-up")
    tough_guy: Character = Field(alias="tough-guy")
    gunman: Character
    little_girl: Character = Field(alias="little-girl")


class Cards(Table):
    threat: Copies
    camera: Copies
    sprint: Copies
    hardware: Copies
    hidden: Copies


class Weapon(Table):
    name: Name
    kills: Annotated[int, between(1, 9)]
    copies: Copies = 1
    source: Source = "rulebook"


class Schema(Table):
    numbers: Numbers
    locations: Locations
    characters: Characters
    cards: Cards
    weapons: Annotated[dict[Id, Weapon], sized(0, 8)]

    def check(self) -> None:
        places = set()
        for field, location in self.locations:
            if location.name in places:
                text = f"Two locations are called {location.name!r}. Rename one."
                raise Mistake(("locations", field.replace("_", "-"), "name"), text)
            places.add(location.name)
        names = {name for name, _, _ in ACTIONS.values()}
        for id, weapon in self.weapons.items():
            if id in ACTIONS:
                raise Mistake(("weapons", id), f"{id!r} is the id of a card. Choose another.")
            if weapon.name in names:
                text = f"Two cards are called {weapon.name!r}. Rename this one, or add to `copies`."
                raise Mistake(("weapons", id, "name"), text)
            names.add(weapon.name)
        deck = sum(dict(self.cards).values()) + sum(w.copies for w in self.weapons.values())
        if deck < PLAYERS[-1]:
            text = f"The deck holds {deck}, and six players start with a card each. Add copies."
            raise Mistake(("cards",), text)
