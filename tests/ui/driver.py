"""Uses a table through its widgets, with no browser."""

import html
import json
import re

import ipywidgets as widgets

import zombie_nb as znb
from zombie_nb.ui.way_back import WayBack

THREE_BOTS = dict.fromkeys((1, 2, 3), "sensible")
#: The traits that tell a person something.
_SAYING = {"description", "value", "_dom_classes", "spoken", "alternative", "text", "called"}


def walk(widget):
    if "znb-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from walk(child)


class Driver:
    def __init__(self, game=None, bots=THREE_BOTS, *, door=None):
        self.table = door or znb.Table(
            game or znb.new_game("mall-of-horror", players=4, seed=7), bots
        )

    @property
    def screen(self):
        return self.table._screen

    @property
    def game(self):
        return self.screen.model.game

    @property
    def mode(self):
        return re.search(r'data-mode="(\w+)"', self.html("ask"))[1]

    def find(self, name):
        return [each for each in walk(self.table) if f"znb-{name}" in each._dom_classes]

    def html(self, name):
        return "".join(each.value for each in self.find(name))

    def text(self, name):
        return html.unescape(re.sub(r"<[^>]*>", "", self.html(name)))

    def buttons(self, within=None):
        root = self.find(within)[0] if within else self.table
        return [each for each in walk(root) if isinstance(each, widgets.Button)]

    def labels(self, within="choices"):
        return [each.description.split("\n")[0] for each in self.buttons(within)]

    def press(self, label):
        button = next(b for b in self.buttons() if b.description.split("\n")[0] == label)
        assert not button.disabled
        button.click()

    def send(self, **message):
        """As the page's side of the board would."""
        self.screen.board.widget._handle_custom_msg(message, [])

    def click_board(self, x, y):
        self.send(click=[x, y])

    def follow_hint(self):
        if "Hint" not in self.labels("extras"):
            return self.buttons("choices")[0].click()
        self.press("Hint")
        next(b for b in self.buttons("choices") if "znb-primary" in b._dom_classes).click()
        if self.labels() == ["Do it anyway"]:
            self.press("Do it anyway")
        return None

    def held_save(self):
        """What the page's Save button would download."""
        (saving,) = self.find("saving")
        return saving._draft().text.encode()

    def reloads_to(self):
        (way_back,) = (each for each in walk(self.table) if isinstance(each, WayBack))
        return way_back.link

    def page(self):
        """All that the page holds, shown or hidden, less its save and the count of repaints."""

        def state(widget):
            own = widget.get_state(_SAYING & set(widget.keys))
            return own, [state(child) for child in getattr(widget, "children", ())]

        scene = self.screen.board.scene
        return re.sub(r'data-render=\\"[^"]+', "", json.dumps(state(self.table))), scene.shapes
