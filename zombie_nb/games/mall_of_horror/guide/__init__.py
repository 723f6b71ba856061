"""How to teach Mall of Horror."""

from zombie_nb.engine.rules import read_data
from zombie_nb.engine.setup import Setup
from zombie_nb.tutor.director import Director
from zombie_nb.tutor.guide import Guide

from ..board.status import card_face
from ..parts import CARDS
from . import basics, cases
from .editor import MallEditor

_DATA = read_data(__package__, "reference.toml")


def _script(tour: Director) -> None:
    basics.script(tour)
    cases.script(tour)


def _applies(rule: str, setup: Setup) -> bool:
    return setup.players <= 4 or rule not in ("setup.closed", "setup.place-closed")


GUIDE = Guide(
    script=_script,
    guided=("A round",),
    applies=_applies,
    cards=lambda setup: map(card_face, CARDS),
    checklist=tuple(_DATA["checklist"]),
    aid={heading: tuple(ids) for heading, ids in _DATA["aid"].items()},
    keywords=_DATA["keywords"],
    editor=MallEditor(),
)
