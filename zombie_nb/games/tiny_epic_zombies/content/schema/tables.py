"""The tables of a pack, and the bounds of each value."""

from typing import Annotated, Literal

from pydantic import Field

from zombie_nb.storage.packs.schema import PROSE, Id, Name, Source, Table, Text, between, sized

Symbol = Literal["leaf", "moon", "drop", "sun"]
MallCard = Literal["leaf-1", "leaf-2", "moon-1", "moon-2", "drop-1", "drop-2", "sun-1", "sun-2"]
Short = Annotated[str, PROSE, sized(1, 20)]
Effects = Annotated[list[Name], sized(0, 3)]
StoreRows = Annotated[list[Short], sized(3, 3)]
Few = Annotated[int, between(1, 4)]
Lives = Annotated[int, between(0, 6)]


class Survivors(Table):
    easy: Lives
    normal: Lives
    hard: Lives
    epic: Lives


class Numbers(Table):
    moves: Annotated[int, between(1, 6)]
    ammo: Annotated[int, between(4, 12)]
    zombies: Annotated[int, between(8, 24)]
    traps: Annotated[int, between(0, 6)]
    objectives: Annotated[int, between(1, 3)]
    barricade: Annotated[int, between(1, 9)]
    strongest_barricade: Annotated[int, between(1, 9)]
    supply_repair: Annotated[int, between(1, 9)]
    search_items: Annotated[int, between(0, 60)]
    cards_offered: Annotated[int, between(1, 3)]
    arrivals: Annotated[int, between(0, 4)]
    noisy_arrivals: Annotated[int, between(0, 4)]
    # Four humans are dealt one each, and one must be left to deal.
    first_hand: Annotated[int, between(5, 10)]
    next_hand: Annotated[int, between(1, 10)]
    largest_horde: Annotated[int, between(1, 3)]
    mast_ammo: Few
    ingredients: Annotated[int, between(1, 8)]
    crate_ammo: Few
    weapon_crates: Few
    shoppers_led: Few
    survivors: Survivors


class Dice(Table):
    melee: Annotated[list[Literal["overkill", "blank", "wound", "wounds"]], sized(2, 20)]


class Side(Table):
    effects: Effects
    source: Source = "house"


class Card(Side):
    name: Name
    short: Short | None = None
    kind: Literal["event", "pickup", "backpack", "melee", "ranged"]
    symbols: Annotated[list[Symbol], sized(1, 12)]


class Ability(Side):
    name: Name
    short: Short | None = None
    stopping: bool = False


class HordeAction(Side):
    name: Name
    menace: Annotated[int, between(1, 5)] = 1


class Track(Table):
    actions: Annotated[list[Id], sized(5, 5)]
    source: Source = "house"


class Player(Table):
    name: Name
    human: Side
    zombie: Side
    track: Track


class Courtyard(Table):
    name: Name
    short: Short
    plan: StoreRows
    abilities: Annotated[dict[Id, Id], sized(0, 5)] = Field(default_factory=dict)
    source: Source = "house"


class Store(Courtyard):
    card: MallCard
    spots: Annotated[dict[Id, Annotated[int, between(1, 3)]], sized(1, 3)]


class Courtyards(Table):
    coop: Courtyard
    competitive: Courtyard


class Goal(Table):
    need: Annotated[list[Annotated[int, between(1, 20)]], sized(3, 3)]
    text: Text
    source: Source = "house"


class Objective(Table):
    name: Name
    unit: Name
    coop: Goal
    competitive: Goal


class Content(Table):
    numbers: Numbers
    dice: Dice
    effects: Annotated[dict[Id, Annotated[str, PROSE, sized(1, 200)]], sized(1, 200)]
    cards: Annotated[dict[Id, Card], sized(1, 60)]
    players: Annotated[dict[Id, Player], sized(1, 40)]
    horde: Annotated[dict[Id, HordeAction], sized(1, 80)]
    stores: Annotated[dict[Id, Store], sized(8, 32)]
    courtyards: Courtyards
    abilities: Annotated[dict[Id, Ability], sized(1, 60)]
    objectives: Annotated[dict[Id, Objective], sized(1, 9)]
