"""The canvas: shows a scene, zooms, and turns clicks, taps and keys into hotspots."""

from collections.abc import Callable, Mapping
from math import dist
from typing import Any

from ipycanvas import Canvas, hold_canvas
from traitlets import Unicode

from zombie_nb.classroom import neutral
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Point
from zombie_nb.engine.prompts import Option
from zombie_nb.ui.buttons import Guard, button, set_class
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table.canvas import send, start_afresh
from zombie_nb.ui.table.painter import Matrix, commands

#: Canvas pixels to a scene unit, so that the board is sharp on dense screens.
DENSITY = 2
ZOOM = 2.2
#: A finger that moves further than this, in canvas pixels, is dragging and not tapping.
SLIP = 50


class _Frame(Scripted):
    #: What a screen reader says for the picture.
    alternative = Unicode("The board. Every move on it is also a button.").tag(sync=True)


class Board:
    def __init__(self, guard: Guard, on_click: Callable[[Hotspot], None], *overlays: Any) -> None:
        self.canvas = Canvas()
        # Never displayed, only copied from. A MultiCanvas copies every pixel three times a repaint.
        self._backdrop = Canvas()
        self.scene = Scene(1, 1, ())
        self.zoomed = self.portrait = False
        self._guard, self._on_click = guard, on_click
        self._centre: Point = 0, 0
        self._painted: tuple[object, object] | None = None
        self._finger: list[Point] = []
        zoom = button("Zoom", guard, self.toggle_zoom, "Drag the board to look round")
        zoom.add_class("znb-zoom").add_class("znb-once")
        #: The canvas in its place in a layout, with the button that zooms it on a phone.
        self.widget = _Frame("board", "table/board.js", self.canvas, zoom, *overlays)
        self.canvas.on_client_ready(lambda: guard(self._greet))
        self.canvas.on_mouse_down(lambda x, y: guard(lambda: self._click((x, y))))
        self.canvas.on_key_down(lambda key, *_: guard(lambda: self._press(key)))
        # A tap fires no mouse event, and its end carries no position.
        self.canvas.on_touch_start(lambda points: setattr(self, "_finger", points[:1]))
        self.canvas.on_touch_move(lambda points: self._finger.extend(points[:1]))
        self.canvas.on_touch_end(lambda _: guard(self._lift))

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
        if (scene.width, scene.height) != (self.scene.width, self.scene.height):
            for each in self.canvas, self._backdrop:
                each.width, each.height = scene.width * DENSITY, scene.height * DENSITY
            self._centre, self._painted = (scene.width / 2, scene.height / 2), None
        if scene.focus and scene.focus != self.scene.focus:
            self._centre = scene.focus
        # It lasts between questions, or an arrow pressed a moment early would scroll the page.
        if scene.keys or scene.backdrop != self.scene.backdrop:
            set_class(self.canvas, "znb-steered", bool(scene.keys))
        self.scene = scene
        self._paint()

    def toggle_zoom(self) -> None:
        self.zoomed = not self.zoomed
        self._paint()

    def _paint(self) -> None:
        matrix = self._matrix()
        wanted = (self.scene.backdrop, matrix), self.scene.shapes
        if self._painted == wanted:
            return
        # Made before anything is sent: an error inside `hold_canvas` leaves batching on for good.
        new_backdrop = not self._painted or self._painted[0] != wanted[0]
        backdrop = commands(self.scene.backdrop, matrix) if new_backdrop else []
        shapes = commands(self.scene.shapes, matrix)
        with hold_canvas():
            if new_backdrop:
                self._backdrop.clear()
                send(self._backdrop, backdrop)
            self.canvas.clear_rect(0, 0, self.canvas.width, self.canvas.height)
            self.canvas.draw_image(self._backdrop)
            send(self.canvas, shapes)
        self._painted = wanted

    def _greet(self) -> None:
        """A page has just connected. It has no picture."""
        start_afresh(self.canvas)
        self._painted = None
        self._paint()

    def _matrix(self) -> Matrix:
        zoom = ZOOM if self.zoomed else 1
        w, h = self.scene.width, self.scene.height
        left = min(max(self._centre[0] - w / zoom / 2, 0), w - w / zoom)
        top = min(max(self._centre[1] - h / zoom / 2, 0), h - h / zoom)
        scale = zoom * DENSITY
        return scale, 0, 0, scale, -left * scale, -top * scale

    def _to_scene(self, pixel: Point) -> Point:
        scale, _, _, _, x, y = self._matrix()
        return (pixel[0] - x) / scale, (pixel[1] - y) / scale

    def _click(self, pixel: Point) -> None:
        if spot := self.scene.at(*self._to_scene(pixel)):
            self._on_click(spot)

    def _lift(self) -> None:
        finger, self._finger = self._finger, []
        if not finger:
            return
        start, end = finger[0], finger[-1]
        if dist(start, end) <= SLIP:
            self._click(start)
        else:
            self._pan(start[0] - end[0], start[1] - end[1])

    def _press(self, key: str) -> None:
        step = self.canvas.height / 2
        pans = {
            "ArrowLeft": (-step, 0),
            "ArrowRight": (step, 0),
            "ArrowUp": (0, -step),
            "ArrowDown": (0, step),
        }
        if key in self.scene.keys:
            self._on_click(Hotspot(0, 0, 0, 0, play=self.scene.keys[key]))
        elif key in pans:
            self._pan(*pans[key])

    def _pan(self, right: float, down: float) -> None:
        if self.zoomed:
            middle = self.canvas.width / 2 + right, self.canvas.height / 2 + down
            self._centre = self._to_scene(middle)
            self._paint()
