"""A teacher's folder: good notebooks, broken ones, and files that must stay private."""

import json

from typer.testing import CliRunner

from zombie_nb import cli

PRIVATE = "Ann has 4 of 20"


def command(*arguments):
    return CliRunner().invoke(cli.cli, list(map(str, arguments)), catch_exceptions=False).output


def write(path, *cells, **metadata):
    """A cell is its code, or its kind, its source and any tags."""
    whole = [("code", cell) if isinstance(cell, str) else cell for cell in cells]
    saved = [
        {"cell_type": kind, "source": source, "metadata": {"tags": tags}}
        for kind, source, *tags in whole
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": saved, "metadata": metadata}), "utf-8")


def lesson(id, title="Sixes"):
    return (
        f"import zombie_nb as znb\nlesson = znb.Lesson({id!r}, {title!r})",
        "six = znb.Question(lambda dice: dice.roll(6) == 6)\nlesson.predict('A six?', six)",
    )


def teachers_folder(folder):
    command("new-lesson", folder / "Two zombies")
    write(
        folder / "Notes #1 é.ipynb",
        ("markdown", "# Our notes\n![a dot](dot.png)"),
        ("markdown", PRIVATE, "teacher"),
        "import beside\nprint(beside.WORD, open('word.txt').read())",
        kernelspec={"name": "conda-env-school"},
        widgets={"application/vnd.jupyter.widget-state+json": {"state": {"saved": PRIVATE}}},
    )
    write(folder / "a-slip.ipynb", *lesson("a-slip"), "1\nhidden_name / 0")
    write(folder / "crash.ipynb", ("markdown", "Sums"), "1", "1\nopen('/hidden_name')")
    write(folder / "typo.ipynb", "import zombie_nb as znb\nznb.Lesson(hidden_name")
    for private in ".ipynb_checkpoints/old-checkpoint", "teacher/old", ".old":
        write(folder / f"{private}.ipynb", ("markdown", PRIVATE))
    texts = {"marks.csv": PRIVATE, "beside.py": "WORD = 'brains'", "word.txt": "again"}
    for name, text in {**texts, "dot.png": "dot"}.items():
        (folder / name).write_text(text)
    return folder
