"""Which icon stands for each card and ability. One that a pack adds borrows a fitting one."""

from collections.abc import Mapping

from ..content.parts import ABILITIES, DESIGNS, Power
from . import icons
from .icons import Icon

_DRAWN = icons.CARDS | icons.ABILITIES
#: By its first effect, or else by its kind.
_LIKE = {
    "heal": "first-aid", "gain-ammo": "ammo", "repair": "lumber", "extra-moves": "adrenaline",
    "quiet": "quiet-corner", "lure-from-entrance": "searchlight", "lure-from-store": "fireworks",
    "push-zombie": "loud-crash", "blast": "grenade", "go-anywhere": "skateboard",
    "gamble": "leftovers", "melee-bonus": "bonus-round", "trade-weapon": "clearance-sale",
    "set-trap": "trap", "add-zombies": "zombie", "siege": "zombie",
    "event": "explosion", "melee": "machete", "ranged": "revolver",
}  # fmt: skip


def _pictures(powers: Mapping[str, Power], own: Mapping[str, Icon]) -> dict[str, Icon]:
    def borrowed(power: Power) -> Icon:
        keys = (*(effect.id for effect in power.effects[:1]), power.kind)
        return _DRAWN[next((_LIKE[key] for key in keys if key in _LIKE), "toolbox")]

    return {id: own.get(id) or borrowed(power) for id, power in powers.items()}


CARD_ART = _pictures(DESIGNS, icons.CARDS)
ABILITY_ART = _pictures(ABILITIES, icons.ABILITIES)
