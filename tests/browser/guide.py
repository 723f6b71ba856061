"""Uses a game's guide in Chromium by clicking."""

from playwright.sync_api import expect

from tests.browser.pages import open_app, wait_until_suited
from zombie_nb.kit.guides.pages import MoveTask
from zombie_nb.ui.table.surface import DENSITY

_CHANGED = "before => document.querySelector('.znb-guide').dataset.repaints !== before"


class GuidePage:
    def __init__(self, page, server, game):
        self.page = page
        open_app(page, server, f"rules/{game}.ipynb")
        wait_until_suited(page)
        self.title = page.locator(".znb-page h2:visible")
        self.notice = page.locator(".znb-note:visible").first
        self.choices = page.locator(".znb-choices button:visible")

    def act(self, action):
        before = self.page.locator(".znb-guide[data-repaints]").get_attribute("data-repaints")
        action()
        self.page.wait_for_function(_CHANGED, arg=before)
        fault = self.page.locator(".znb-fault")
        assert not fault.count(), fault.inner_text()

    def press(self, label):
        self.act(self.page.get_by_role("button", name=label, exact=True).last.click)

    def choose(self, label):
        """A button under the question, by its first line, on whichever page of them it is."""
        for _ in range(40):
            labels = [text.split("\n")[0] for text in self.choices.all_inner_texts()]
            if label in labels or "More…" not in labels:
                return self.act(self.choices.nth(labels.index(label)).click)
            self.act(self.choices.last.click)
        raise AssertionError(f"No button says {label!r}.")

    def click_board(self, x, y):
        canvas = self.page.locator("canvas:visible")
        area = canvas.bounding_box()
        scale = area["width"] * DENSITY / int(canvas.get_attribute("width"))
        self.act(lambda: self.page.mouse.click(area["x"] + x * scale, area["y"] + y * scale))

    def do(self, step):
        """A step's task, done rightly: on the board where a click makes the move."""
        expect(self.title).to_have_text(step.title)
        if isinstance(step.task, MoveTask):
            scene = step.scene(False)
            middles = [(s.x + s.w / 2, s.y + s.h / 2) for s in scene.hotspots]
            if hits := [at for at in middles if scene.at(*at).play == step.task.ids]:
                self.click_board(*hits[0])
            else:
                self._press_through(step)
            expect(self.notice).to_have_text("That's it.")
        elif step.task:
            self.choose(step.task.answer)
            expect(self.notice).to_contain_text("Right")

    def _press_through(self, step):
        option = next(o for o in step.before.moment.prompt.options if o.id == step.task.ids[0])
        for stage in option.path:
            labels = [text.split("\n")[0] for text in self.choices.all_inner_texts()]
            if f"{stage}…" in labels or "More…" in labels:  # a lone stage is skipped
                self.choose(f"{stage}…")
        self.choose(option.short or option.label)
