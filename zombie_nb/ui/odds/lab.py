"""The odds lab, and the same results for one rule of a pupil's own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import ipywidgets as widgets
from traitlets import TraitError

from zombie_nb.api import experiment_of, question_named, questions
from zombie_nb.classroom import neutral
from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import folded
from zombie_nb.games import GAMES, open_pack
from zombie_nb.kit.box import Box
from zombie_nb.sharing.kept_packs import keep_pack, kept_pack
from zombie_nb.ui.bookmark import UNREADABLE, Bookmark
from zombie_nb.ui.buttons import box, button, panel, set_class, uploader
from zombie_nb.ui.odds.setting import Setting
from zombie_nb.ui.odds.simulator import Simulator
from zombie_nb.ui.page import Page, attempt

_UPLOAD = "Use a content pack"


@dataclass(frozen=True)
class _Place:
    question: str
    #: What the fields hold, in one setting or in two.
    settings: tuple[dict[str, str | bool], ...]
    #: The keys of kept packs, by game.
    packs: dict[str, str]


class _Page(Page):
    """A simulator on the table's surface."""

    def __init__(self, simulator: Simulator, *controls: Any) -> None:
        self.simulator = simulator
        super().__init__(["odds/lab"], box("lab", *controls, simulator.widget))
        simulator.on_repaint = self.retake

    def still(self) -> str:
        return self.simulator.still() or super().still()

    def close(self) -> None:
        if simulator := getattr(self, "simulator", None):
            simulator.stop()
        super().close()


class Simulation(_Page):
    """The exact odds of a function of dice, or of a named question, beside a running simulation."""

    def __init__(self, rule: str | Callable[..., Any], /, **parameters: Any) -> None:
        experiment = experiment_of(rule, parameters)
        simulator = Simulator(f"trials-{folded(experiment.title)}")
        # Unguarded, so that a mistake in a pupil's rule gets Python's own traceback.
        simulator.show([experiment])
        simulator.guard(simulator.come_back)
        super().__init__(simulator)


class OddsLab(_Page):
    """Any game's questions, with controls for one setting or two. It opens on `question`."""

    def __init__(self, question: str = "mall-of-horror/arrivals") -> None:
        question_named(question)
        game = question.partition("/")[0]
        games = [(each.title, id) for id, each in GAMES.items() if each.questions]
        self._game = widgets.Dropdown(options=games, value=game, description="Game")
        self._question = widgets.Dropdown(
            options=_titles(GAMES[game]), value=question, description="Question"
        )
        self._compare = widgets.Checkbox(description="Compare two settings", indent=False)
        self._compare.add_class("znb-once")
        # Made once for each question, since discarded widgets leak.
        self._settings: dict[str, tuple[Setting, Setting]] = {}
        self._holders, self._code = (box("holder"), box("holder")), panel("code")
        choosers = box("field", self._game), box("field", self._question)
        simulator = Simulator()
        #: The games that a content pack has changed.
        self._packed: dict[str, Box[Any, Any]] = {}
        self._keys: dict[str, str] = {}
        self._bookmark = Bookmark("lab", _Place)
        self._refusal, self._pack_refusal = panel("notice"), panel("notice")
        guard = partial(self._guard, self._pack_refusal)
        self.upload = uploader(_UPLOAD, ".toml", guard, self._load_pack)
        self._unpack = button("", guard, self._drop_pack)
        packs = box("packs", self.upload, self._unpack, self._pack_refusal)
        asking = *choosers, self._compare, *self._holders, self._refusal
        super().__init__(simulator, box("controls", *asking, self._code, packs))
        self.children += (self._bookmark,)
        trouble = attempt(self._come_back)
        self._game.observe(lambda _: self._offer_questions(), "value")
        self._question.observe(lambda _: self._changed(), "value")
        self._compare.observe(self._compared, "value")
        self._changed()
        simulator.guard(simulator.come_back)
        if not self._refusal.value:
            self._refusal.reply(trouble)

    @property
    def _box(self) -> Box[Any, Any]:
        return self._packed.get(self._game.value) or GAMES[self._game.value]

    def _come_back(self) -> None:
        if not (place := self._bookmark.read()):
            return
        try:
            for game in GAMES.keys() & place.packs:
                self._packed[game] = open_pack(kept_pack(place.packs[game]), "Your pack", game)
                self._keys[game] = place.packs[game]
        finally:  # a pack that has gone need not take the question with it
            self._fill_in(place)

    def _fill_in(self, place: _Place) -> None:
        try:
            self._game.value = place.question.partition("/")[0]
            self._offer_questions()
            self._question.value, self._compare.value = place.question, bool(place.settings[1:])
            for setting, entries in zip(self._pair(), place.settings, strict=False):
                setting.enter(entries)
        except TraitError:
            raise ZombieError(UNREADABLE) from None

    def _guard(self, refusal: Any, handler: Callable[[], object]) -> None:
        """Run a handler, and draw its trouble in the panel beside its control."""

        def run() -> None:
            self._pack_refusal.value = ""
            refusal.reply(attempt(handler))

        self.simulator.guard(run)

    def _offer_questions(self) -> None:
        asked, titles = self._question.value, _titles(self._box)
        with self._question.hold_sync():
            self._question.options = titles
            self._question.index = next((n for n, t in enumerate(titles) if t[1] == asked), 0)

    def _load_pack(self, data: bytes, name: str) -> None:
        packed = open_pack(data, name)
        if not packed.questions:
            raise ZombieError(f"{packed.title} has no odds questions. Choose another game's pack.")
        self._packed[packed.id] = packed
        self._keys.pop(packed.id, None)
        try:
            self._keys[packed.id] = keep_pack(data)
        finally:
            self._refresh(packed.id)

    def _drop_pack(self) -> None:
        self._packed.pop(self._game.value, None)
        self._keys.pop(self._game.value, None)
        self._refresh(self._game.value)

    def _refresh(self, game: str) -> None:
        """A pack may change a question's defaults and choices, so its controls are made anew."""
        self._settings = {k: v for k, v in self._settings.items() if not k.startswith(f"{game}/")}
        self._game.value = game
        self._offer_questions()
        self._changed()

    def _compared(self, change: Any) -> None:
        first, second = self._pair()
        second.enter(first.entries)
        self._changed()

    def _changed(self) -> None:
        if self._question.value:
            self._guard(self._refusal, self._ask)

    def _pair(self) -> tuple[Setting, Setting]:
        name = self._question.value
        if name not in self._settings:
            question = question_named(name, self._box.pack)
            made = Setting(question, "", self._changed), Setting(question, " (B)", self._changed)
            self._settings[name] = made
        return self._settings[name]

    def _ask(self) -> None:
        name, comparing = self._question.value, self._compare.value
        pack = self._box.pack
        self._unpack.description = f"Stop using “{pack.name}”" if pack else ""
        set_class(self._unpack, "znb-hidden", not pack)
        for holder, setting in zip(self._holders, self._pair(), strict=True):
            holder.children = (setting.widget,)
        set_class(self._holders[0], "znb-setting-a", comparing)
        set_class(self._holders[1], "znb-setting-b", comparing)
        set_class(self._holders[1], "znb-hidden", not comparing)
        settings = self._pair()[: 1 + comparing]
        self._bookmark.keep(_Place(name, tuple(each.entries for each in settings), self._keys))
        self._code.value = ""
        if any(setting.refused for setting in settings):
            self.simulator.clear()  # the last answer must not pass for an answer to this
            return
        self.simulator.show(setting.experiment() for setting in settings)
        call = settings[0].call(name, "your-pack.toml" if pack else None)
        self._code.value = tag("p", "", "In Python: ", tag("code", "", call))


#: Its name in the first release.
Lab = OddsLab


def _titles(game: Box[Any, Any]) -> list[tuple[str, str]]:
    return [(neutral(each.title), name) for name, each in questions(game.id, game.pack).items()]
