"""Who gets a kernel, and for how long. No kernel is started here."""

import asyncio

import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.places import PAGES_A_BROWSER, Places


def take(places, visitor):
    return asyncio.run(places.take_place(visitor))


def leave(places, place, *, ago):
    places.notify_disconnect(place.id)
    place.alone_since -= ago


def test_one_browser_cannot_take_every_place():
    places = Places(limit=64)
    for _ in range(PAGES_A_BROWSER):
        take(places, "keen")
    with pytest.raises(ZombieError, match=f"This browser has {PAGES_A_BROWSER} pages"):
        take(places, "keen")
    take(places, "another")


def test_on_a_full_server_the_longest_absent_make_way():
    places = Places(limit=3)
    loading, dozing, asleep = (take(places, name) for name in "abc")
    for place, ago in (loading, 5), (dozing, 70), (asleep, 200):
        leave(places, place, ago=ago)
    take(places, "d")
    places.notify_connect(dozing.id)
    with pytest.raises(ZombieError, match="--max-pages"):
        take(places, "e")


@pytest.mark.parametrize(("ago", "back", "culled"), [(301, 0, 1), (299, 0, 0), (301, 1, 0)])
def test_a_kernel_is_culled_by_how_long_its_page_has_been_away(ago, back, culled, monkeypatch):
    places, freed = Places(limit=1, cull_idle_timeout=300), []
    monkeypatch.setattr(places, "free", lambda id: asyncio.sleep(0, freed.append(id)))
    place = take(places, "phone")
    leave(places, place, ago=ago)
    if back:
        places.notify_connect(place.id)
    asyncio.run(places.cull_kernel_if_idle(place.id))
    assert freed == [place.id] * culled


def test_kernels_start_in_turn_and_not_for_a_page_that_has_left(monkeypatch):
    places, started = Places(limit=3), []
    places.turns = asyncio.Semaphore(1)

    async def start_kernel(env, **_):
        started.append(env["ZOMBIE_NB_VISITOR"])

    monkeypatch.setattr(places, "start_kernel", start_kernel)
    monkeypatch.setattr(places, "get_kernel", str)

    async def arrive():
        first, impatient, last = queue = [await places.take_place(name) for name in "abc"]
        pages = [asyncio.create_task(p.get_kernel(await p.start_kernel(env={}))) for p in queue]
        await pages[0]
        assert started == ["a"] and last.queued
        places.give_up(impatient)
        first.end_turn()
        await pages[2]
        assert started == ["a", "c"]

    asyncio.run(arrive())
