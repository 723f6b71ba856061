"""What a teacher's notebooks need beside themselves: files of that folder, and modules."""

import re
from collections.abc import Iterator
from pathlib import Path

from zombie_nb.storage.files import decode, read_bytes
from zombie_nb.storage.notebooks import read_cells

_IMPORT = re.compile(r"(?m)^\s*(?:from +(\w+)[\w.]* +import|import +(\w[\w., ]*))")


def named_files(folder: Path, notebooks: list[Path]) -> list[Path]:
    """Only files that a notebook or its modules name, since a class's marks may lie there too."""
    text = "\n".join(cell.source for path in notebooks for cell in read_cells(path))
    waiting = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    waiting = [file for file in waiting if not _is_ignored(file)]
    named: list[Path] = []
    while text:
        modules = _imports(text)
        more = [file for file in waiting if _is_named(file, text, modules)]
        named += more
        waiting = [file for file in waiting if file not in more]
        text = "\n".join(_code(folder / file) for file in more if file.suffix == ".py")
    return named


def foreign_imports(own: Path, importable: set[str]) -> Iterator[tuple[str, str]]:
    """Each of a teacher's files that imports a module that the site lacks, with the module."""
    known = importable | {path.stem for path in own.iterdir()}
    for path in sorted([*own.glob("*.ipynb"), *own.rglob("*.py")]):
        yield from ((path.name, module) for module in sorted(_imports(_code(path)) - known))


def _is_ignored(file: Path) -> bool:
    return file.suffix in (".ipynb", ".pyc") or any(part.startswith(".") for part in file.parts)


def _is_named(file: Path, text: str, modules: set[str]) -> bool:
    if file.suffix == ".py":
        return file.parts[0].removesuffix(".py") in modules
    # In quotes for code, or in brackets for Markdown.
    forms = {file.as_posix(), file.as_posix().replace(" ", "%20")}
    return any(re.search(rf"""["'(](\./)?{re.escape(form)}["') ]""", text) for form in forms)


def _code(path: Path) -> str:
    if path.suffix == ".py":
        return decode(read_bytes(path), path.name)
    return "\n".join(cell.source for cell in read_cells(path) if cell.kind == "code")


def _imports(code: str) -> set[str]:
    names = (each for found in _IMPORT.findall(code) for each in "".join(found).split(","))
    return {re.split(r"[. ]", name.strip())[0] for name in names}
