"""Builds the whole site aside, and only then puts it in place."""

import json
import secrets
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from loky import ProcessPoolExecutor
from markupsafe import Markup
from tqdm import tqdm

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed
from zombie_nb.hosting import export
from zombie_nb.hosting.lite import notebooks, pages, tools
from zombie_nb.hosting.lite.beside import foreign_imports
from zombie_nb.hosting.lite.jupyter import write_jupyter
from zombie_nb.hosting.lite.notebooks import OURS, OWN, Page
from zombie_nb.hosting.lite.python import importable, write_python
from zombie_nb.hosting.lite.rehearsal import rehearse
from zombie_nb.storage.notebooks import HOME_NOTEBOOK, shipped_notebooks

#: Lists what a build wrote, which the next one replaces. Anything else in the folder stays.
RECORD = "build.json"
#: For one notebook. A browser would take longer still.
PATIENCE_SECONDS = 300

_TO_THE_LIST = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Lessons</title>
<meta http-equiv="refresh" content="0; url=probability/index.html"></html>"""


def build_site(folder: Path, *, lessons: Path | None = None, keys: bool = False) -> None:
    """`lessons` is a teacher's own folder of notebooks."""
    tools.check()
    if lessons and folder.is_relative_to(lessons):
        raise ZombieError(f"The site cannot go inside {lessons}. Name a folder beside it.")
    try:
        old = _ours_in(folder)
        with TemporaryDirectory() as scratch:
            staged, made = Path(scratch, "staged"), Path(scratch, "site")
            every = notebooks.copy_own(lessons, staged / OWN, keys) if lessons else []
            if lessons:
                _say_what_is_published(staged / OWN)
            every += notebooks.copy_ours(shipped_notebooks(), staged / OURS, keys, own=bool(every))
            made.mkdir()
            _build(made, staged, every, keys)
            _replace(old, made, folder)
    except OSError as error:
        raise ZombieError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _say_what_is_published(own: Path) -> None:
    names = [path.relative_to(own).as_posix() for path in _files(own)]
    print(f"Publishing {listed(names)}", flush=True)
    for file, module in foreign_imports(own, importable()):
        print(f"Warning: {file} imports {module}, which the site's Python lacks.", flush=True)


def _build(made: Path, staged: Path, every: list[Page], keys: bool) -> None:
    build, own = secrets.token_hex(6), staged / OWN if (staged / OWN).exists() else None
    # First, since a notebook with a mistake in it is the likeliest failure.
    _write(made, pages_of(every, staged, build))
    _write(made, [*pages.shared_files(), (".nojekyll", "")])
    print("Packing Python for the browser", flush=True)
    write_python(made / "python", staged / OURS, own)
    print("Building JupyterLite", flush=True)
    shutil.copytree(staged / OURS, contents := staged / "contents")
    if own:
        shutil.copytree(own, contents / OWN)
        _write(made / OWN, [("home.html", _TO_THE_LIST), ("index.html", _TO_THE_LIST)])
    jupyter = write_jupyter(made / "lite", contents)
    print("Writing the rules and worksheets", flush=True)
    export.write_site(made / "plain", keys=keys)
    served = [path for place in ("api/contents", "files") for path in _files(made / "lite" / place)]
    served.append(made / "lite" / "jupyter-lite.json")
    record = {
        "id": build,
        "top": [RECORD, *sorted(each.name for each in made.iterdir())],
        "jupyter": jupyter,
        "editions": notebooks.editions(contents),
        "contents": [path.relative_to(made).as_posix() for path in served],
    }
    _write(made, [(RECORD, json.dumps(record))])


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))


def pages_of(every: list[Page], staged: Path, build: str) -> Iterator[tuple[str, str]]:
    """Each is made as usual and for `?classroom`. A process can do only the one or the other."""
    queries = [""] if classroom.is_on() else ["", classroom.PARAMETER]
    with ExitStack() as stack:
        runs, processes = [], []
        for query in queries:
            # On a copy, so that nothing that a notebook writes is published.
            copy = shutil.copytree(staged, staged.with_name(f"rehearsal-{query}"))
            stack.callback((process := ProcessPoolExecutor(1)).shutdown, kill_workers=True)
            processes.append(process)
            runs.append([process.submit(_body, page, copy, query) for page in every])
        work = list(zip(every, *runs, strict=True))
        for page, *bodies in tqdm(work, "Running the notebooks", unit="page", mininterval=1):
            (live, usual), *others = (_awaited(page, each) for each in bodies)
            text = pages.document(page, build, live, usual, others[0][1] if others else None)
            yield page.address.removesuffix(".ipynb") + ".html", text
            if page.address == HOME_NOTEBOOK:
                yield "index.html", text
        for process in processes:
            process.shutdown()  # gently, since a process that is killed leaks its locks


def _body(page: Page, staged: Path, query: str) -> tuple[bool, Markup]:
    notebook = rehearse(page, staged, query)
    return pages.needs_kernel(page, notebook), pages.cells(page, notebook)


def _awaited(page: Page, body: Future[tuple[bool, Markup]]) -> tuple[bool, Markup]:
    try:
        return body.result(PATIENCE_SECONDS)
    except (TimeoutError, BrokenExecutor) as error:
        slow = isinstance(error, TimeoutError)
        why = f"was still running after {PATIENCE_SECONDS} seconds" if slow else "stopped Python"
        raise ZombieError(f"{page.source or page.address} {why}.") from None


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
