"""The canvas, which repaints only what has changed."""

from ipycanvas import Canvas, hold_canvas

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.ui.table.canvas import send, start_afresh
from zombie_nb.ui.table.painter import commands

#: Canvas pixels to a scene unit, so that the board is sharp on dense screens.
DENSITY = 2
_MATRIX = DENSITY, 0, 0, DENSITY, 0, 0


class Surface:
    def __init__(self) -> None:
        self.canvas = Canvas()
        # Never displayed, only copied from. A MultiCanvas copies every pixel three times a repaint.
        self._backdrop = Canvas()
        self._painted: tuple[object, object] | None = None

    def paint(self, scene: Scene, shapes: tuple[Shape, ...]) -> None:
        """The scene's backdrop, with these of its shapes."""
        size = round(scene.width * DENSITY), round(scene.height * DENSITY)
        if size != (self.canvas.width, self.canvas.height):
            for each in self.canvas, self._backdrop:
                each.width, each.height = size
            self._painted = None
        wanted = scene.backdrop, shapes
        if self._painted == wanted:
            return
        # Made before anything is sent: an error inside `hold_canvas` leaves batching on for good.
        new_backdrop = not self._painted or self._painted[0] != scene.backdrop
        scenery = commands(scene.backdrop, _MATRIX) if new_backdrop else []
        rest = commands(shapes, _MATRIX)
        with hold_canvas():
            if new_backdrop:
                self._backdrop.clear()
                send(self._backdrop, scenery)
            self.canvas.clear_rect(0, 0, *size)
            self.canvas.draw_image(self._backdrop)
            send(self.canvas, rest)
        self._painted = wanted

    def forget(self) -> None:
        """A page has just connected, and has no picture."""
        start_afresh(self.canvas)
        self._painted = None
