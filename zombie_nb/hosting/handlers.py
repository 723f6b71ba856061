"""What the app does differently from Voila, once a request is past the gate."""

import asyncio
import secrets
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.gate import remember
from zombie_nb.hosting.slots import PageSlot, PageSlots
from zombie_nb.hosting.teachers_door import rights_of
from zombie_nb.sharing.classes.store import notebook_of

_VISITOR_COOKIE = "zombie-nb-visitor"


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Runs a notebook for a visitor, if there is a place for its kernel."""

    _slot: PageSlot | None = None
    _left = False
    _sending: asyncio.TimerHandle | None = None

    @property
    def kernel_manager(self) -> Any:
        return self._slot or self.settings["kernel_manager"]

    async def get(self, path: str) -> None:
        if path not in self.settings["notebooks"]:
            raise HTTPError(404)
        slots: PageSlots = self.settings["kernel_manager"]
        try:
            slot = self._slot = await slots.take_slot(self._visitor())
        except ZombieError as refusal:
            self.set_status(503)
            self.finish(self.render_template("full.html", refusal=refusal))
            return
        if key := self.settings["teachers_key"]:
            slot.rights = rights_of(self.request, key)
        sent = False
        try:
            await self.settings["reserve"].greet(slot, path, self.request.query)
            async for html in self.get_generator(path=path):
                self._send(html)
                if not slots.holds(slot):
                    # Voila would wait for the dead kernel, and keep the page loading, for ever.
                    return
            sent = not self._left
        finally:
            if self._sending:
                self._sending.cancel()
            slot.end_turn()
            if sent:
                slots.start_waiting(slot.id)
            else:
                await slots.free(slot.id)

    def on_connection_close(self) -> None:
        # A page that is left while it loads has no script yet to stop its kernel.
        self._left = True
        if self._slot and self._slot.queued:
            self._slot.kernels.give_up(self._slot)
        super().on_connection_close()

    def _send(self, html: str) -> None:
        """Voila gives a page in hundreds of scraps, each of which would be a packet."""
        self.write(html)
        self._sending = self._sending or asyncio.get_running_loop().call_later(0.01, self._flush)

    def _flush(self) -> None:
        self._sending = None
        self.flush()

    def _visitor(self) -> str:
        cookie = self.get_cookie(_VISITOR_COOKIE, "")
        if not (cookie.isascii() and cookie.isalnum()):
            cookie = secrets.token_hex(16)
        remember(self, _VISITOR_COOKIE, cookie)
        # Kernels store the digest, so reading their files does not let one pose as a visitor.
        return sha256(cookie.encode()).hexdigest()[:32]


class Leave(VoilaShutdownKernelHandler):  # type: ignore[misc]
    """Frees the place before the kernel has stopped, so that a reload fits on a full server."""

    async def post(self, kernel_id: str) -> None:
        await self.kernel_manager.free(kernel_id)
        self.set_status(204)
        self.finish()


class ToClass(BaseVoilaHandler):  # type: ignore[misc]
    """An address short enough to type, which spares a pupil the home and Join pages' kernels."""

    async def get(self, code: str) -> None:
        try:
            notebook, query = await asyncio.to_thread(notebook_of, code)
        except ZombieError as refusal:
            self.set_status(404)
            self.finish(self.render_template("no_class.html", refusal=refusal))
            return
        if self.settings["reserve"].classroom:
            query[classroom.PARAMETER] = "1"
        self.redirect(f"/voila/render/{notebook}?{urlencode(query)}")


class Missing(BaseVoilaHandler):  # type: ignore[misc]
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class WidgetsOnly(ZMQChannelsWebsocketConnection):
    """Keeps a kernel's warnings and tracebacks, which name the server's files, from its page."""

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        parts = self.session.feed_identities(outgoing_msg)[1][1:]
        kind = self.session.unpack(parts[0])["msg_type"]
        if kind not in ("error", "stream"):
            super().handle_outgoing_message(stream, outgoing_msg)
            return
        content = self.session.unpack(parts[3])
        text = content.get("text") or "\n".join(content.get("traceback", ()))
        # Every page causes this one as it starts.
        if not text.startswith("No such comm"):
            self.log.error("%s", text.rstrip())
