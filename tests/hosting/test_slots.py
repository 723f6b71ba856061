"""Who gets a kernel, and for how long. No kernel is started here."""

import asyncio

import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.slots import PAGES_A_BROWSER, PageSlots


def take(slots, visitor):
    return asyncio.run(slots.take_slot(visitor))


def leave(slots, slot, *, ago):
    slots.notify_disconnect(slot.id)
    slot.alone_since -= ago


def test_one_browser_cannot_take_every_place():
    slots = PageSlots(limit=64)
    for _ in range(PAGES_A_BROWSER):
        take(slots, "keen")
    with pytest.raises(ZombieError, match=f"This browser has {PAGES_A_BROWSER} pages"):
        take(slots, "keen")
    take(slots, "another")


def test_on_a_full_server_the_longest_absent_make_way():
    slots = PageSlots(limit=3)
    loading, dozing, asleep = (take(slots, name) for name in "abc")
    for slot, ago in (loading, 5), (dozing, 70), (asleep, 200):
        leave(slots, slot, ago=ago)
    take(slots, "d")
    slots.notify_connect(dozing.id)
    with pytest.raises(ZombieError, match="--max-pages"):
        take(slots, "e")


@pytest.mark.parametrize(("ago", "back", "culled"), [(301, 0, 1), (299, 0, 0), (301, 1, 0)])
def test_a_kernel_is_culled_by_how_long_its_page_has_been_away(ago, back, culled, monkeypatch):
    slots, freed = PageSlots(limit=1, cull_idle_timeout=300), []
    monkeypatch.setattr(slots, "free", lambda id: asyncio.sleep(0, freed.append(id)))
    slot = take(slots, "phone")
    leave(slots, slot, ago=ago)
    if back:
        slots.notify_connect(slot.id)
    asyncio.run(slots.cull_kernel_if_idle(slot.id))
    assert freed == [slot.id] * culled


def test_kernels_start_in_turn_and_not_for_a_page_that_has_left(monkeypatch):
    slots, started = PageSlots(limit=3), []
    slots.turns = asyncio.Semaphore(1)

    async def start_kernel(env, **_):
        started.append(env["ZOMBIE_NB_VISITOR"])

    monkeypatch.setattr(slots, "start_kernel", start_kernel)
    monkeypatch.setattr(slots, "get_kernel", str)

    async def arrive():
        first, impatient, last = queue = [await slots.take_slot(name) for name in "abc"]
        pages = [asyncio.create_task(p.get_kernel(await p.start_kernel(env={}))) for p in queue]
        await pages[0]
        assert started == ["a"] and last.queued
        slots.give_up(impatient)
        first.end_turn()
        await pages[2]
        assert started == ["a", "c"]

    asyncio.run(arrive())
