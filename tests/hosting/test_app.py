"""What a visitor can and cannot get from the app, on servers with the tiny notebooks."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from websocket import WebSocketBadStatusException

from tests.hosting.samples import sample_checkout
from tests.hosting.servers import CLI, QUIETLY, running, wait_for
from tests.hosting.visitors import Visitor, send, until_done
from zombie_nb.hosting.access import WRONG_TRIES_A_MINUTE

PRIVATE = "private words"
_EXTENSIONS = Path(sys.prefix, "share/jupyter/labextensions")
A_WIDGET_SCRIPT = (
    next(_EXTENSIONS.glob("ipycanvas/*/remote*.js")).relative_to(_EXTENSIONS).as_posix()
)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    checkout = sample_checkout(tmp_path_factory.mktemp("checkout"))
    for name in "notebooks/notes.svg", "notebooks/game.json", "private.txt":
        (checkout / name).write_text(PRIVATE)
    return checkout


def serving(checkout, scratch, *flags):
    env = {"ZOMBIE_NB_DATA": str(scratch / "ours")}
    return running([*CLI, *QUIETLY, *flags], scratch, env=env, cwd=checkout)


@pytest.fixture(scope="module")
def server(checkout, tmp_path_factory):
    flags = "--token", "--classroom", "--max-pages", "2"
    with serving(checkout, tmp_path_factory.mktemp("app"), *flags) as server:
        yield server


@pytest.fixture(scope="module")
def tab(server):
    """It holds one of the server's two places throughout."""
    return Visitor(server).open("report.ipynb", table="A B")


def raw(server, path, method="GET", **headers):
    """The answer to a path sent exactly as written."""
    with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def test_every_route_needs_the_token(server, tab):
    for path in (
        *("", "voila/render/home.ipynb", f"api/kernels/{tab.kernel}", "voila/static/voila.js"),
        *(
            "voila/templates/zombie-nb/static/index.css",
            "voila/labextensions/ipycanvas/package.json",
        ),
        "voila/api/themes/@jupyterlab/theme-dark-extension/index.css",
    ):
        status, _, text = raw(server, f"/{path}", Cookie=f"zombie-nb-pass={server.token}")
        assert status == 403 and 'name="token"' in text and server.token not in text, path
        if path and "render" not in path:
            assert tab.visitor.get(path).ok, path
    assert raw(server, f"/api/kernels/{tab.kernel}", "DELETE")[0] == 403
    with pytest.raises(WebSocketBadStatusException, match="403"):
        tab.connect(cookie=None)


@pytest.mark.parametrize(
    "path",
    [
        "voila/static/voila.js",
        "voila/templates/zombie-nb/static/index.css",
        f"voila/labextensions/{A_WIDGET_SCRIPT}?v=1",
    ],
)
def test_a_script_is_compressed_and_the_same_from_memory(server, tab, path):
    plain = tab.visitor.get(path, headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    for _ in range(2):
        small = tab.visitor.get(path)
        assert small.content == plain.content and "Set-Cookie" not in small.headers
        assert int(small.headers["Content-Length"]) < len(plain.content)
        for name in "Content-Type", "Cache-Control":
            assert small.headers.get(name) == plain.headers.get(name)
    since = {"If-Modified-Since": small.headers["Last-Modified"]}
    assert tab.visitor.get(path, headers=since).status_code == 304
    assert Visitor(server).get(path).status_code == 403


def test_the_kernel_learns_of_its_page_and_its_server(server, tab):
    assert (tab.reported("table"), tab.reported("query")) == ("A B", "table=A+B")
    assert tab.reported("link") == server.link("voila/render/report.ipynb?table=B&classroom=1")
    assert tab.reported("classroom") == "1"


def test_the_token_form_keeps_the_other_parameters_as_text(server):
    text = Visitor(server).get("", params={"table": '"><img src=x>', "token": "wrong"}).text
    assert 'name="table" value="&#34;&gt;&lt;img src=x&gt;"' in text
    assert "not this server" in text


@pytest.mark.parametrize("start", ["//", "/\\"])
def test_the_token_leads_nowhere_but_to_this_server(server, start):
    status, headers, _ = raw(server, f"{start}page?token={server.token}&classroom")
    assert (status, headers["Location"]) == (302, "/page?classroom=")
    assert "HttpOnly" in headers["Set-Cookie"] and "SameSite=Lax" in headers["Set-Cookie"]


def test_no_file_and_no_list_is_served(server, tab, checkout):
    cookie = f"zombie-nb-pass={tab.visitor.session.cookies['zombie-nb-pass']}"
    outside = [f"{up * 12}{checkout.as_posix()[1:]}/private.txt" for up in ("../", "..%2f")]
    outside.append((checkout / "private.txt").as_posix())
    names = ["", "notes.svg", "game.json", "../private.txt", "../notebooks/home.ipynb", *outside]
    for route in (
        *("voila/tree", "voila/files", "voila/api/contents", "api/contents", "files"),
        *("voila/render", "voila/static", "voila/labextensions", "voila/api/themes"),
        *("voila/templates/zombie-nb/static", "api/kernels", "api/sessions", "api/kernelspecs"),
    ):
        for name in names if "render" in route else [*names, "report.ipynb"]:
            status, _, text = raw(server, f"/{route}/{name}", Cookie=cookie)
            assert status in (403, 404), (route, name)
            assert PRIVATE not in text and sys.prefix not in text and "Traceback" not in text
    assert raw(server, "/api/kernels", "POST", Cookie=cookie)[0] in (403, 404)


def test_a_wrong_or_stale_address_gets_a_page_and_prints_nothing(server, tab):
    cookie = f"zombie-nb-pass={tab.visitor.session.cookies['zombie-nb-pass']}"
    before = server.log
    for path, expected in {
        f"/api/kernels/{uuid4()}/channels": 404,
        "/voila/labextensions/gone.js": 404,
        "/voila/api/themes/gone.css": 404,
        "/voila/render/~nouser/x": 404,
        "/voila/render/caf%E9.ipynb": 400,
        "/voila/labextensions/%ff": 400,
    }.items():
        status, _, text = raw(server, path, Cookie=cookie)
        assert status == expected and "There is no such page" in text, path
    assert raw(server, "/voila/render/home.ipynb", "PROPFIND", Cookie=cookie)[0] == 405
    assert server.log == before


def test_a_page_shows_neither_its_code_nor_the_servers_paths(tab, checkout):
    for hidden in "button.on_click", sys.prefix, str(checkout):
        assert hidden not in tab.text


def test_the_websocket_runs_no_code_and_shows_no_fault(server, tab, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with tab.connect() as socket:
        refused = [
            send(socket, "execute_request", "shell", code=code, silent=False),
            send(socket, "execute_request", "control", code=code, silent=False),
            send(socket, "inspect_request", code="fail", cursor_pos=4, detail_level=1),
            send(socket, "complete_request", code="open('/", cursor_pos=7),
            send(socket, "history_request", hist_access_type="tail", n=9, output=False, raw=True),
            send(socket, "debug_request", "control", type="request", command="debugInfo", seq=1),
        ]
        click = {"method": "custom", "content": {"event": "click"}}
        clicked = send(socket, "comm_msg", comm_id=tab.reported("button"), data=click)
        messages = list(until_done(socket, clicked))
    assert not [each for each in messages if each["parent_header"].get("msg_id") in refused]
    assert not (tmp_path / "ran").exists()
    text = json.dumps(messages)
    assert "Failed" in text and "a warning" not in text and "a handler" not in text
    assert "a handler's fault" in server.log


def test_another_site_can_use_neither_pages_nor_websockets(tab):
    for headers in (
        {"Origin": "http://other.invalid"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ):
        assert tab.visitor.get("voila/render/home.ipynb", headers=headers).status_code == 403
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert tab.visitor.get("", headers=link, allow_redirects=False).status_code == 302
    with pytest.raises(WebSocketBadStatusException, match="403"):
        tab.connect(origin="http://other.invalid")


def test_a_full_server_refuses_kindly_until_a_tab_closes(server, tab):
    second = Visitor(server).open("report.ipynb")
    refusal = tab.visitor.get("voila/render/report.ipynb")
    assert refusal.status_code == 503 and "as it allows: 2" in refusal.text
    second.close()
    third = tab.visitor.open("report.ipynb")
    third.close()
    assert tab.reported("visitor") == third.reported("visitor") != second.reported("visitor")
    assert tab.reported("visitor") not in tab.visitor.session.cookies.values()


def test_a_cell_that_raises_is_explained_only_to_the_host(server, tab):
    broken = tab.visitor.open("broken.ipynb", template="classic")
    broken.close()
    assert "terminal shows the cause" in broken.text and "znb-notice" in broken.text
    assert "ZeroDivisionError" not in broken.text and "ZeroDivisionError" in server.log


def test_a_page_that_is_left_while_it_loads_frees_its_kernel(server, tab):
    with tab.visitor.get("voila/render/report.ipynb", stream=True):
        wait_for(lambda: len(server.kernels) == 2, "the kernel to start")
    wait_for(lambda: len(server.kernels) == 1, "the kernel to stop")


def test_guessing_is_cut_short_without_shutting_out_those_inside(server, tab):
    """Last on this server, since it bars the address for a minute."""
    stranger = Visitor(server)
    for _ in range(WRONG_TRIES_A_MINUTE):
        stranger.get("?token=BBBB-BBBB-BBBB")
    assert stranger.get(f"?token={server.token}").status_code == 429
    assert tab.visitor.get("voila/static/voila.js?token=stale").ok
    assert "BBBB" not in server.log


@pytest.mark.full
def test_a_kernel_that_dies_while_its_page_loads_gives_up_its_place(checkout, tmp_path):
    with serving(checkout, tmp_path, "--max-pages", "1") as server:
        visitor = Visitor(server)
        visitor.get("voila/render/crash.ipynb")
        wait_for(lambda: visitor.get("voila/render/report.ipynb").ok, "a place")


@pytest.mark.full
def test_a_page_waits_for_output_that_lags(checkout, tmp_path):
    with serving(checkout, tmp_path) as server:
        assert "late output" in Visitor(server).open("lagging.ipynb").text
