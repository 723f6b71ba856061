"""What events carry for the board to draw."""

from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.kit.grid.squares import Facing, Square

#: Each thing that is added to a roll, by name.
Bonuses: TypeAlias = tuple[tuple[str, int], ...]
Stride: TypeAlias = tuple[Square, Square]


def total(bonuses: Bonuses) -> int:
    return sum([amount for _, amount in bonuses]) if bonuses else 0


def itemised(bonuses: Bonuses) -> str:
    """'+1 Pistol, -1 Stoner'."""
    return ", ".join(f"{amount:+} {name}" for name, amount in bonuses) or "no bonus"


def summed(die: int, bonuses: Bonuses) -> str:
    """'5', or '5 (+1 Pistol) = 6'."""
    return f"{die} ({itemised(bonuses)}) = {die + total(bonuses)}" if bonuses else str(die)


class Rolled(NamedTuple):
    """One die: what it was for, and what came of it."""

    purpose: str
    sides: int
    die: int
    result: str
    bonuses: Bonuses = ()
    #: In a fight or a shot: from the human to the zombie.
    line: Stride | None = None
    #: It beat the zombie, brought a bitten player back, made an arrest or delivered a baby.
    success: bool = False


class Spawned(NamedTuple):
    origin: Square
    facing: Facing
    die: int
    distance: int
    at: Square


class Clash(NamedTuple):
    """Attacker first. `dice` is None before the roll."""

    seats: tuple[int, int]
    bonuses: tuple[Bonuses, Bonuses]
    dice: tuple[int, int] | None = None
    result: str = ""
    #: "attacker", "defender" or "tie".
    winner: str = ""


class Strides(NamedTuple):
    """Zombies' steps, or with `seat` a player's."""

    strides: tuple[Stride, ...]
    seat: int | None = None


class Blast(NamedTuple):
    at: Square
    radius: int


class Befell(NamedTuple):
    """What has become of a player, and where."""

    seat: int
    at: Square
    what: Literal["bitten", "knocked out", "killed", "escaped"]


class Found(NamedTuple):
    card: str
