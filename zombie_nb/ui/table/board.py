"""A live board: shows a scene, moves its pieces, and turns clicks, taps and keys into hotspots."""

from collections.abc import Callable, Mapping
from threading import RLock
from typing import Any

from markupsafe import Markup
from traitlets import Bool, Dict, Float, List, Unicode

from zombie_nb.classroom import neutral
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Point, smallest_text
from zombie_nb.engine.prompts import Option
from zombie_nb.templates import styles
from zombie_nb.ui.buttons import Guard, box, panel, set_class
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table import aiming
from zombie_nb.ui.table.sprites import Sprites, drawn
from zombie_nb.ui.table.surface import Surface

#: The smallest text that a phone shows, in pixels, with a little over for rounding.
LEGIBLE = 11.05
#: A change by so many events or more, such as a skip, has no motion.
JUMP = 10
_SCRIPTS = "table/camera.js", "table/sprites.js", "table/board.js"


class _Frame(Scripted):
    #: What a screen reader says for the picture.
    alternative = Unicode("The board. Every move on it is also a button.").tag(sync=True)
    size: Any = List(default_value=[1000, 560]).tag(sync=True)
    focus_at: Any = List().tag(sync=True)
    #: The scale at which a small screen can read the board.
    legible = Float().tag(sync=True)
    signs: Any = List().tag(sync=True)
    sprites: Any = List().tag(sync=True)
    #: The move that a second tap would make.
    aim: Any = Dict().tag(sync=True)
    #: The page sets these. A calm one has asked for reduced motion.
    small = Bool().tag(sync=True)
    portrait = Bool().tag(sync=True)
    calm = Bool().tag(sync=True)


class Board:
    """Without `follows`, a phone too starts with the whole picture."""

    def __init__(
        self,
        guard: Guard,
        on_click: Callable[[Hotspot], None],
        *,
        follows: bool = True,
    ) -> None:
        self.scene = Scene(1, 1, ())
        self._guard, self._on_click, self._follows = guard, on_click, follows
        # Pieces land outside the guard, since nothing else need be drawn again for that.
        self._lock = RLock()
        self._surface, self._sprites = Surface(), Sprites()
        self.canvas = self._surface.canvas
        self._options: Mapping[str, Option[Any]] = {}
        self._shown: int | None = None
        self._aimed: Hotspot | None = None
        style = panel("style")
        style.value = Markup("<style>{}</style>").format(styles("ui/table/board.css"))
        window = box("window", box("stage", self.canvas))
        self.widget = _Frame("board", _SCRIPTS, style, window)
        self.widget.on_msg(lambda _, message, __: self._hear(message))
        self._screen = False, False
        self.widget.observe(self._notice_screen, ["small", "portrait"])
        self.canvas.on_client_ready(lambda: guard(self._greet))

    @property
    def portrait(self) -> bool:
        return bool(self.widget.portrait)

    def describe(self, text: str) -> None:
        self.widget.alternative = neutral(text)

    def show(
        self,
        scene: Scene,
        options: Mapping[str, Option[Any]] | None = None,
        *,
        shown: int | None = None,
        pace: float = 1,
    ) -> None:
        """`options` are the legal moves. `shown` counts events, and pieces move as it changes.

        They take `pace` times as long as at the normal speed.
        """
        with self._lock, self.widget.hold_sync():
            before, self.scene, frame = self.scene, scene, self.widget
            events = 0 if shown is None or self._shown is None else shown - self._shown
            self._shown, self._options = shown, options or {}
            resized = (scene.width, scene.height) != (before.width, before.height)
            if resized or not pace or abs(events) >= JUMP:
                self._sprites.land()
            elif events:
                if not frame.calm:
                    self._sprites.lift(before, scene, pace)
                if events > 0:
                    self._sprites.flash(scene, pace)
            self._sprites.keep_to(scene)
            frame.sprites = self._sprites.for_page()
            frame.size, frame.focus_at = [scene.width, scene.height], [*(scene.focus or ())]
            new_scenery = scene.backdrop != before.backdrop
            if resized or new_scenery:
                self._measure()
            elif frame.small:
                self._suit_a_phone(scene.signs != before.signs)
            # It lasts between questions, or an arrow pressed a moment early would scroll the page.
            if scene.keys or new_scenery:
                set_class(frame, "znb-steered", bool(scene.keys))
            if events or not self._options or self._aimed not in scene.hotspots:
                self._aim(None)
        self._paint()

    def _paint(self) -> None:
        with self._lock:
            self._surface.paint(self.scene, self._sprites.at_rest(self.scene))

    def _notice_screen(self, _: object) -> None:
        """The page sets both at once, and one repaint will do."""
        if self._screen != (screen := (self.widget.small, self.widget.portrait)):
            self._screen = screen
            self._guard(self._measure)

    def _measure(self) -> None:
        if self.widget.small:
            self.widget.legible = self._follows * LEGIBLE / smallest_text(self.scene.backdrop)
            self._suit_a_phone(new_signs=True)

    def _suit_a_phone(self, new_signs: bool) -> None:
        """The scale only grows while the scenery stays, so that the board doesn't pump."""
        needed = self._follows * LEGIBLE / smallest_text(self.scene.shapes)
        self.widget.legible = max(self.widget.legible, needed)
        if new_signs:
            self.widget.signs = [
                {"art": drawn((shape._replace(x=0, y=0),)), "at": [shape.x, shape.y], "area": area}
                for shape, area in self.scene.signs
            ]

    def _greet(self) -> None:
        self._surface.forget()
        self._land(float("inf"))

    def _land(self, up_to: float) -> None:
        with self._lock:
            self._sprites.land(up_to)
            self._paint()  # first, so that no piece blinks
            self.widget.sprites = self._sprites.for_page()

    def _hear(self, message: dict[str, Any]) -> None:
        match message:
            case {"landed": key}:
                self._land(key)
            case {"click": [x, y]}:
                self._guard(lambda: self._act(self.scene.at(x, y)))
            case {"tap": [x, y], "scale": scale}:
                self._guard(lambda: self._tap((x, y), scale))
            case {"confirm": True}:
                self._guard(lambda: self._act(self._aimed))
            case {"key": key} if key in self.scene.keys:
                self._guard(lambda: self._act(Hotspot(0, 0, 0, 0, play=self.scene.keys[key])))

    def _tap(self, at: Point, scale: float) -> None:
        spot, aims = aiming.tap(self.scene, self._options, at, scale, self._aimed)
        if aims:
            self._aim(spot)
        else:
            self._act(spot)

    def _act(self, spot: Hotspot | None) -> None:
        self._aim(None)
        if spot:
            self._on_click(spot)

    def _aim(self, spot: Hotspot | None) -> None:
        self._aimed, told = spot, {}
        if spot:
            told["words"] = neutral(aiming.words(spot, self._options))
            told["art"] = drawn(aiming.marks(spot, self.scene))
        self.widget.aim = {**told, "y": spot.y + spot.h / 2} if spot else {}
