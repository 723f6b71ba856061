"""What a page's kernel knows of its server, of its own address and of who opened it."""

import getpass
import os
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urljoin, urlsplit

from zombie_nb import classroom

#: The shareable URL of the home notebook, token included.
ADDRESS_VARIABLE = "ZOMBIE_NB_ADDRESS"
VISITOR_VARIABLE = "ZOMBIE_NB_VISITOR"
#: On the static site, how the notebook was opened: "app" or "notebook".
SITE_VARIABLE = "ZOMBIE_NB_SITE"


def link(notebook: str, **query: str) -> str | None:
    """The URL that lets someone else open `notebook`, a path from the home notebook's folder.

    None where the server has no address to share, as on Binder and in plain JupyterLab.
    """
    home = _home()
    if home is None:
        return None
    path = urljoin(home.path, quote(notebook))
    if classroom.asked_for(os.environ.get("QUERY_STRING", "")):
        query[classroom.PARAMETER] = "1"
    pairs = [*query.items(), *parse_qsl(home.query)]
    return home._replace(path=path, query=urlencode(pairs), fragment="").geturl()


def reaches_other_devices() -> bool:
    """False if there are no links, or they work only on the server's own computer."""
    home = _home()
    return home is not None and not is_loopback(home.hostname or "")


def parameter(name: str) -> str | None:
    """One parameter of this page's URL, as a visitor typed it. There is no way to list them all,
    because Binder puts its token among them."""
    return dict(parse_qsl(os.environ.get("QUERY_STRING", ""))).get(name)


def in_app() -> bool:
    """Whether this kernel runs a page of the app, and not a notebook that someone may save."""
    return "VOILA_KERNEL_ID" in os.environ or os.environ.get(SITE_VARIABLE) == "app"


def on_site() -> bool:
    """Whether this kernel runs in the visitor's own browser, with no server behind it."""
    return SITE_VARIABLE in os.environ


def anything_shared() -> bool:
    """False where each visitor has a data folder to themselves: on the site, and on Binder."""
    return not on_site() and "BINDER_REPO_URL" not in os.environ


def needs_server(what: str) -> str:
    """What to say of a feature, such as "A live class", where nothing is shared."""
    return f"{what} needs a server that everyone shares, such as a laptop running zombie-nb."


def visitor() -> str | None:
    """An id that stays the same for one browser, and must not be shown to another.

    None outside the `zombie-nb` server, where a kernel's owner is the only visitor.
    """
    return os.environ.get(VISITOR_VARIABLE) or None


def whoever() -> str:
    """Whose games, seats and classes these are: the browser's, or else the server's user's."""
    return visitor() or f"user {os.environ.get('JUPYTERHUB_USER') or getpass.getuser()}"


def is_loopback(host: str) -> bool:
    """Whether the host of a URL means the computer that opens it. Looks no name up."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _home() -> SplitResult | None:
    try:
        home = urlsplit(os.environ.get(ADDRESS_VARIABLE, "").strip())
    except ValueError:
        return None
    return home if home.scheme in ("http", "https") and home.hostname else None
