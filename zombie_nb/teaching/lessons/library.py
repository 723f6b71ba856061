"""Which lessons there are, found by reading notebooks without running them."""

import ast
import os
import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from zombie_nb.engine.errors import ZombieError, brief, unknown
from zombie_nb.engine.words import folded
from zombie_nb.storage.notebooks import HOME_NOTEBOOK, read_cells, shipped_notebooks

#: A folder of someone's own lessons, which then take the place of ours.
FOLDER_VARIABLE = "ZOMBIE_NB_LESSONS"
#: Codes and stored classes know our lessons by their places here, so this may only grow.
BUILT_IN = (
    "punch", "car", "bat", "bites", "room", "warning",
    "duel", "keys", "melee", "noise", "bad-die", "strategy",
)  # fmt: skip
#: Anyone else's is known by one of these numbers, which follows from its id.
OWN_NUMBERS = range(100, 24**4)

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
CALL = re.compile(r"\bLesson\(")
_INDEX = "index"
_LONGEST_ID, _LONGEST_TITLE = 40, 100


class Entry(NamedTuple):
    """A lesson in the index. Pupils see it, so it gives nothing away."""

    number: int
    name: str
    title: str
    game: str = ""
    concepts: tuple[str, ...] = ()
    level: str = ""
    #: Its notebook, if that is known.
    path: Path | None = None

    @property
    def built_in(self) -> bool:
        return self.number not in OWN_NUMBERS

    @property
    def young(self) -> bool:
        """Whether it is for pupils under 14, who have met neither logarithms nor intervals."""
        youngest = re.search(r"\d+", self.level)
        return bool(youngest and int(youngest[0]) < 14)

    @property
    def stem(self) -> str:
        """What its files are called."""
        return f"{self.number:02}-{self.name}" if self.built_in else self.name

    @property
    def listed(self) -> str:
        return f"{self.number}. {self.title}" if self.built_in else self.title

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.title}" if self.built_in else self.title


def entry_for(
    id: object, title: object, game: object = "", concepts: object = (), ages: object = ""
) -> Entry:
    """From the arguments of `Lesson`."""
    if not isinstance(id, str) or not _ID.fullmatch(id) or len(id) > _LONGEST_ID:
        raise ZombieError(
            f"A lesson's id is up to {_LONGEST_ID} small letters, digits and hyphens, such as "
            f"'two-sixes', not {brief(id)}."
        )
    if id == _INDEX:
        raise ZombieError(f"The id {id!r} belongs to the list of lessons. Choose another.")
    if not isinstance(title, str) or not 0 < len(title.strip()) <= _LONGEST_TITLE:
        raise ZombieError(f"A lesson's title is up to {_LONGEST_TITLE} letters: {brief(title)}.")
    own = OWN_NUMBERS[digest(id, len(OWN_NUMBERS))]
    number = BUILT_IN.index(id) + 1 if id in BUILT_IN else own
    topics = concepts if isinstance(concepts, list | tuple) else [concepts]
    level = f"Ages {ages}" if ages else ""
    return Entry(number, id, title.strip(), str(game), tuple(map(str, topics)), level)


def named_after(stem: str) -> Entry:
    """A new lesson's id and title, from the name of its file."""
    title = " ".join(re.sub(r"[-_]", " ", stem).split())[:_LONGEST_TITLE] or "A new lesson"
    words = re.findall(r"[a-z0-9]+", folded(stem))
    # A name in another script would leave little or nothing, and two such would collide.
    if not words or re.search(r"[^\W\x00-\x7f]", folded(stem)):
        words = ["lesson", str(digest(stem, 10**4)), *words]
    id = "-".join(words)[:_LONGEST_ID].rstrip("-")
    return entry_for(f"my-{id}" if id in (*BUILT_IN, _INDEX) else id, title[0].upper() + title[1:])


def digest(text: str, limit: int) -> int:
    return int.from_bytes(sha256(text.encode(errors="replace")).digest()[:8]) % limit


def entry_in(path: Path) -> Entry | None:
    """That of the notebook's call of `Lesson`. None if it has none."""
    for cell in read_cells(path):
        if cell.kind != "code" or not CALL.search(cell.source):
            continue
        try:
            code = ast.parse(as_python(cell.source))
            for call in filter(_is_lesson, ast.walk(code)):
                assert isinstance(call, ast.Call)
                keywords = {each.arg or "": ast.literal_eval(each.value) for each in call.keywords}
                return entry_for(*map(ast.literal_eval, call.args), **keywords)._replace(path=path)
        except SyntaxError as error:
            where = f"{path.name}, cell {cell.number}, line {error.lineno}"
            raise ZombieError(f"{where}: SyntaxError: {error.msg}") from None
        except ZombieError as error:
            raise ZombieError(f"{path.name}, cell {cell.number}: {error}") from None
        except (ValueError, TypeError):
            raise ZombieError(
                f"{path.name}, cell {cell.number}: write Lesson's arguments out, as in "
                'Lesson("two-sixes", "Two sixes?"), so that it can be listed without being run.'
            ) from None
    return None


def as_python(source: str) -> str:
    """Without the lines that are for JupyterLab, such as `%pip install` or `!ls`."""
    return re.sub(r"(?m)^[%!].*", "", source.replace("\r\n", "\n"))


def _is_lesson(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "Lesson"


def survey(folder: Path) -> Iterator[tuple[Path, Entry | ZombieError | None]]:
    """Each notebook in a folder, with its lesson, what is wrong with it, or None if it has none."""
    taken: dict[int, Path] = {}
    # By stem, so that a lesson comes before its "-Copy1", and keeps its id.
    for path in sorted(folder.glob("[!.]*.ipynb"), key=lambda path: path.stem):
        try:
            entry = entry_in(path)
            if entry and taken.setdefault(entry.number, path) != path:
                raise ZombieError(
                    f"{path.name} cannot have the id {entry.name!r}, because of "
                    f"{taken[entry.number].name}. Give each lesson an id of its own."
                )
        except ZombieError as error:
            yield path, error
        else:
            yield path, entry


def use_folder(folder: Path) -> None:
    """Make its lessons the only ones, for this process and those that it starts."""
    try:
        empty = not any(each.match("[!.]*.ipynb") for each in folder.iterdir())
    except FileNotFoundError:
        raise ZombieError(f"There is no folder {folder}. Check its name.") from None
    except NotADirectoryError:
        raise ZombieError(f"{folder} is a file. Name the folder that holds it.") from None
    except OSError as error:
        raise ZombieError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    if empty:
        raise ZombieError(
            f"There is no notebook in {folder}. To make one there, run: "
            f'zombie-nb new-lesson "{folder / "my-lesson"}"'
        )
    os.environ[FOLDER_VARIABLE] = str(folder)


def entries() -> list[Entry]:
    """The folder's that is being served; or else ours, as a user's copy of the app has them."""
    if own := os.environ.get(FOLDER_VARIABLE):
        return _entries_in(Path(own))
    found = _entries_in(shipped_notebooks() / "probability")
    if ((app := Path.cwd().parent) / HOME_NOTEBOOK).is_file() and app != shipped_notebooks():
        found += _entries_in(app / "probability")
    return list({entry.number: entry for entry in found}.values())


def _entries_in(folder: Path) -> list[Entry]:
    return [entry for _, entry in survey(folder) if isinstance(entry, Entry)]


def find(name: object) -> Entry:
    known = {entry.name: entry for entry in entries()}
    if not isinstance(name, str) or name not in known:
        raise unknown("lesson", name, known)
    return known[name]


_numbered: dict[int, Entry] = {}


def numbered(number: int) -> Entry | None:
    """For a stored class, which may be of a lesson that is not here. None if there can be none."""
    if number not in OWN_NUMBERS and not 0 < number <= len(BUILT_IN):
        return None
    if number not in _numbered:  # a page asks ten times a second
        _numbered.update((entry.number, entry) for entry in entries())
    return _numbered.setdefault(number, Entry(number, "", "a lesson that is not served here"))
