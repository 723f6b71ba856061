"""The route after the gate. It asks for the teacher's key before any page in `teacher/`."""

from typing import Any
from urllib.parse import unquote

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from zombie_nb.hosting.access import Keys, WrongTries
from zombie_nb.hosting.gate import remember
from zombie_nb.sharing.classes.rights import GIVEN, KEY_VARIABLE, NOT_GIVEN

_COOKIE = "zombie-nb-teacher"
_PAGES = "/voila/render/teacher/"


def teachers_door(key: Keys, token: Keys | None) -> Rule:
    """The key comes in a form and never in an address, which a projector or a history shows."""
    return Rule(_Shut(key), _Ask, {"key": key, "token": token, "wrong": WrongTries()})


def rights_of(request: HTTPServerRequest, key: Keys) -> dict[str, str]:
    """For the environment of this request's kernel."""
    return {KEY_VARIABLE: GIVEN if _has_given(request, key) else NOT_GIVEN}


def _has_given(request: HTTPServerRequest, key: Keys) -> bool:
    cookie = request.cookies.get(_COOKIE)
    return cookie is not None and key.is_cookie(cookie.value)


class _Shut(Matcher):
    def __init__(self, key: Keys) -> None:
        self._key = key

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if not unquote(request.path).startswith(_PAGES):
            return None
        return None if request.method != "POST" and _has_given(request, self._key) else {}


class _Ask(RequestHandler):
    def initialize(self, key: Keys, token: Keys | None, wrong: WrongTries) -> None:
        self._key, self._token, self._wrong = key, token, wrong

    def check_xsrf_cookie(self) -> None:
        """The gate has already turned away the forms of other sites."""

    def get(self) -> None:
        self._ask("")

    def post(self) -> None:
        typed, device = self.get_body_argument("key", ""), self.request.remote_ip or ""
        if "lock" in self.request.body_arguments:
            self.clear_cookie(_COOKIE)
            self._send_round()
        elif self._wrong.too_many(device):
            self._ask("too many")
        elif self._key.is_token(typed):
            remember(self, _COOKIE, self._key.cookie)
            self._send_round()
        else:
            self._wrong.add(device)
            self._ask("token" if self._token and self._token.is_token(typed) else "wrong")

    def _send_round(self) -> None:
        self.redirect(self.request.uri or _PAGES, status=303)

    def _ask(self, problem: str) -> None:
        self.set_status(429 if problem == "too many" else 403)
        self.set_header("Cache-Control", "no-store")
        page = self.settings["voila_jinja2_env"].get_template("key.html")
        self.finish(page.render(problem=problem))
