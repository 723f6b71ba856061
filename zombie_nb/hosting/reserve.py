"""Keeps spare kernels for the class that was opened last, so that its pupils need not queue."""

import asyncio
import os
import posixpath
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import psutil

from zombie_nb import classroom
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.hosting import spares
from zombie_nb.hosting.slots import PageSlot, PageSlots
from zombie_nb.hosting.spares import Recipe
from zombie_nb.sharing.classes.file import Class, ClassFile
from zombie_nb.sharing.classes.store import pupils_page
from zombie_nb.sharing.database import data_folder
from zombie_nb.teaching.lessons.library import Entry, survey

SIZE_VARIABLE = "ZOMBIE_NB_READY"
#: A class of 30, and two who reload.
USUAL_SIZE = 32
KEPT_SECONDS = 20 * 60
#: No spare starts unless so many bytes are available, and under half of that they go.
MEMORY_TO_LEAVE = 800_000_000

_PROJECTOR = "teacher/class.ipynb"
_LOOK_SECONDS = 1
#: A lesson that writes a file beside itself would outdate its own spares for ever.
_MOST_ROUNDS = 4


def reserve_size() -> int:
    typed = os.environ.get(SIZE_VARIABLE, "").strip() or str(USUAL_SIZE)
    if not typed.isdecimal() or len(typed) > 4:
        raise ZombieError(
            f"{SIZE_VARIABLE} is how many pupils to be ready for, from 0 to 9999, "
            f"not {brief(typed)}."
        )
    return int(typed)


@dataclass
class _Order:
    """The spares for one class."""

    recipe: Recipe
    code: str = ""
    until: float = 0
    starts_left: int = 0
    stamp: int | None = None
    #: Whether the lesson failed, as its files now are.
    broken: bool = False
    ready: list[str] = field(default_factory=list)


class Reserve:
    def __init__(self, kernels: PageSlots, size: int) -> None:
        self._kernels, self._size = kernels, size
        self._order: _Order | None = None
        self._warming: set[str] = set()
        #: The classes in use at the last look, each with its lesson.
        self._seen: set[tuple[str, int]] = set()
        #: Whether the projector's page has the switch on, as its link for pupils then has.
        self.classroom = classroom.asked_for("")

    async def keep(self) -> None:
        """Until it is cancelled. Half the cores are left for the teacher."""
        if self._size:
            hands = max(1, (os.cpu_count() or 1) // 2)
            await asyncio.gather(self._watch(), *(self._fill() for _ in range(hands)))

    async def close(self) -> None:
        """Spares have nothing to save, and so are not given time to."""
        ready = self._order.ready if self._order else []
        await asyncio.gather(*map(self._stop, [*ready, *self._warming]))

    async def greet(self, slot: PageSlot, page: str, query: str) -> None:
        """Give a page that has just arrived a spare, if one suits it, or else make room for it."""
        slot.page, switch, order = page, classroom.asked_for(query), self._order
        if page == _PROJECTOR:
            self.classroom = switch
        if page.startswith("teacher/"):
            # A teacher who comes back to a class is about to teach it.
            self._seen = set()
        elif order and (page, switch) == (order.recipe.page, order.recipe.classroom):
            await self._drop_outdated(order)
            if self._alive(order):
                self._kernels.adopt(slot, order.ready.pop())
        await self._trim()

    async def look(self) -> None:
        """Catch up with the classes, the lesson's files and the memory."""
        if self._order or self._kernels.pages:
            with suppress(ZombieError):  # pages tell of a file that cannot be used
                await self._follow(await asyncio.to_thread(_classes_in_use))
        if order := self._order:
            await self._drop_outdated(order)
            await self._trim()
            if _available() < MEMORY_TO_LEAVE / 2:
                await self._drop(order, 1)

    async def add_one(self) -> bool:
        """Returns whether there was any call for it."""
        order = self._order
        if not order or order.broken or not order.starts_left or self._kernels.busy:
            return False
        if self._room(order) <= len(self._warming) or _available() < MEMORY_TO_LEAVE:
            return False
        id, stamp, works = str(uuid4()), order.stamp, False
        order.starts_left -= 1
        self._warming.add(id)
        # Whatever went wrong, the pupil's own kernel meets it too, and says so.
        with suppress(Exception):
            await spares.start(self._kernels, id, order.recipe)
            works = True
        self._warming.remove(id)
        current = order is self._order and stamp == order.stamp
        if current and works:
            order.ready.append(id)
            await self._trim()
        else:
            order.broken |= current
            await self._stop(id)
        return True

    async def _watch(self) -> None:
        while True:
            await self.look()
            await asyncio.sleep(_LOOK_SECONDS)

    async def _fill(self) -> None:
        while True:
            if not await self.add_one():
                await asyncio.sleep(_LOOK_SECONDS / 4)

    async def _follow(self, in_use: list[Class]) -> None:
        opened = [each for each in in_use if (each.code, each.entry.number) not in self._seen]
        self._seen = {(each.code, each.entry.number) for each in in_use}
        old = self._order
        if opened and (recipe := self._recipe(opened[0])):
            order = self._order = old if old and old.recipe == recipe else _Order(recipe)
            order.code, order.until = opened[0].code, time.monotonic() + KEPT_SECONDS
            order.starts_left = _MOST_ROUNDS * self._size
        elif old and (time.monotonic() > old.until or old.code not in dict(self._seen)):
            self._order = None
        if old and old is not self._order:
            await self._drop(old, len(old.ready))

    def _recipe(self, found: Class) -> Recipe | None:
        page = pupils_page(found)[0]
        # Not by the class's own entry, which is from before any renaming of its notebook.
        for path, what in survey(Path(self._kernels.cwd_for_path(posixpath.dirname(page)))):
            if isinstance(what, Entry) and what.number == found.entry.number:
                return Recipe(pupils_page(found._replace(entry=what))[0], path, self.classroom)
        return None

    def _room(self, order: _Order) -> int:
        """How many more spares there may be. Below zero, there are too many."""
        pages = self._kernels.pages
        to_come = self._size - pages.count(order.recipe.page)
        return min(to_come, self._kernels.limit - len(pages)) - len(self._alive(order))

    def _alive(self, order: _Order) -> list[str]:
        order.ready[:] = [id for id in order.ready if id in self._kernels]
        return order.ready

    async def _drop_outdated(self, order: _Order) -> None:
        if (stamp := order.recipe.stamp()) != order.stamp:
            order.stamp, order.broken = stamp, False
            await self._drop(order, len(order.ready))

    async def _trim(self) -> None:
        if self._order:
            await self._drop(self._order, max(0, -self._room(self._order)))

    async def _drop(self, order: _Order, count: int) -> None:
        unwanted, order.ready = order.ready[:count], order.ready[count:]
        await asyncio.gather(*map(self._stop, unwanted))

    async def _stop(self, id: str) -> None:
        if id in self._kernels:
            await self._kernels.shutdown_kernel(id, now=True)  # type: ignore[no-untyped-call]


def _classes_in_use() -> list[Class]:
    if not (data_folder() / "classes.sqlite").exists():  # and looking would make it
        return []
    with closing(ClassFile("the server")) as classes:
        return classes.in_use(KEPT_SECONDS)


def _available() -> int:
    return int(psutil.virtual_memory().available)
