"""Shows events at a watchable pace, and the bar of controls for moving through them."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any

import ipywidgets as widgets

from zombie_nb.engine.events import Event
from zombie_nb.ui.buttons import Guard, box, button
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.remembered import Remembered

#: Seconds for one beat of an event.
SPEEDS = {"Slow": 2.2, "Normal": 1.2, "Fast": 0.4, "Instant": 0.0}
#: Events briefer than this share a repaint, in seconds.
SHORTEST_FRAME = 0.12
#: How long the kernel works before it repaints and listens again, in seconds.
LONGEST_SLICE = 0.3
#: The timeline's range is fixed: when it changes, the page sends back the slider's old value.
NOTCHES = 200


class Playback:
    def __init__(self, model: TableModel, guard: Guard) -> None:
        self.model = model
        self._guard = guard
        # The run under way. A task that no longer finds its own token here stops itself, which is
        # safe from any thread, as cancelling it would not be.
        self._token: object | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._skipping = self._setting = False
        self.speed = widgets.Dropdown(options=list(SPEEDS), value="Normal", description="Speed")
        self._timeline = widgets.IntSlider(
            NOTCHES, max=NOTCHES, description="Timeline", readout=False
        )
        self._timeline.observe(self._scrubbed, "value")
        self.pause = button("Pause", guard, self.stop)
        self._skip = button("Skip", guard, self.skip, "Jump to the next question")
        self._back = button("Back", guard, self._step_back, "Look at the event before")
        self._onward = [
            button("Forward", guard, lambda: self.run_while(lambda event: False)),
            button("Next rule", guard, self._next_rule),
            button("Next phase", guard, self.next_phase),
        ]
        self.widget = box(
            "playback",
            self._back,
            *self._onward,
            self._timeline,
            self.pause,
            self._skip,
            self.speed,
            Remembered("speed", self.speed, list(SPEEDS)),
        )

    @property
    def animating(self) -> bool:
        return self._token is not None

    def start(self, *, skipping: bool = False) -> None:
        """Play on until a person must act. With no event loop to wait on, do it all at once."""
        self.stop()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self.run_while(lambda event: True)
            return
        self._token = token = object()
        self._skipping = skipping
        wait = self._frame()
        if self._token:
            task = loop.create_task(self._animate(token, wait))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        self._token, self._skipping = None, False

    def skip(self) -> None:
        self.model.reel.catch_up()
        self.model.looking_back = False
        self.start(skipping=True)

    def run_while(self, go_on: Callable[[Event], bool]) -> Event | None:
        """Show events until `go_on` says no or a person must act, and return the last."""
        self.stop()
        last = None
        while shown := self.model.advance():
            if isinstance(shown, Event) and not go_on(last := shown):
                break
        return last

    def next_phase(self) -> Event | None:
        def phase() -> tuple[str, str]:
            status = self.model.box.status(self.model.reel.view(self.model.viewer))
            return status.clock, status.phase

        start = phase()
        return self.run_while(lambda event: phase() == start)

    def render(self) -> None:
        mode, (place, length) = self.model.mode, self._place()
        if round(self._timeline.value * length / NOTCHES) != place:
            self._setting = True
            self._timeline.value = round(place * NOTCHES / length)
            self._setting = False
        self._back.disabled = place == 0
        self.pause.disabled = not self.animating
        for each in (*self._onward, self._skip):
            each.disabled = mode not in (Mode.PLAYING, Mode.LOOKING_BACK)

    async def _animate(self, token: object, wait: float) -> None:
        def frame() -> None:
            nonlocal wait
            wait = self._frame()

        while True:
            await asyncio.sleep(wait)
            if self._token is not token:
                return
            self._guard(frame)

    def _frame(self) -> float:
        """Advance by one repaint's worth, and return how long it should stay on show."""
        pace = 0 if self._skipping else SPEEDS[self.speed.value]
        wait, deadline = 0.0, monotonic() + LONGEST_SLICE
        while wait < SHORTEST_FRAME and monotonic() < deadline:
            if not (shown := self.model.advance()):
                break
            if isinstance(shown, Event):
                wait += shown.beat * pace
        if self.model.mode is not Mode.PLAYING:
            self.stop()
        return max(wait, 0.02)

    def _next_rule(self) -> None:
        latest = self.model.reel.latest(self.model.viewer)
        self.run_while(lambda event: bool(latest) and event.rule == latest[0][1].rule)

    def _step_back(self) -> None:
        self._look_at(self._place()[0] - 1)

    def _scrubbed(self, change: Any) -> None:
        if not self._setting:
            self._guard(lambda: self._look_at(round(change.new * self._place()[1] / NOTCHES)))

    def _place(self) -> tuple[int, int]:
        """How many of the viewer's events have been shown, and how many there are."""
        reel, viewer = self.model.reel, self.model.viewer
        return reel.place(viewer), len(reel.seen(viewer))

    def _look_at(self, place: int) -> None:
        self.stop()
        seen = self.model.reel.seen(self.model.viewer)
        place = min(place, len(seen))
        self.model.look_at(seen[place - 1] if place > 0 else 0)
