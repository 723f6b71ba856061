"""Which notebooks the site has, and the copies of them that it publishes."""

import json
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.folder.pages import INDEX, FolderPages, plain
from zombie_nb.hosting.lite.beside import named_files
from zombie_nb.hosting.lite.jupyter import KERNEL
from zombie_nb.storage.files import decode, read_bytes
from zombie_nb.storage.notebooks import HOME_NOTEBOOK, TEACHER, read_cells
from zombie_nb.teaching.lessons.library import Entry, survey

#: The folders of our notebooks and of a teacher's, in the browser's copy of the package.
OURS, OWN = "notebooks", "own"
#: Every visitor downloads all of a teacher's files, with the first page.
MOST_OWN_BYTES = 20_000_000

_UNRUN: dict[str, Any] = {"outputs": [], "execution_count": None}
_KEY = re.compile(r"\bteachers_guide\(")
_OWN_DOOR = f'<a class="znb-own" href="{OWN}/{INDEX}">Your teacher&rsquo;s lessons</a>'
_NO_KEY = """[zombie-nb](../home.ipynb) / [For the teacher](index.ipynb) / **No key**

# The keys are not on this site

Anyone can open it, so it was built without the answers and the teacher's notes. It does have the
[worksheets]({top}plain/index.html).

To have the keys on your own computer, run `zombie-nb export FOLDER`. To publish them, build the
site with `--keys`."""


class Page(NamedTuple):
    #: From the top of the site, such as "play/zombie-mall.ipynb".
    address: str
    notebook: Any
    #: Where its kernel starts: under OURS, or OWN itself.
    folder: str
    #: The notebook that JupyterLab opens for it, if it has one.
    source: str | None

    @property
    def own(self) -> bool:
        return self.folder == OWN

    @property
    def inner(self) -> str:
        """Its address as a server would have it."""
        return self.address.removeprefix(f"{OWN}/") if self.own else self.address

    @property
    def top(self) -> str:
        """The way from it to the top of the site."""
        return "../" * self.address.count("/")


def copy_ours(shipped: Path, target: Path, keys: bool, *, own: bool = False) -> list[Page]:
    """With `own`, the home page leads to a teacher's notebooks too."""
    pages = []
    for path in sorted(shipped.rglob("*.ipynb")):
        name = path.relative_to(shipped).as_posix()
        if "/." not in f"/{name}":
            page = Page(name, _published(path, keys), f"{OURS}/{name}".rpartition("/")[0], name)
            pages.append(page := _guarded(page, keys))
            _save(page.notebook, target / name)
            if own and name == HOME_NOTEBOOK:
                page.notebook.cells.insert(1, _markdown(_OWN_DOOR, "own"))
    return pages


def copy_own(folder: Path, target: Path, keys: bool) -> list[Page]:
    """The pages that `zombie-nb serve` would make of a teacher's folder, under OWN."""
    if not (found := dict(survey(folder))):
        raise ZombieError(f"There is no notebook in {folder}. Check its name.")
    if faults := [str(each) for each in found.values() if isinstance(each, ZombieError)]:
        raise ZombieError("\n".join(faults))
    for path in found:
        _save(_published(path, keys), target / path.name)
    beside = named_files(folder, [target / path.name for path in found])
    size = sum(
        path.stat().st_size for path in (*(folder / file for file in beside), *target.iterdir())
    )
    if size > MOST_OWN_BYTES:
        raise ZombieError(
            f"The notebooks in {folder} and the files that they name come to {size // 10**6} MB. "
            f"A site takes up to {MOST_OWN_BYTES // 10**6} MB, since every visitor downloads them."
        )
    for file in beside:
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / file, target / file)
    files = {path.name: path.name for path in found}
    files |= {f"{e.stem}.ipynb": path.name for path, e in found.items() if isinstance(e, Entry)}
    pages = []
    for address, notebook in _Served(root_dir=str(target)).every():
        place, _, name = address.partition("/")
        theirs = name in files and place in ("notebooks", "probability") and address != INDEX
        source = f"{OWN}/{files[name]}" if theirs else None
        pages.append(_guarded(Page(f"{OWN}/{address}", notebook, OWN, source), keys))
    return pages


def editions(contents: Path) -> dict[str, int]:
    """Of each published notebook, by its path."""
    paths = sorted(contents.rglob("*.ipynb"))
    return {path.relative_to(contents).as_posix(): _edition(read_cells(path)) for path in paths}


def _edition(cells: Iterable[Any]) -> int:
    """Tells a browser whether its stored copy is of this build, and whether it has been changed."""
    return zlib.crc32("\0".join(cell.source for cell in cells).encode(errors="replace"))


def is_key(notebook: Any) -> bool:
    return any(cell.cell_type == "code" and _KEY.search(cell.source) for cell in notebook.cells)


class _Served(FolderPages):
    def every(self) -> Iterator[tuple[str, Any]]:
        return ((address, make()) for address, make in self._pages().items())


def _guarded(page: Page, keys: bool) -> Page:
    if keys or not is_key(page.notebook):
        return page
    page.notebook.cells = [_markdown(_NO_KEY.format(top=page.top), "no-key")]
    return page._replace(source=None)


def _markdown(source: str, id: str) -> Any:
    return nbformat.v4.new_markdown_cell(source, id=id)  # type: ignore[no-untyped-call]


def _published(path: Path, keys: bool) -> Any:
    """With nothing that it saved of a run, and with the teacher's cells only among the keys."""
    notebook = plain(path)
    saved, cells = json.loads(decode(read_bytes(path), path.name)), read_cells(path)
    notebook.cells = []
    for cell, raw in zip(cells, saved["cells"], strict=True):
        if keys or TEACHER not in cell.tags:
            kept = {key: raw[key] for key in ("cell_type", "metadata", "attachments") if key in raw}
            unrun = _UNRUN if cell.kind == "code" else {}
            whole = {"metadata": {}, **kept, **unrun, "id": f"cell-{cell.number}"}
            notebook.cells.append(nbformat.from_dict({**whole, "source": cell.source}))  # type: ignore[no-untyped-call]
    return notebook


def _save(notebook: Any, path: Path) -> None:
    notebook.metadata["kernelspec"] = KERNEL
    notebook.metadata.setdefault("zombie_nb", {})["edition"] = _edition(notebook.cells)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
