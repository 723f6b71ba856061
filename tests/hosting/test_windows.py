"""Servers on an imitation of Windows: its registry of file types, and its `select`."""

import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.hosting.samples import sample_checkout
from tests.hosting.servers import QUIETLY, running
from tests.hosting.visitors import Visitor, send, until_done

TYPES = {
    ".css": "text/css",
    ".eot": "application/vnd.ms-fontobject",
    ".html": "text/html",
    ".js": "/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
AS_ON_WINDOWS = f"""
import mimetypes, select, selectors

def registry(self):
    for suffix in {list(TYPES)}:
        self.add_type("text/plain", suffix)

def limited(*arguments, select=select.select):
    if max(map(len, arguments[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return select(*arguments)

mimetypes.MimeTypes.read_windows_registry = registry
mimetypes.knownfiles = []
mimetypes.init()
select.select = limited
selectors.SelectSelector._select = staticmethod(limited)
selectors.DefaultSelector = selectors.SelectSelector

from zombie_nb.cli import main
main()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the imitation is for Linux")


def serving(scratch, *command):
    extension = scratch / "data/labextensions/sample"
    extension.mkdir(parents=True)
    for suffix in TYPES:
        (extension / f"file{suffix}").touch()
    command = [sys.executable, "-c", AS_ON_WINDOWS, *command, *QUIETLY]
    return running(command, scratch, cwd=sample_checkout(scratch / "checkout"))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def lab(tmp_path):
    with serving(tmp_path, "lab", "copy") as server:
        yield server


@pytest.mark.parametrize(
    ("server", "route"),
    [("app", "voila/labextensions"), pytest.param("lab", "lab/extensions", marks=pytest.mark.full)],
)
def test_files_have_their_true_types_whatever_the_registry_says(request, server, route):
    visitor = Visitor(request.getfixturevalue(server))
    for suffix, kind in TYPES.items():
        sent = visitor.get(f"{route}/sample/file{suffix}").headers["Content-Type"]
        assert sent.endswith(kind), suffix


def test_the_app_takes_more_sockets_than_select_does(app):
    address = urlsplit(app.url)
    with ExitStack() as idle:
        for _ in range(600):
            idle.enter_context(socket.create_connection((address.hostname, address.port)))
        tab = Visitor(app).open("report.ipynb")
        with tab.connect() as websocket:
            click = {"method": "custom", "content": {"event": "click"}}
            clicked = send(websocket, "comm_msg", comm_id=tab.reported("button"), data=click)
            assert "Failed" in str(list(until_done(websocket, clicked)))
        tab.close()
