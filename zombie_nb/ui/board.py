"""The canvas: shows a scene, zooms, and turns clicks, taps and keys into hotspots."""

from collections.abc import Callable
from math import dist
from typing import Any

from ipycanvas import MultiCanvas, hold_canvas

from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Point
from zombie_nb.ui.buttons import Guard, box, button
from zombie_nb.ui.painter import Matrix, Painter

#: Canvas pixels to a scene unit, so that the board is sharp on dense screens.
DENSITY = 2
ZOOM = 2.2
#: A finger that moves further than this, in canvas pixels, is dragging and not tapping.
SLIP = 50


class Board:
    def __init__(self, guard: Guard, on_click: Callable[[Hotspot], None]) -> None:
        self.canvas = MultiCanvas(2)
        self.scene = Scene(1, 1, ())
        self.zoomed = False
        self._guard, self._on_click = guard, on_click
        self._centre: Point = 0, 0
        self._painted: list[object] = [None, None]
        self._finger: list[Point] = []
        self.canvas.on_client_ready(lambda: guard(self._greet))
        self.canvas.on_mouse_down(lambda x, y: guard(lambda: self._click((x, y))))
        self.canvas.on_key_down(lambda key, *_: guard(lambda: self._press(key)))
        # A tap fires no mouse event, and its end carries no position.
        self.canvas.on_touch_start(lambda points: setattr(self, "_finger", points[:1]))
        self.canvas.on_touch_move(lambda points: self._finger.extend(points[:1]))
        self.canvas.on_touch_end(lambda _: guard(self._lift))

    def widget(self, *overlays: Any) -> Any:
        """The canvas in its place in a layout, with the button that zooms it on a phone."""
        zoom = button("Zoom", self._guard, self.toggle_zoom, "Drag the board to look round")
        return box("board", self.canvas, zoom.add_class("znb-zoom"), *overlays)

    def show(self, scene: Scene) -> None:
        if (scene.width, scene.height) != (self.scene.width, self.scene.height):
            self.canvas.width, self.canvas.height = scene.width * DENSITY, scene.height * DENSITY
            self._centre, self._painted = (scene.width / 2, scene.height / 2), [None, None]
        if scene.focus and scene.focus != self.scene.focus:
            self._centre = scene.focus
        self.scene = scene
        self._paint()

    def toggle_zoom(self) -> None:
        self.zoomed = not self.zoomed
        self._paint()

    def _paint(self) -> None:
        matrix, fault = self._matrix(), None
        with hold_canvas():
            try:
                for layer, shapes in enumerate((self.scene.backdrop, self.scene.shapes)):
                    if self._painted[layer] != (shapes, matrix):
                        self._painted[layer] = None
                        Painter(self.canvas[layer]).repaint(shapes, matrix)
                        self._painted[layer] = shapes, matrix
            except Exception as error:
                fault = error  # raised inside `hold_canvas`, it would leave batching on for good
        if fault:
            raise fault

    def _greet(self) -> None:
        """A page has just connected. It has no picture, and doesn't know which layer is current."""
        self.canvas._canvas_manager._current_canvas = None
        self._painted = [None, None]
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
