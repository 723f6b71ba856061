"""Serve a folder of notebooks as an app, through Voila."""

import logging
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from zombie_nb.hosting.address import Address
from zombie_nb.hosting.dashboards import configure_dashboards
from zombie_nb.hosting.kernels import OwnKernelOnly, encrypt_kernel_traffic
from zombie_nb.hosting.locations import HOME_NOTEBOOK

ABANDONED_AFTER_SECONDS = 300


class _App(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        # Given one notebook Voila refuses the others, and given a folder it lists the files.
        home = ("/", RedirectHandler, {"url": f"voila/render/{HOME_NOTEBOOK}", "permanent": False})
        return [home, *super().init_handlers()]


def serve_app(
    notebooks: Path,
    address: Address,
    *,
    on_ready: Callable[[str], None],
    open_browser: bool = False,
    abandoned_after: int = ABANDONED_AFTER_SECONDS,
) -> None:
    """Serve until interrupted. `on_ready` gets the URL once the server is listening."""
    config = Config()
    configure_dashboards(config)
    encrypt_kernel_traffic(config)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernelOnly
    # A crashed or disconnected browser never asks for its kernel to stop.
    config.MappingKernelManager.cull_idle_timeout = abandoned_after
    config.MappingKernelManager.cull_interval = max(1, abandoned_after // 5)
    config.MappingKernelManager.cull_busy = True
    config.MappingKernelManager.cull_connected = False

    app = _App(
        config=config,
        # A voila.json meant for another project must not undo these settings.
        config_file_paths=[],
        root_dir=str(notebooks),
        ip=address.host,
        port=address.port,
        port_retries=0,
        open_browser=False,
        log_level=logging.ERROR,
    )
    app.initialize([])

    def ready() -> None:
        url = f"{address.origin}/"
        on_ready(url)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    IOLoop.current().add_callback(ready)
    app.start()
