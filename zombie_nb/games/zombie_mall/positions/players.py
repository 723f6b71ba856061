"""A player's figure, supplies and condition."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.positions.values import Named, OrNone, Parts, Several, YesOrNo
from zombie_nb.kit.positions.words import (
    Button,
    Field,
    Piece,
    Setting,
    Thing,
    Word,
    on_place,
    require,
)

from ..content.cards import weapons_of
from ..content.plan import name
from ..state import Fate, Fight, Mall, Player
from ..view import FATES
from . import hands, turn
from .floor import Space

_SUPPLIES = {"bandages": "bandage", "adrenaline": "adrenaline", "points": "point"}
#: "zombie" is a piece, and to be "killed" is just not to be put down.
_FATES: dict[Fate, str] = {
    **{fate: word for fate, word in FATES.items() if fate != "killed"},
    "zombie": "zombie player",
}


def piece(player: Player, who: str) -> Iterator[Piece]:
    if at := player.at or player.marker:
        yield Piece(who, name(at), {} if player.fate == "human" else {_FATES[player.fate]: True})


def figures(mall: Mall, names: Sequence[str]) -> Iterator[Word]:
    def remove(seat: int) -> bool:
        player = mall.players[seat]
        was = player.fate, player.at
        _become(mall, seat, "human", None)
        return was != (player.fate, None)

    for seat, who in enumerate(names):
        put = partial(_become, mall, seat, "human")
        thing = Thing(who, put, partial(remove, seat), unique=True)
        yield thing.put_button(f"put:{seat}", "Place a player", who)


def settings(mall: Mall, names: Sequence[str], seat: int) -> Iterator[Word | Button]:
    player, who = mall.players[seat], names[seat]
    for supply, one in _SUPPLIES.items():
        field = Field(supply, player, who, partial(_supply, player, supply))
        for verb, step in ("more", 1), ("less", -1):
            field.step_button(f"{verb}:{seat}:{supply}", step, "Supplies", who, f"One {one} {verb}")
        # Being knocked out says that there are none.
        yield field.shorthand() if supply == "bandages" and player.knocked_out else field
    yield from _condition(mall, seat, who)
    yield Field("kills", player, who)
    yield Field("turns", player, who)
    yield from _weapons(mall, seat, who)
    yield Field("robbed by", player, who, kind=Several(Named(dict(enumerate(names)))))
    yield Field("has moved a zombie", player, who, field="herded")


def _become(mall: Mall, seat: int, fate: Fate, at: Square | None) -> None:
    """A human who is nowhere is out of the game, once it has begun."""
    player, was = mall.players[seat], mall.players[seat].fate
    require(mall.round or fate == "human", "Everyone is human before round 1.")
    if fate in ("bitten", "zombie") and player.loot:
        if not at:
            raise ZombieError("Put this player down first: their loot will lie where they fall.")
        mall.set_pile(at, mall.pile(at) + player.loot)
        player.loot = ()
    if not mall.round and at and not player.at:
        player.bandages, player.adrenaline = hands.fresh(player)
    player.fate = "killed" if fate == "human" and not at and mall.round else fate
    player.at = at if fate in ("human", "zombie") else None
    player.marker = at if fate == "bitten" else None
    if fate != "human" or not at:
        player.knocked_out = 0
    if was == "zombie" and seat == mall.active:
        turn.suit_a_human(mall)


def _supply(player: Player, supply: str, amount: int) -> None:
    most = {"bandages": player.allotment, "adrenaline": player.most_adrenaline}.get(supply)
    require(amount >= 0, f"This player has no {supply} to lose.")
    require(most is None or amount <= most, f"This player can hold only {most} {supply}.")
    out = player.knocked_out and supply == "bandages" and amount
    require(not out, "A knocked-out player has no bandages. Wake them first.")
    setattr(player, supply, amount)


def _condition(mall: Mall, seat: int, who: str) -> Iterator[Word | Button]:
    player, path, out = mall.players[seat], ("Condition", who), turn.newly_out(mall, seat)

    def switch(word: str, value: object, change: Callable[[bool], None]) -> Setting:
        now = bool(value)
        return Setting(word, YesOrNo(), now, lambda on: None if on == now else change(on), who)

    def knock_out(on: bool) -> None:
        require(mall.round, "Nobody is knocked out before round 1.")
        require(player.fate == "human", "Put this player down as a human first.")
        player.knocked_out, player.bandages = (out, 0) if on else (0, player.allotment)

    def stir(on: bool) -> None:
        knock_out(True)
        player.knocked_out = 1 if on else out

    def expect(baby: Literal["labour", "born"], on: bool) -> None:
        require(player.perks.expecting, "Only a Pregnant player can have a baby.")
        player.baby = baby if on else ""

    def meet(fate: Fate, on: bool) -> None:
        _become(mall, seat, fate if on else "human", player.at or player.marker)

    knocked_out = switch("knocked out", player.knocked_out, knock_out)
    label = "Wake" if knocked_out.value else "Knock out"
    yield knocked_out.button(f"knock-out:{seat}", not knocked_out.value, *path, label)
    for fate, word in _FATES.items():
        yield switch(word, player.fate == fate, partial(meet, fate))
    yield switch("about to wake", 0 < player.knocked_out < out, stir)
    labour = switch("in labour", player.baby == "labour", partial(expect, "labour"))
    label = "End labour" if labour.value else "Start labour"
    yield labour.button(f"labour:{seat}", not labour.value, *path, label)
    yield switch("has given birth", player.baby == "born", partial(expect, "born"))
    yield on_place(partial(_become, mall, seat, "bitten"), f"bitten:{seat}", *path, "Bitten")
    yield on_place(partial(_become, mall, seat, "zombie"), f"undead:{seat}", *path, "Zombie player")


def _weapons(mall: Mall, seat: int, who: str) -> Iterator[Word]:
    player = mall.players[seat]
    starting = Several(Named(weapons_of(player.cards, ())), lambda used: (*dict.fromkeys(used),))
    yield Field("used up", player, who, kind=starting, field="used")

    own = mall.fight[1:] if mall.fight and mall.fight.seat == seat else None

    def fight(against: tuple[Square, str] | None) -> None:
        if against or own:
            mall.fight = against and Fight(seat, *against)

    weapons = Named({**weapons_of(player.cards + player.loot, ()), "": "bare hands"})
    yield Setting("fighting", OrNone(Parts(Space(mall), weapons)), own, fight, who)
