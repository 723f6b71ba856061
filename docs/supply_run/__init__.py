"""Supply Run: search the store for as long as you dare."""

from types import MappingProxyType

from zombie_nb.engine.bots import Bot
from zombie_nb.kit.box import Box

from .board import ending, panels, scene, status
from .bot import advise
from .content import CONTENT, RULES
from .odds import HAUL
from .positions import VOCABULARY
from .rules import check, start, step
from .state import State
from .view import View, describe, view_of


class SupplyRun(Box[State, View]):
    id = "supply-run"
    title = "Supply Run"
    tagline = "Search the store for as long as you dare."
    credit = "Made for this manual."
    primer = (("The goal", "Carry home the most points before the store is empty."),)
    players = range(2, 5)
    usual_players = 2
    has_secrets = False
    content = CONTENT
    rules = RULES
    state_type = State
    vocabulary = VOCABULARY
    sensible = Bot("sensible", advise)
    questions = (HAUL,)
    tips = MappingProxyType({"turn.search": "A haul scores only once you have run home with it."})

    start = staticmethod(start)
    step = staticmethod(step)
    check = staticmethod(check)
    view = staticmethod(view_of)
    describe = staticmethod(describe)
    scene = staticmethod(scene)
    panels = staticmethod(panels)
    status = staticmethod(status)
    ending = staticmethod(ending)


BOX = SupplyRun()
