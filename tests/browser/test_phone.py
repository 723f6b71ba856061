"""Each game is played on a phone's board. A twin with no browser says where the targets are."""

import nbformat
import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import PHONE, open_app
from tests.browser.screens import FAULTS
from tests.browser.table import TablePage
from tests.hosting.servers import ROOT, running, serving
from tests.ui.driver import Driver
from zombie_nb.drawing.shapes import smallest_text

SEED = 3
WIDTH, HEIGHT = PHONE["viewport"].values()


@pytest.fixture(scope="module")
def seeded(chromium, tmp_path_factory):
    """The games' own notebooks, with a seed."""
    folder = tmp_path_factory.mktemp("seeded")
    (folder / "play").mkdir()
    for game in znb.GAMES:
        notebook = nbformat.read(ROOT / f"notebooks/play/{game}.ipynb", 4)
        for cell in notebook.cells:
            cell.source = cell.source.replace(
                f'new_game("{game}"', f'new_game("{game}", seed={SEED}'
            )
        nbformat.write(notebook, folder / f"play/{game}.ipynb")
    with running(serving(folder), folder) as server:
        yield server, folder


class Phone(TablePage):
    def __init__(self, page, seeded, game):
        server, folder = seeded
        cells = nbformat.read(folder / f"play/{game}.ipynb", 4).cells
        exec(next(each.source for each in cells if each.cell_type == "code"), names := {})
        self.twin = Driver(door=names["table"])
        self.twin.screen.board.widget.portrait = True
        open_app(page, server, f"play/{game}.ipynb")
        super().__init__(page)
        self.touch, self.on_board, self.confirmed = True, 0, 0
        self.set_speed("Instant")
        self.catch_up()
        expect(page.locator(".znb-ask [data-mode=asking]")).to_be_visible()

    def catch_up(self):
        """Playwright's event loop is running, so the twin would wait on it between events."""
        screen = self.twin.screen
        screen.guard(lambda: screen.playback.run_while(lambda event: True))

    def look(self):
        assert self.page.evaluate(FAULTS, True) == []
        expect(self.question).to_be_in_viewport(ratio=0.99)
        if self.page.locator(".znb-log summary").count():
            expect(self.page.locator(".znb-log summary").first).to_be_in_viewport(ratio=0.7)

    def look_at_the_board(self):
        scene, window = (
            self.twin.screen.board.scene,
            self.page.locator(".znb-window").bounding_box(),
        )
        assert window["width"] >= WIDTH - 12 and 0.41 < window["height"] / HEIGHT < 0.6
        assert smallest_text((*scene.backdrop, *scene.shapes)) * self.scale >= 10.99

    @property
    def scale(self):
        return (self.pixel(100, 0)[0] - self.pixel(0, 0)[0]) / 100

    def move(self):
        """The hinted move, on the board if it can be made there."""
        self.press("Hint")
        self.twin.press("Hint")
        self.look()
        scene, hinted = self.twin.screen.board.scene, self.twin.screen.question._hinted
        spots = (each for each in scene.hotspots if each.play == (hinted.id,))
        spot = next((each for each in spots if scene.at(*middle(each)) == each), None)
        if spot:
            self.tap(spot)
            self.twin.click_board(*middle(spot))
        else:
            self.push(self.page.locator(".znb-choices .znb-primary"))
            next(b for b in self.twin.buttons("choices") if "znb-primary" in b._dom_classes).click()
        if self.twin.labels() == ["Do it anyway"]:
            self.choose(0)
            self.twin.press("Do it anyway")
        self.catch_up()
        assert self.labels() == self.twin.labels()

    def tap(self, spot):
        self.on_board += 1
        log = self.log.text_content()
        self.tap_board(*middle(spot))
        if min(spot.w, spot.h) * self.scale < 40:
            expect(self.page.locator(".znb-aim")).to_be_in_viewport(ratio=0.99)
            assert self.log.text_content() == log
            self.look()
            self.act(lambda: self.page.touchscreen.tap(*self.pixel(*middle(spot))))
            self.confirmed += 1


def middle(spot):
    return spot.x + spot.w / 2, spot.y + spot.h / 2


def play(phone, rounds):
    clocks = set()
    while len(clocks) <= rounds and phone.mode != "over":
        phone.look_at_the_board()
        phone.move()
        phone.look()
        clocks.add(phone.page.locator(".znb-clock").inner_text())
    assert phone.on_board


@pytest.mark.parametrize(
    ("game", "rounds"),
    [("zombie-plague", 1), *(pytest.param(each, 6, marks=pytest.mark.full) for each in znb.GAMES)],
)
def test_rounds_are_played_on_the_board_and_all_can_be_read_and_hit(phone, seeded, game, rounds):
    table = Phone(phone, seeded, game)
    play(table, rounds)
    if table.mode == "over":
        table.button("Close").tap()
    for tab in phone.locator(".znb-tabbar button:visible").all():
        tab.tap()
        assert phone.evaluate(FAULTS, True) == []
        expect(table.question).to_be_in_viewport(ratio=0.99)
