"""Links that open the notebooks on mybinder.org, made from a repository's address."""

import json
import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlencode

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.storage.notebooks import HOME_NOTEBOOK

_ADDRESS = re.compile(
    r"""(?:(?P<scheme>[a-z+]+)://)?
        (?:[^@/]+@)?  # a user, or a password that must not get into a link
        (?:(?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+)(?P<port>:\d+(?=/))?[:/])?
        (?P<path>\w(?(host)[\w.~%-]|[\w-])*(?:/[\w.~%+-]+)+)/?
        (?:@(?P<pinned>[\w./-]+))?  # as pip writes it
        (?:[?\#].*)?""",
    re.VERBOSE | re.IGNORECASE,
)
#: A branch's name may have slashes, so in a browser's address it runs until one of these.
_IN_THE_REPOSITORY = {
    "benchmarks",
    "binder",
    "docs",
    "notebooks",
    "tests",
    "zombie_nb",
    "README.md",
}
#: They lead to what a server has kept or shares, and Binder does neither.
_NEED_A_SERVER = {"play/continue.ipynb", "play/join.ipynb"}
#: Where a teacher's repository is put. A copy of ours may have a `lessons` folder already.
_PULLED = "class"


@dataclass(frozen=True)
class Repository:
    #: Binder's name for it, such as gh/owner/repo.
    spec: str
    ref: str
    #: For git to clone.
    url: str
    #: What follows the branch in a browser's address, if the branch's name has no slash.
    path: str = ""

    def link(self, notebook: str, *, lab: bool = False, for_class: bool = False) -> str:
        return self._launch(_page(f"notebooks/{notebook}", lab, for_class))

    def link_into(
        self, lessons: "Repository", notebook: str, *, lab: bool = False, for_class: bool = False
    ) -> str:
        """This repository makes the server, and nbgitpuller brings the other one into it."""
        page = _page(quote(f"{_PULLED}/{notebook}".rstrip("/")), lab, for_class)
        branch = {} if lessons.ref == "HEAD" else {"branch": lessons.ref}
        query = {"repo": lessons.url, **branch, "targetPath": _PULLED, "urlpath": page}
        return self._launch(f"git-pull?{urlencode(query)}")

    def _launch(self, path: str) -> str:
        return f"https://mybinder.org/v2/{self.spec}/{_whole(self.ref)}?urlpath={_whole(path)}"


def repository(address: str, ref: str | None = None, *, ours: bool = True) -> Repository:
    """Reads what a browser, `git clone` or pip would use, and OWNER/REPO for GitHub."""
    found = _ADDRESS.fullmatch(address.strip())
    if not found or (not found["host"] and (found["scheme"] or found["path"].count("/") > 1)):
        raise ZombieError(
            "That is not the address of a public repository. "
            "Give one such as https://github.com/OWNER/REPO."
        )
    host = (found["host"] or "github.com").lower()
    name, _, rest = found["path"].partition("/-/")
    inside = rest.split("/")
    port = found["port"] if found["port"] and "http" in (found["scheme"] or "http") else ""
    if host == "github.com":
        owner, repo, *inside = found["path"].split("/")
        name = f"{owner}/{repo.removesuffix('.git')}"
        spec = f"gh/{name}"
    elif host == "gitlab.com":
        spec = f"gl/{_whole(name.removesuffix('.git'))}"
    else:
        spec = f"git/{_whole(f'https://{host}{port}/{name}')}"
    named, path = _ref_in(inside), ""
    if (
        not ours and named and inside[0] in ("tree", "blob")
    ):  # its folders can have any name, so they cannot end a branch's
        named, path = unquote(inside[1]), unquote("/".join(inside[2:]))
    return Repository(
        spec, ref or found["pinned"] or named or "HEAD", f"https://{host}{port}/{name}", path
    )


def pages(notebooks: Path, phrase: str) -> dict[str, str]:
    """The title of each notebook whose path or title has `phrase` in it, by path."""
    paths = {path.relative_to(notebooks).as_posix(): path for path in notebooks.rglob("*.ipynb")}
    found = {}
    for name in sorted(paths, key=lambda name: (name != HOME_NOTEBOOK, name)):
        if name not in _NEED_A_SERVER and "/." not in f"/{name}":
            title = json.loads(paths[name].read_bytes())["metadata"].get("title", name)
            # Lesson 1 is not lesson 12.
            if re.search(rf"{re.escape(phrase)}(?!\d)", f"{name} {title}", re.IGNORECASE):
                found[name] = title
    if not found:
        raise ZombieError(
            f"No page matches {brief(phrase)}. Leave the words out to list every page."
        )
    return found


def notebooks_in(lessons: Repository, names: list[str]) -> list[str]:
    """Those that are named, from the folder in its address; or else what the address ends in."""
    folder = lessons.path.rpartition("/")[0] if lessons.path.endswith(".ipynb") else lessons.path
    paths = [PurePosixPath(folder, name.replace("\\", "/")) for name in names]
    for path in paths:
        if path.is_absolute() or ".." in path.parts or path.suffix != ".ipynb":
            raise ZombieError(
                f"{brief(str(path))} is not a notebook's path within the repository. "
                "Give one such as week-1/dice.ipynb."
            )
    return [str(path) for path in paths] or [lessons.path]


def _page(path: str, lab: bool, for_class: bool) -> str:
    # A folder has no page in the app.
    place = "voila/render" if path.endswith(".ipynb") and not lab else "lab/tree"
    return f"{place}/{path}" + f"?{classroom.PARAMETER}" * for_class


def _ref_in(inside: list[str]) -> str:
    if inside[:1] not in (["tree"], ["blob"], ["commit"]) and inside[:2] != ["releases", "tag"]:
        return ""
    after = inside[2:] if inside[0] == "releases" else inside[1:]
    more = takewhile(lambda part: part not in _IN_THE_REPOSITORY, after[1:])
    return unquote("/".join([*after[:1], *more]))


def _whole(text: str) -> str:
    return quote(text, safe="")
