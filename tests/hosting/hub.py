"""A real JupyterHub on loopback, set up as docs/hosting.md says."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest
from playwright.sync_api import Page

from tests.hosting.servers import ROOT, Server, free_port, isolated_env, running, wait_for

USERS = "teacher", "ann"


@contextmanager
def jupyter_hub(scratch: Path) -> Iterator[Server]:
    if not (find_spec("jupyterhub") and find_spec("configurable_http_proxy")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("This needs JupyterHub and its proxy: pip install -e '.[hub]'")
    scripts, url = Path(sys.executable).parent, f"http://127.0.0.1:{free_port()}/"
    environment = {
        **isolated_env(scratch),
        "ZOMBIE_NB_DATA": str(scratch / "shared"),
        "ZOMBIE_NB_ADDRESS": f"{url}hub/user-redirect/voila/render/notebooks/home.ipynb",
    }
    (scratch / "shared").mkdir()
    (scratch / "shared").chmod(0o2770)
    shutil.copy(ROOT / "binder/voila.py", scratch / "config")
    for user in USERS:
        shutil.copytree(ROOT / "notebooks", scratch / "home" / user / "notebooks")
    settings = {
        "JupyterHub": {
            "bind_url": url,
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allowed_users": set(USERS)},
        "ConfigurableHTTPProxy": {
            "api_url": f"http://127.0.0.1:{free_port()}",
            # By default it gives up on a slow page after 20 seconds.
            "command": [str(scripts / "configurable-http-proxy"), "--proxy-timeout=300000"],
        },
        "Spawner": {
            "cmd": [str(scripts / "jupyterhub-singleuser"), "--allow-root"],
            "default_url": "/api/status",
            "environment": {
                name: value
                for name, value in environment.items()
                if name.startswith(("JUPYTER_", "ZOMBIE_NB_", "PYTHONPATH", "IPYTHONDIR"))
            },
            "http_timeout": 300,
        },
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{scratch}/home/{{username}}"},
    }
    (scratch / "jupyterhub_config.py").write_text(
        f"from traitlets.config import Config\nc.merge(Config({settings!r}))"
    )
    with running([scripts / "jupyterhub"], scratch) as hub:
        wait_for(lambda: "JupyterHub is now running" in hub.log, "the hub")
        yield replace(hub, url=url)


def log_in(page: Page, hub: Server, user: str) -> Server:
    """Gives that user's own server, once it is running."""
    page.goto(f"{hub.url}hub/login")
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill("any")
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(f"{hub.url}user/{user}/**")
    return replace(hub, url=f"{hub.url}user/{user}/")
