"""The pages of a teacher's folder. Each is made when it is asked for, so edits show at once."""

import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.web import HTTPError

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.folder.faults import PLACE
from zombie_nb.storage.files import decode, read_bytes
from zombie_nb.storage.notebooks import HEADING, TEACHER, Cell, read_cells, shipped_notebooks
from zombie_nb.teaching.lessons.library import Entry, survey

INDEX = "probability/index.ipynb"

_LESSONS = "[Lessons](../probability/index.ipynb)"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class FolderPages(LargeFileManager):
    """Voila's source of notebooks. It still reads the pictures that their Markdown names."""

    def __contains__(self, path: str) -> bool:
        return path in self._pages()

    def get(self, path: str, *arguments: Any, **options: Any) -> Any:
        if not path.endswith(".ipynb"):
            return super().get(path, *arguments, **options)  # type: ignore[no-untyped-call]
        try:
            return {"type": "notebook", "path": path, "content": self._pages()[path]()}
        except (KeyError, ZombieError):  # it has gone, or is being saved
            raise HTTPError(404) from None

    def _pages(self) -> dict[str, Callable[[], Any]]:
        pages: dict[str, Callable[[], Any]] = {}
        found = dict(survey(Path(self.root_dir)))
        for path, what in found.items():
            # Also beside the lessons, so that the notebooks can link to each other by name.
            for place in "notebooks", "probability":
                pages[f"{place}/{path.name}"] = partial(_page_of, path, what)
        lessons = {path: what for path, what in found.items() if isinstance(what, Entry)}
        teachers = "index", "guide", "classes", "console"
        ours = ["play/join.ipynb", *(f"teacher/{name}.ipynb" for name in teachers)]
        for path, entry in lessons.items():
            pages[f"probability/{entry.stem}.ipynb"] = partial(_page_of, path, entry)
            ours += [f"teacher/{entry.stem}.ipynb"] * entry.built_in
        pages |= {name: partial(plain, shipped_notebooks() / name) for name in ours}
        pages["teacher/class.ipynb"] = _class_page
        pages[INDEX] = partial(calling, "index()", "Lessons", [_markdown("# Lessons")])
        pages.setdefault("notebooks/index.ipynb", pages[INDEX])
        return pages


def _page_of(path: Path, what: Entry | ZombieError | None) -> Any:
    if what is None:
        return plain(path, [_markdown(_LESSONS)])
    own = _heading(read_cells(path)) if isinstance(what, Entry) else []
    title = what.title if isinstance(what, Entry) else path.stem
    return calling(f"lesson({path.name!r})", title, own or [_markdown(_LESSONS, HEADING)])


def _class_page() -> Any:
    trail = read_cells(shipped_notebooks() / "teacher/class.ipynb")[0]
    return calling("class_page()", "Your class", [_markdown(trail.source)])


def calling(view: str, title: str, above: Iterable[Any] = ()) -> Any:
    """A notebook that shows one function of `views`."""
    code = f"from zombie_nb.hosting.folder import views\nviews.{view}"
    return _notebook([*above, _cell("code", code)], {"title": title})


def plain(path: Path, above: Iterable[Any] = ()) -> Any:
    """A notebook as it is written, less the teacher's cells and all that it saved of a run."""
    cells, shown = read_cells(path), list(above)
    saved = json.loads(decode(read_bytes(path), path.name))
    for cell, raw in zip(cells, saved["cells"], strict=False):
        if cell.kind in ("code", "markdown") and TEACHER not in cell.tags:
            place = {PLACE: [path.name, cell.number]}
            shown.append(_cell(cell.kind, cell.source, tags=list(cell.tags), **place))
            if cell.kind == "markdown" and raw.get("attachments"):
                shown[-1]["attachments"] = raw["attachments"]
    metadata = saved.get("metadata") or {}
    return _notebook(shown, {k: metadata[k] for k in ("title", "zombie_nb") if k in metadata})


def _heading(cells: list[Cell]) -> list[Any]:
    tagged = (cell for cell in cells if cell.kind == "markdown" and HEADING in cell.tags)
    return [_markdown(cell.source, HEADING) for cell in tagged]


def _markdown(source: str, *tags: str) -> Any:
    return _cell("markdown", source, tags=list(tags))


def _cell(kind: str, source: str, **metadata: object) -> dict[str, Any]:
    unrun: dict[str, Any] = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "source": source, "metadata": metadata, **unrun}


def _notebook(cells: list[Any], metadata: dict[str, Any]) -> Any:
    whole = {
        "cells": [{**cell, "id": f"cell-{n}"} for n, cell in enumerate(cells)],
        "metadata": {**metadata, "kernelspec": _KERNEL},
    }
    return nbformat.from_dict({**whole, "nbformat": 4, "nbformat_minor": 5})  # type: ignore[no-untyped-call]
