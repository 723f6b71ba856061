#!/usr/bin/env python3
"""Set zombie-nb up in .venv, then start it or test it. Needs nothing but Python.

python run.py [zombie-nb arguments]
python run.py test [pytest arguments]
"""

# Annotations are quoted so that an old Python gets as far as being told that it is too old.

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
STAMP = VENV / "zombie-nb-installed.txt"
#: The commands that need an extra of their own name.
EXTRAS = ("site", "test")


def works(*command: object) -> bool:
    try:
        return subprocess.call([str(part) for part in command]) == 0
    except OSError:
        return False


def make_venv() -> None:
    # A venv breaks when its Python is removed, and an interrupted one may lack pip.
    usable = f"import sys, pip; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    if works(PYTHON, "-c", usable):
        return
    print(f"Making {VENV}", flush=True)
    if not works(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv first.")


def install(extra: str) -> None:
    """`extra` is the name of the optional dependencies that are needed, or empty."""
    # The folder counts too, since an editable install points at it.
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = STAMP.read_text().split() if STAMP.is_file() else []
    done = done if digest in done else []
    if done and (not extra or extra in done):
        return
    print("Installing zombie-nb. The first time, this takes a few minutes.", flush=True)
    project = f"{ROOT}[{extra}]" if extra else ROOT
    if not works(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project
    ):
        sys.exit("Could not install zombie-nb. See pip's message above, then run this again.")
    STAMP.write_text(" ".join([*(done or [digest]), extra]))


def hand_over(module: str, arguments: "list[str]") -> None:
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no real exec. Ctrl+C reaches the child too, which needs time to stop its kernels.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "zombie-nb needs Python {}.{} or newer, and this is Python {}.{}. "
            "Install a newer one, and run this with it.".format(
                *OLDEST_PYTHON, *sys.version_info[:2]
            )
        )
    command = arguments[0] if arguments else ""
    make_venv()
    install(command if command in EXTRAS else "")
    if command == "test":
        os.chdir(ROOT)
        # nbval needs all the cells of a notebook in one worker. A later `-n 0` undoes this.
        hand_over("pytest", ["-n", "auto", "--dist", "loadfile", *arguments[1:]])
    else:
        hand_over("zombie_nb.cli", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on.")
