"""What every page needs alike is made once: its compiled template, and its compressed scripts."""

import gzip
from pathlib import Path
from typing import Any, ClassVar

from jinja2.bccache import Bucket, BytecodeCache
from nbconvert.preprocessors.base import Preprocessor
from tornado.httputil import HTTPHeaders, HTTPServerRequest, ResponseStartLine
from tornado.routing import Matcher, Rule
from tornado.web import Finish, StaticFileHandler

_OK = ResponseStartLine("HTTP/1.1", 200, "OK")
#: One file has any number of addresses.
_MOST_SCRIPTS = 300


class _InMemory(BytecodeCache):
    _code: ClassVar[dict[tuple[str, str], Any]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


class CompileOnce(Preprocessor):
    """Voila makes an exporter for each page, and only a preprocessor is shown it in time."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        exporter: Any = self.parent
        exporter.environment.bytecode_cache = _InMemory()
        return nb, resources


class Scripts(Matcher):
    """A browser's first page fetches a hundred files of 5 MB in all, and a whole class does so at
    once, over one wireless network. So each is compressed once, and then sent from memory."""

    def __init__(self) -> None:
        self._answers: dict[str | None, tuple[HTTPHeaders, bytes]] = {}

    def rule(self) -> Rule:
        """The route for those that have been sent before."""
        return Rule(self, self._repeat)

    def sent_by(self, handler: type[StaticFileHandler]) -> type[StaticFileHandler]:
        """Voila's handler finds a file, and says how long browsers may keep it."""
        answers = self._answers

        class Compressing(handler):  # type: ignore[misc,valid-type]
            def set_headers(self) -> None:
                super().set_headers()
                self.set_header("Vary", "Accept-Encoding")
                if self.absolute_path.endswith((".js", ".css")) and _wants_all(self.request):
                    body = gzip.compress(Path(self.absolute_path).read_bytes(), compresslevel=4)
                    self.set_header("Content-Encoding", "gzip")
                    self.set_header("Content-Length", len(body))
                    if len(answers) < _MOST_SCRIPTS:
                        # A visitor's cookies are not among these yet.
                        answers[self.request.uri] = self._headers.copy(), body
                    raise Finish(body)

        return Compressing

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return {} if request.uri in self._answers and _wants_all(request) else None

    def _repeat(self, request: HTTPServerRequest) -> None:
        headers, body = self._answers[request.uri]
        assert request.connection
        request.connection.write_headers(_OK, headers.copy(), body)
        request.connection.finish()


def _wants_all(request: HTTPServerRequest) -> bool:
    """Whether it is for a whole file, of which the browser has no copy, and may be compressed."""
    headers = request.headers
    in_part = any(name in headers for name in ("If-None-Match", "If-Modified-Since", "Range"))
    return request.method == "GET" and "gzip" in headers.get("Accept-Encoding", "") and not in_part
