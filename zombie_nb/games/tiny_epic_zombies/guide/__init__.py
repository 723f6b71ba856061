"""How to teach Tiny Epic Zombies."""

from collections.abc import Iterator

from zombie_nb.engine.rules import read_data
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Card
from zombie_nb.kit.guides.guide import Guide

from ..content import CONTENT
from ..content.parts import ABILITIES, DESIGNS, FACE_NAMES, FACES, MODES, PLAYER_CARDS, STORES
from ..content.rulebook import BLANKS
from ..positions.names import KINDS
from . import basics, cases, extras, modes, powers, quiz, threats
from .editor import EDITOR

_DATA = read_data(__package__, "reference.toml")
_REST = ABILITIES.get("rest")  # a pack may have removed it
_BLANKS = BLANKS | {
    **{f"{face}_faces": FACES.get(face, 0) for face in FACE_NAMES},
    "epic_survivors": CONTENT.at("numbers.survivors.epic") or "none",
    "rest_heals": sum(effect.amount for effect in _REST.effects) if _REST else 0,
}


def _applies(rule: str, setup: Setup) -> bool:
    mode, words = MODES[setup.options["mode"]], rule.split(".")
    if words[0] == "horde" or rule in _DATA["zombie-player"]:
        return mode.zombie_player
    if words[0] == "auto":
        return not mode.zombie_player
    if "competitive" in words:
        return mode.competitive
    if "coop" in words or rule == "end.objectives":
        return not mode.competitive
    return words[0] != "solo" or setup.players == 1


def _cards(setup: Setup) -> Iterator[Card]:
    """Whatever has an effect is a rule already. These say what else is printed on the cards."""
    for kind, title in KINDS.items():
        if designs := [design for design in DESIGNS.values() if design.kind == kind]:
            source = "pack" if any(each.source == "pack" for each in designs) else "reported"
            yield Card(title, f"{listed(each.name for each in designs)}.", source)
    for face in STORES.values():
        rooms = [f"Room {n}: {ABILITIES[id].name}." for n, id in face.abilities.items()]
        yield Card(face.name, " ".join([f"A {face.symbol} store.", *rooms]), face.source)
    if MODES[setup.options["mode"]].zombie_player:
        for card in PLAYER_CARDS.values():
            track = ", ".join(action.name for action in card.track)
            yield Card(f"{card.zombie.name}'s track", f"{track}.", card.track_source)


GUIDE = Guide(
    __package__,
    *(part.script for part in (basics, cases, threats, modes, quiz, extras, powers)),
    fill=lambda text: CONTENT.fill(text, **_BLANKS),
    applies=_applies,
    cards=_cards,
    editor=EDITOR,
    modes={name: {"mode": id} for id, name in _DATA["modes"].items()},
)
