"""The site's Python: Pyodide, the libraries and our package, as few files as can be.

All of it is compiled here. In a browser, compiling is most of the time that an import takes.
"""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from zombie_nb.hosting.lite import tools
from zombie_nb.storage.notebooks import PACKAGE

#: What nothing in the browser imports. A pattern that starts with ! spares what it matches.
_UNUSED = (
    "bin/*", "etc/*", "share/*", "*/labextension/*", "*/nbextension/*", "jupyterlab_widgets*",
    "*/tests/*", "*.pyi", "*.pyd", "*.[ach]", "*.p[xy][dx]", "*/RECORD", "*/sboms/*",
    "numpy/f2py/*", "numpy/testing/*", "numpy/random/*", "numpy/_core/include/*",
    "numpy/ma/*", "numpy/polynomial/*", "numpy/fft/*", "numpy/linalg/lapack_lite*",
    "pydantic/v1/*", "pydantic/mypy.py", "charset_normalizer/*.so", "IPython/sphinxext/*",
    "pygments/lexers/*", "!pygments/lexers/__init__.py", "!pygments/lexers/_mapping.py",
    "!pygments/lexers/python.py", "!pygments/lexers/special.py",
)  # fmt: skip
OURS_UNUSED = (
    "*/__pycache__/*", "__pycache__/*", "cli/*", "notebooks/*", "simulation/processes.py",
    "hosting/*",
    "!hosting/__init__.py", "!hosting/folder/__init__.py", "!hosting/folder/views.py",
    "!hosting/folder/*.html",
)  # fmt: skip


def write_python(folder: Path, notebooks: Path, own: Path | None = None) -> None:
    """Fill the site's `python` folder. Each name has a digest, so no cache can hide a new file."""
    runtime, libraries = tools.pyodide(), _packed_libraries()
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as name:
        package = (scratch := Path(name)) / "ours" / "zombie_nb"
        _copy(PACKAGE, package, OURS_UNUSED)
        shutil.copytree(notebooks, package / "notebooks")
        if own:
            shutil.copytree(own, package / own.name)
        _pack("ours", scratch)
        sources = {
            # Some hosts don't know .mjs for a script.
            "pyodide.js": runtime / "pyodide.mjs",
            "module.js": runtime / "pyodide.asm.mjs",
            "pyodide.wasm": runtime / "pyodide.asm.wasm",
            "start.zip": libraries / "start.zip",
            "libraries.zst": libraries / "libraries.zst",
            "zombie-nb.zst": scratch / "zombie-nb.zst",
        }
        files = {name: _publish(source, folder / name) for name, source in sources.items()}
    info = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]
    listed = {"files": files, "lock": {"info": info, "packages": {}}}
    (folder / "files.json").write_text(json.dumps(listed), encoding="utf-8")


def importable() -> set[str]:
    """The top names of all that a notebook can import there."""
    libraries = {path.stem for path in tools.libraries().iterdir()}
    return {*sys.stdlib_module_names, *libraries, "zombie_nb", "js", "pyodide", "piplite"}


def _publish(source: Path, target: Path) -> dict[str, object]:
    data = source.read_bytes()
    (named := target.with_stem(f"{target.stem}-{tools.digest(data)}")).write_bytes(data)
    return {"name": named.name, "size": len(data)}


def _packed_libraries() -> Path:
    runtime, libraries = tools.pyodide(), tools.libraries()

    def make(folder: Path) -> None:
        print("Compiling the libraries, for this build and those to come", flush=True)
        standard, others = folder / "standard", folder / "libraries"
        shutil.unpack_archive(runtime / "python_stdlib.zip", standard)
        _copy(libraries, others, _UNUSED)
        for name in "ipykernel", "piplite", "pyodide_kernel":
            wheel = next(tools.kernel_extension().rglob(f"{name}-*.whl"))
            shutil.unpack_archive(wheel, others, "zip")
        # ipycanvas imports Pillow for bitmaps, of which we draw none. Pyodide has no wheel of it.
        (others / "PIL.py").write_text("Image = None\n", encoding="utf-8")
        _pack("libraries", folder)
        for tree in standard, others:
            shutil.rmtree(tree)

    kernel, script = version("jupyterlite-pyodide-kernel"), (tools.HERE / "packing.py").read_bytes()
    recipe = runtime.parent.name, libraries.name, kernel, _UNUSED, script
    return tools.cached("packed", repr(recipe), make)


def kept(tree: Path, unused: Sequence[str]) -> Iterator[Path]:
    """The files of a tree that are shipped, by their paths within it."""
    for file in (path.relative_to(tree) for path in tree.rglob("*") if path.is_file()):
        rules = [each for each in unused if fnmatch(file.as_posix(), each.removeprefix("!"))]
        if not rules or rules[-1].startswith("!"):
            yield file


def _copy(source: Path, target: Path, unused: Sequence[str]) -> None:
    for file in kept(source, unused):
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)


def _pack(function: str, folder: Path) -> None:
    """Only Pyodide's own version of Python can compile for it, so Node runs that."""
    script = tools.program("node"), tools.HERE / "packing.mjs"
    tools.run("compile Python for the browser", *script, tools.pyodide(), folder, function)
