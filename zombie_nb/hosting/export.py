"""`zombie-nb export`: a site of plain files, for when there is no kernel or no network."""

import json
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from zombie_nb.classroom import neutral
from zombie_nb.drawing import html, svg
from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.games import GAMES
from zombie_nb.kit.guides.pages import Page
from zombie_nb.teaching import aids, essay, reference
from zombie_nb.teaching.guides import guide_of, modes_of, page_showing, pages_of
from zombie_nb.teaching.lessons import pack

#: Marks a folder as ours, to be written over.
MARK = ".zombie-nb-site"

_PAGE = Markup(
    '<!doctype html><html lang="en"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>'
    '<link rel="stylesheet" href="{root}site.css"><nav>{nav}</nav>'
    "<main><h1>{title}</h1>{body}</main></html>"
)
_LINK = Markup('<a href="{}">{}</a>')


def write_site(folder: Path) -> Path:
    """Write the site, and return its front page. Refuses a folder that holds other things."""
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
            raise ZombieError(f"{folder} already holds other files. Name a new or empty folder.")
        for name, text in site():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(
                neutral(text) if name.endswith(".html") else text, encoding="utf-8", newline=""
            )
    except OSError as error:
        raise ZombieError(f"Cannot write to {folder}: {error.strerror}. Try another.") from None
    return folder / "index.html"


def site() -> Iterator[tuple[str, str]]:
    """Each file's name and text."""
    yield MARK, "Written by `zombie-nb export`, which may overwrite the files here.\n"
    for name in "site.css", "search.js":
        yield name, files(__package__).joinpath("site", name).read_text(encoding="utf-8")
    yield "index.html", _front_page()
    yield from ((f"teacher/{name}", text) for name, text in pack.pages().items())
    for game in GAMES:
        pictures: dict[str, str] = {}
        yield f"{game}/walkthrough.html", _walkthrough(game, pictures)
        listed = reference.every_entry(game)
        yield f"{game}/rules.html", _reference(game, listed)
        words = json.dumps(vars(reference.index_of(listed)), separators=(",", ":"))
        yield f"{game}/words.js", f"const INDEX = {words};\n"
        yield f"{game}/aids.html", _list_of_aids(game)
        for name, mode, setup in _setups(game):
            links = tag("p", "znb-aid-links", _nav(game))
            yield f"{game}/aid-{name}.html", aids.aid_page(game, setup, mode, links)
        yield from ((f"{game}/{name}", text) for name, text in pictures.items())


def _setups(game: str) -> list[tuple[str, str, Setup]]:
    """Every player count with every mode that it allows: a name for files, the mode, the setup."""
    numbers = {mode: n for n, mode in enumerate(guide_of(game).modes, start=1)}
    return [
        (f"{players}-{numbers[mode]}", mode, setup)
        for players in GAMES[game].players
        for mode, setup in modes_of(game, players).items()
    ]


def _links(prefix: str) -> list[Markup]:
    pages = {"rules": "Rules", "aids": "Player aids", "walkthrough": "Walkthrough"}
    return [_LINK.format(f"{prefix}{name}.html", label) for name, label in pages.items()]


def _nav(game: str) -> Markup:
    return Markup(" / ").join([_LINK.format("../index.html", "zombie-nb"), *_links("")])


def _game_page(game: str, title: str, *body: str) -> str:
    box = GAMES[game]
    credit = tag("footer", "", f"{box.credit} This version is unofficial.")
    content = Markup().join([*body, credit])
    return _PAGE.format(title=f"{box.title}: {title}", root="../", nav=_nav(game), body=content)


def _front_page() -> str:
    shelves = [
        tag(
            "section",
            "",
            tag("h2", "", box.title),
            tag("p", "", box.tagline),
            tag("p", "links", *_links(f"{id}/")),
        )
        for id, box in GAMES.items()
    ]
    packs = tag("p", "links", _LINK.format("teacher/index.html", "Guides, keys and worksheets"))
    shelves.append(tag("section", "", tag("h2", "", "Probability lessons, for teachers"), packs))
    about = tag("p", "", "The rules of each game, to search, print or learn step by step.")
    return _PAGE.format(title="zombie-nb", root="", nav="", body=Markup().join([about, *shelves]))


def _walkthrough(game: str, pictures: dict[str, str]) -> str:
    def file(scene: Scene) -> str:
        text = str(svg.picture(scene, ""))
        name = f"pictures/{sha256(text.encode()).hexdigest()[:16]}.svg"
        pictures[name] = text
        return name

    def picture(page: Page, done: bool) -> Markup:
        # The scenery is most of a picture and seldom changes, so it is a shared file underneath.
        scene = page.scene(done)
        return Markup(
            '<img loading="lazy" width="{}" height="{}" style="background-image:url({})" '
            'src="{}" alt="{}">'
        ).format(
            scene.width,
            scene.height,
            file(replace(scene, shapes=())),
            file(replace(scene, backdrop=())),
            essay.alternative(page, done),
        )

    players = GAMES[game].usual_players
    contents, parts = [], []
    for topic, group in groupby(pages_of(game, players), lambda page: page.topic):
        pages = list(group)
        contents.append(_LINK.format(f"#{pages[0].slug}", topic))
        parts.append(tag("h2", "", topic))
        for page in pages:
            parts.append(Markup('<h3 id="{}">{}</h3>').format(page.slug, page.title))
            before = picture(page, False) if page.task else Markup()
            parts += tag("p", "", page.text), essay.figure(page, before, picture(page, True))
    return _game_page(
        game,
        f"a walkthrough for {counted(players, 'player')}",
        tag("p", "links", *contents),
        *parts,
    )


def _reference(game: str, listed: list[reference.Entry]) -> str:
    box, setups = GAMES[game], _setups(game)
    in_force = {name: reference.entries(game, setup) for name, _, setup in setups}
    pages, rows = pages_of(game, box.usual_players), []
    for each in listed:
        page = page_showing(pages, each.rule) if each.rule else None
        rows.append(
            Markup('<li data-for="{}">{}{}</li>').format(
                " ".join(name for name, some in in_force.items() if each in some),
                html.entry(each.title, each.text, each.source, each.rule or "card"),
                _LINK.format(f"walkthrough.html#{page.slug}", "Show me") if page else "",
            )
        )
    options = (
        Markup('<option value="{}">{}</option>').format(name, aids.called(game, setup, mode))
        for name, mode, setup in setups
    )
    form = Markup(
        '<p class="search"><input id="question" type="search" aria-label="Search" '
        'placeholder="Ask in your own words">'
        '<select id="setup" aria-label="Players and mode"><option value="">All players</option>{}'
        '</select></p><p id="count" role="status"></p><ul id="entries">{}</ul>'
        '<script src="words.js"></script><script src="../search.js"></script>'
    )
    return _game_page(game, "rules", form.format(Markup().join(options), Markup().join(rows)))


def _list_of_aids(game: str) -> str:
    links = (
        _LINK.format(f"aid-{name}.html", aids.called(game, setup, mode))
        for name, mode, setup in _setups(game)
    )
    about = tag("p", "", "Each has a setup checklist, and prints on one page.")
    return _game_page(game, "player aids", about, tag("p", "links", *links))
