"""Open a folder of notebooks in JupyterLab."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from zombie_nb.hosting.address import Address
from zombie_nb.hosting.copies import BOOKKEEPING
from zombie_nb.hosting.dashboards import configure_dashboards
from zombie_nb.hosting.kernels import OwnKernelOnly, encrypt_kernel_traffic
from zombie_nb.hosting.windows import correct_file_types
from zombie_nb.storage.notebooks import HOME_NOTEBOOK

_ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def serve_lab(
    notebooks: Path,
    address: Address,
    *,
    on_ready: Callable[[str], None],
    open_browser: bool = False,
) -> None:
    """Serve until interrupted. `on_ready` gets the URL, token included, once it can be opened."""
    token = secrets.token_hex(24)
    home = f"lab/tree/{HOME_NOTEBOOK}" if (notebooks / HOME_NOTEBOOK).exists() else "lab"
    # Given as arguments, because those outrank the user's Jupyter config files.
    settings = {
        "ServerApp.root_dir": notebooks.resolve(),
        "ServerApp.ip": address.host,
        "ServerApp.port": address.port,
        "ServerApp.port_retries": 0,
        "ServerApp.open_browser": open_browser,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "WARN",
        "ServerApp.kernel_spec_manager_class": f"{OwnKernelOnly.__module__}.OwnKernelOnly",
        "IdentityProvider.token": token,
        "LabApp.log_level": "WARN",
        "LabApp.default_url": f"/{home}",
        # The usual workspace holds the tabs of the user's other projects.
        "LabApp.workspaces_dir": notebooks.resolve() / BOOKKEEPING / "workspaces",
        # By default each of these three calls another host.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    config = Config()
    configure_dashboards(config)
    encrypt_kernel_traffic(config)
    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        argv=[f"--{name}={value}" for name, value in settings.items()], config=config
    )
    correct_file_types()
    server.web_app.settings["page_config_hook"] = _without_announcements
    server.io_loop.add_callback(on_ready, f"{address.origin}{server.base_url}{home}?token={token}")
    server.start()


def _without_announcements(_request: object, page_config: dict[str, Any]) -> dict[str, Any]:
    # Even with no news to fetch, JupyterLab covers the page with an offer of some.
    disabled = [*page_config.get("disabledExtensions", []), _ANNOUNCEMENTS]
    return {**page_config, "disabledExtensions": disabled}
