"""Games, lessons and a class on a real JupyterHub."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_app
from tests.browser.table import TablePage
from tests.hosting.hub import jupyter_hub, log_in
from tests.hosting.servers import wait_for

pytestmark = pytest.mark.full

GAME = "notebooks/play/mall-of-horror.ipynb"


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
