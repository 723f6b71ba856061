"""Binder's links, and binder/ against pyproject.toml. tests/test_installs.py builds from it."""

import re
import tomllib
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from tests.hosting.servers import ROOT
from zombie_nb.cli import cli
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.binder import repository

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LINES = (ROOT / "binder/requirements.txt").read_text().splitlines()
PINS = [line for line in LINES if not line.startswith("#")]


def test_every_line_is_a_bare_pin():
    assert [pin for pin in PINS if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []


def test_the_pins_meet_every_dependency():
    versions = {canonicalize_name(name): v for name, v in (pin.split("==") for pin in PINS)}
    for needed in map(Requirement, PROJECT["dependencies"]):
        version = versions.get(canonicalize_name(needed.name))
        assert version and version in needed.specifier, f"binder/requirements.txt lacks {needed}"


def test_binders_python_is_new_enough():
    runtime = (ROOT / "binder/runtime.txt").read_text().strip()
    assert runtime.removeprefix("python-") in SpecifierSet(PROJECT["requires-python"])


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("ann/zombie-nb", "gh/ann/zombie-nb/HEAD"),
        (" https://www.GitHub.com/ann/zombie-nb/?tab=readme#top\n", "gh/ann/zombie-nb/HEAD"),
        ("github.com/ann/z.nb.git", "gh/ann/z.nb/HEAD"),
        ("git@github.com:ann/z.git", "gh/ann/z/HEAD"),
        ("ssh://git@github.com:22/ann/z.git", "gh/ann/z/HEAD"),
        ("https://ann:password@github.com/ann/z", "gh/ann/z/HEAD"),
        ("git+https://github.com/ann/z.git@v1.0", "gh/ann/z/v1.0"),
        ("https://github.com/ann/z/issues/3", "gh/ann/z/HEAD"),
        ("https://github.com/ann/z/tree/docs", "gh/ann/z/docs"),
        ("https://github.com/ann/z/tree/year/9b", "gh/ann/z/year%2F9b"),
        ("https://github.com/ann/z/blob/main/notebooks/home.ipynb", "gh/ann/z/main"),
        ("https://github.com/ann/z/releases/tag/v2", "gh/ann/z/v2"),
        ("https://gitlab.com/school/maths/z/-/tree/main", "gl/school%2Fmaths%2Fz/main"),
        ("git@code.example:ann/z.git", "git/https%3A%2F%2Fcode.example%2Fann%2Fz.git/HEAD"),
        ("https://code.example:8443/a/z", "git/https%3A%2F%2Fcode.example%3A8443%2Fa%2Fz/HEAD"),
    ],
)
def test_a_repository_is_read_in_its_usual_forms(address, expected):
    assert repository(address).link("home.ipynb") == (
        f"https://mybinder.org/v2/{expected}?urlpath=voila%2Frender%2Fnotebooks%2Fhome.ipynb"
    )


@pytest.mark.parametrize(
    "address",
    [
        "",
        "z",
        ".",
        "../z",
        "/home/ann/z",
        "file:///a/z",
        "https://github.com/ann",
        "github.com/ann",
    ],
)
def test_what_is_no_public_repository_is_refused(address):
    with pytest.raises(ZombieError, match="OWNER/REPO"):
        repository(address)


def paths(line):
    output = CliRunner().invoke(cli, f"binder ann/z {line}", catch_exceptions=False).output
    return re.findall(r"gh/ann/z/(.*)", unquote(output))


def test_the_command_links_to_the_pages_asked_for():
    every = [path.partition("voila/render/")[2] for path in paths("")]
    assert every[0] == "notebooks/home.ipynb" and len(every) > 30
    assert all((ROOT / path).is_file() for path in every)
    assert paths("LESSON 1 --ref v1 --classroom") == [
        "v1?urlpath=voila/render/notebooks/probability/01-punch.ipynb?classroom",
        "v1?urlpath=voila/render/notebooks/teacher/01-punch.ipynb?classroom",
    ]
    assert paths("play/zombie-plague --lab") == [
        "HEAD?urlpath=lab/tree/notebooks/play/zombie-plague.ipynb"
    ]
    with pytest.raises(ZombieError, match="No page matches"):
        paths("chess")


def pulled(*arguments):
    """What each link asks of nbgitpuller, once Binder and then it have read their queries."""
    output = CliRunner().invoke(cli, ["binder", "ann/z", *arguments], catch_exceptions=False).output
    asked = []
    for link in re.findall(r"https://mybinder.org/v2/gh/ann/z/HEAD\?\S+", output):
        path, _, query = dict(parse_qsl(urlsplit(link).query))["urlpath"].partition("?")
        assert path == "git-pull"
        asked.append(dict(parse_qsl(query)))
    return asked


def test_links_open_a_teachers_own_repository():
    assert "nbgitpuller" in {pin.partition("==")[0] for pin in PINS}
    first, second = pulled("--lessons", "bo/maths", "dice.ipynb", "9b/a & b.ipynb", "--classroom")
    assert first == {
        "repo": "https://github.com/bo/maths",
        "targetPath": "class",
        "urlpath": "voila/render/class/dice.ipynb?classroom",
    }
    assert second["urlpath"] == "voila/render/class/9b/a%20%26%20b.ipynb?classroom"


@pytest.mark.parametrize(
    ("arguments", "branch", "page"),
    [
        ("bo/maths", None, "lab/tree/class"),
        ("bo/maths@year/9 dice.ipynb --lab", "year/9", "lab/tree/class/dice.ipynb"),
        ("github.com/bo/maths/blob/main/9b/dice.ipynb", "main", "voila/render/class/9b/dice.ipynb"),
        ("github.com/bo/maths/tree/main/9b bat.ipynb", "main", "voila/render/class/9b/bat.ipynb"),
        ("https://bo:password@github.com/bo/maths.git", None, "lab/tree/class"),
    ],
)
def test_a_teachers_address_may_name_a_branch_a_folder_or_a_notebook(arguments, branch, page):
    (asked,) = pulled("--lessons", *arguments.split())
    assert asked["repo"] == "https://github.com/bo/maths"
    assert (asked.get("branch"), asked["urlpath"]) == (branch, page)


@pytest.mark.parametrize("word", ["dice", "../dice.ipynb", "/home/bo/dice.ipynb"])
def test_a_word_that_is_no_notebook_of_the_teachers_is_refused(word):
    with pytest.raises(ZombieError, match="within the repository"):
        pulled("--lessons", "bo/maths", word)
