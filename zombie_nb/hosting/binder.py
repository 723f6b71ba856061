"""Links that open the notebooks on mybinder.org, made from a repository's address."""

import json
import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote, unquote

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


@dataclass(frozen=True)
class Repository:
    #: Binder's name for it, such as gh/owner/repo.
    spec: str
    ref: str

    def link(self, notebook: str, *, lab: bool = False, for_class: bool = False) -> str:
        path = f"{'lab/tree' if lab else 'voila/render'}/notebooks/{notebook}"
        if for_class:
            path += f"?{classroom.PARAMETER}"
        return f"https://mybinder.org/v2/{self.spec}/{_whole(self.ref)}?urlpath={_whole(path)}"


def repository(address: str, ref: str | None = None) -> Repository:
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
    if host == "github.com":
        owner, repo, *inside = found["path"].split("/")
        spec = f"gh/{owner}/{repo.removesuffix('.git')}"
    elif host == "gitlab.com":
        spec = f"gl/{_whole(name.removesuffix('.git'))}"
    else:
        port = found["port"] if found["port"] and "http" in (found["scheme"] or "http") else ""
        spec = f"git/{_whole(f'https://{host}{port}/{name}')}"
    return Repository(spec, ref or found["pinned"] or _ref_in(inside) or "HEAD")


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


def _ref_in(inside: list[str]) -> str:
    if inside[:1] not in (["tree"], ["blob"], ["commit"]) and inside[:2] != ["releases", "tag"]:
        return ""
    after = inside[2:] if inside[0] == "releases" else inside[1:]
    more = takewhile(lambda part: part not in _IN_THE_REPOSITORY, after[1:])
    return unquote("/".join([*after[:1], *more]))


def _whole(text: str) -> str:
    return quote(text, safe="")
