"""The first route of the app. It takes every request that may go no further."""

from enum import Enum, auto
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from zombie_nb.hosting.access import Keys, WrongTries
from zombie_nb.sharing.links import is_loopback

_PASS_COOKIE = "zombie-nb-pass"
_COOKIE_DAYS = 365


class _Stop(Enum):
    """Why a request goes no further. The template gate.html has the words for each."""

    GARBLED = auto()
    OTHER_SITE = auto()
    OTHER_NAME = auto()
    NO_TOKEN = auto()
    WRONG_TOKEN = auto()
    TOO_MANY_TRIES = auto()
    #: Sent round again with the cookie, so that no kernel and no address bar has the token.
    RIGHT_TOKEN = auto()


def gate(keys: Keys | None, host: str) -> Rule:
    """With `keys`, ask for the token. Without, answer only to `host` and to loopback names."""
    return Rule(_Stopped(keys, host), _Answer, {"keys": keys})


def remember(handler: RequestHandler, name: str, value: str) -> None:
    """Set a lasting cookie. A link from a QR code carries it, and other sites' scripts do not."""
    handler.set_cookie(name, value, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")


class _Stopped(Matcher):
    def __init__(self, keys: Keys | None, host: str) -> None:
        self._keys = keys
        self._host = host.lower()
        self._wrong = WrongTries()

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        stop = self._judge(request)
        return None if stop is None else {"path_args": [stop.name]}

    def _judge(self, request: HTTPServerRequest) -> _Stop | None:
        if _garbled(request):
            return _Stop.GARBLED
        if _sent_by_another_site(request):
            return _Stop.OTHER_SITE
        if self._keys is None:
            # Any site can point a name of its own at 127.0.0.1, and then read what it answers.
            ours = request.host_name == self._host or is_loopback(request.host_name)
            return None if ours else _Stop.OTHER_NAME
        typed = dict(parse_qsl(request.query)).get("token")
        cookie = request.cookies.get(_PASS_COOKIE)
        if cookie and self._keys.is_cookie(cookie.value):
            return None if typed is None else _Stop.RIGHT_TOKEN
        if typed is None:
            return _Stop.NO_TOKEN
        device = request.remote_ip or ""
        if self._wrong.too_many(device):
            return _Stop.TOO_MANY_TRIES
        if self._keys.is_token(typed):
            return _Stop.RIGHT_TOKEN
        self._wrong.add(device)
        return _Stop.WRONG_TOKEN


def _garbled(request: HTTPServerRequest) -> bool:
    """Tornado refuses these so early that Jupyter's error page fails, with a traceback."""
    not_utf8 = "\N{REPLACEMENT CHARACTER}" in unquote(request.path)
    return not_utf8 or request.method not in RequestHandler.SUPPORTED_METHODS


def _sent_by_another_site(request: HTTPServerRequest) -> bool:
    """A link may lead here. A picture, frame or script elsewhere may not start kernels."""
    headers = request.headers
    if "Origin" in headers and headers["Origin"].partition("://")[2] != request.host:
        return True
    elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return elsewhere and headers.get("Sec-Fetch-Dest") != "document"


class _Answer(RequestHandler):
    def initialize(self, keys: Keys | None) -> None:
        self._keys = keys

    def prepare(self) -> None:
        stop = _Stop[self.path_args[0]]
        given = parse_qsl(self.request.query, keep_blank_values=True)
        others = [(name, value) for name, value in given if name != "token"]
        self.set_header("Cache-Control", "no-store")
        if self._keys and stop is _Stop.RIGHT_TOKEN:
            remember(self, _PASS_COOKIE, self._keys.cookie)
            # To a browser, two slashes of either kind would begin another host's name.
            path = "/" + self.request.path.lstrip("/\\")
            self.redirect(f"{path}?{urlencode(others)}" if others else path)
            return
        self.set_status({_Stop.GARBLED: 400, _Stop.TOO_MANY_TRIES: 429}.get(stop, 403))
        page = self.settings["voila_jinja2_env"].get_template("gate.html")
        self.finish(page.render(stop=stop.name, others=others))
