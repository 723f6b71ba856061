"""Each open page has a kernel. Limit their number, and stop those whose pages have gone."""

import asyncio
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Int, Unicode

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.spares import hand_over
from zombie_nb.sharing.links import VISITOR_VARIABLE

#: So that one visitor does not take the whole class's slots by accident.
PAGES_A_BROWSER = 12
#: On a full server a kernel without a page makes way sooner, but not while its page is loading.
_MAKES_WAY_AFTER_SECONDS = 60
#: A page that is slow to run holds up the queue for no longer than this.
_LONGEST_TURN_SECONDS = 15
#: For so long after it is sent, a page is still fetching its scripts and its widgets.
_SETTLING_SECONDS = 2
#: Sockets and pipes in the server for one kernel, with room to spare.
_FILES_A_KERNEL = 64


@dataclass
class PageSlot:
    """One page's right to a kernel, held from before that kernel starts."""

    kernels: "PageSlots"
    visitor: str
    id: str = field(default_factory=lambda: str(uuid4()))
    page: str = ""
    #: What its kernel's environment says that the visitor may do.
    rights: dict[str, str] = field(default_factory=dict)
    #: None while the page is being rendered, or is connected.
    alone_since: float | None = None
    queued: bool = True
    #: Whether its kernel was started ahead.
    spare: bool = False
    _options: dict[str, Any] = field(default_factory=dict)
    _turn: asyncio.TimerHandle | None = None

    def alone_for(self, seconds: float) -> bool:
        return self.alone_since is not None and time.monotonic() - self.alone_since >= seconds

    def end_turn(self) -> None:
        """Let the next in the queue start."""
        self.kernels.stirred = time.monotonic()
        if self._turn:
            self._turn.cancel()
            self._turn = None
            self.kernels.turns.release()

    # These two are all that Voila's page handler asks of a kernel manager. It sends the loading
    # screen between them, so the waiting is done in the second.

    async def start_kernel(self, *, env: dict[str, str], **options: Any) -> str:
        self._options = {**options, "env": {**env, **self.rights, VISITOR_VARIABLE: self.visitor}}
        return self.id

    async def get_kernel(self, kernel_id: str) -> Any:
        if self.spare:
            return await self._take_over()
        await self.kernels.turns.acquire()
        self._turn = asyncio.get_running_loop().call_later(_LONGEST_TURN_SECONDS, self.end_turn)
        self.queued = False
        try:
            if not self.kernels.holds(self):
                raise asyncio.CancelledError  # which ends Voila's rendering without a word
            await self.kernels.start_kernel(kernel_id=kernel_id, **self._options)
        except BaseException:
            self.end_turn()
            self.kernels.give_up(self)
            raise
        return self.kernels.get_kernel(kernel_id)

    async def _take_over(self) -> Any:
        try:
            await hand_over(kernel := self.kernels.get_kernel(self.id), self._options["env"])
        except Exception:
            await self.kernels.free(self.id)  # which ends the page, with its Reload button
            raise
        return kernel


class PageSlots(AsyncMappingKernelManager):
    limit = Int(config=True)
    #: Where every kernel runs, if not in its notebook's folder.
    folder = Unicode(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._slots: dict[str, PageSlot] = {}
        #: A class that started all its kernels together would all wait as long as the last.
        self.turns = asyncio.Semaphore((os.cpu_count() or 1) + 1)
        #: When a page last arrived, or was sent.
        self.stirred = 0.0
        _allow_open_files(_FILES_A_KERNEL * (self.limit + 4))

    @property
    def pages(self) -> list[str]:
        """The notebook of each open page."""
        return [slot.page for slot in self._slots.values()]

    @property
    def busy(self) -> bool:
        """Whether someone is waiting for a page."""
        starting = any(slot.queued or slot._turn for slot in self._slots.values())
        return starting or time.monotonic() - self.stirred < _SETTLING_SECONDS

    async def take_slot(self, visitor: str) -> PageSlot:
        """Refuses, with a message for the visitor, if there is no room."""
        own = [slot for slot in self._slots.values() if slot.visitor == visitor]
        if len(own) >= PAGES_A_BROWSER:
            rivals = own
            refusal = f"This browser has {len(own)} pages open, which is the limit. Close one."
        elif len(self._slots) >= self.limit:
            rivals = list(self._slots.values())
            refusal = (
                f"The server has as many pages open as it allows: {self.limit}. Close a tab that "
                "nobody needs, or ask the host to start zombie-nb with a higher --max-pages."
            )
        else:
            return self._add(visitor)
        absent = [slot for slot in rivals if slot.alone_for(_MAKES_WAY_AFTER_SECONDS)]
        if not absent:
            raise ZombieError(refusal)
        longest = min(absent, key=lambda slot: slot.alone_since or 0)
        # Swapped before anything is awaited, so that no other visitor is given the same place.
        slot = self._add(visitor)
        await self.free(longest.id)
        return slot

    def adopt(self, slot: PageSlot, kernel_id: str) -> None:
        """Give a place a kernel that is already running. It then needs no turn."""
        self.give_up(slot)
        slot.id, slot.spare, slot.queued = kernel_id, True, False
        self._slots[slot.id] = slot

    def cwd_for_path(self, path: str, **options: Any) -> Any:
        return self.folder or super().cwd_for_path(path, **options)  # type: ignore[no-untyped-call]

    def holds(self, slot: PageSlot) -> bool:
        return slot.id in self._slots

    def give_up(self, slot: PageSlot) -> None:
        """For a place that has no kernel."""
        self._slots.pop(slot.id, None)

    async def free(self, kernel_id: str) -> None:
        """Give up a place at once, and stop its kernel if it has one."""
        if self._slots.pop(kernel_id, None) and kernel_id in self:
            await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]

    def start_waiting(self, kernel_id: str) -> None:
        """Count from now how long the kernel is without its page."""
        slot = self._slots.get(kernel_id)
        if slot and not self._kernel_connections.get(kernel_id):
            slot.alone_since = time.monotonic()

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        if slot := self._slots.get(kernel_id):
            slot.alone_since = None

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        self.start_waiting(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._slots.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Jupyter waits for silence, but a seat at a shared table repaints at everyone's moves.
        slot = self._slots.get(kernel_id)
        if slot and slot.alone_for(self.cull_idle_timeout):
            await self.free(kernel_id)

    def _add(self, visitor: str) -> PageSlot:
        slot = PageSlot(self, visitor)
        self._slots[slot.id], self.stirred = slot, time.monotonic()
        return slot


def _allow_open_files(count: int) -> None:
    """A Mac allows a process 256 unless it asks, which a dozen kernels use up."""
    if os.name != "posix":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
