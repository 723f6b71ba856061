"""Open the teacher's pages in Chromium, which a server shuts to a browser without its key."""

from tests.browser.pages import open_app


def unlock(page, server):
    """Has the page's browser remembered as the teacher's, without starting a kernel."""
    page.request.get(server.link(""), max_redirects=0)
    door, form = f"{server.url}voila/render/teacher/index.ipynb", {"key": server.teachers_key}
    assert page.request.post(door, form=form, max_redirects=0).status == 303


def open_as_teacher(page, server, notebook):
    unlock(page, server)
    open_app(page, server, notebook)
