"""Mall of Horror: a game of votes, bluffs and betrayal."""

from zombie_nb.engine.bots import Bot
from zombie_nb.engine.parameters import Switch
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Box

from .board.ending import ending, importance
from .board.panels import panels
from .board.scene import scene
from .board.status import status
from .board.tips import TIPS
from .bot import chatter, choices
from .bot.thinking import THINKING
from .content import CONTENT
from .content.parts import BLANKS, PLAYERS, RULES
from .odds import forecast, questions
from .positions import VOCABULARY
from .rules.checks import check
from .rules.phases import opening, order
from .rules.talk import remarks, say
from .secrets import forget, has_learnt
from .state import State
from .view import View, describe, glance, view_of

_PRIMER = (
    (
        "The goal",
        "Have the most points alive when the helicopter comes for the last few survivors.",
    ),
    (
        "Your characters",
        "{characters} She comes only in a game of three.",
    ),
    (
        "The danger",
        "Zombies break in when they match the strength inside. The players there then vote on "
        "who loses a character. In {lot} every zombie eats, and "
        "{numbers.supermarket_falls_at:word} always get into {market}.",
    ),
    (
        "A round",
        "{Lot} votes on who takes cards from the truck. {Hq} elects a "
        "Chief, who alone sees the dice that say where zombies are heading. Everyone secretly "
        "picks a destination, moves one character there, and the zombies attack.",
    ),
    (
        "Talk",
        "Make claims about the dice and offers about votes. Nothing binds you, but everyone "
        "remembers a broken word.",
    ),
)
_ENDINGS = {
    "few-left": "The helicopter takes the last few",
    "together": "The helicopter finds all in one place",
    "no-survivors": "Nobody is left alive",
}


class MallOfHorror(Box[State, View]):
    id = "mall-of-horror"
    title = "Mall of Horror"
    tagline = "Zombies are at the doors, and the survivors vote on who gets eaten."
    credit = "Designed by Nicolas Normandon, published by Asmodee (2005)."
    players = PLAYERS
    usual_players = 4
    rules = RULES
    options = (Switch("talk", "Claims and offers at the table", True),)
    state_type = State
    not_inferred = "what others have said, kept back or chosen"
    sensible = Bot("sensible", choices.advise, chatter.remark)
    thinking = THINKING
    forecaster = forecast.FORECASTER
    questions = (questions.ARRIVALS, questions.WORST, questions.WARNING)
    content = CONTENT
    vocabulary = VOCABULARY
    primer = tuple((title, CONTENT.fill(text, **BLANKS)) for title, text in _PRIMER)
    tips = TIPS
    endings = _ENDINGS

    step = staticmethod(order.step)
    check = staticmethod(check)
    view = staticmethod(view_of)
    glance = staticmethod(glance)
    forget = staticmethod(forget)
    has_learnt = staticmethod(has_learnt)
    describe = staticmethod(describe)
    remarks = staticmethod(remarks)
    say = staticmethod(say)
    scene = staticmethod(scene)
    panels = staticmethod(panels)
    status = staticmethod(status)
    ending = staticmethod(ending)
    importance = staticmethod(importance)

    def start(self, setup: Setup) -> State:
        return opening.unbox(setup.players)


BOX = MallOfHorror()
