"""Run a server as a child process, apart from the user's own Jupyter settings."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from urllib.parse import parse_qs, urlsplit

import psutil

from zombie_nb.hosting.address import choose_address

ROOT = Path(__file__).resolve().parents[2]
CLI = [sys.executable, "-m", "zombie_nb.cli"]
QUIETLY = ["--port", "0", "--no-browser"]
PATIENCE_SECONDS = 120

_SERVE = """
import pathlib, sys
from zombie_nb.hosting.address import choose_address
from zombie_nb.hosting.app import serve_app
address = choose_address("127.0.0.1", 0, default_port=0)
folder = pathlib.Path(sys.argv[1])
serve_app(folder, address, on_ready=lambda url: print(url, flush=True), open_browser=False)
"""

T = TypeVar("T")


def serving(folder: Path) -> list[str]:
    """The command for an app of any notebooks."""
    return [sys.executable, "-c", _SERVE, str(folder)]


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen
    address: str  # as the server printed it
    url: str  # its root, ending in a slash
    token: str
    log_file: Path

    @property
    def log(self) -> str:
        """All that the server and its kernels have printed."""
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def teachers_key(self) -> str:
        return wait_for(lambda: re.search(r"teacher's key.*: ([A-Z-]{14})", self.log), "a key")[1]

    def tracebacks(self, since: int = 0) -> list[str]:
        """Less ipykernel's own, when it answers a shutdown after closing its sockets."""
        each = self.log[since:].split("Traceback")[1:]
        return [text for text in each if "in dispatch_control" not in text[:1000]]

    @property
    def kernels(self) -> list[psutil.Process]:
        """The kernels that are running now."""
        alive = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if child.status() != psutil.STATUS_ZOMBIE:
                    alive.append(child)
        return alive

    def link(self, path: str) -> str:
        """The URL of `path`, with the token if there is one."""
        if not self.token:
            return self.url + path
        return f"{self.url}{path}{'&' if '?' in path else '?'}token={self.token}"


def wait_for(look: Callable[[], T], what: str) -> T:
    """Poll until `look` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return found


def isolated_env(scratch: Path) -> dict[str, str]:
    """An environment that imports this checkout and keeps Jupyter's files in `scratch`."""
    # Autosave would hand one test's outputs to the next.
    settings = scratch / "config/lab/user-settings/@jupyterlab/docmanager-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "plugin.jupyterlab-settings").write_text(json.dumps({"autosave": False}))
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith("JUPYTER")},
        "PYTHONPATH": str(ROOT),
        "ZOMBIE_NB_READY": "0",  # or every class that a test opens would start 32 kernels
        "JUPYTER_CONFIG_DIR": str(scratch / "config"),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
        "JUPYTER_RUNTIME_DIR": str(scratch / "runtime"),
        "IPYTHONDIR": str(scratch / "ipython"),
    }


@contextmanager
def running(
    command: Sequence[str | Path],
    scratch: Path,
    *,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    base_url: str = "/",
) -> Iterator[Server]:
    """Start `command`, wait until it prints its address, and stop it afterwards."""
    log_file = scratch / "server.log"
    with log_file.open("wb") as log:
        process = subprocess.Popen(
            command,
            cwd=cwd or scratch,
            env={**isolated_env(scratch), **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
        )

    def printed_address() -> re.Match[str] | None:
        text = log_file.read_text(encoding="utf-8", errors="replace")
        if process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{text}")
        return re.search(r"(http://127\.0\.0\.1:[1-9]\d*/\S*)\s", text)

    try:
        address = wait_for(printed_address, f"an address in {log_file}")[1]
        parts = urlsplit(address)
        token = parse_qs(parts.query).get("token", [""])[0]
        yield Server(process, address, f"http://{parts.netloc}{base_url}", token, log_file)
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def jupyter_lab(python: str | Path, repository: Path, scratch: Path) -> Iterator[Server]:
    """Run plain `jupyter lab` in `repository` under a base URL, as Binder does."""
    base_url = "/user/visitor/"
    command = [
        *(python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={free_port()}", f"--ServerApp.base_url={base_url}"),
    ]
    env = {"PYTHONPATH": ""}
    with running(command, scratch, env=env, cwd=repository, base_url=base_url) as server:
        # JupyterLab prints its address just before it listens.
        wait_for(lambda: _accepts(urlsplit(server.url).port), "JupyterLab to listen")
        yield server


def free_port() -> int:
    return choose_address("127.0.0.1", 0, default_port=0).port


def _accepts(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
