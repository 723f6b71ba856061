"""Games, lessons and a class on a real JupyterHub."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import enter_dice, predict, press, shows
from tests.browser.pages import guarded_page, open_app
from tests.browser.table import TablePage
from tests.hosting.hub import jupyter_hub, log_in
from tests.hosting.servers import wait_for

pytestmark = pytest.mark.full

GAME = "notebooks/play/mall-of-horror.ipynb"
KEY = "notebooks/teacher/02-car.ipynb"


@pytest.fixture(scope="module")
def hub(chromium, tmp_path_factory):
    with jupyter_hub(tmp_path_factory.mktemp("hub")) as hub:
        yield hub


def test_a_page_is_healthy_until_its_user_is_logged_out(page, hub):
    open_app(page, log_in(page, hub, "ann"), GAME)
    table = TablePage(page)
    with page.expect_response("**/api/kernels/*") as asked:
        page.evaluate("dispatchEvent(new Event('online'))")
    assert asked.value.status == 200
    table.follow_hint()
    expect(page.locator("#znb-notice")).to_be_empty()

    page.context.clear_cookies()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#znb-notice")).to_contain_text("This page is locked out.")


def test_a_game_resumes_after_a_reload_which_stops_the_old_kernel(page, hub):
    open_app(page, log_in(page, hub, "ann"), GAME)
    table = TablePage(page)
    table.set_speed("Instant")
    for _ in range(3):
        table.follow_hint()
    question, log = table.question.inner_text(), table.log.inner_text()
    kernel = page.evaluate("jupyterapp.widgetManager.kernel.id")
    page.reload()
    table = TablePage(page)
    assert (table.question.inner_text(), table.log.inner_text()) == (question, log)
    wait_for(lambda: f"Kernel shutdown: {kernel}" in hub.log, "the old kernel to stop")


def test_a_lesson_done_alone_survives_a_reload(page, hub):
    open_app(page, log_in(page, hub, "ann"), "notebooks/probability/03-bat.ipynb")
    predict(page, "90%")
    press(page, "Enter real dice")
    enter_dice(page, 12, 20)
    shows(page, "12 in 20 trials")
    page.reload()
    press(page, "4 Exact")
    shows(page, "You predicted 90%")


def test_a_pupil_who_follows_the_invitation_is_pooled_and_cannot_open_the_key(browser, page, hub):
    with guarded_page(browser) as teacher:
        teachers = log_in(teacher, hub, "teacher")
        open_app(teacher, teachers, "notebooks/teacher/class.ipynb?lesson=car")
        press(teacher, "Open a class")
        link = teacher.locator(".znb-invitation a").get_attribute("href")
        press(teacher, "3 Results")
        anns = log_in(page, hub, "ann")
        page.goto(link)
        predict(page, "1/2")
        shows(teacher, "median 50%, of 1", ".znb-caption")

        open_app(page, anns, KEY)
        expect(page.locator(".znb-pack")).to_contain_text("You are a pupil in class")
        assert "671/1296" not in page.content()
        open_app(teacher, teachers, KEY)
        expect(teacher.locator(".znb-key")).to_contain_text("671/1296")
