"""A teacher with two classes, a laptop and a phone, on a server of the test's own."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import predict, press, record, send
from tests.browser.pages import assert_accessible, guarded_page, open_app
from tests.hosting.servers import CLI, QUIETLY, running

pytestmark = pytest.mark.full


@pytest.fixture
def server(chromium, tmp_path, data):
    with running([*CLI, "--token", *QUIETLY], tmp_path) as server:
        yield server


def asked_for_the_key(page, server, notebook):
    assert page.goto(server.link(f"voila/render/{notebook}")).status == 403
    expect(page.get_by_label("Teacher's key")).to_be_visible()


def open_named(page, name):
    send(page, "Name", name)
    expect(page.locator(".znb-about h3")).to_have_text(name)
    return page.locator(".znb-join").inner_text()


def test_two_classes_are_opened_on_a_laptop_and_compared_on_a_phone(server, browser, page, phone):
    everything = record(page)
    asked_for_the_key(page, server, "teacher/02-car.ipynb")
    assert_accessible(page)
    send(page, "Teacher's key", "BBBB BBBB BBBB")
    expect(page.get_by_role("alert")).to_contain_text("not this server's key")
    send(page, "Teacher's key", server.teachers_key.lower())
    expect(page.locator(".znb-key")).to_contain_text("671/1296")
    page.get_by_role("link", name="Open a class").click()
    a, b = open_named(page, "8A"), open_named(page, "8B")
    assert_accessible(page, ".znb-classes")

    with guarded_page(browser) as pupil:
        open_app(pupil, server, f"probability/02-car.ipynb?class={a}")
        predict(pupil, "2/3")
        expect(page.get_by_role("button", name="8A")).to_contain_text("1 pupil")
        asked_for_the_key(pupil, server, f"teacher/console.ipynb?class={a}")

    asked_for_the_key(phone, server, "teacher/classes.ipynb")
    send(phone, "Teacher's key", server.teachers_key)
    phone.get_by_role("button", name="Compare 2 classes").tap()
    expect(phone.locator(".znb-compared tbody tr").first).to_contain_text("0 of 1")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(phone, ".znb-classes")

    page.goto(page.get_by_role("link", name="Projector").evaluate("link => link.href"))
    expect(page.locator(".znb-invitation .znb-code")).to_have_text(b)
    assert server.teachers_key not in everything() + page.url

    open_app(page, server, "teacher/classes.ipynb")
    press(page, "Lock this browser")
    expect(page.get_by_label("Teacher's key")).to_be_visible()
    assert not server.tracebacks()
