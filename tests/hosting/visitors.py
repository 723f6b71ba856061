"""A browser without the browser: its cookies, a page's kernel and that kernel's websocket."""

import html
import json
import re
from contextlib import closing
from uuid import uuid4

import requests
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_binary_message

from tests.hosting.servers import PATIENCE_SECONDS


class Visitor:
    def __init__(self, server):
        self.server = server
        self.session = requests.Session()
        self.session.trust_env = False  # no proxy

    def get(self, path, **options):
        return self.session.get(self.server.url + path, timeout=PATIENCE_SECONDS, **options)

    def post(self, notebook, **form):
        url = f"{self.server.url}voila/render/{notebook}"
        return self.session.post(url, form, timeout=PATIENCE_SECONDS, allow_redirects=False)

    def unlock(self):
        """Give the token, if there is one, and the teacher's key."""
        self.session.get(self.server.link(""), timeout=PATIENCE_SECONDS, allow_redirects=False)
        assert self.post("teacher/index.ipynb", key=self.server.teachers_key).status_code == 303

    def open(self, notebook, **query):
        """Render `notebook`, with the token, and return its `Tab`."""
        query |= {"token": self.server.token} if self.server.token else {}
        return Tab(self, self.get(f"voila/render/{notebook}", params=query))


class Tab:
    def __init__(self, visitor, response):
        assert response.ok, response.text
        self.visitor, self.text = visitor, response.text
        self.kernel = re.search(r'"kernelId": "(.*?)"', self.text)[1]

    def reported(self, name):
        """What a sample notebook printed about its kernel."""
        printed = html.unescape(re.search(r"<pre>(pid=.*)", self.text)[1])
        return re.search(f";{name}=(.*?);", f";{printed}")[1]

    def connect(self, **headers):
        cookies = "; ".join(f"{k}={v}" for k, v in self.visitor.session.cookies.items())
        socket = websocket.create_connection(
            f"ws{self.visitor.server.url[4:]}api/kernels/{self.kernel}/channels?session_id={uuid4()}",
            PATIENCE_SECONDS,
            skip_utf8_validation=True,  # which is slow
            **{"cookie": cookies, "http_no_proxy": ["127.0.0.1"], **headers},
        )
        return closing(socket)

    def close(self):
        session = self.visitor.session
        url = f"{self.visitor.server.url}voila/api/shutdown/{self.kernel}"
        assert session.post(url, {"_xsrf": session.cookies["_xsrf"]}).status_code == 204


def send(socket, kind, channel="shell", metadata=(), **content):
    """Send a kernel message, and return its id."""
    header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
    parts = {"parent_header": {}, "metadata": dict(metadata), "content": content}
    socket.send(json.dumps({"header": header, "channel": channel, **parts}))
    return header["msg_id"]


def until_done(socket, id):
    """Every message that arrives until the kernel has dealt with message `id`."""
    while True:
        message = json.loads(socket.recv())
        yield message
        idle = message["content"].get("execution_state") == "idle"
        if idle and message["parent_header"].get("msg_id") == id:
            return


def widget_states(socket):
    """Ask for every widget's state, as a page does once it has connected."""
    comm = uuid4().hex
    opening = {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}}
    send(socket, "comm_open", metadata={"version": "1.0.0"}, **opening)
    send(socket, "comm_msg", comm_id=comm, data={"method": "request_states"})
    while True:
        frame = socket.recv()
        message = json.loads(frame) if isinstance(frame, str) else deserialize_binary_message(frame)
        if (data := message["content"].get("data", {})).get("method") == "update_states":
            return data["states"]
