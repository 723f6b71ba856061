"""What cards, rooms and players are made of, and where each effect may go.

`effects.toml` has their words, and `powers/` what they do.
"""

from typing import NamedTuple

WEAPONS = ("melee", "ranged")
#: The kind of each ability that has pieces or a rule of its own.
FIXTURES = {
    "supplies": "token",
    "passage": "passage",
    "motorcycle": "vehicle",
    "police-car": "vehicle",
}


class Effect(NamedTuple):
    """One effect of a card, a room or an objective, with the `rule`, `name` and `kind` of that."""

    id: str
    amount: int
    rule: str
    name: str
    kind: str

    @property
    def rules(self) -> tuple[str, ...]:
        """For its events to cite."""
        general = {"zombie": "zombie.passive", "running": "room.running"}.get(self.kind)
        return (self.rule, general) if general else (self.rule,)


class Use(NamedTuple):
    """How an effect may be used."""

    #: The kinds of thing that can have it.
    on: tuple[str, ...]
    #: Its largest number; 0 if it takes none.
    most: int = 0
    #: It puts a question. A prompt names only the card, so a card can have but one of these.
    asks: bool = False
    alone: bool = False


def split(written: str) -> tuple[str, int]:
    """The id and the number in "heal 2"."""
    id, _, amount = written.lower().partition(" ")
    return id, int(amount or 0)


_ROOM = ("ability",)
_CHOSEN = ("pickup", "backpack", "ability")
_HELP = ("event", *_CHOSEN)
_HARM = ("event", "horde")
_LASTING = (*WEAPONS, "human", "zombie")

USES = {
    "heal": Use(_HELP, 9),
    "gain-ammo": Use(_HELP, 9),
    "repair": Use(_HELP, 9),
    "lure-from-entrance": Use(_HELP, asks=True),
    "lure-from-store": Use(_HELP, asks=True),
    "push-zombie": Use(_HELP, asks=True),
    "extra-moves": Use(_CHOSEN, 4),
    "quiet": Use(_CHOSEN),
    "blast": Use(("backpack",), alone=True),
    "go-anywhere": Use(("backpack",), asks=True, alone=True),
    "gamble": Use(_ROOM, 9, alone=True),
    "melee-bonus": Use(_ROOM, 4, alone=True),
    "trade-weapon": Use(_ROOM, asks=True, alone=True),
    "set-trap": Use(_ROOM, asks=True, alone=True),
    "supplies": Use(_ROOM, alone=True),
    "passage": Use(_ROOM, alone=True),
    "motorcycle": Use(_ROOM, 6, alone=True),
    "police-car": Use(_ROOM, 4, asks=True, alone=True),
    "wound": Use(_HARM, 4),
    "lose-ammo": Use(_HARM, 4),
    "card-or-wound": Use(_HARM, 4, asks=True),
    "add-zombies": Use(_HARM, 4),
    "siege": Use(_HARM, 4),
    "hit-barricade": Use(_HARM, 4),
    "add-zombies-anywhere": Use(("horde",), 4, asks=True),
    "scavenge": Use(("horde",), asks=True),
    "point-blank": Use(WEAPONS),
    "blank-overkills": Use(_LASTING),
    "ignore-one-wound": Use(_LASTING),
    "cap-melee-wounds": Use(_LASTING, 4),
    "melee-leap": Use(_LASTING),
    "shoot-after-melee": Use(_LASTING),
    "overkill-shot": Use(_LASTING),
    "ammo-on-overkill": Use(_LASTING, 4),
    "long-overkill": Use(_LASTING),
    "long-first-move": Use(_LASTING),
    "moves-in-company": Use(_LASTING, 4),
    "extra-shots": Use(_LASTING, 4),
    "long-range": Use(_LASTING),
    "free-first-shot": Use(_LASTING),
    "free-shots-in-store": Use(_LASTING),
    "lucky-ammo": Use(_LASTING, 4),
    "shoot-intruder": Use(_LASTING, asks=True),
    "run-when-overrun": Use(_LASTING, 6, asks=True),
    "extra-healing": Use(_LASTING, 4),
    "extra-ammo": Use(_LASTING, 4),
    "extra-repair": Use(_LASTING, 4),
    "heal-on-repair": Use(_LASTING, 4, asks=True),
    "heal-if-no-shot": Use(_LASTING, 4),
    "ammo-on-progress": Use(_LASTING, 4),
    "collect-among-zombies": Use(_LASTING),
    "quiet-in-corners": Use(_LASTING),
    "entrance-blanks": Use(_LASTING),
    "entrance-shots-cost": Use(_LASTING, 4),
    "entrance-overruns": Use(_LASTING, 4),
    "full-store-wounds": Use(_LASTING, 4),
    "overrun-costs-ammo": Use(_LASTING, 4),
    "noise-costs-ammo": Use(_LASTING, 4),
    "noise-sweeps": Use(_LASTING),
    "noisy-events": Use(_LASTING),
    "death-hits-barricade": Use(_LASTING, 4),
    "passage-shut": Use(_LASTING),
    "no-shots-next-door": Use(_LASTING),
    "cap-healing": Use(_LASTING, 9),
    "cap-ammo": Use(_LASTING, 9),
    "cap-repair": Use(_LASTING, 9),
}
