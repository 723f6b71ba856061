"""`zombie-nb export`: a site of plain files, for when there is no kernel or no network."""

import json
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from zombie_nb.classroom import neutral
from zombie_nb.drawing import svg
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.games import GAMES
from zombie_nb.teaching import aids, essay, reference
from zombie_nb.teaching.guides import guide_of, modes_of, pages_of
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import entries, survey
from zombie_nb.templates import Macros, render

#: Marks a folder as ours, to be written over.
MARK = ".zombie-nb-site"
_MARKED = "Written by `zombie-nb export`, which may overwrite the files here.\n"

_links = Macros("hosting/site/links.html")


class _Variant(NamedTuple):
    """A player count, with a mode that it allows."""

    #: For files and for the search's menu.
    name: str
    #: For readers.
    called: str
    mode: str
    setup: Setup


class _Pictures(dict[str, str]):
    """SVG files by name. Equal pictures share a file."""

    def scenery(self, scene: Scene) -> str:
        return self._add(replace(scene, shapes=()))

    def pieces(self, scene: Scene) -> str:
        return self._add(replace(scene, backdrop=()))

    def _add(self, scene: Scene) -> str:
        text = str(svg.picture(scene, ""))
        name = f"pictures/{sha256(text.encode()).hexdigest()[:16]}.svg"
        self[name] = text
        return name


def write_site(folder: Path, lessons: Path | None = None, *, keys: bool = True) -> Path:
    """Write the site, and return its front page. Refuses a folder that holds other things.

    With the folder of `lessons` that is in use, the site is their pack alone.
    """
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
            raise ZombieError(f"{folder} already holds other files. Name a new or empty folder.")
        for name, text in _pack_of(lessons) if lessons else site(keys=keys):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(
                neutral(text) if name.endswith(".html") else text, encoding="utf-8", newline=""
            )
    except OSError as error:
        raise ZombieError(f"Cannot write to {folder}: {error.strerror}. Try another.") from None
    return folder / "index.html"


def site(*, keys: bool = True) -> Iterator[tuple[str, str]]:
    """Each file's name and text. Without the `keys`, the lessons have only their worksheets."""
    yield MARK, _MARKED
    for name in "site.css", "search.js":
        yield name, files(__package__).joinpath("site", name).read_text(encoding="utf-8")
    sheets = {} if keys else {f"{each.stem}-worksheet.html": each.listed for each in entries()}
    yield "index.html", render("hosting/site/front.html", games=GAMES.values(), sheets=sheets)
    yield from ((f"teacher/{n}", text) for n, text in pack.pages().items() if keys or n in sheets)
    for game in GAMES:
        pictures, variants = _Pictures(), _variants(game)
        yield f"{game}/walkthrough.html", _walkthrough(game, pictures)
        listed = reference.every_entry(game)
        yield f"{game}/rules.html", _reference(game, listed, variants)
        words = json.dumps(vars(reference.index_of(listed)), separators=(",", ":"))
        yield f"{game}/words.js", f"const INDEX = {words};\n"
        yield f"{game}/aids.html", _game_page(game, "aids", variants=variants)
        for name, _, mode, setup in variants:
            yield f"{game}/aid-{name}.html", aids.aid_page(game, setup, mode, _links.trail())
        yield from ((f"{game}/{name}", text) for name, text in pictures.items())


def _pack_of(lessons: Path) -> list[tuple[str, str]]:
    """Made whole before anything is written, so that a broken lesson leaves no half of a site."""
    found = [what for _, what in survey(lessons) if what]
    if faults := [str(each) for each in found if isinstance(each, ZombieError)]:
        raise ZombieError("\n".join(faults))
    if not found:
        raise ZombieError(f"No notebook in {lessons} makes a znb.Lesson, so there is no key.")
    return [(MARK, _MARKED), *pack.pages().items()]


def _variants(game: str) -> list[_Variant]:
    numbers = {mode: n for n, mode in enumerate(guide_of(game).modes, start=1)}
    return [
        _Variant(f"{players}-{numbers[mode]}", aids.called(game, setup, mode), mode, setup)
        for players in GAMES[game].players
        for mode, setup in modes_of(game, players).items()
    ]


def _game_page(game: str, name: str, **data: object) -> str:
    return render(f"hosting/site/{name}.html", box=GAMES[game], **data)


def _walkthrough(game: str, pictures: _Pictures) -> str:
    pages = pages_of(game, GAMES[game].usual_players)
    topics = [(topic, list(group)) for topic, group in groupby(pages, lambda page: page.topic)]
    data = {"topics": topics, "pictures": pictures, "alternative": essay.alternative}
    return _game_page(game, "walkthrough", **data)


def _reference(game: str, listed: list[reference.Entry], variants: list[_Variant]) -> str:
    in_force = {each.name: reference.entries(game, each.setup) for each in variants}
    pages, rows = pages_of(game, GAMES[game].usual_players), []
    for entry in listed:
        names = [name for name, valid in in_force.items() if entry in valid]
        rows.append((entry, names, entry.example(pages)))
    return _game_page(game, "rules", variants=variants, rows=rows)
