"""Open the teacher's pages in Chromium, which a server shuts to a browser without its key."""

from tests.browser.pages import open_app


def unlock(page, server):
    """Leaves the page's browser remembered as the teacher's."""
    page.goto(server.link("voila/render/teacher/index.ipynb"))
    if (box := page.get_by_label("Teacher's key")).count():
        box.fill(server.teachers_key)
        with page.expect_navigation():
            box.press("Enter")


def open_as_teacher(page, server, notebook):
    unlock(page, server)
    open_app(page, server, notebook)
