"""Compiles and packs the trees in the current folder. packing.mjs runs this under Pyodide.

A pack is a dict of paths and their bytes, marshalled, in Zstandard. That is a third smaller than a
zip of the same files, and quicker to unpack. The kernel's python.js unpacks it.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source

zstd = import_module("compression.zstd")  # which the builder's own Python may be too old to have
#: What Python has imported by now, it needs in order to start and to unpack the rest.
_AT_THE_START = {name.partition(".")[0] for name in sys.modules}
_PACKAGES = sys.path[-1]
_STANDARD = _PACKAGES.rpartition("/")[0]
#: The flags of a .pyc that is never compared with its source, and room for the source's hash.
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def libraries() -> None:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    files = _compiled("standard", _STANDARD)
    with ZipFile("start.zip", "w") as start:
        for path in list(files):
            name = path.removeprefix(f"{_STANDARD}/")
            if name.partition("/")[0].removesuffix(".pyc") in _AT_THE_START:
                start.writestr(ZipInfo(name), files.pop(path), ZIP_DEFLATED, 9)
    _pack("libraries.zst", files | _compiled("libraries", _PACKAGES))


def ours() -> None:
    """With its source, for tracebacks and for those who ask a notebook to show it."""
    _pack("zombie-nb.zst", _compiled("ours", _PACKAGES, keep_source=True))


def _compiled(tree: str, place: str, *, keep_source: bool = False) -> dict[str, bytes]:
    from pathlib import Path

    files = {}
    for source in sorted(filter(Path.is_file, Path(tree).rglob("*"))):
        path, data = f"{place}/{source.relative_to(tree)}", source.read_bytes()
        if keep_source or source.suffix != ".py":
            files[path] = data
        if source.suffix == ".py":
            code = marshal.dumps(compile(data, path, "exec", dont_inherit=True))
            cached = cache_from_source(path) if keep_source else f"{path}c"
            files[cached] = MAGIC_NUMBER + _UNCHECKED + code
    return files


def _pack(name: str, files: dict[str, bytes]) -> None:
    with zstd.open(name, "w", level=17) as pack:
        pack.write(marshal.dumps(files))
