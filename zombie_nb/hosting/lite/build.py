"""Builds the whole site aside, and only then puts it in place."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from loky import ProcessPoolExecutor
from markupsafe import Markup
from tqdm import tqdm

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting import export
from zombie_nb.hosting.lite import notebooks, pages, tools
from zombie_nb.hosting.lite.jupyter import write_jupyter
from zombie_nb.hosting.lite.notebooks import OURS, OWN, Page
from zombie_nb.hosting.lite.python import write_python
from zombie_nb.hosting.lite.rehearsal import rehearse
from zombie_nb.storage.notebooks import HOME_NOTEBOOK, shipped_notebooks

#: Lists what a build wrote, which the next one replaces. Anything else in the folder stays.
RECORD = "build.json"


def build_site(folder: Path, *, lessons: Path | None = None, keys: bool = False) -> None:
    """`lessons` is a teacher's own folder of notebooks."""
    tools.check()
    try:
        old = _ours_in(folder)
        with TemporaryDirectory() as scratch:
            staged, made = Path(scratch, "staged"), Path(scratch, "site")
            every = notebooks.copy_ours(shipped_notebooks(), staged / OURS, keys)
            every += notebooks.copy_own(lessons, staged / OWN, keys) if lessons else []
            made.mkdir()
            _build(made, staged, every, keys)
            _replace(old, made, folder)
    except OSError as error:
        raise ZombieError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _build(made: Path, staged: Path, every: list[Page], keys: bool) -> None:
    build, own = secrets.token_hex(6), staged / OWN if (staged / OWN).exists() else None
    print("Packing Python for the browser", flush=True)
    write_python(made / "python", staged / OURS, own)
    print("Building JupyterLite", flush=True)
    shutil.copytree(staged / OURS, contents := staged / "contents")
    if own:
        shutil.copytree(own, contents / OWN)
    jupyter = write_jupyter(made / "lite", contents, classroom.is_on())
    _write(made, pages.shared_files())
    _write(made, _pages(every, staged, build))
    print("Writing the pages that need no Python", flush=True)
    _write(made / "plain", export.site(keys=keys))
    _write(made, [(".nojekyll", "")])
    record = {
        "id": build,
        "top": [RECORD, *sorted(each.name for each in made.iterdir())],
        "jupyter": jupyter,
        "notebooks": {
            path.relative_to(contents).as_posix(): _edition_of(path)
            for path in contents.rglob("*.ipynb")
        },
        "contents": [
            path.relative_to(made).as_posix()
            for place in ("lite/api/contents", "lite/files")
            for path in (made / place).rglob("*")
            if path.is_file()
        ],
    }
    _write(made, [(RECORD, json.dumps(record))])


def _edition_of(path: Path) -> Any:
    return json.loads(path.read_bytes())["metadata"]["zombie_nb"]["edition"]


def _pages(every: list[Page], staged: Path, build: str) -> Iterator[tuple[str, str]]:
    """Each is made as usual and for `?classroom`. A process can do only the one or the other."""
    queries = [""] if classroom.is_on() else ["", classroom.PARAMETER]
    with ExitStack() as stack:
        runs = []
        for query in queries:
            stack.callback((process := ProcessPoolExecutor(1)).shutdown, kill_workers=True)
            runs.append([process.submit(_body, page, staged, query) for page in every])
        for page, *bodies in tqdm(
            list(zip(every, *runs, strict=True)), "Making the pages", disable=None
        ):
            (live, usual), *others = (each.result() for each in bodies)
            text = pages.document(page, build, live, usual, others[0][1] if others else None)
            yield page.address.removesuffix(".ipynb") + ".html", text
            if page.address == HOME_NOTEBOOK:
                yield "index.html", text


def _body(page: Page, staged: Path, query: str) -> tuple[bool, Markup]:
    notebook = rehearse(page, staged, query)
    return pages.needs_kernel(page, notebook), pages.cells(page, notebook, staged)


def _write(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")


def _ours_in(folder: Path) -> list[Path]:
    """What the last build left. Refuses a folder of other things, but for such as `.git`."""
    there = list(folder.iterdir()) if folder.exists() else []
    try:
        written = set(json.loads((folder / RECORD).read_bytes())["top"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        if any(not each.name.startswith(".") for each in there):
            raise ZombieError(
                f"{folder} already holds other files. Name a new or empty folder."
            ) from None
        return []
    return [each for each in there if each.name in written]


def _replace(old: list[Path], made: Path, folder: Path) -> None:
    for each in old:
        if each.is_dir():
            shutil.rmtree(each)
        elif each.name != RECORD:  # so that the folder is still ours if this is interrupted
            each.unlink()
    shutil.copytree(made, folder, dirs_exist_ok=True)
