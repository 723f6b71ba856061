"""A page of the site: a notebook that has been run, in the markup that Voila gives it."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from nbconvert import HTMLExporter

from zombie_nb.hosting.lite.notebooks import OWN, Page, is_key
from zombie_nb.hosting.lite.rehearsal import LIVE
from zombie_nb.hosting.lite.tools import HERE
from zombie_nb.storage.notebooks import HOME_NOTEBOOK
from zombie_nb.templates import render, styles

_APP = "hosting/share/nbconvert/templates/zombie-nb"
#: A relative link to a notebook.
_LINK = re.compile(r'(<a\b[^>]*\bhref="(?![a-z]+:|/)[^"?#]*)\.ipynb(?=["?#])')
_PICTURE = re.compile(r'<img\b[^>]*\bsrc="(?![a-z]+:|/)')


def shared_files() -> Iterator[tuple[str, str]]:
    """Each one's name and text."""
    jupyter = next(Path(p) / "static" for p in _exporter().template_paths if Path(p).name == "lab")
    sheets = [(jupyter / name).read_text("utf-8") for name in ("index.css", "theme-dark.css")]
    ours = styles(f"{_APP}/frame.css", f"{_APP}/app.css", "hosting/lite/web/site.css")
    yield "site.css", "\n".join([*sheets, ours])
    yield "site.js", (HERE / "web" / "site.js").read_text("utf-8")


def cells(page: Page, notebook: Any) -> Markup:
    """The body of a page, from its rehearsal."""
    html, _ = _exporter().from_notebook_node(notebook)
    if page.own:
        html = _PICTURE.sub(rf"\g<0>{page.top}lite/files/{OWN}/", html)
    html = _LINK.sub(r"\1.html", html)
    if page.source and page.address != HOME_NOTEBOOK:
        address = f"{page.top}lite/lab/index.html?path={quote(page.source)}"
        link = f' <a class="znb-as-notebook" href="{address}">Open as a notebook</a>'
        html = re.sub(r"(?s)(jp-RenderedMarkdown.*?)</p>", rf"\1{link}</p>", html, count=1)
    return Markup(html)


def needs_kernel(page: Page, notebook: Any) -> bool:
    """Beside widgets: a teacher's code may roll dice, and one key follows its address."""
    follows = is_key(notebook) and page.inner == "teacher/guide.ipynb"
    return bool(notebook.metadata.get(LIVE) or (page.own and page.source) or follows)


def document(page: Page, build: str, live: bool, usual: Markup, for_class: Markup | None) -> str:
    kernel = {"notebook": page.inner, "folder": page.folder, "own": page.own} if live else None
    title = page.notebook.metadata.get("title", Path(page.address).stem)
    data = {"title": title, "top": page.top, "build": build, "kernel": kernel}
    return render("hosting/lite/web/page.html", cells=usual, for_class=for_class, **data)


@cache
def _exporter() -> Any:
    return HTMLExporter(  # type: ignore[no-untyped-call]
        template_name="lab",
        template_file="cells.html.j2",
        extra_template_paths=[str(HERE / "web")],
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
