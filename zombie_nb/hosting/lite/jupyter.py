"""The site's JupyterLite: its JupyterLab for notebooks, and its smallest app for our own pages."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zombie_nb import classroom
from zombie_nb.hosting.lite import tools

#: JupyterLite's name for its kernel.
KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}

_EXTENSION = tools.HERE / "extension"
_KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
#: The kernel installs each of these unless it is told that it has it. It works without jedi.
_PRELOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
#: All of JupyterLite that a page of the app uses. The rest would draw menus and take keys.
_FOR_THE_APP = {
    "@jupyterlab/codemirror-extension",
    "@jupyterlab/javascript-extension",
    "@jupyterlab/markedparser-extension",
    "@jupyterlab/mathjax-extension",
    "@jupyterlab/rendermime-extension",
    "@jupyterlab/services-extension",
    "@jupyterlite/services-extension",
}
#: Parts of those, and of the widgets' extension, whose work app.js does or nobody needs.
_WANT_A_NOTEBOOK = (
    "@jupyter-widgets/jupyterlab-manager:plugin",
    "@jupyter-widgets/jupyterlab-manager:saveWidgetState",
    "@jupyterlab/codemirror-extension:commands",
    "@jupyterlab/codemirror-extension:line-col-status",
)
_FORGETFUL = ["memoryStorageDriver"]
#: Forms of the icon font that no browser with WebAssembly asks for.
_OLD_FONTS = "build/fa-*.svg", "build/fa-*.eot", "build/fa-*.ttf", "build/fa-*.woff"


def write_jupyter(folder: Path, contents: Path) -> dict[str, Any]:
    """Fill the site's `lite` folder. Returns the settings with which an app's page starts it."""
    env = {classroom.VARIABLE: "1"} if classroom.is_on() else {}
    kernel = {
        "pyodideUrl": f"./extensions/zombie-nb/{_versioned('python.js')}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": _PRELOADED, "env": env},
    }
    settings = {
        "appName": "zombie-nb",
        # A layout that came back would cover the notebook that a link names, and start its kernels.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": _FORGETFUL,
        "litePluginSettings": {_KERNEL_PLUGIN: kernel},
        "settingsOverrides": {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5}},
    }
    with TemporaryDirectory() as name:
        scratch = Path(name)
        _write(scratch / "jupyter-lite.json", {"jupyter-config-data": settings})
        _write(scratch / "jupyter_lite_config.json", _options(folder, contents, scratch))
        tools.run(
            "build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", cwd=scratch
        )
    for pattern in *_OLD_FONTS, "**/*.map":
        for path in list(folder.glob(pattern)):
            path.unlink()
    built = json.loads((folder / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    return {**built, **_app_settings(folder)}


def _options(folder: Path, contents: Path, scratch: Path) -> dict[str, Any]:
    ours = scratch / "zombie-nb"
    shutil.copytree(_EXTENSION, ours / "static")
    loading = {"_build": {"load": _versioned("entry.js"), "extension": "./extension"}}
    _write(ours / "package.json", {"name": ours.name, "version": "0", "jupyterlab": loading})
    shared = tools.libraries() / "share" / "jupyter" / "labextensions"
    widgets = [
        each.parent for depth in ("*", "@*/*") for each in shared.glob(f"{depth}/package.json")
    ]
    build = {
        "output_dir": str(folder),
        "contents": [str(contents)],
        "apps": ["lab", "repl"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": list(map(str, [*widgets, tools.kernel_extension(), ours])),
    }
    return {"LiteBuildConfig": build}


def _versioned(script: str) -> str:
    every = b"".join(path.read_bytes() for path in sorted(_EXTENSION.iterdir()))
    return f"static/{script}?{tools.digest(every)}"


def _app_settings(folder: Path) -> dict[str, Any]:
    bundled = json.loads((folder / "repl" / "package.json").read_bytes())["jupyterlab"]
    unused = sorted({*bundled["extensions"], *bundled["mimeExtensions"]} - _FOR_THE_APP)
    return {
        "disabledExtensions": [*unused, *_WANT_A_NOTEBOOK],
        "settingsUrl": "./build/schemas",
        "contentsStorageDrivers": _FORGETFUL,
        "settingsStorageDrivers": _FORGETFUL,
    }


def _write(path: Path, data: object) -> None:
    path.write_text(json.dumps(data), encoding="utf-8")
