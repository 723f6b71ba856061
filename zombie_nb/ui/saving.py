"""Save by download and load by upload, since a Voila page cannot reach the server's files."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.files import LARGEST_MB
from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.ui.buttons import Guard, box, panel
from zombie_nb.ui.sitting import Sitting

_LINK = Markup(
    '<a class="znb-download" download="{}" href="data:application/json;base64,{}">{}</a>'
)


class SaveSheet:
    def __init__(
        self, guard: Guard, opened: Callable[[Game[Any, Any], dict[int, str] | None], None]
    ) -> None:
        self._opened = opened
        self._link, load = panel("heading"), panel("heading")
        load.value = tag("h2", "", "Load a game") + tag(
            "p", "", f"A save of up to {LARGEST_MB} MB. It replaces the game in progress."
        )
        self.upload = widgets.FileUpload(description="Choose a save", accept=".json")
        self.upload.observe(lambda change: guard(self._load) if change.new else None, "value")
        self.widget = box("form", self._link, load, self.upload)

    def offer(self, sitting: Sitting) -> None:
        """Put the save on the page. It holds every secret, so only when someone asks for it."""
        from zombie_nb.engine.saves import dumps  # pydantic is slow to import

        game, known = sitting.game, sitting.box.bots
        bots = {s: bot.name if bot.name in known else "sensible" for s, bot in sitting.bots.items()}
        data = b64encode(dumps(game.rules, game.setup, game.history(), bots).encode()).decode()
        self._link.value = Markup().join(
            [
                tag("h2", "", "Save this game"),
                tag("p", "", "The file holds every move, and everyone's secrets."),
                _LINK.format(f"{game.rules.id}.json", data, "Download the save"),
            ]
        )

    def withdraw(self) -> None:
        self._link.value = ""

    def _load(self) -> None:
        from zombie_nb.engine.loading import loads

        file = self.upload.value[0]
        self.upload.value = ()  # so that the same file can be chosen again
        self._opened(*loads(bytes(file["content"]), file["name"], GAMES))
