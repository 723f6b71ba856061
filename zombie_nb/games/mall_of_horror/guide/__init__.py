"""How to teach Mall of Horror."""

from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed, spelled
from zombie_nb.kit.guides.guide import Guide

from ..board.status import card_face
from ..content import CONTENT
from ..content.parts import BLANKS, CARDS, DECK
from . import basics, cases, extras, quiz
from .editor import EDITOR

_KILLS = sorted({card.kills for card in CARDS.values() if card.kills})
_BLANKS = BLANKS | {"weapon_kills": listed(map(spelled, _KILLS), "or")}


def _applies(rule: str, setup: Setup) -> bool:
    return setup.players <= 4 or rule not in ("setup.closed", "setup.place-closed")


GUIDE = Guide(
    __package__,
    basics.script,
    cases.script,
    quiz.quiz,
    extras.script,
    fill=lambda text: CONTENT.fill(text, **_BLANKS),
    applies=_applies,
    cards=lambda setup: map(card_face, DECK),
    editor=EDITOR,
)
