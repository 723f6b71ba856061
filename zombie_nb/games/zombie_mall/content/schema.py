"""What a pack for Zombie Mall may say. `checks.vet` then tries out its malls."""

from collections.abc import Mapping
from typing import Annotated, Literal

from zombie_nb.storage.packs.schema import (
    PROSE,
    Faces,
    Id,
    Mistake,
    Name,
    Source,
    Table,
    between,
    must_name,
    sized,
)

from .plan import COLUMNS, MARKS, ROWS, TILE

#: Enough for six hands, every scenario's cards and a draw.
FEWEST_CHARACTERS = 40

Career = Literal["Criminal", "Fire", "Gangster", "Medical", "Military", "Police"]
Look = Literal[
    "bathroom", "books", "boutique", "cafe", "electronics", "florist", "food-court", "fountain",
    "hardware", "music", "newsstand", "pharmacy", "plaza", "sports", "toys",
]  # fmt: skip
#: As much as fits on a card.
Words = Annotated[str, PROSE, sized(0, 200)]
OnD10 = Annotated[int, between(0, 10)]
Shift = Annotated[int, between(-5, 5)]
Extra = Annotated[int, between(0, 5)]
Points = Annotated[int, between(0, 50)]


class Numbers(Table):
    bandages: Annotated[int, between(0, 10)]
    adrenaline: Annotated[int, between(0, 10)]
    most_adrenaline: Annotated[int, between(0, 10)]
    kill_on: Annotated[int, between(1, 20)]
    kill_points: Points
    come_back_on: OnD10
    spawns: Annotated[int, between(0, 5)]
    extra_spawn_on: Annotated[int, between(0, 21)]
    surge_every: Annotated[int, between(0, 100)]
    help_takes: Annotated[int, between(0, 100)]
    zombie_figures: Annotated[int, between(1, 100)]
    clutter_cost: Annotated[int, between(1, 4)]
    zombie_player_steps: Annotated[int, between(1, 6)]
    rally_range: Annotated[int, between(1, 10)]
    labour_on: Annotated[int, between(0, 9)]
    birth_on: Annotated[int, between(0, 9)]
    coach_birth_on: Annotated[int, between(0, 9)]


class Dice(Table):
    move: Faces
    fight: Faces
    spawn: Faces
    distance: Faces
    horde: Faces


class Perks(Table):
    move: Shift = 0
    fight: Shift = 0
    aim: Extra = 0
    recover: Shift = 0
    horde: Shift = 0
    loot: Extra = 0
    bandages: Shift = 0
    adrenaline: Shift = 0
    most_adrenaline: Shift = 0
    wary: Extra = 0
    rally: Extra = 0
    shove: Annotated[int, between(0, 10)] = 0
    nimble: bool = False
    careful: bool = False
    expecting: bool = False
    coach: bool = False
    per_kill: Points = 0
    per_flight: Points = 0
    per_loot: Points = 0
    per_survivor: Points = 0
    if_human: Points = 0
    multiplier: Annotated[int, between(1, 3)] = 1


class Character(Table):
    name: Name
    copies: Annotated[int, between(1, 10)] = 1
    source: Source = "house"
    published: Annotated[str, PROSE, sized(0, 60)] = ""
    adjective: bool = False
    forced: bool = False
    age: Literal["Adult", "Child"] | None = None
    career: Career | None = None
    weapon: Id | None = None
    perks: Perks | None = None
    cancels: Career | None = None
    text: Words = ""


class Weapon(Table):
    name: Name
    bonus: Annotated[int, between(0, 9)] = 0
    wears: Annotated[int, between(0, 10)] = 0
    reach: Annotated[int, between(0, 20)] = 0
    blast: Annotated[int, between(0, 10)] = 0


class Loot(Table):
    kind: Literal["item", "survivor", "event"]
    name: Name | None = None
    copies: Annotated[int, between(1, 20)] = 1
    source: Source = "house"
    weapon: Id | None = None
    bandages: Shift = 0
    adrenaline: Shift = 0
    points: Annotated[int, between(-50, 50)] = 0
    spawns: Extra = 0
    disarms: bool = False
    cures: bool = False
    text: Words = ""


class Radio(Table):
    name: Name
    points: Points
    source: Source = "house"


class Tile(Table):
    name: Name
    rows: Annotated[list[Annotated[str, sized(TILE, TILE)]], sized(TILE, TILE)]
    look: Look | None = None
    always: bool = False


class Mall(Table):
    name: Name
    rows: Annotated[list[Annotated[str, PROSE, sized(1, 160)]], sized(1, ROWS)]


class Schema(Table):
    numbers: Numbers
    dice: Dice
    characters: Annotated[dict[Id, Character], sized(4, 100)]
    weapons: Annotated[dict[Id, Weapon], sized(0, 60)]
    loot: Annotated[dict[Id, Loot], sized(0, 100)]
    radio: Radio
    malls: Annotated[dict[Id, Mall], sized(1, 9)]
    tiles: Annotated[dict[Id, Tile], sized(1, 60)]

    def check(self) -> None:
        if self.numbers.adrenaline > self.numbers.most_adrenaline:
            text = "It is more than most_adrenaline. Lower it, or raise that."
            raise Mistake(("numbers", "adrenaline"), text)
        for id, weapon in self.weapons.items():
            if weapon.blast and (weapon.bonus or weapon.wears or weapon.reach):
                text = "A weapon with a blast has no bonus, wears or reach. Take those out."
                raise Mistake(("weapons", id, "blast"), text)
        self._check_characters()
        for id, card in self.loot.items():
            self._check_loot(id, card)
        _distinct("loot", {id: self._name_of(card) for id, card in self.loot.items()})
        self._check_tiles()
        for id, mall in self.malls.items():
            self._check_mall(id, mall)
        _distinct("malls", {id: mall.name for id, mall in self.malls.items()})

    def _check_characters(self) -> None:
        for id, card in self.characters.items():
            if card.weapon:
                must_name(("characters", id, "weapon"), card.weapon, "weapon", self.weapons)
            if id in self.loot or id == "radio":
                raise Mistake(("characters", id), "A loot card has this id. Choose another.")
        _distinct("characters", {id: card.name for id, card in self.characters.items()})
        if (deck := sum(card.copies for card in self.characters.values())) < FEWEST_CHARACTERS:
            text = f"The deck holds {deck}, and the draft needs {FEWEST_CHARACTERS}. Add copies."
            raise Mistake(("characters",), text)

    def _check_loot(self, id: str, card: Loot) -> None:
        if id in ("radio", "adrenaline"):
            raise Mistake(("loot", id), f"The game uses the id {id!r} itself. Choose another.")
        if card.weapon:
            must_name(("loot", id, "weapon"), card.weapon, "weapon", self.weapons)
        elif not card.name:
            raise Mistake(("loot", id), "It needs a name, or a weapon to take its name from.")
        if card.kind == "event":
            wrong = [key for key in ("weapon", "cures") if getattr(card, key)]
            text = 'An event is never held. Take this out, or make the card an "item".'
        else:
            wrong = [key for key in ("spawns", "disarms") if getattr(card, key)]
            wrong += [key for key in ("bandages", "adrenaline", "points") if getattr(card, key) < 0]
            text = 'Only an event can do harm. Take this out, or make the card an "event".'
        if wrong:
            raise Mistake(("loot", id, wrong[0]), text)

    def _name_of(self, card: Loot) -> str:
        return card.name or self.weapons[card.weapon or ""].name

    def _check_tiles(self) -> None:
        for id, tile in self.tiles.items():
            for n, row in enumerate(tile.rows):
                if odd := [mark for mark in row if mark not in MARKS]:
                    text = f"{odd[0]!r} is not a space. Use one of {' '.join(MARKS)}"
                    raise Mistake(("tiles", id, "rows", n), f"{text}, in that letter case.")
        _distinct("tiles", {id: tile.name for id, tile in self.tiles.items()})

    def _check_mall(self, id: str, mall: Mall) -> None:
        if id == "random":
            raise Mistake(("malls", id), "'random' is the mall that is dealt. Choose another id.")
        used = set()
        for n, row in enumerate(mall.rows):
            place, width = ("malls", id, "rows", n), len(row.split())
            if width > COLUMNS or width != len(mall.rows[0].split()):
                text = f"Every row must have as many tiles as the first, and at most {COLUMNS}."
                raise Mistake(place, text)
            for placed in row.lower().split():
                tile, _, turns = placed.partition(":")
                must_name(place, tile, "tile", self.tiles)
                if turns not in ("0", "1", "2", "3"):
                    raise Mistake(place, f"Give {tile} its quarter turns, {tile}:0 to {tile}:3.")
                if tile in used:
                    raise Mistake(place, f"{tile} is laid twice. Copy the tile under a new id.")
                used.add(tile)


def _distinct(table: str, names: Mapping[str, str]) -> None:
    """Buttons show only names."""
    owners: dict[str, str] = {}
    for id, name in names.items():
        if (other := owners.setdefault(name, id)) != id:
            raise Mistake((table, id), f"{other} is also called {name!r}. Rename one of them.")
