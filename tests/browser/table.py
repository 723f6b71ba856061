"""Uses a table in Chromium by clicking, as a person would."""

from math import dist, inf

from playwright.sync_api import expect

from tests.browser.pages import BOARD, wait_until_suited
from zombie_nb.ui.table.surface import DENSITY

_MARKS = ".znb-ask [data-mode]"
_AT_REST = """([marks, before]) => {
    const now = document.querySelector(marks)?.dataset;
    const gliding = document.querySelector(".znb-window[data-gliding]");
    return now && now.render !== before && now.mode !== "animating" && !gliding;
}"""


def pixel(page, x, y):
    """Where a point of the scene is on the page, even if it is outside the board's window."""
    canvas = page.locator(BOARD)
    area = canvas.bounding_box()
    scale = area["width"] * DENSITY / int(canvas.get_attribute("width"))
    return area["x"] + x * scale, area["y"] + y * scale


def swipe(page, starts, ends):
    """Move fingers, each from its start to its end. Playwright itself can only tap."""
    session = page.context.new_cdp_session(page)

    def touch(kind, share, fingers):
        points = [
            {"id": n, "x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share}
            for n, (a, b) in enumerate(fingers)
        ]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    fingers = list(zip(starts, ends, strict=True))
    touch("touchStart", 0, fingers)
    for share in 0.25, 0.5, 0.75, 1:
        touch("touchMove", share, fingers)
    touch("touchEnd", 1, [])
    session.detach()


class TablePage:
    """Each action waits until the table has come to rest, and fails if a handler did."""

    def __init__(self, page):
        self.page = page
        #: Whether buttons are tapped, as on a phone.
        self.touch = False
        self._tapped = inf, inf
        wait_until_suited(page)
        self.choices = page.locator(".znb-choices button:not(.znb-hidden)")
        self.question = page.locator(".znb-ask")
        self.notice = page.locator(".znb-note:visible")
        self.log = page.locator(".znb-log")
        expect(self.question).to_be_visible()

    @property
    def mode(self):
        """One of: asking, lap, cover, waiting, reading, playing (paused), looking_back, over."""
        return self.page.locator(_MARKS).get_attribute("data-mode")

    def labels(self):
        return [text.split("\n")[0] for text in self.choices.all_inner_texts()]

    def act(self, action):
        before = self.page.locator(_MARKS).get_attribute("data-render")
        action()
        self.page.wait_for_function(_AT_REST, arg=[_MARKS, before])
        fault = self.page.locator(".znb-fault")
        assert not fault.count(), fault.inner_text()

    def push(self, button):
        if self.touch:
            button.scroll_into_view_if_needed()
            area = button.bounding_box()
            self._apart(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)
        self.act(button.tap if self.touch else button.click)

    def _apart(self, *point):
        """The table takes two quick taps on one spot for one."""
        if dist(point, self._tapped) < 120:
            self.page.wait_for_timeout(400)
        self._tapped = point

    def button(self, label):
        return self.page.locator(".znb-table").get_by_role("button", name=label, exact=True)

    def open_tab(self, name):
        """On a phone. A wider page has no tabs, and shows everything."""
        tab = self.page.locator(f".znb-tabbar [data-tab={name}][aria-pressed=false]")
        if tab.is_visible():
            tab.click()

    def press(self, label):
        """A button of the menu, the playback bar or a sheet, or a small one such as Hint."""
        for tab, home in ("menu", ".znb-menu"), ("replay", ".znb-playback"):
            held = self.page.locator(home).get_by_text(label, exact=True)
            if held.count() and not self.button(label).count():
                self.open_tab(tab)
        self.push(self.button(label))

    def choose(self, label):
        """A button under the question, by its position or by part of its text."""
        if isinstance(label, int):
            self.push(self.choices.nth(label))
        else:
            self.push(self.choices.filter(has_text=label).first)

    def pixel(self, x, y):
        return pixel(self.page, x, y)

    def click_board(self, x, y):
        self.act(lambda: self.page.mouse.click(*self.pixel(x, y)))

    def drag_into_view(self, x, y):
        """Pull a point of the scene to the middle of the board's window, as far as it goes."""
        window = self.page.locator(".znb-window").bounding_box()
        middle = window["x"] + window["width"] / 2, window["y"] + window["height"] / 2
        across, down = (a - b for a, b in zip(middle, self.pixel(x, y), strict=True))
        if abs(across) > window["width"] / 2 - 50 or abs(down) > window["height"] / 2 - 70:
            swipe(self.page, [middle], [(middle[0] + across, middle[1] + down)])

    def tap_board(self, x, y):
        self.drag_into_view(x, y)
        self._apart(*self.pixel(x, y))
        self.act(lambda: self.page.touchscreen.tap(*self.pixel(x, y)))

    def key(self, name):
        """A key for the board, after a click anywhere on the table."""
        self.act(lambda: self.page.keyboard.press(name))

    def set_speed(self, speed):
        self.open_tab("replay")
        self.page.locator(".znb-playback select").select_option(label=speed)
        self.open_tab("board")

    def new_game(self, *, seed, players=None, people=None, **fields):
        """Start a game from the form. `fields` are dropdowns' labels, with the choice for each."""
        self.press("New game")
        sheet = self.page.locator(".znb-sheet")
        if players:
            sheet.get_by_label("Players", exact=True).select_option(label=str(players))
        for seat in people or ():
            sheet.get_by_label("Played by").nth(seat).select_option(label="Person")
        for label, choice in fields.items():
            sheet.get_by_label(label, exact=True).select_option(label=choice)
        sheet.get_by_label("Seed").fill(str(seed))
        self.press("Start the game")
        expect(sheet).to_be_hidden()

    def follow_hint(self):
        """One move by the hint, or the first button where there is no hint to ask for."""
        if self.button("Hint").count():
            self.press("Hint")
            self.push(self.page.locator(".znb-choices .znb-primary"))
            if self.labels() == ["Do it anyway"]:
                self.choose(0)
        else:
            self.choose(0)

    def play_to_the_end(self, most=2000):
        for _ in range(most):
            if self.mode == "over":
                expect(self.page.locator(".znb-verdict")).to_be_visible()
                return
            self.follow_hint()
        raise AssertionError(f"The game did not end in {most} moves.")
