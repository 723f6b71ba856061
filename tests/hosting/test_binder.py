"""binder/ keeps up with pyproject.toml. tests/test_installs.py builds from it."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.hosting.servers import ROOT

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
