"""Serve a folder of notebooks as an app, through Voila."""

import asyncio
import gc
import logging
import os
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_core.utils import run_sync
from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import TemplateStaticFileHandler

from zombie_nb.hosting.access import MAX_PAGES, Keys
from zombie_nb.hosting.address import Address
from zombie_nb.hosting.assets import Scripts
from zombie_nb.hosting.dashboards import configure_dashboards
from zombie_nb.hosting.folder import faults
from zombie_nb.hosting.folder.pages import INDEX, FolderPages
from zombie_nb.hosting.gate import gate
from zombie_nb.hosting.handlers import Leave, Missing, Page, ToClass, WidgetsOnly
from zombie_nb.hosting.kernels import AppKernel, encrypt_kernel_traffic
from zombie_nb.hosting.reserve import Reserve, reserve_size
from zombie_nb.hosting.slots import PageSlots
from zombie_nb.hosting.teachers_door import teachers_door
from zombie_nb.hosting.windows import correct_file_types, roomy_loop
from zombie_nb.sharing.classes.file import CODE_LENGTH
from zombie_nb.sharing.links import ADDRESS_VARIABLE
from zombie_nb.storage.notebooks import HOME_NOTEBOOK
from zombie_nb.teaching.lessons.reading import ASK_THE_HOST, DISCREET_VARIABLE

ABANDONED_AFTER_SECONDS = 300

_HOME = f"voila/render/{HOME_NOTEBOOK}"
#: Besides scripts, the routes of Voila's that a page needs. The rest list folders and give files.
_KEPT = "/api/kernels/", "/voila/api/themes/"
#: Uploads go over the websocket, so only a closing tab's goodbye has a body.
_LARGEST_BODY = 10_000


class _App(Voila):  # type: ignore[misc]
    keys: Keys | None = None
    teachers_key: Keys | None = None
    own: FolderPages | None = None
    spares = 0
    _keeping: asyncio.Task[None]

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        if self.own is not None:
            settings["contents_manager"] = self.own
        settings["reserve"] = Reserve(self.kernel_manager, self.spares)
        # Jupyter's own error pages need static files, which Voila does not serve.
        return {**settings, "jinja2_env": settings["voila_jinja2_env"]}

    def init_handlers(self) -> list[Any]:
        routes = {route[0]: route for route in super().init_handlers()}
        render = routes["/voila/render/(.*)"]
        static, extensions = routes["/voila/static/(.*)"], routes["/voila/labextensions/(.*)"]
        scripts = Scripts()
        themed = {"voila_configuration": self.voila_configuration}
        to_index = f"/{_HOME}", RedirectHandler, {"url": INDEX, "permanent": False}
        return [
            gate(self.keys, self.ip),
            scripts.rule(),
            *([teachers_door(self.teachers_key, self.keys)] if self.teachers_key else []),
            *([] if self.own is None else [to_index]),
            ("/", RedirectHandler, {"url": _HOME, "permanent": False}),
            (render[0], Page, render[2]),
            ("/voila/api/shutdown/(.*)", Leave),
            # Voila's own route would take any path, and leaves the checking to assertions.
            (
                r"/voila/templates/(zombie-nb/static/\w[\w.-]*)",
                scripts.sent_by(TemplateStaticFileHandler),
            ),
            (static[0], scripts.sent_by(static[1]), static[2]),
            # Most of these addresses name a version, so a browser need not ask for them again.
            (
                extensions[0],
                scripts.sent_by(extensions[1]),
                {**extensions[2], "no_cache_paths": []},
            ),
            *(route for path, route in routes.items() if path.startswith(_KEPT)),
            (rf"/(\w{{{CODE_LENGTH}}})", ToClass, themed),
            (".*", Missing, themed),
        ]

    def listen(self) -> None:
        self.app.listen = partial(self.app.listen, max_body_size=_LARGEST_BODY)
        self._keeping = asyncio.get_event_loop().create_task(self.app.settings["reserve"].keep())
        # So that a fault in it is logged.
        self._keeping.add_done_callback(lambda task: task.cancelled() or task.result())
        # Otherwise, as a class arrives, Python would search all that was imported again and again.
        gc.freeze()
        super().listen()

    def stop(self) -> None:
        # The loop runs again to stop the kernels, and must start no more.
        self._keeping.cancel()
        run_sync(self.app.settings["reserve"].close)()
        super().stop()


def serve_app(
    notebooks: Path,
    address: Address,
    *,
    own: bool = False,
    keys: Keys | None = None,
    teachers_key: Keys | None = None,
    max_pages: int = MAX_PAGES,
    on_ready: Callable[[str], None],
    open_browser: bool = False,
    abandoned_after: int = ABANDONED_AFTER_SECONDS,
) -> None:
    """Serve until interrupted. `on_ready` gets the URL once the server is listening.

    With `keys` visitors need the token, and are not shown the server's faults. With `own`, the
    notebooks are a teacher's, and get an index and the teacher's pages. With `teachers_key`,
    those pages ask for it.
    """
    spares = reserve_size()
    query = f"?token={keys.token}" if keys else ""
    os.environ[ADDRESS_VARIABLE] = f"{address.origin}/{_HOME}{query}"
    config = _kernel_settings(max_pages, abandoned_after)
    configure_dashboards(config, own_server=True)
    config.VoilaConfiguration.show_tracebacks = keys is None
    config.VoilaExecutor.cell_error_instruction = ASK_THE_HOST
    os.environ[DISCREET_VARIABLE] = "1" if keys else ""
    pages: FolderPages | set[str]
    if own:
        pages = FolderPages(root_dir=str(notebooks))
        config.PageSlots.folder = str(notebooks)
        config.VoilaExecutor.on_cell_error = partial(faults.report, discreet=bool(keys))
    else:
        pages = {path.relative_to(notebooks).as_posix() for path in notebooks.rglob("*.ipynb")}

    # As the one instance, it also logs for the parts of Voila that have no parent.
    app = _App.instance(
        config=config,
        # A voila.json meant for another project must not undo these settings.
        config_file_paths=[],
        root_dir=str(notebooks),
        ip=address.host,
        port=address.port,
        port_retries=0,
        open_browser=False,
        log_level=logging.ERROR,
        log_format="%(message)s",
        kernel_websocket_connection_class=WidgetsOnly,
        tornado_settings={
            "notebooks": pages,
            "teachers_key": teachers_key,
            "jinja_template_vars": {"home": "/"},
        },
    )
    app.keys, app.teachers_key, app.spares = keys, teachers_key, spares
    if isinstance(pages, FolderPages):
        app.own = pages
        app.log.addFilter(faults.is_news)
    app.initialize([])
    correct_file_types()
    # Not sooner: on Windows, Voila begins by dropping the current loop.
    asyncio.set_event_loop(roomy_loop())
    # A visitor's mistyped address is no news, and the line about it could show the token.
    logging.getLogger("tornado").setLevel(logging.ERROR)

    def ready() -> None:
        url = f"{address.origin}/{query}"
        on_ready(url)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    IOLoop.current().add_callback(ready)
    app.start()


def _kernel_settings(max_pages: int, abandoned_after: int) -> Config:
    config = Config()
    encrypt_kernel_traffic(config)
    config.VoilaConfiguration.kernel_spec_manager_class = AppKernel
    config.VoilaConfiguration.multi_kernel_manager_class = PageSlots
    config.PageSlots.limit = max_pages
    # A crashed or sleeping browser never asks for its kernel to stop.
    config.PageSlots.cull_idle_timeout = abandoned_after
    config.PageSlots.cull_interval = max(1, abandoned_after // 10)
    # A restarted kernel would be empty, and of no use to its page.
    config.KernelRestarter.restart_limit = 0
    config.KernelRestarter.time_to_dead = 1
    # When a whole class arrives at once, the usual patience runs out and pages come out blank.
    config.VoilaExecutor.startup_timeout = 600
    config.VoilaExecutor.iopub_timeout = 600
    return config
