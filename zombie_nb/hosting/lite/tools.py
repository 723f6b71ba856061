"""The programs that build the site, and what they download. Each thing is fetched only once."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from zombie_nb.engine.errors import ZombieError

HERE = Path(__file__).resolve().parent
PYODIDE, PYTHON, PLATFORM = "314.0.7", "3.14", "pyemscripten_2026_0_wasm32"

#: MarkupSafe has no wheel for Pyodide. It runs as pure Python, so one for any system will do.
_ANY_OTHER_PLATFORM = "win_amd64"
_EXTRA = {
    "jupyterlite_core": "jupyterlite-core",
    "jupyterlite_pyodide_kernel": "jupyterlite-pyodide-kernel",
    "pip": "pip",
}


def check() -> None:
    if missing := [name for module, name in _EXTRA.items() if not find_spec(module)]:
        raise ZombieError(
            f"Building a site needs {missing[0]}, which is not installed. In the project's folder, "
            'run `python run.py site FOLDER`, which installs it, or `pip install ".[site]"`.'
        )
    for name in "node", "npm":
        program(name)


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise ZombieError(
        f"Building a site needs Node.js, to fetch Python for the browser, and {name} is not on "
        "PATH. Install Node.js 20 or newer, or let the GitHub Pages workflow build the site."
    )


def run(what: str, *command: object, cwd: Path | None = None, shown: bool = False) -> None:
    """`what` completes "Could not ...". Unless it is `shown`, the output is kept for a failure."""
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=None if shown else subprocess.PIPE,
        stderr=None if shown else subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        cause = "The cause is above." if shown else "\n".join(done.stdout.splitlines()[-15:])
        raise ZombieError(f"Could not {what}. Nothing was changed.\n{cause}")


def cached(name: str, recipe: str, make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, once for each recipe. One that was interrupted is never used."""
    folder = user_cache_path("zombie-nb") / "site" / f"{name}-{digest(recipe.encode())}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch, name)).mkdir()
            make(made)
            if not folder.is_dir():  # another build may have finished first
                made.rename(folder)
    return folder


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def pyodide() -> Path:
    """Python for the browser. npm checks it, and knows the user's registry and proxy."""

    def download(folder: Path) -> None:
        print(f"Downloading Pyodide {PYODIDE} (7 MB)", flush=True)
        command = program("npm"), "pack", f"pyodide@{PYODIDE}", "--loglevel=http", "--progress"
        run("download Pyodide", *command, cwd=folder, shown=True)
        with tarfile.open(packed := next(folder.glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        packed.unlink()

    return cached("pyodide", PYODIDE, download) / "package"


def libraries() -> Path:
    """The wheels of libraries.txt, unpacked."""
    pins = HERE / "libraries.txt"

    def download(folder: Path) -> None:
        print("Downloading the libraries (17 MB)", flush=True)
        run(
            "download the libraries",
            *(sys.executable, "-m", "pip", "install", "--target", folder, "-r", pins),
            *("--no-deps", "--no-compile", "--no-user", "--only-binary", ":all:"),
            *("--python-version", PYTHON, "--ignore-requires-python"),
            *("--platform", PLATFORM, "--platform", _ANY_OTHER_PLATFORM),
            shown=True,
        )

    return cached("libraries", PLATFORM + pins.read_text("utf-8"), download)


def kernel_extension() -> Path:
    """JupyterLite's kernel, which pip may have put under this Python's prefix or the user's."""
    from jupyter_core.paths import jupyter_path

    for folder in jupyter_path("labextensions", "@jupyterlite", "pyodide-kernel-extension"):
        if Path(folder).is_dir():
            return Path(folder)
    raise ZombieError("jupyterlite-pyodide-kernel has lost its files. Install it again.")
